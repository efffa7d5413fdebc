import { Vector3 } from 'three';
import type { Emitter } from './emitter.js';

/**
 * The place and facing of a reading. Results are left in `share` rather than returned,
 * because V8 allocates for each number that crosses a call it has not inlined.
 */
export class Sensor {
  readonly position = new Vector3();
  /** A unit vector, or zero for light from every direction. */
  readonly normal = new Vector3();
  hasNormal = false;
  /** Lux for each unit of the last emitter's brightness. */
  share = 0.5;

  /** Sets `share` for an unshadowed directional light. */
  faceSun(emitter: Emitter): void {
    this.share = this.hasNormal ? Math.max(0, -this.normal.dot(emitter.forward)) : 1;
  }

  /** Sets `share` to the sky's part of a hemisphere light. The rest is the ground's. */
  faceSky(emitter: Emitter): void {
    this.share = 0.5 - 0.5 * this.normal.dot(emitter.forward);
  }
}

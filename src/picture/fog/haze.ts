import { type Box3, Color, type ColorRepresentation } from 'three';
import { requireAmounts, requireNoOthers } from '../../options/checks.js';

/** A `Haze`'s first settings. */
export interface HazeOptions extends Partial<Pick<Haze, 'density' | 'bounds' | 'swirl' | 'speed' | 'safeLux'>> {
  /** Default white. */
  readonly color?: ColorRepresentation;
}

/** Air that shows the beams of lights, from `Lighting.addHaze`. It hides nothing, and changes no reading. Its settings may be changed at any time. */
export class Haze {
  /** The share of a beam's light that each metre of air scatters. Default 0.03, a dusty room. */
  density!: number;
  /** It tints the light that it scatters. */
  color!: Color;
  /** Where it is, in world space. By default it is everywhere, and a sun's beams fade with distance from the camera. */
  bounds: Box3 | undefined;
  /** From 0, even air, to 1, the default, in which it drifts in wisps. */
  swirl!: number;
  /** How fast it drifts, by the clock. Default 1. Set 0 while the game is paused. */
  speed!: number;
  /** The lux at which a floor looks lit. Beams stay under a quarter as bright as a white floor there. Default: the scene's, or 10. */
  safeLux!: number;
  /** Default true. */
  visible = true;

  /** @internal */
  constructor(
    options: HazeOptions,
    private readonly sceneSafeLux: number,
    /** Takes the haze out of the picture. */
    readonly dispose: () => void,
  ) {
    this.reset(options);
  }

  /** Replaces every setting but `visible`. Those left out go back to their defaults. */
  reset(options: HazeOptions = {}): void {
    const {
      density = 0.03,
      color = 0xffffff,
      bounds,
      swirl = 1,
      speed = 1,
      safeLux = this.sceneSafeLux,
      ...others
    } = options;
    requireNoOthers(others, 'density, color, bounds, swirl, speed, safeLux');
    [this.density, this.swirl, this.speed, this.safeLux] = [density, swirl, speed, safeLux];
    this.color = new Color(color);
    this.bounds = bounds;
    this.check();
  }

  /** @internal */
  check(): void {
    const { density, swirl, speed, safeLux, bounds } = this;
    requireAmounts({ density, swirl, speed, safeLux });
    if (safeLux === 0) throw new RangeError('safeLux must be over 0.');
    if (bounds !== undefined && bounds?.isBox3 !== true) throw new TypeError("A haze's bounds must be a Box3.");
  }
}

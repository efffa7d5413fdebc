import type { Box3, Vector3 } from 'three';
import type { Emitter } from '../light/emitter.js';
import { applyLeak, applyPattern } from '../light/filters.js';
import { evaluatePunctualLight, PUNCTUAL_ROW, packPunctualLight } from '../light/punctual.js';
import { Sensor } from '../light/sensor.js';
import type { BlockerIndex } from '../rays/blocker-index.js';
import { Shaft } from '../rays/shaft.js';
import type { Objects } from '../scene/walk.js';
import type { LightGrid } from './light-grid.js';
import { aimShaft } from './light-shaft.js';
import { NO_LIST, Shadows } from './shadows.js';

/**
 * One light's share at many points that lie close together: what a reading with no normal gets for each unit of the
 * light's colour. The light may be dark, or no longer in the scene.
 */
export class ShareSampler {
  /** Where the next share is taken. */
  readonly position: Vector3;
  /** The last share: red, green and blue. They are equal unless a cookie or glass has tinted it. */
  readonly share = new Float64Array(3);
  /** Whether nothing can shadow the box, so that `evaluate` gives what `trace` would. */
  isOpen = false;

  private readonly sensor: Sensor;
  private readonly shadows: Shadows;
  private readonly row = new Float64Array(PUNCTUAL_ROW);
  private readonly shaft = new Shaft();
  private readonly casterLayers = new Int32Array(1);
  private emitter!: Emitter;

  constructor(
    private readonly blockers: BlockerIndex,
    shadowSamples: number,
  ) {
    this.sensor = new Sensor(shadowSamples);
    this.position = this.sensor.position;
    this.shadows = new Shadows(blockers, { casterLayers: this.casterLayers } as LightGrid, this.sensor);
  }

  /** The shadow rays since `begin`. A rect light's beam counts as four. */
  get rayCount(): number {
    return this.shadows.rayCount;
  }

  /** Chooses a light that is no fill. `ignore` casts no shadow. */
  begin(emitter: Emitter, ignore: Objects | undefined): void {
    this.emitter = emitter;
    packPunctualLight(this.row, 0, emitter);
    this.casterLayers[0] = emitter.casterLayers;
    this.shadows.begin(ignore);
    this.shadows.chooseCasters(0);
  }

  /** Call before `trace`, and after any update of the meter, with a box that holds every point to be traced. */
  narrowTo(box: Box3): void {
    const { index } = this.blockers.placements;
    const shaft = aimShaft(this.shaft.around(box), this.emitter);
    this.isOpen =
      !this.emitter.castsShadow || index.search(index.recent, shaft, index.search(index.settled, shaft, 0, 0), 0) === 0;
  }

  /** The share with no shadow. No channel of `trace`'s is greater. */
  evaluate(): void {
    this.fallOff();
    this.finish();
  }

  /** The share with its shadow. */
  trace(): void {
    const { sensor, emitter, shadows } = this;
    this.fallOff();
    if (sensor.attenuation > 0 && !this.isOpen) {
      sensor.unshadowed = sensor.attenuation;
      if (emitter.kind.source === 'punctual') shadows.fromPunctual(this.row, 0, NO_LIST);
      else if (emitter.kind.source === 'area') shadows.fromPanel(NO_LIST);
      else shadows.fromSun(emitter, NO_LIST);
      applyLeak(sensor, emitter);
    }
    this.finish();
  }

  private fallOff(): void {
    const { sensor, emitter } = this;
    sensor.isTinted = false;
    if (emitter.kind.source === 'punctual') evaluatePunctualLight(sensor, this.row, 0);
    else emitter.kind.evaluate(sensor, emitter);
  }

  private finish(): void {
    const { sensor, emitter, share } = this;
    if (emitter.cookie !== undefined || emitter.profile !== undefined) applyPattern(sensor, emitter);
    const { attenuation, isTinted, tint } = sensor;
    share[0] = isTinted ? attenuation * tint.r : attenuation;
    share[1] = isTinted ? attenuation * tint.g : attenuation;
    share[2] = isTinted ? attenuation * tint.b : attenuation;
  }
}

import { Color, Group, type Vector3 } from 'three';
import type { Emitter } from '../../light/emitter.js';
import { mayReach, reachOutline } from '../../light/reach.js';
import { DEFAULT_DARK_RULES } from '../../meter/dark-damage.js';
import { LightMeter } from '../../meter/light-meter.js';
import { LineBatch } from './line-batch.js';

const MAX_LIGHTS = 24;
const SUN_RAY_METRES = 60;
const [OPEN, BLOCKED] = [new Color(0xfff2c4), new Color(0xff5040)];

/**
 * Draws the reach of the lights nearest to a point, and a ray from each that can reach it:
 * whole where the light arrives, and dashed beyond a cross where something stops it.
 * Add it to the scene's root, and call `update` each frame.
 */
export class ReachHelper extends Group {
  private readonly outlines = new LineBatch(true);
  private readonly throughWalls = new LineBatch(false);

  /** @param faintLux A light with no range is outlined where it falls to this. */
  constructor(
    private readonly meter: LightMeter,
    private readonly faintLux = DEFAULT_DARK_RULES.safeLux,
  ) {
    super();
    if (!(meter instanceof LightMeter)) throw new TypeError('ReachHelper needs a LightMeter.');
    this.add(this.outlines, this.throughWalls);
  }

  /** Shows the lights that may reach this point. Call it after the meter's update. */
  update(point: Vector3): void {
    if (!point?.isVector3)
      throw new TypeError('ReachHelper.update needs the point that rays are drawn to, as a Vector3.');
    const emitters = this.meter.lights
      .list()
      .filter(({ kind, brightness }) => brightness > 0 && kind.source !== 'fill');
    const distanceTo = ({ kind, position }: Emitter): number =>
      kind.source === 'distant' ? 0 : position.distanceTo(point);
    for (const emitter of emitters.sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, MAX_LIGHTS)) {
      const isInReach = mayReach(emitter, { center: point, radius: 0 });
      const { r, g, b } = emitter.color;
      const tint = emitter.color.clone().multiplyScalar(1 / Math.max(r, g, b));
      for (const path of reachOutline(emitter, this.faintLux)) {
        this.outlines.path(path, tint, isInReach ? 0.8 : 0.4);
        if (isInReach) this.throughWalls.path(path, tint, 0.12);
      }
      if (isInReach) this.drawRay(emitter, point);
    }
    this.outlines.flush();
    this.throughWalls.flush();
  }

  /** Frees the GPU's memory. */
  override dispose(): void {
    this.outlines.dispose();
    this.throughWalls.dispose();
  }

  private drawRay({ kind, light, position, forward }: Emitter, point: Vector3): void {
    const source = kind.source === 'distant' ? point.clone().addScaledVector(forward, -SUN_RAY_METRES) : position;
    const stop = this.meter.isLitBy(point, light) ? null : this.meter.blockers.firstHit(source, point);
    this.throughWalls.path([source, stop?.point ?? point], OPEN, stop ? 0.35 : 1);
    if (!stop) return;
    const dashes = Math.min(60, Math.ceil(stop.point.distanceTo(point) / 0.3));
    for (let i = 0; i < dashes; i++)
      this.throughWalls.path(
        [i, i + 0.55].map((at) => stop.point.clone().lerp(point, at / dashes)),
        BLOCKED,
        0.9,
      );
    for (let k = 0; k < 3; k++) {
      this.throughWalls.path(
        [-0.12, 0.12].map((offset) => stop.point.clone().setComponent(k, stop.point.getComponent(k) + offset)),
        BLOCKED,
        1,
      );
    }
  }
}

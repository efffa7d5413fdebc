import { freshWatcher, type LightMeter, seeBody, stepWatcher, watcherRules } from 'gloam';
import { Group, type Object3D, SpotLight, Vector3 } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { forwardOf } from '../fighter.js';

export const EYE_METRES = 2.7;
/** Moonlight is under `darkLux`. */
export const WATCHER_RULES = watcherRules({
  rangeMetres: 14,
  nearMetres: 8,
  halfAngleDegrees: 50,
  darkLux: 5,
  brightLux: 12,
  noticeSeconds: 0.6,
  holdSeconds: 1.2,
  fadeSeconds: 4,
});
const BEAM = { color: 0xb8ffe8, lux: 34, rangeMetres: 9.5, halfRadians: 0.46, penumbra: 0.25, aheadMetres: 4.4 };
const SIGHT_DIP = 0.35;

/** A watcher's eye. It is a lamp, and it sees the monk by that or by any other light. */
export class Gaze {
  watcher = freshWatcher();
  /** It gives no light and sees nothing for this long, and then has forgotten the monk. */
  shutTicks = 0;
  readonly view = { eye: new Vector3(), forward: new Vector3(0, 0, 1) };
  readonly light = new SpotLight(BEAM.color, BEAM.lux, BEAM.rangeMetres, BEAM.halfRadians, BEAM.penumbra, 0);
  private readonly root = new Group();

  constructor(scene: Object3D) {
    const { light } = this;
    Object.assign(light, { name: 'Watcher', castShadow: true }).position.set(0, EYE_METRES, 0.5);
    light.target.position.set(0, 0, 0.5 + BEAM.aheadMetres);
    scene.add(this.root.add(light, light.target));
  }

  /** @param openness From 0 to 1. */
  place(feet: Vector3, heading: number, openness: number): void {
    this.root.position.copy(feet);
    this.root.rotation.y = heading;
    this.light.intensity = this.shutTicks > 0 ? 0 : openness * BEAM.lux;
    this.view.eye.copy(feet).y += EYE_METRES;
    this.view.forward.copy(forwardOf(heading)).setY(-SIGHT_DIP).normalize();
  }

  /** Returns the levels that it was roused to. */
  look(meter: LightMeter, feet: Vector3): string[] {
    if (this.shutTicks > 0) {
      if (--this.shutTicks === 0) this.watcher = freshWatcher();
      return [];
    }
    const body = seeBody(meter, this.view, { feet }, WATCHER_RULES);
    const { watcher, events } = stepWatcher(this.watcher, { body }, TICK_SECONDS, WATCHER_RULES);
    this.watcher = watcher;
    return events.filter(({ type }) => type === 'roused').map(({ level }) => level);
  }

  dispose(): void {
    this.root.removeFromParent();
  }
}

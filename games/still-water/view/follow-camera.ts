import { type PerspectiveCamera, Vector3 } from 'three';
import type { GameEvent } from '../rules/events.js';
import type { Realm } from '../rules/realm.js';

const OVERHEAD = new Vector3(0, 16, 13.6);
const BESIDE = new Vector3(3, 4.4, 10);
/** It draws back by so much for a fight, whose lights must be in view, and at the height of a realm's mastering. */
const [FIGHT_RANGE, MASTERY_RANGE] = [0.17, 0.75];
const SHAKES: Partial<Record<GameEvent['type'], number>> = {
  hit: 0.04,
  heavyHit: 0.13,
  hurt: 0.22,
  death: 0.3,
  burst: 0.1,
  wave: 0.25,
  roar: 0.15,
  parry: 0.12,
};

/** Follows the monk from above, and leans toward a fight. */
export class FollowCamera {
  readonly focus = new Vector3();
  private shakeMetres = 0;
  private seconds = 0;
  /** From 0, overhead, to 1, close beside the monk. */
  private nearness = 1;
  /** Of its usual distance. */
  private range = 1;

  constructor(private readonly camera: PerspectiveCamera) {
    Object.assign(camera, { fov: 38, near: 2, far: 260 });
  }

  onEvent({ type }: GameEvent): void {
    this.shakeMetres = Math.max(this.shakeMetres, SHAKES[type] ?? 0);
  }

  /** With `Infinity` for seconds, it cuts. */
  step({ monk, fight, enemies, mastery }: Realm, seconds: number, isNear: boolean, reducesMotion: boolean): void {
    const { camera, focus } = this;
    const goal = monk.position.clone();
    if (fight) goal.lerp(fight.arena.centre, 0.4).lerp(enemies.find(({ kind }) => kind.isBoss)?.position ?? goal, 0.15);
    focus.lerp(goal, 1 - Math.exp(-6 * seconds));
    this.nearness += (Number(isNear) - this.nearness) * (reducesMotion ? 1 : 1 - Math.exp(-2.2 * seconds));
    const range = 1 + (fight ? FIGHT_RANGE : 0) + (reducesMotion ? 0 : MASTERY_RANGE * Math.sin(Math.PI * mastery));
    this.range += (range - this.range) * (1 - Math.exp(-2 * seconds));
    this.shakeMetres *= reducesMotion ? 0 : Math.exp(-11 * seconds);
    this.seconds += Math.min(seconds, 1);
    const seen = focus.clone().add({ x: -2.4 * this.nearness, y: 0.6 + 0.7 * this.nearness, z: 0 });
    camera.position
      .lerpVectors(OVERHEAD, BESIDE, this.nearness)
      .multiplyScalar(this.range * Math.max(1, 1.25 / camera.aspect))
      .add(seen);
    camera.lookAt(seen);
    camera
      .translateX(this.shakeMetres * Math.sin(71 * this.seconds))
      .translateY(this.shakeMetres * Math.cos(53 * this.seconds));
  }
}

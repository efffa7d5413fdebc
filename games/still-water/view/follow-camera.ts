import { type PerspectiveCamera, Vector3 } from 'three';
import type { GameEvent } from '../rules/events.js';
import type { Realm } from '../rules/realm.js';
import { Framing, OVERHEAD, tallScreenScale } from './framing.js';

const BESIDE = new Vector3(3, 4.4, 10);
/** Of its usual distance. In a fight it draws back until the glade's lanterns and mirrors are all in view. */
const FIGHT_RANGE = { min: 1.14, max: 1.36, step: 0.02 };
/** It draws back by so much more at the height of a realm's mastering. */
const MASTERY_RANGE = 0.75;
const [WAIST_METRES, MONK_METRES] = [0.6, 1.9];
/** The hint must not cover whoever stands this far before the monk. */
const REACH_METRES = 2;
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
  step(realm: Realm, seconds: number, isNear: boolean, reducesMotion: boolean): void {
    const { camera, focus } = this;
    const shot = this.shotOf(realm);
    focus.lerp(shot.focus, 1 - Math.exp(-6 * seconds));
    this.nearness += (Number(isNear) - this.nearness) * (reducesMotion ? 1 : 1 - Math.exp(-2.2 * seconds));
    const range = shot.range + (reducesMotion ? 0 : MASTERY_RANGE * Math.sin(Math.PI * realm.mastery));
    this.range += (range - this.range) * (1 - Math.exp(-2 * seconds));
    this.shakeMetres *= reducesMotion ? 0 : Math.exp(-11 * seconds);
    this.seconds += Math.min(seconds, 1);
    const seen = focus.clone().add({ x: -2.4 * this.nearness, y: WAIST_METRES + 0.7 * this.nearness, z: 0 });
    camera.position
      .lerpVectors(OVERHEAD, BESIDE, this.nearness)
      .multiplyScalar(this.range * tallScreenScale(camera))
      .add(seen);
    camera.lookAt(seen);
    camera
      .translateX(this.shakeMetres * Math.sin(71 * this.seconds))
      .translateY(this.shakeMetres * Math.cos(53 * this.seconds));
  }

  private shotOf({ monk, arena, enemies, fixtures }: Realm): { focus: Vector3; range: number } {
    const target = monk.position.clone();
    if (!arena) return { focus: target, range: 1 };
    target.lerp(arena.centre, 0.4).lerp(enemies.find(({ kind }) => kind.isBoss)?.position ?? target, 0.15);
    target.y += WAIST_METRES;
    const lights = fixtures.filter(({ position }) => arena.contains(position));
    let range = FIGHT_RANGE.min;
    while (range < FIGHT_RANGE.max && !new Framing(this.camera, range).fits(target, lights)) range += FIGHT_RANGE.step;
    const framing = new Framing(this.camera, range);
    framing.bringIn(target, lights);
    const before = monk.position.clone().add({ x: 0, y: 0, z: REACH_METRES });
    framing.bringIn(
      target,
      [monk.position, before].map((position) => ({ position, heightMetres: MONK_METRES })),
    );
    return { focus: target.setY(target.y - WAIST_METRES), range };
  }
}

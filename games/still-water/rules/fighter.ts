import type { WalkableGround } from 'gloam/nav';
import { Vector3, type Vector3Like } from 'three';
import { TICK_SECONDS, toward, turnBetween } from '../../shared/ticks.js';

export type Act =
  | 'idle'
  | 'walk'
  | 'rise'
  | 'hurt'
  | 'spent'
  | 'fall'
  | 'roar'
  | 'still'
  | 'windRight'
  | 'swingLeft'
  | 'windLeft'
  | 'swingRight'
  | 'windHigh'
  | 'slam'
  | 'crouch'
  | 'rush'
  | 'gather'
  | 'palm';

/** It yields once a tick. */
export type Conduct = Generator<void, void, void>;

/** A shove keeps this share of its speed each tick. */
const SHOVE_KEPT = 0.87;

/** Headings are radians from +Z toward +X. */
export function forwardOf(heading: number): Vector3 {
  return new Vector3(Math.sin(heading), 0, Math.cos(heading));
}

export function headingTo(from: Vector3Like, to: Vector3Like): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

export function metresBetween(a: Vector3Like, b: Vector3Like): number {
  return Math.hypot(a.x - b.x, a.z - b.z);
}

/** The monk or a demon. */
export class Fighter {
  heading = Math.PI;
  health: number;
  act: Act = 'idle';
  /** Since it was last harmed. */
  unhurtTicks = Infinity;
  /** What is left of a knockback, in metres. */
  readonly shove = new Vector3();

  constructor(
    readonly position: Vector3,
    readonly radiusMetres: number,
    readonly mass: number,
    readonly fullHealth: number,
  ) {
    this.health = fullHealth;
  }

  get isDown(): boolean {
    return this.health === 0;
  }

  turnTo(heading: number, radiansPerSecond: number): void {
    this.heading += toward(0, turnBetween(this.heading, heading), radiansPerSecond * TICK_SECONDS);
  }

  /** Below 0 it heals. */
  lose(health: number): void {
    this.health = Math.min(Math.max(this.health - health, 0), this.fullHealth);
    if (health > 0) this.unhurtTicks = 0;
  }

  knock(from: Vector3Like, metres: number): void {
    this.shove.copy(forwardOf(headingTo(from, this.position))).multiplyScalar(metres);
  }

  protected drift(ground: WalkableGround): void {
    this.unhurtTicks++;
    if (this.shove.lengthSq() < 1e-3) return;
    ground.slide(this.position, this.shove.clone().multiplyScalar(1 - SHOVE_KEPT));
    this.shove.multiplyScalar(SHOVE_KEPT);
  }
}

/** Keeps a fighter in one act for a while. */
export function* hold(fighter: Fighter, act: Act, ticks: number): Conduct {
  fighter.act = act;
  for (let tick = 0; tick < ticks; tick++) yield;
}

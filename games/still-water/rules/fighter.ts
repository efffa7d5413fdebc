import type { WalkableGround } from 'gloam/nav';
import { Vector3, type Vector3Like } from 'three';
import { deltaAngle, moveToward, TICK_SECONDS } from '../../shared/ticks.js';

export type Action =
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
  | 'spin'
  | 'drawBack'
  | 'thrust'
  | 'crouch'
  | 'rush'
  | 'skid'
  | 'gather'
  | 'palm'
  | 'peer';

/** It yields once a tick. */
export type Coroutine = Generator<void, void, void>;

/** A knockback keeps this fraction of its speed each tick. */
const KNOCKBACK_DECAY = 0.87;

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
  action: Action = 'idle';
  /** Since the action began, and how long it is meant to last. */
  actionTicks = 0;
  actionLengthTicks = Infinity;
  /** Since it was last harmed. */
  unhurtTicks = Infinity;
  /** What is left of a knockback, in metres. */
  readonly knockback = new Vector3();

  constructor(
    readonly position: Vector3,
    readonly radiusMetres: number,
    readonly mass: number,
    public fullHealth: number,
  ) {
    this.health = fullHealth;
  }

  get isDown(): boolean {
    return this.health === 0;
  }

  /** Given a length, it starts afresh even if it is doing that already. */
  act(action: Action, lengthTicks?: number): void {
    if (action === this.action && lengthTicks === undefined) return;
    [this.action, this.actionTicks, this.actionLengthTicks] = [action, 0, lengthTicks ?? Infinity];
  }

  turnTo(heading: number, radiansPerSecond: number): void {
    this.heading += moveToward(0, deltaAngle(this.heading, heading), radiansPerSecond * TICK_SECONDS);
  }

  /** Below 0 it heals. */
  loseHealth(health: number): void {
    this.health = Math.min(Math.max(this.health - health, 0), this.fullHealth);
    if (health > 0) this.unhurtTicks = 0;
  }

  knockBackFrom(from: Vector3Like, metres: number): void {
    this.knockback.copy(forwardOf(headingTo(from, this.position))).multiplyScalar(metres);
  }

  protected advance(ground: WalkableGround): void {
    this.actionTicks++;
    this.unhurtTicks++;
    if (this.knockback.lengthSq() < 1e-3) return;
    ground.slide(this.position, this.knockback.clone().multiplyScalar(1 - KNOCKBACK_DECAY));
    this.knockback.multiplyScalar(KNOCKBACK_DECAY);
  }
}

/** Keeps a fighter in one action for a while. */
export function* hold(fighter: Fighter, action: Action, ticks: number): Coroutine {
  fighter.act(action, ticks);
  for (let tick = 0; tick < ticks; tick++) yield;
}

import type { Vector3, Vector3Like } from 'three';
import { deltaAngle, TICK_SECONDS } from '../../shared/ticks.js';
import { forwardOf, headingTo, metresBetween } from './fighter.js';

export const RING_METRES_PER_SECOND = 8;
export const RING_HALF_METRES = 0.4;
export const RUSH_METRES_PER_SECOND = 17;

export interface AttackSpec {
  /** A lane is rushed down by its owner. A ring spreads from its middle. */
  readonly shape: 'circle' | 'cone' | 'lane' | 'ring';
  /** Its radius, or a lane's length. */
  readonly metres: number;
  /** Half of a cone's angle in radians, or half of a lane's width in metres. */
  readonly half?: number;
  /** How long its telegraph shows before it lands. */
  readonly windupTicks: number;
  readonly damage: number;
  readonly knockbackMetres?: number;
  /** It lands even if its owner is staggered. */
  readonly isThrown?: boolean;
  /** A lane ends this far past the monk, if that is sooner. */
  readonly overrunMetres?: number;
  /** It goes the way that its owner faces, and not at the monk. */
  readonly isBlind?: boolean;
  /** It leaves mire. */
  readonly floods?: boolean;
}

/** What an attack needs of the one who makes it. */
export interface Attacker {
  readonly position: Vector3;
  /** Called when stillness parries the attack. */
  onParried(): void;
}

/** A demon's attack, and the telegraph on the ground that tells of it. Nothing else can hurt the monk. */
export class Attack {
  ticks = 0;
  isSpent = false;

  constructor(
    readonly spec: AttackSpec,
    readonly owner: Attacker,
    readonly place: Vector3,
    readonly heading: number,
  ) {}

  get ticksLeft(): number {
    return this.spec.windupTicks - this.ticks;
  }

  /** How far a ring or a rush has got. */
  get travelledMetres(): number {
    const speed = this.spec.shape === 'ring' ? RING_METRES_PER_SECOND : RUSH_METRES_PER_SECOND;
    return Math.max(0, -this.ticksLeft) * speed * TICK_SECONDS;
  }

  get isOver(): boolean {
    const { shape, metres } = this.spec;
    return shape === 'ring' || shape === 'lane' ? this.travelledMetres >= metres : this.ticksLeft <= 0;
  }

  /** Whether its telegraph, made this much larger, is over a place. */
  covers(point: Vector3Like, marginMetres = 0): boolean {
    const { shape, metres, half = 0 } = this.spec;
    const distance = metresBetween(this.place, point);
    const angleOff = Math.abs(deltaAngle(this.heading, headingTo(this.place, point)));
    if (shape === 'lane') {
      const along = distance * Math.cos(angleOff);
      return (
        distance * Math.sin(angleOff) < half + marginMetres && along > -marginMetres && along < metres + marginMetres
      );
    }
    const beside =
      shape === 'cone' && angleOff > half ? distance * Math.sin(Math.min(angleOff - half, Math.PI / 2)) : 0;
    return distance < metres + marginMetres && beside <= marginMetres;
  }

  /** Whether it is landing on a place in this tick. */
  strikes(point: Vector3Like): boolean {
    const { shape, half = 0 } = this.spec;
    if (this.isSpent || this.ticksLeft > 0 || !this.covers(point)) return false;
    if (shape === 'ring') return Math.abs(metresBetween(this.place, point) - this.travelledMetres) < RING_HALF_METRES;
    return shape !== 'lane' || Math.abs(forwardOf(this.heading).dot(this.owner.position.clone().sub(point))) < half;
  }
}

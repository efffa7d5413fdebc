import type { Crowd, WalkableGround } from 'gloam/nav';
import type { Vector3 } from 'three';
import type { Random } from '../../shared/random.js';
import type { Attacker, Blow } from './blow.js';
import { type Conduct, Fighter } from './fighter.js';
import type { Tell } from './happenings.js';
import type { Lantern } from './lantern.js';
import type { DemonName } from './parts.js';
import type { Terrain } from './terrain.js';

export type Harm = 'staff' | 'palm' | 'stillness';

/** All that a demon can sense and change. Of the monk it knows only the position. */
export interface DemonWorld {
  readonly ground: WalkableGround;
  readonly crowd: Pick<Crowd, 'wayFrom'>;
  readonly terrain: Pick<Terrain, 'flood'>;
  readonly monk: Pick<Fighter, 'position'>;
  readonly lanterns: readonly Lantern[];
  readonly random: Random;
  readonly tell: Tell;
  blows: Blow[];
  isLit(feet: Vector3): boolean;
}

export interface DemonKind {
  readonly health: number;
  readonly radiusMetres: number;
  readonly metresPerSecond: number;
  /** The staff neither moves it nor stops its attacks. */
  readonly isGreat?: boolean;
  readonly yieldsToStillness?: boolean;
  readonly isHuman?: boolean;
  /** How much of the palm's throw it takes. Default all. */
  readonly thrownShare?: number;
  /** One round of what it does. */
  conduct(demon: Demon, world: DemonWorld): Conduct;
  /** How much of a harm it takes just now. Default all. */
  share?(demon: Demon, world: DemonWorld, harm: Harm): number;
  /** Each tick, whatever it is doing. */
  watch?(demon: Demon, world: DemonWorld): void;
  /** When stillness meets one of its blows. */
  met?(demon: Demon): void;
}

const RISE_TICKS = 55;
export const FALL_TICKS = 50;

export class Demon extends Fighter implements Attacker {
  ageTicks = 0;
  downTicks = 0;
  rounds = 0;
  /** It is spent, dazzled or off its guard. */
  isOpen = false;
  private doing: Conduct | undefined;

  constructor(
    readonly id: number,
    readonly name: DemonName,
    readonly kind: DemonKind,
    position: Vector3,
    private readonly world: DemonWorld,
  ) {
    super(position, kind.radiusMetres, kind.isGreat ? 1e6 : 1, kind.health);
    this.act = 'rise';
  }

  get risen(): number {
    return Math.min(1, this.ageTicks / RISE_TICKS);
  }

  /** Drops what it was doing, and the attacks that go with that. */
  interrupt(conduct?: Conduct): void {
    const { world } = this;
    this.doing = conduct;
    this.isOpen = false;
    world.blows = world.blows.filter(
      ({ owner, plan, ticksLeft }) => owner !== this || plan.isThrown || (plan.shape === 'ring' && ticksLeft < 0),
    );
  }

  /** How much of a harm it takes just now, from 0 to 1. */
  share(harm: Harm): number {
    return this.kind.share?.(this, this.world, harm) ?? 1;
  }

  met(): void {
    this.kind.met?.(this);
  }

  step(): void {
    const { world } = this;
    this.drift(world.ground);
    this.ageTicks++;
    if (this.isDown) {
      this.act = 'fall';
      this.downTicks++;
    } else if (this.risen === 1) {
      this.kind.watch?.(this, world);
      while (this.doing?.next().done ?? true) {
        this.rounds++;
        this.doing = this.kind.conduct(this, world);
      }
    }
  }
}

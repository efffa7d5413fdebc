import type { Crowd, WalkableGround } from 'gloam/nav';
import type { Vector3 } from 'three';
import type { Random } from '../../shared/random.js';
import type { Attack, Attacker } from './attack.js';
import type { Emit } from './events.js';
import { type Coroutine, Fighter } from './fighter.js';
import type { Lantern } from './lantern.js';
import type { DemonName } from './parts.js';
import type { Terrain } from './terrain.js';

export type DamageType = 'staff' | 'palm' | 'stillness';

/** All that a demon can sense and change. Of the monk it knows only the position. */
export interface DemonWorld {
  readonly ground: WalkableGround;
  readonly crowd: Pick<Crowd, 'wayFrom'>;
  readonly terrain: Pick<Terrain, 'flood'>;
  readonly monk: Pick<Fighter, 'position'>;
  readonly lanterns: readonly Lantern[];
  readonly random: Random;
  readonly emit: Emit;
  attacks: Attack[];
  isLit(feet: Vector3): boolean;
}

export interface DemonKind {
  readonly health: number;
  readonly radiusMetres: number;
  readonly metresPerSecond: number;
  /** The staff neither moves it nor stops its attacks. */
  readonly isBoss?: boolean;
  readonly yieldsToStillness?: boolean;
  readonly isHuman?: boolean;
  /** Multiplies the palm's knockback. Default 1. */
  readonly knockbackScale?: number;
  /** One round of what it does. */
  behaviour(demon: Demon, world: DemonWorld): Coroutine;
  /** Multiplies the damage that it takes just now. Default 1. */
  damageScale?(demon: Demon, world: DemonWorld, type: DamageType): number;
  /** Each tick, whatever it is doing. */
  onTick?(demon: Demon, world: DemonWorld): void;
  /** When stillness parries one of its attacks. */
  onParried?(demon: Demon): void;
}

const RISE_TICKS = 55;
export const FALL_TICKS = 50;
/** In a crowd a boss moves the monk, and the monk moves the rest. */
const [BOSS_MASS, MINION_MASS] = [1e6, 1];

export class Demon extends Fighter implements Attacker {
  ageTicks = 0;
  downTicks = 0;
  rounds = 0;
  /** It is spent, dazzled or off its guard. */
  isVulnerable = false;
  private coroutine: Coroutine | undefined;

  constructor(
    readonly id: number,
    readonly name: DemonName,
    readonly kind: DemonKind,
    position: Vector3,
    private readonly world: DemonWorld,
  ) {
    super(position, kind.radiusMetres, kind.isBoss ? BOSS_MASS : MINION_MASS, kind.health);
    this.action = 'rise';
  }

  get risen(): number {
    return Math.min(1, this.ageTicks / RISE_TICKS);
  }

  /** Drops what it was doing, and the attacks that go with that. */
  interrupt(behaviour?: Coroutine): void {
    const { world } = this;
    this.coroutine = behaviour;
    this.isVulnerable = false;
    world.attacks = world.attacks.filter(
      ({ owner, spec, ticksLeft }) => owner !== this || spec.isThrown || (spec.shape === 'ring' && ticksLeft < 0),
    );
  }

  /** Multiplies the damage that it takes just now: from 0 to 1. */
  damageScale(type: DamageType): number {
    return this.kind.damageScale?.(this, this.world, type) ?? 1;
  }

  onParried(): void {
    this.kind.onParried?.(this);
  }

  step(): void {
    const { world } = this;
    this.applyKnockback(world.ground);
    this.ageTicks++;
    if (this.isDown) {
      this.action = 'fall';
      this.downTicks++;
    } else if (this.risen === 1) {
      this.kind.onTick?.(this, world);
      while (this.coroutine?.next().done ?? true) {
        this.rounds++;
        this.coroutine = this.kind.behaviour(this, world);
      }
    }
  }
}

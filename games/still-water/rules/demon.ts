import type { LightMeter } from 'gloam';
import type { Crowd, WalkableGround } from 'gloam/nav';
import { type Object3D, Vector3 } from 'three';
import type { Random } from '../../shared/random.js';
import { TICK_SECONDS } from '../../shared/ticks.js';
import type { Arena } from './arena.js';
import type { Attack, Attacker } from './attack.js';
import type { Emit, GameEvent, Guard } from './events.js';
import { type Coroutine, Fighter, forwardOf } from './fighter.js';
import { CLEARANCE_METRES } from './ground.js';
import type { Gaze } from './light/gaze.js';
import type { Lantern } from './light/lantern.js';
import type { Mirror } from './light/mirror.js';
import type { Parasol } from './light/parasol.js';
import type { DemonName } from './parts.js';
import type { Terrain } from './terrain.js';

export type DamageType = 'staff' | 'palm' | 'stillness';

/** All that a demon can sense and change. Of the monk it knows only what can be seen. */
export interface DemonWorld {
  readonly scene: Object3D;
  readonly meter: LightMeter;
  readonly ground: WalkableGround;
  readonly crowd: Pick<Crowd, 'wayFrom'>;
  readonly terrain: Pick<Terrain, 'flood'>;
  readonly monk: Pick<Fighter, 'position' | 'heading' | 'action' | 'knockBackFrom'>;
  readonly arena: Arena | undefined;
  readonly lanterns: readonly Lantern[];
  readonly mirrors: readonly Mirror[];
  readonly isGentle: boolean;
  readonly random: Random;
  readonly emit: Emit;
  attacks: Attack[];
  isLit(feet: Vector3): boolean;
  spawn(name: DemonName, place: Vector3): void;
}

export interface DemonKind {
  readonly health: number;
  readonly radiusMetres: number;
  readonly metresPerSecond: number;
  readonly turnRadiansPerSecond?: number;
  /** The staff neither moves it nor stops its attacks. */
  readonly isBoss?: boolean;
  readonly yieldsToStillness?: boolean;
  /** A mirror's beam looks for it. */
  readonly grieves?: boolean;
  readonly isHuman?: boolean;
  /** It rises where it is safe, if it can, so that it has to be brought out. */
  readonly risesIn?: 'light' | 'dark';
  /** Multiplies the palm's knockback. Default 1. */
  readonly knockbackScale?: number;
  /** One round of what it does. */
  behaviour(demon: Demon, world: DemonWorld): Coroutine;
  /** Why a blow would do nothing just now, if it would. */
  guard?(demon: Demon, world: DemonWorld, type: DamageType): Guard | undefined;
  /** Multiplies the damage of a blow that lands. Default 1. */
  damageScale?(demon: Demon): number;
  onRise?(demon: Demon, world: DemonWorld): void;
  /** Each tick, whatever it is doing. */
  onTick?(demon: Demon, world: DemonWorld): void;
  onThrown?(demon: Demon, world: DemonWorld): void;
  /** When stillness parries one of its attacks. */
  onParried?(demon: Demon, world: DemonWorld): void;
}

export const [RISE_TICKS, FALL_TICKS] = [55, 50];
/** In a crowd a boss moves the monk, and the monk moves the rest. */
const [BOSS_MASS, MINION_MASS] = [1e6, 1];
/** A body of this radius is kept off walls. */
const LARGE_METRES = 0.8;
const PROBES = Array.from({ length: 8 }, (_, i) => forwardOf((i * Math.PI) / 4));
const EASING_METRES_PER_SECOND = 1.5;

export class Demon extends Fighter implements Attacker {
  ageTicks = 0;
  downTicks = 0;
  rounds = 0;
  /** It is spent, dazzled or off its guard. */
  isVulnerable = false;
  /** Anger's. It is alight from when its heat reaches 1 until that falls to 0. */
  heat = 0;
  isAlight = false;
  /** A watcher's, and a sentry's round. */
  gaze: Gaze | undefined;
  beat: readonly Vector3[] | undefined;
  /** A shroud's. */
  parasol: Parasol | undefined;
  private coroutine: Coroutine | undefined;
  private reading = { ageTicks: -1, isLit: false };

  constructor(
    readonly id: number,
    readonly name: DemonName,
    readonly kind: DemonKind,
    position: Vector3,
    private readonly world: DemonWorld,
  ) {
    super(position, kind.radiusMetres, kind.isBoss ? BOSS_MASS : MINION_MASS, kind.health);
    this.act('rise', RISE_TICKS);
    kind.onRise?.(this, world);
  }

  get risen(): number {
    return Math.min(1, this.ageTicks / RISE_TICKS);
  }

  /** Whether the meter reads the ground under it as lit. It is read once a tick. */
  get isLit(): boolean {
    const { ageTicks } = this;
    if (this.reading.ageTicks !== ageTicks) this.reading = { ageTicks, isLit: this.world.isLit(this.position) };
    return this.reading.isLit;
  }

  emit(type: GameEvent['type']): void {
    this.world.emit(type, this.position, { demon: this.name });
  }

  /** Drops what it was doing, and the attacks that go with that. */
  interrupt(behaviour?: Coroutine): void {
    [this.coroutine, this.isVulnerable] = [behaviour, false];
    this.dropAttacks();
  }

  /** What is already thrown or spreading still lands. */
  dropAttacks(): void {
    const { world } = this;
    world.attacks = world.attacks.filter(
      ({ owner, spec, ticksLeft }) => owner !== this || spec.isThrown || (spec.shape === 'ring' && ticksLeft < 0),
    );
  }

  guardAgainst(type: DamageType): Guard | undefined {
    return this.kind.guard?.(this, this.world, type);
  }

  /** Returns why it did nothing, if so. */
  takeBlow(type: DamageType, damage: number): Guard | undefined {
    const guard = this.guardAgainst(type);
    if (!guard) this.loseHealth(damage * (this.kind.damageScale?.(this) ?? 1));
    return guard;
  }

  onThrown(): void {
    this.kind.onThrown?.(this, this.world);
  }

  onParried(): void {
    this.kind.onParried?.(this, this.world);
  }

  step(): void {
    const { world } = this;
    this.advance(world.ground);
    this.ageTicks++;
    if (this.isDown) {
      if (this.downTicks++ === 0) this.act('fall', FALL_TICKS);
    } else if (this.risen === 1) {
      const from = this.position.clone();
      this.kind.onTick?.(this, world);
      while (this.coroutine?.next().done ?? true) {
        this.rounds++;
        this.coroutine = this.kind.behaviour(this, world);
      }
      if (this.radiusMetres >= LARGE_METRES && this.action !== 'rush')
        this.easeOffWalls(this.position.clone().sub(from).setY(0));
    }
    const presence = this.risen * Math.max(0, 1 - (3 * this.downTicks) / FALL_TICKS);
    this.gaze?.place(this.position, this.heading, presence);
    if (presence === 0) this.dispose();
    else this.parasol?.place(this.position);
  }

  /** Takes what it carries out of the level. */
  dispose(): void {
    this.gaze?.dispose();
    this.parasol?.dispose();
  }

  /** Paths are made for the monk, so a larger body would stand in pillars and over cliffs. */
  private easeOffWalls(step: Vector3): void {
    const { position, world } = this;
    const away = new Vector3();
    for (const probe of PROBES) {
      const reach = probe.clone().multiplyScalar(this.radiusMetres - CLEARANCE_METRES);
      const reached = position.clone();
      world.ground.slide(reached, reach);
      away.add(reached.sub(position).sub(reach).setY(0));
    }
    // It never undoes a step, so no gap that a path takes is shut.
    if (away.dot(step) < 0) away.projectOnPlane(step);
    away.divideScalar(PROBES.length).clampLength(0, EASING_METRES_PER_SECOND * TICK_SECONDS);
    world.ground.slide(position, away);
  }
}

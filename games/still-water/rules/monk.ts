import { PathFollower, type WalkableGround } from 'gloam/nav';
import { Vector3, type Vector3Like } from 'three';
import { TICK_SECONDS } from '../../shared/ticks.js';
import type { Attack } from './attack.js';
import type { Demon } from './demon.js';
import { type Coroutine, Fighter, headingTo, hold, metresBetween } from './fighter.js';
import type { Fixture } from './fixture.js';
import type { Input, Skill } from './input.js';
import {
  COOLDOWN_TICKS,
  DASH,
  dash,
  echo,
  FULL_FOCUS,
  PARRY_WINDOW_TICKS,
  palm,
  type SkillUser,
  type SkillWorld,
  stillness,
  strike,
} from './skills.js';
import { techniquesOf } from './techniques.js';
import type { Footing, Terrain } from './terrain.js';

export const WALK_METRES_PER_SECOND = 4.6;
const TURN_RADIANS_PER_SECOND = 18;
/** A skill that is asked for too soon is kept this long. */
const INPUT_BUFFER_TICKS = 16;
/** The next strike follows on if it comes within this long. */
const COMBO_WINDOW_TICKS = 40;
const [HIT_STUN_TICKS, HIT_INVULNERABLE_TICKS] = [14, 36];
/** A cursor that is held this near is on the monk, and gives no direction. */
const DEAD_ZONE_METRES = 0.6;
const FOCUS_PER_PARRY = 20;
/** A dash that follows another within this long is its second, and a stroke that does is led by it. */
const AFTER_DASH_TICKS = 50;
const BODY = { radiusMetres: 0.4, mass: 1000, health: 100 };
const HIT_STOP_TICKS = { parry: 9, hurt: 5 };
/** A cursor nearer than this does not turn a skill. */
const MIN_AIM_METRES = 0.1;
/** The monk comes this much nearer than the staff needs, before a strike. */
const REACH_MARGIN_METRES = 0.35;

/** All that the monk can sense and change. */
export interface MonkWorld extends SkillWorld {
  readonly terrain: Pick<Terrain, 'at' | 'drain'>;
  clampToArena(place: Vector3): Vector3;
}

export class Monk extends Fighter implements SkillUser {
  readonly skills = new Set<Skill>();
  readonly cooldownTicks: Record<Skill, number> = { dash: 0, palm: 0, stillness: 0 };
  readonly follower: PathFollower;
  techniques = techniquesOf([]);
  /** From 0 to 100. */
  focus = 0;
  /** Nothing can hurt while it is above 0. */
  invulnerableTicks = 0;
  stillTicks = 0;
  wantsStillness = false;
  footing: Footing = 'earth';
  target: Demon | Fixture | undefined;
  private coroutine: Coroutine | undefined;
  private buffered: { skill: Skill; ticksLeft: number } | undefined;
  /** Where the player has asked to walk, until the monk sets off. */
  private goal: Vector3 | undefined;
  private move: Vector3Like | undefined;
  private hasQueuedStrike = false;
  private hasQueuedSwing = false;
  private readonly cursor = new Vector3();
  private comboStep = 0;
  private ticksSinceStrike = Infinity;
  private ticksSinceDash = Infinity;

  constructor(ground: WalkableGround, position: Vector3Like) {
    const follower = new PathFollower(ground, position);
    super(follower.position, BODY.radiusMetres, BODY.mass, BODY.health);
    this.follower = follower;
  }

  /** From 0, just used, to 1. */
  readiness(skill: Skill): number {
    return 1 - this.cooldownTicks[skill] / COOLDOWN_TICKS[skill];
  }

  /** Takes orders, even while it cannot act on them. */
  handleInput(input: Input, world: MonkWorld): void {
    const { point, click, hold: isHeld } = input;
    if (point) this.cursor.copy(point);
    const pressed = { ...input, stillness: input.stillness && !this.wantsStillness };
    this.wantsStillness = Boolean(input.stillness);
    for (const skill of this.skills) {
      if (!pressed[skill]) continue;
      if (this.cooldownTicks[skill] > INPUT_BUFFER_TICKS) world.emit('refusal', this.position);
      else this.buffered = { skill, ticksLeft: INPUT_BUFFER_TICKS };
    }
    if (this.target instanceof Fighter && this.target.isDown) this.target = undefined;
    this.move = input.move;
    // A stick that is turned away from a demon lets it go.
    if (this.move && input.target !== this.target?.id) [this.target, this.hasQueuedStrike] = [undefined, false];
    this.hasQueuedSwing ||= Boolean(input.swing) && !this.coroutine;
    // A held button keeps its demon, and takes a new one when it has none.
    if (click || (isHeld && !this.target)) {
      const entities = click ? [...world.enemies, ...world.fixtures] : world.enemies;
      this.target = entities.find(({ id }) => id === input.target);
      this.hasQueuedStrike = this.target !== undefined;
      const isAside = point && (click || metresBetween(point, this.position) > DEAD_ZONE_METRES);
      this.goal = isAside && !this.target ? world.clampToArena(this.cursor.clone()) : undefined;
      if (click && this.goal) world.emit('order', this.goal);
    }
    if (isHeld && this.target instanceof Fighter && !this.coroutine) this.hasQueuedStrike = true;
    if (!isHeld && !this.hasQueuedStrike) this.target = undefined;
  }

  step(world: MonkWorld): void {
    this.advance(world.ground);
    this.invulnerableTicks = Math.max(0, this.invulnerableTicks - 1);
    this.ticksSinceStrike++;
    this.ticksSinceDash++;
    for (const skill of this.skills) this.cooldownTicks[skill] = Math.max(0, this.cooldownTicks[skill] - 1);
    if (this.isDown) return;
    this.useBufferedSkill(world);
    const { driftScale } = this.techniques.stillness;
    if (driftScale && this.coroutine && this.action === 'still') this.travel(world, driftScale, this.move);
    if (this.coroutine && !this.coroutine.next().done) return;
    this.coroutine = undefined;
    // Still held after an attack has broken it, stillness comes back, though not in time to parry another.
    const resumes =
      this.wantsStillness && this.focus > 0 && this.skills.has('stillness') && this.cooldownTicks.stillness === 0;
    if (resumes) this.begin(stillness(this, world, true));
    else this.follow(world);
  }

  /** Returns whether the attack is used up. */
  takeHit(attack: Attack, world: MonkWorld): boolean {
    if (this.invulnerableTicks > 0 || this.isDown) return false;
    if (this.action === 'still' && this.stillTicks <= PARRY_WINDOW_TICKS) {
      this.focus = Math.min(FULL_FOCUS, this.focus + FOCUS_PER_PARRY);
      world.emit('parry', this.position);
      world.hitStopTicks = HIT_STOP_TICKS.parry;
      attack.owner.onParried();
      echo(this, world);
      return true;
    }
    this.loseHealth(attack.spec.damage);
    this.knockBackFrom(attack.place, attack.spec.knockbackMetres ?? 0);
    this.begin(hold(this, 'hurt', HIT_STUN_TICKS));
    this.act(this.isDown ? 'fall' : 'hurt', this.isDown ? Infinity : HIT_STUN_TICKS);
    [this.invulnerableTicks, world.hitStopTicks] = [HIT_INVULNERABLE_TICKS, HIT_STOP_TICKS.hurt];
    world.emit(this.isDown ? 'death' : 'hurt', this.position);
    return true;
  }

  private begin(behaviour: Coroutine): void {
    this.follower.stop();
    [this.coroutine, this.hasQueuedSwing] = [behaviour, false];
  }

  /** A skill cuts short a strike or stillness, and waits for anything else. */
  private useBufferedSkill(world: MonkWorld): void {
    const { buffered, action } = this;
    if (!buffered) return;
    const { skill } = buffered;
    const isBusy = this.coroutine && (action === 'hurt' || action === 'rush' || action === 'gather');
    if (isBusy || this.cooldownTicks[skill] > 0) {
      if (buffered.ticksLeft-- === 0) this.buffered = undefined;
      return;
    }
    [this.buffered, this.goal, this.hasQueuedStrike] = [undefined, undefined, false];
    if (skill !== 'stillness' && metresBetween(this.position, this.cursor) > MIN_AIM_METRES)
      this.heading = headingTo(this.position, this.cursor);
    if (skill === 'dash') {
      const isFirstOfTwo = this.techniques.dash.comesTwice && this.ticksSinceDash > AFTER_DASH_TICKS;
      [this.cooldownTicks.dash, this.ticksSinceDash] = [isFirstOfTwo ? DASH.ticks : COOLDOWN_TICKS.dash, 0];
    }
    this.begin({ dash, palm, stillness }[skill](this, world));
  }

  private follow(world: MonkWorld): void {
    const { position } = this;
    const target = this.hasQueuedStrike ? this.target : undefined;
    const reachMetres = this.techniques.staff.metres + (target?.radiusMetres ?? 0) - REACH_MARGIN_METRES;
    if (target ? metresBetween(position, target.position) < reachMetres : this.hasQueuedSwing) {
      this.beginStrike(world, target ? headingTo(position, target.position) : this.heading);
      return;
    }
    if (target) this.goal = target.position.clone();
    const metres = this.travel(world, 1, target ? undefined : this.move);
    this.act(metres > 0 ? 'walk' : 'idle');
  }

  /** By the stick, or else toward the goal. Returns how far the monk meant to go. */
  private travel(world: MonkWorld, paceScale: number, move: Vector3Like | undefined): number {
    const { follower, position } = this;
    if (move) follower.stop();
    else if (this.goal) follower.goTo(this.goal);
    this.goal = undefined;
    if (!move && !follower.path) return 0;
    const { footing, speedScale } = world.terrain.at(position);
    [this.footing, follower.metresPerSecond] = [footing, WALK_METRES_PER_SECOND * speedScale * paceScale];
    const way = move && new Vector3(move.x, 0, move.z).clampLength(0, 1);
    const metres = follower.metresPerSecond * TICK_SECONDS;
    if (way) world.ground.slide(position, way.clone().multiplyScalar(metres));
    else follower.update(TICK_SECONDS);
    const { x, z } = way ?? follower.heading;
    this.turnTo(Math.atan2(x, z), TURN_RADIANS_PER_SECOND);
    return (way?.length() ?? 1) * metres;
  }

  private beginStrike(world: MonkWorld, heading: number): void {
    const { staff, dash } = this.techniques;
    const { combo } = staff;
    const followsOn = this.ticksSinceStrike < COMBO_WINDOW_TICKS + (combo[this.comboStep]?.windupTicks ?? 0);
    const isLed = dash.leadsToSlam && this.ticksSinceDash < Math.min(AFTER_DASH_TICKS, this.ticksSinceStrike);
    this.comboStep = isLed ? combo.length - 1 : followsOn ? (this.comboStep + 1) % combo.length : 0;
    [this.hasQueuedStrike, this.ticksSinceStrike, this.heading] = [false, 0, heading];
    this.begin(strike(this, world, combo[this.comboStep], this.target));
    this.coroutine?.next();
  }
}

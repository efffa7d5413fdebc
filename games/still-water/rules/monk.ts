import { PathFollower, type WalkableGround } from 'gloam/nav';
import { Vector3, type Vector3Like } from 'three';
import { TICK_SECONDS } from '../../shared/ticks.js';
import type { Blow } from './blow.js';
import type { Demon } from './demon.js';
import { type Conduct, Fighter, headingTo, hold, metresBetween } from './fighter.js';
import type { Input, Skill } from './input.js';
import type { Lantern } from './lantern.js';
import {
  COMBINATION,
  COOLDOWN_TICKS,
  dash,
  FULL_FOCUS,
  MEETING_TICKS,
  palm,
  type SkillUser,
  type SkillWorld,
  STAFF_METRES,
  stillness,
  strike,
} from './skills.js';
import type { Footing, Terrain } from './terrain.js';

export const WALK_METRES_PER_SECOND = 4.6;
const TURN_RADIANS_PER_SECOND = 18;
const STRIDE_METRES = 1.35;
/** A skill that is asked for too soon is kept this long. */
const BUFFER_TICKS = 16;
/** The next stroke follows on if it comes within this long. */
const COMBINATION_TICKS = 40;
const [REEL_TICKS, SPARED_TICKS] = [14, 36];
/** A cursor that is held this near is on the monk, and gives no direction. */
const DEAD_ZONE_METRES = 0.6;
const FOCUS_PER_MEETING = 20;

/** All that the monk can sense and change. */
export interface MonkWorld extends SkillWorld {
  readonly terrain: Pick<Terrain, 'at' | 'drain'>;
  withinWard(place: Vector3): Vector3;
}

export class Monk extends Fighter implements SkillUser {
  readonly skills = new Set<Skill>();
  readonly cooldownTicks: Record<Skill, number> = { dash: 0, palm: 0, stillness: 0 };
  readonly follower: PathFollower;
  /** From 0 to 100. */
  focus = 0;
  /** Nothing can hurt while it is above 0. */
  safeTicks = 0;
  stillTicks = 0;
  wantsStillness = false;
  footing: Footing = 'earth';
  target: Demon | Lantern | undefined;
  private doing: Conduct | undefined;
  private asked: { skill: Skill; ticksLeft: number } | undefined;
  /** Where the player has asked to walk, until the monk sets off. */
  private goal: Vector3 | undefined;
  private owesStroke = false;
  private readonly cursor = new Vector3();
  private stroke = 0;
  private ticksSinceStroke = Infinity;
  private strides = 0;

  constructor(ground: WalkableGround, position: Vector3Like) {
    const follower = new PathFollower(ground, position);
    super(follower.position, 0.4, 1000, 100);
    this.follower = follower;
  }

  /** Takes orders, even while it cannot act on them. */
  listen(input: Input, world: MonkWorld): void {
    const { point, click, hold: isHeld } = input;
    if (point) this.cursor.copy(point);
    const pressed = { ...input, stillness: input.stillness && !this.wantsStillness };
    this.wantsStillness = Boolean(input.stillness);
    for (const skill of this.skills) {
      if (!pressed[skill]) continue;
      if (this.cooldownTicks[skill] > BUFFER_TICKS) world.tell('refusal', this.position);
      else this.asked = { skill, ticksLeft: BUFFER_TICKS };
    }
    if (this.target instanceof Fighter && this.target.isDown) this.target = undefined;
    // A held button keeps its demon, and takes a new one when it has none.
    if (click || (isHeld && !this.target)) {
      const things = click ? [...world.foes, ...world.lanterns] : world.foes;
      this.target = things.find(({ id }) => id === input.target);
      this.owesStroke = this.target !== undefined;
      const isAside = point && (click || metresBetween(point, this.position) > DEAD_ZONE_METRES);
      this.goal = isAside && !this.target ? world.withinWard(this.cursor.clone()) : undefined;
      if (click && this.goal) world.tell('order', this.goal);
    }
    if (isHeld && this.target instanceof Fighter && !this.doing) this.owesStroke = true;
    if (!isHeld && !this.owesStroke) this.target = undefined;
  }

  step(world: MonkWorld): void {
    this.drift(world.ground);
    this.safeTicks = Math.max(0, this.safeTicks - 1);
    this.ticksSinceStroke++;
    for (const skill of this.skills) this.cooldownTicks[skill] = Math.max(0, this.cooldownTicks[skill] - 1);
    if (this.isDown) return;
    this.useAskedSkill(world);
    if (this.doing && !this.doing.next().done) return;
    this.doing = undefined;
    // Still held after a blow has broken it, stillness comes back, though not in time to meet another.
    const resumes =
      this.wantsStillness && this.focus > 0 && this.skills.has('stillness') && this.cooldownTicks.stillness === 0;
    if (resumes) this.begin(stillness(this, world, true));
    else this.follow(world);
  }

  /** Returns whether the blow is used up. */
  suffer(blow: Blow, world: MonkWorld): boolean {
    if (this.safeTicks > 0 || this.isDown) return false;
    if (this.act === 'still' && this.stillTicks <= MEETING_TICKS) {
      this.focus = Math.min(FULL_FOCUS, this.focus + FOCUS_PER_MEETING);
      world.tell('met', this.position);
      world.stopTicks = 9;
      blow.owner.met();
      return true;
    }
    this.lose(blow.plan.damage);
    this.knock(blow.place, blow.plan.knockMetres ?? 0);
    this.begin(hold(this, 'hurt', REEL_TICKS));
    this.act = this.isDown ? 'fall' : 'hurt';
    [this.safeTicks, world.stopTicks] = [SPARED_TICKS, 5];
    world.tell(this.isDown ? 'death' : 'hurt', this.position);
    return true;
  }

  private begin(conduct: Conduct): void {
    this.follower.stop();
    this.doing = conduct;
  }

  /** A skill cuts short a stroke or stillness, and waits for anything else. */
  private useAskedSkill(world: MonkWorld): void {
    const { asked, act } = this;
    if (!asked) return;
    const { skill } = asked;
    const isBusy = this.doing && (act === 'hurt' || act === 'rush' || act === 'gather');
    if (isBusy || this.cooldownTicks[skill] > 0) {
      if (asked.ticksLeft-- === 0) this.asked = undefined;
      return;
    }
    [this.asked, this.goal, this.owesStroke] = [undefined, undefined, false];
    if (skill !== 'stillness' && metresBetween(this.position, this.cursor) > 0.1)
      this.heading = headingTo(this.position, this.cursor);
    if (skill === 'dash') this.cooldownTicks.dash = COOLDOWN_TICKS.dash;
    this.begin({ dash, palm, stillness }[skill](this, world));
  }

  private follow(world: MonkWorld): void {
    const { follower, position, target } = this;
    if (target && this.owesStroke) {
      if (metresBetween(position, target.position) < STAFF_METRES + target.radiusMetres - 0.35) {
        this.stroke =
          this.ticksSinceStroke < COMBINATION_TICKS + COMBINATION[this.stroke].windTicks
            ? (this.stroke + 1) % COMBINATION.length
            : 0;
        [this.owesStroke, this.ticksSinceStroke, this.heading] = [false, 0, headingTo(position, target.position)];
        this.begin(strike(this, world, COMBINATION[this.stroke]));
        this.doing?.next();
        return;
      }
      this.goal = target.position.clone();
    }
    if (this.goal) follower.goTo(this.goal);
    this.goal = undefined;
    this.act = follower.path ? 'walk' : 'idle';
    if (!follower.path) return;
    const { footing, pace } = world.terrain.at(position);
    [this.footing, follower.metresPerSecond] = [footing, WALK_METRES_PER_SECOND * pace];
    follower.update(TICK_SECONDS);
    this.turnTo(Math.atan2(follower.heading.x, follower.heading.z), TURN_RADIANS_PER_SECOND);
    const strides = this.strides + (follower.metresPerSecond * TICK_SECONDS) / STRIDE_METRES;
    if (Math.floor(strides) > Math.floor(this.strides)) world.tell('step', position);
    this.strides = strides;
  }
}

// The monk's four skills. Each runs a tick at a time, until it ends or the monk does something else.

import type { WalkableGround } from 'gloam/nav';
import { deltaAngle, TICK_SECONDS } from '../../shared/ticks.js';
import type { Attack } from './attack.js';
import type { DamageType, Demon } from './demon.js';
import type { Emit } from './events.js';
import { type Action, type Coroutine, type Fighter, forwardOf, headingTo, hold, metresBetween } from './fighter.js';
import type { Skill } from './input.js';
import type { Lantern } from './lantern.js';
import type { Terrain } from './terrain.js';

export const STAFF_METRES = 2.1;
export const PALM = {
  metres: 5.5,
  halfRadians: 0.65,
  throwMetres: 5.5,
  damage: 6,
  windupTicks: 7,
  recoveryTicks: 14,
  staggerTicks: 34,
  hitStopTicks: 4,
};
export const STILLNESS_METRES = 3.2;
/** An attack that lands within this long of the start of stillness is parried, and does no harm. */
export const PARRY_WINDOW_TICKS = 24;
export const COOLDOWN_TICKS = { dash: 54, palm: 150, stillness: 40 };
export const FULL_FOCUS = 100;
const DASH = { ticks: 14, metresPerSecond: 19, invulnerableTicks: 19 };
const STAGGER_TICKS = 24;
const FOCUS_PER_STRIKE = 13;
const PER_STILL_SECOND = { focus: 22, healing: 9, damage: 36 };
/** How stillness dries the mire. */
const DRAIN = { everyTicks: 6, metres: STILLNESS_METRES + 0.4, strength: 0.2 };
/** A strike that does less than this fraction of its damage glances off. */
const MIN_HIT_SCALE = 0.4;
const GLANCE_HIT_STOP_TICKS = 2;

/** What the skills spend and set, in the one who uses them. */
export interface SkillUser extends Fighter {
  readonly cooldownTicks: Record<Skill, number>;
  readonly wantsStillness: boolean;
  focus: number;
  invulnerableTicks: number;
  stillTicks: number;
}

/** All that a skill can reach. */
export interface SkillWorld {
  readonly ground: WalkableGround;
  readonly terrain: Pick<Terrain, 'drain'>;
  readonly enemies: readonly Demon[];
  readonly lanterns: readonly Lantern[];
  readonly attacks: readonly Attack[];
  readonly emit: Emit;
  hitStopTicks: number;
}

interface ComboStep {
  readonly actions: readonly [Action, Action];
  readonly windupTicks: number;
  readonly recoveryTicks: number;
  readonly halfRadians: number;
  readonly damage: number;
  readonly knockbackMetres: number;
  /** The whole world stops this long when it lands. */
  readonly hitStopTicks: number;
}

export const COMBO: readonly ComboStep[] = [
  {
    actions: ['windRight', 'swingLeft'],
    windupTicks: 7,
    recoveryTicks: 12,
    halfRadians: 1.3,
    damage: 10,
    knockbackMetres: 0.35,
    hitStopTicks: 3,
  },
  {
    actions: ['windLeft', 'swingRight'],
    windupTicks: 6,
    recoveryTicks: 12,
    halfRadians: 1.3,
    damage: 10,
    knockbackMetres: 0.35,
    hitStopTicks: 3,
  },
  {
    actions: ['windHigh', 'slam'],
    windupTicks: 13,
    recoveryTicks: 20,
    halfRadians: Math.PI,
    damage: 22,
    knockbackMetres: 1.8,
    hitStopTicks: 7,
  },
];

function within<Entity extends Pick<Demon, 'position' | 'radiusMetres'>>(
  entities: readonly Entity[],
  { position, heading }: Fighter,
  metres: number,
  halfRadians: number,
): Entity[] {
  return entities.filter((entity) => {
    const distance = metresBetween(position, entity.position);
    const angleOff = Math.abs(deltaAngle(heading, headingTo(position, entity.position)));
    return (
      distance < metres + entity.radiusMetres && angleOff < halfRadians + Math.atan2(entity.radiusMetres, distance)
    );
  });
}

/** Returns whether it was a hit, and not a glance. */
function dealDamage(demon: Demon, type: DamageType, damage: number): boolean {
  const scale = demon.damageScale(type);
  demon.loseHealth(damage * scale);
  return scale >= MIN_HIT_SCALE;
}

export function* strike(monk: SkillUser, world: SkillWorld, comboStep: ComboStep): Coroutine {
  const { actions, windupTicks, recoveryTicks, halfRadians, damage, knockbackMetres, hitStopTicks } = comboStep;
  const isLast = comboStep === COMBO.at(-1);
  yield* hold(monk, actions[0], windupTicks);
  world.emit(isLast ? 'slam' : 'swing', monk.position);
  for (const lantern of within(world.lanterns, monk, STAFF_METRES, halfRadians)) lantern.kindle(world.emit);
  const struck = within(world.enemies, monk, STAFF_METRES, halfRadians);
  for (const demon of struck) {
    const isHurt = dealDamage(demon, 'staff', damage);
    world.emit(!isHurt ? 'glance' : isLast ? 'heavyHit' : 'hit', demon.position);
    // A light strike stops no attack, and must not move a demon off its telegraph.
    if (!demon.kind.isBoss && !demon.isVulnerable && (isLast || !world.attacks.some(({ owner }) => owner === demon))) {
      demon.knockBackFrom(monk.position, knockbackMetres);
      if (isLast) demon.interrupt(hold(demon, 'hurt', STAGGER_TICKS));
    }
    world.hitStopTicks = Math.max(world.hitStopTicks, isHurt ? hitStopTicks : GLANCE_HIT_STOP_TICKS);
  }
  if (struck.length > 0) monk.focus = Math.min(FULL_FOCUS, monk.focus + FOCUS_PER_STRIKE * (isLast ? 2 : 1));
  yield* hold(monk, actions[1], recoveryTicks);
}

export function* dash(monk: SkillUser, world: SkillWorld): Coroutine {
  monk.invulnerableTicks = DASH.invulnerableTicks;
  monk.action = 'rush';
  world.emit('dash', monk.position);
  for (let tick = 0; tick < DASH.ticks; tick++) {
    world.ground.slide(monk.position, forwardOf(monk.heading).multiplyScalar(DASH.metresPerSecond * TICK_SECONDS));
    yield;
  }
}

export function* palm(monk: SkillUser, world: SkillWorld): Coroutine {
  yield* hold(monk, 'gather', PALM.windupTicks);
  monk.cooldownTicks.palm = COOLDOWN_TICKS.palm;
  world.emit('palm', monk.position);
  for (const demon of within(world.enemies, monk, PALM.metres, PALM.halfRadians)) {
    dealDamage(demon, 'palm', PALM.damage);
    const metres = PALM.throwMetres * (demon.kind.knockbackScale ?? 1);
    demon.knockBackFrom(monk.position, metres);
    // A telegraph must not be left behind by the one who makes it.
    if (metres > 0 && !demon.isVulnerable && demon.action !== 'still')
      demon.interrupt(hold(demon, 'hurt', PALM.staggerTicks));
    world.hitStopTicks = PALM.hitStopTicks;
  }
  yield* hold(monk, 'palm', PALM.recoveryTicks);
}

/** Its first breath is free, so that an attack can always be parried. Only focus keeps it up, heals and soothes. */
export function* stillness(monk: SkillUser, world: SkillWorld, isResumed = false): Coroutine {
  monk.action = 'still';
  world.emit('stillness', monk.position);
  for (
    monk.stillTicks = isResumed ? PARRY_WINDOW_TICKS + 1 : 0;
    monk.stillTicks < PARRY_WINDOW_TICKS || (monk.wantsStillness && monk.focus > 0);
    monk.stillTicks++
  ) {
    monk.cooldownTicks.stillness = COOLDOWN_TICKS.stillness;
    if (monk.focus > 0) {
      monk.focus = Math.max(0, monk.focus - PER_STILL_SECOND.focus * TICK_SECONDS);
      monk.loseHealth(-PER_STILL_SECOND.healing * TICK_SECONDS);
      for (const demon of within(world.enemies, monk, STILLNESS_METRES, Math.PI))
        if (demon.kind.yieldsToStillness) dealDamage(demon, 'stillness', PER_STILL_SECOND.damage * TICK_SECONDS);
      if (monk.stillTicks % DRAIN.everyTicks === 0) world.terrain.drain(monk.position, DRAIN.metres, DRAIN.strength);
    }
    yield;
  }
}

// The monk's four skills. Each runs a tick at a time, until it ends or the monk does something else.

import type { WalkableGround } from 'gloam/nav';
import { deltaAngle, TICK_SECONDS } from '../../shared/ticks.js';
import type { Attack } from './attack.js';
import type { DamageType, Demon } from './demon.js';
import type { Emit } from './events.js';
import { type Coroutine, type Fighter, forwardOf, headingTo, hold, metresBetween } from './fighter.js';
import type { Fixture } from './fixture.js';
import type { Skill } from './input.js';
import type { Stroke, Techniques } from './techniques.js';
import type { Terrain } from './terrain.js';

/** An attack that lands within this long of the start of stillness is parried, and does no harm. */
export const PARRY_WINDOW_TICKS = 24;
export const COOLDOWN_TICKS = { dash: 54, palm: 150, stillness: 40 };
export const FULL_FOCUS = 100;
export const DASH = { ticks: 14, metresPerSecond: 19, invulnerableTicks: 19, cutMetres: 0.9 };
const PALM = { damage: 6, windupTicks: 7, recoveryTicks: 14, staggerTicks: 34, hitStopTicks: 4 };
/** A pull stops this short of the monk. */
const PULL_GAP_METRES = 1.5;
const STAGGER_TICKS = 24;
const FOCUS_PER_STRIKE = 13;
const PER_STILL_SECOND = { focus: 22, damage: 36 };
/** How stillness dries the mire. */
const DRAIN = { everyTicks: 6, beyondMetres: 0.4, strength: 0.2 };
/** Stillness that does nothing says so this often. */
const STILL_GLANCE_TICKS = 75;
const GLANCE_HIT_STOP_TICKS = 2;

/** What the skills spend and set, in the one who uses them. */
export interface SkillUser extends Fighter {
  readonly techniques: Techniques;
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
  readonly fixtures: readonly Fixture[];
  readonly attacks: readonly Attack[];
  readonly emit: Emit;
  hitStopTicks: number;
}

function within<Entity extends Pick<Demon, 'position' | 'radiusMetres'>>(
  entities: readonly Entity[],
  { position, heading }: Fighter,
  metres: number,
  halfRadians = Math.PI,
): Entity[] {
  return entities.filter((entity) => {
    const distance = metresBetween(position, entity.position);
    const angleOff = Math.abs(deltaAngle(heading, headingTo(position, entity.position)));
    return (
      distance < metres + entity.radiusMetres && angleOff < halfRadians + Math.atan2(entity.radiusMetres, distance)
    );
  });
}

/** Returns whether it did harm. If not, and it `speaks`, a glance says why. */
function dealDamage(demon: Demon, type: DamageType, damage: number, { emit }: SkillWorld, speaks = true): boolean {
  const guard = demon.takeBlow(type, damage);
  if (guard && speaks) emit('glance', demon.position, { guard, demon: demon.name });
  return !guard;
}

function earnFocus(monk: SkillUser, focus: number): void {
  monk.focus = Math.min(FULL_FOCUS, monk.focus + focus);
}

/** Below 0 it pulls. Returns whether the demon moves. */
function throwBack(demon: Demon, monk: SkillUser, metres: number): boolean {
  const room = Math.max(0, metresBetween(monk.position, demon.position) - PULL_GAP_METRES);
  const scale = demon.kind.knockbackScale ?? 1;
  demon.knockBackFrom(monk.position, Math.max(metres * scale, -room));
  // A telegraph must not be left behind by the one who makes it.
  if (scale > 0 && !demon.isVulnerable && demon.action !== 'still')
    demon.interrupt(hold(demon, 'hurt', PALM.staggerTicks));
  demon.onThrown();
  return scale > 0;
}

/** @param mark What it is aimed at. */
export function* strike(monk: SkillUser, world: SkillWorld, stroke: Stroke, mark?: object): Coroutine {
  const { actions, windupTicks, recoveryTicks, halfRadians, damage, knockbackMetres, hitStopTicks } = stroke;
  const { metres } = monk.techniques.staff;
  const isSlam = actions[1] === 'slam';
  yield* hold(monk, actions[0], windupTicks);
  world.emit(isSlam ? 'slam' : 'swing', monk.position);
  for (const fixture of within(world.fixtures, monk, metres, halfRadians))
    if (!fixture.needsAim || fixture === mark) fixture.strike(monk.position, Boolean(mark) && fixture !== mark);
  const struck = within(world.enemies, monk, metres, halfRadians);
  for (const demon of struck) {
    const isHurt = dealDamage(demon, 'staff', damage, world);
    if (isHurt) world.emit(isSlam ? 'heavyHit' : 'hit', demon.position, { demon: demon.name });
    // A light strike stops no attack, and must not move a demon off its telegraph.
    const isAttacking = world.attacks.some(({ owner }) => owner === demon);
    if (isHurt && !demon.kind.isBoss && !demon.isVulnerable && (isSlam || !isAttacking)) {
      demon.knockBackFrom(monk.position, knockbackMetres);
      if (isSlam) demon.interrupt(hold(demon, 'hurt', STAGGER_TICKS));
    }
    world.hitStopTicks = Math.max(world.hitStopTicks, isHurt ? hitStopTicks : GLANCE_HIT_STOP_TICKS);
  }
  if (struck.length > 0) earnFocus(monk, FOCUS_PER_STRIKE * (isSlam ? 2 : 1));
  yield* hold(monk, actions[1], recoveryTicks);
}

export function* dash(monk: SkillUser, world: SkillWorld): Coroutine {
  const { damage } = monk.techniques.dash;
  const cut = new Set<Demon>();
  monk.invulnerableTicks = DASH.invulnerableTicks;
  monk.act('rush', DASH.ticks);
  world.emit('dash', monk.position);
  for (let tick = 0; tick < DASH.ticks; tick++) {
    world.ground.slide(monk.position, forwardOf(monk.heading).multiplyScalar(DASH.metresPerSecond * TICK_SECONDS));
    if (damage) for (const demon of within(world.enemies, monk, DASH.cutMetres)) cut.add(demon);
    yield;
  }
  // The cuts land as it ends, from behind those that it has passed.
  for (const demon of cut) {
    if (dealDamage(demon, 'staff', damage ?? 0, world)) world.emit('hit', demon.position, { demon: demon.name });
    earnFocus(monk, FOCUS_PER_STRIKE);
  }
}

export function* palm(monk: SkillUser, world: SkillWorld): Coroutine {
  const { metres, halfRadians, throwMetres, strikesFixtures } = monk.techniques.palm;
  yield* hold(monk, 'gather', PALM.windupTicks);
  monk.cooldownTicks.palm = COOLDOWN_TICKS.palm;
  world.emit('palm', monk.position);
  for (const fixture of strikesFixtures ? within(world.fixtures, monk, metres, halfRadians) : [])
    if (!fixture.needsAim) fixture.strike(monk.position);
  for (const demon of within(world.enemies, monk, metres, halfRadians)) {
    dealDamage(demon, 'palm', PALM.damage, world, !throwBack(demon, monk, throwMetres));
    world.hitStopTicks = PALM.hitStopTicks;
  }
  yield* hold(monk, 'palm', PALM.recoveryTicks);
}

/** What a parry does to the demons around. */
export function echo(monk: SkillUser, world: SkillWorld): void {
  const { metres, echoMetres } = monk.techniques.stillness;
  if (!echoMetres) return;
  for (const demon of within(world.enemies, monk, metres)) if (!demon.kind.isBoss) throwBack(demon, monk, echoMetres);
  monk.cooldownTicks.palm = 0;
}

/** One tick of stillness, on those who give way to it. */
function soothe(monk: SkillUser, world: SkillWorld, speaks: boolean): void {
  const { metres } = monk.techniques.stillness;
  const grieving = world.enemies.filter(({ kind }) => kind.yieldsToStillness);
  const reached = within(grieving, monk, metres);
  for (const demon of reached) dealDamage(demon, 'stillness', PER_STILL_SECOND.damage * TICK_SECONDS, world, speaks);
  const missed = speaks && !reached.some(({ isLit }) => isLit) && grieving.find(({ isLit }) => isLit);
  if (missed) world.emit('glance', missed.position, { guard: 'far', demon: missed.name });
}

/** Its first breath is free, so that an attack can always be parried. Only focus keeps it up, heals and soothes. */
export function* stillness(monk: SkillUser, world: SkillWorld, isResumed = false): Coroutine {
  const { metres, healingPerSecond } = monk.techniques.stillness;
  monk.act('still', Infinity);
  world.emit('stillness', monk.position);
  for (
    monk.stillTicks = isResumed ? PARRY_WINDOW_TICKS + 1 : 0;
    monk.stillTicks < PARRY_WINDOW_TICKS || (monk.wantsStillness && monk.focus > 0);
    monk.stillTicks++
  ) {
    monk.cooldownTicks.stillness = COOLDOWN_TICKS.stillness;
    if (monk.focus > 0) {
      monk.focus = Math.max(0, monk.focus - PER_STILL_SECOND.focus * TICK_SECONDS);
      monk.loseHealth(-healingPerSecond * TICK_SECONDS);
      const speaks = monk.stillTicks % STILL_GLANCE_TICKS === PARRY_WINDOW_TICKS + 2;
      soothe(monk, world, speaks);
      if (monk.stillTicks % DRAIN.everyTicks === 0)
        world.terrain.drain(monk.position, metres + DRAIN.beyondMetres, DRAIN.strength);
    }
    yield;
  }
}

// The monk's four skills. Each runs a tick at a time, until it ends or the monk does something else.

import type { WalkableGround } from 'gloam/nav';
import { TICK_SECONDS, turnBetween } from '../../shared/ticks.js';
import type { Blow } from './blow.js';
import type { Demon, Harm } from './demon.js';
import { type Act, type Conduct, type Fighter, forwardOf, headingTo, hold, metresBetween } from './fighter.js';
import type { Tell } from './happenings.js';
import type { Skill } from './input.js';
import type { Lantern } from './lantern.js';
import type { Terrain } from './terrain.js';

export const STAFF_METRES = 2.1;
export const PALM = { metres: 5.5, halfRadians: 0.65, throwMetres: 5.5, damage: 6, windTicks: 7 };
export const STILLNESS_METRES = 3.2;
/** A blow that lands within this long of the start of stillness is met, and does no harm. */
export const MEETING_TICKS = 24;
export const COOLDOWN_TICKS = { dash: 54, palm: 150, stillness: 40 };
export const FULL_FOCUS = 100;
const DASH = { ticks: 14, metresPerSecond: 19, safeTicks: 19 };
const STAGGER_TICKS = 24;
const FOCUS_PER_STRIKE = 13;
const PER_STILL_SECOND = { focus: 22, healing: 9, harm: 36 };

/** What the skills spend and set, in the one who uses them. */
export interface SkillUser extends Fighter {
  readonly cooldownTicks: Record<Skill, number>;
  readonly wantsStillness: boolean;
  focus: number;
  safeTicks: number;
  stillTicks: number;
}

/** All that a skill can reach. */
export interface SkillWorld {
  readonly ground: WalkableGround;
  readonly terrain: Pick<Terrain, 'drain'>;
  readonly foes: readonly Demon[];
  readonly lanterns: readonly Lantern[];
  readonly blows: readonly Blow[];
  readonly tell: Tell;
  stopTicks: number;
}

interface Stroke {
  readonly acts: readonly [Act, Act];
  readonly windTicks: number;
  readonly afterTicks: number;
  readonly halfRadians: number;
  readonly damage: number;
  readonly knockMetres: number;
  /** The whole world stops this long when it lands. */
  readonly stopTicks: number;
}

export const COMBINATION: readonly Stroke[] = [
  {
    acts: ['windRight', 'swingLeft'],
    windTicks: 7,
    afterTicks: 12,
    halfRadians: 1.3,
    damage: 10,
    knockMetres: 0.35,
    stopTicks: 3,
  },
  {
    acts: ['windLeft', 'swingRight'],
    windTicks: 6,
    afterTicks: 12,
    halfRadians: 1.3,
    damage: 10,
    knockMetres: 0.35,
    stopTicks: 3,
  },
  {
    acts: ['windHigh', 'slam'],
    windTicks: 13,
    afterTicks: 20,
    halfRadians: Math.PI,
    damage: 22,
    knockMetres: 1.8,
    stopTicks: 7,
  },
];

function within<Thing extends Pick<Demon, 'position' | 'radiusMetres'>>(
  things: readonly Thing[],
  { position, heading }: Fighter,
  metres: number,
  halfRadians: number,
): Thing[] {
  return things.filter((thing) => {
    const distance = metresBetween(position, thing.position);
    const askew = Math.abs(turnBetween(heading, headingTo(position, thing.position)));
    return distance < metres + thing.radiusMetres && askew < halfRadians + Math.atan2(thing.radiusMetres, distance);
  });
}

/** Returns whether it told. */
function harm(demon: Demon, by: Harm, damage: number): boolean {
  const share = demon.share(by);
  demon.lose(damage * share);
  return share >= 0.4;
}

export function* strike(monk: SkillUser, world: SkillWorld, stroke: Stroke): Conduct {
  const { acts, windTicks, afterTicks, halfRadians, damage, knockMetres, stopTicks } = stroke;
  const isLast = stroke === COMBINATION.at(-1);
  yield* hold(monk, acts[0], windTicks);
  world.tell(isLast ? 'slam' : 'swing', monk.position);
  for (const lantern of within(world.lanterns, monk, STAFF_METRES, halfRadians)) lantern.kindle(world.tell);
  const struck = within(world.foes, monk, STAFF_METRES, halfRadians);
  for (const demon of struck) {
    const isHurt = harm(demon, 'staff', damage);
    world.tell(!isHurt ? 'glance' : isLast ? 'heavyHit' : 'hit', demon.position);
    // A light stroke stops no attack, and must not move a demon off its sign.
    if (!demon.kind.isGreat && !demon.isOpen && (isLast || !world.blows.some(({ owner }) => owner === demon))) {
      demon.knock(monk.position, knockMetres);
      if (isLast) demon.interrupt(hold(demon, 'hurt', STAGGER_TICKS));
    }
    world.stopTicks = Math.max(world.stopTicks, isHurt ? stopTicks : 2);
  }
  if (struck.length > 0) monk.focus = Math.min(FULL_FOCUS, monk.focus + FOCUS_PER_STRIKE * (isLast ? 2 : 1));
  yield* hold(monk, acts[1], afterTicks);
}

export function* dash(monk: SkillUser, world: SkillWorld): Conduct {
  monk.safeTicks = DASH.safeTicks;
  monk.act = 'rush';
  world.tell('dash', monk.position);
  for (let tick = 0; tick < DASH.ticks; tick++) {
    world.ground.slide(monk.position, forwardOf(monk.heading).multiplyScalar(DASH.metresPerSecond * TICK_SECONDS));
    yield;
  }
}

export function* palm(monk: SkillUser, world: SkillWorld): Conduct {
  yield* hold(monk, 'gather', PALM.windTicks);
  monk.cooldownTicks.palm = COOLDOWN_TICKS.palm;
  world.tell('palm', monk.position);
  for (const demon of within(world.foes, monk, PALM.metres, PALM.halfRadians)) {
    harm(demon, 'palm', PALM.damage);
    const metres = PALM.throwMetres * (demon.kind.thrownShare ?? 1);
    demon.knock(monk.position, metres);
    // A sign must not be left behind by the one who makes it.
    if (metres > 0 && !demon.isOpen && demon.act !== 'still') demon.interrupt(hold(demon, 'hurt', 34));
    world.stopTicks = 4;
  }
  yield* hold(monk, 'palm', 14);
}

/** Its first breath is free, so that a blow can always be met. Only focus keeps it up, heals and soothes. */
export function* stillness(monk: SkillUser, world: SkillWorld, isResumed = false): Conduct {
  monk.act = 'still';
  world.tell('stillness', monk.position);
  for (
    monk.stillTicks = isResumed ? MEETING_TICKS + 1 : 0;
    monk.stillTicks < MEETING_TICKS || (monk.wantsStillness && monk.focus > 0);
    monk.stillTicks++
  ) {
    monk.cooldownTicks.stillness = COOLDOWN_TICKS.stillness;
    if (monk.focus > 0) {
      monk.focus = Math.max(0, monk.focus - PER_STILL_SECOND.focus * TICK_SECONDS);
      monk.lose(-PER_STILL_SECOND.healing * TICK_SECONDS);
      for (const demon of within(world.foes, monk, STILLNESS_METRES, Math.PI))
        if (demon.kind.yieldsToStillness) harm(demon, 'stillness', PER_STILL_SECOND.harm * TICK_SECONDS);
      if (monk.stillTicks % 6 === 0) world.terrain.drain(monk.position, STILLNESS_METRES + 0.4, 0.2);
    }
    yield;
  }
}

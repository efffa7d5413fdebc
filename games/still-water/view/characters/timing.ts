// How the rules' clock runs each clip.
import { MathUtils } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import type { Action } from '../../rules/fighter.js';

export interface Timing {
  /** A `span` is stretched over its action, so a wind-up peaks as its telegraph lands. A `blow` snaps first. The gait runs a `stride`. */
  readonly clock: 'loop' | 'stride' | 'span' | 'blow';
  /** Of the cross-fade into it. */
  readonly fadeTicks: number;
  /** Its feet go where the clip has them, and are not planted. */
  readonly isOffItsFeet?: boolean;
  readonly isWindUp?: boolean;
}

const LOOP: Timing = { clock: 'loop', fadeTicks: 12 };
const SPAN: Timing = { clock: 'span', fadeTicks: 10 };
const WIND_UP: Timing = { ...SPAN, isWindUp: true };
const BLOW: Timing = { clock: 'blow', fadeTicks: 2 };

export const TIMINGS: Readonly<Record<Action, Timing>> = {
  idle: LOOP,
  peer: LOOP,
  spent: { ...LOOP, fadeTicks: 16 },
  still: { ...LOOP, fadeTicks: 9, isOffItsFeet: true },
  walk: { clock: 'stride', fadeTicks: 9 },
  rise: { ...SPAN, isOffItsFeet: true },
  fall: { ...SPAN, fadeTicks: 4, isOffItsFeet: true },
  rush: { ...SPAN, fadeTicks: 3, isOffItsFeet: true },
  roar: WIND_UP,
  windRight: WIND_UP,
  windLeft: WIND_UP,
  windHigh: WIND_UP,
  drawBack: WIND_UP,
  crouch: WIND_UP,
  gather: WIND_UP,
  swingLeft: BLOW,
  swingRight: BLOW,
  slam: BLOW,
  spin: BLOW,
  thrust: BLOW,
  palm: BLOW,
  hurt: BLOW,
  skid: { ...BLOW, fadeTicks: 4 },
};

/** How far through its clip a blow connects, and has followed through. The rest settles. */
export const [CONTACT, FOLLOWED] = [0.2, 0.5];
/** A blow connects at this tick of its action, however long that lasts. */
export const CONTACT_TICKS = 2;
const FOLLOW_TICKS = 10;
/** A shorter action is cut off, and the next fades in from there. */
const MIN_SETTLE_TICKS = 20;
const LOOP_SECONDS = 2.8;
/** For an action that has no end. */
const DEFAULT_TICKS = 50;

/** From 0 to 1, through the clip. */
export function progressOf(action: Action, ticks: number, lengthTicks: number): number {
  const { clock } = TIMINGS[action];
  const length = Number.isFinite(lengthTicks) ? lengthTicks : DEFAULT_TICKS;
  if (clock === 'loop') return ((ticks * TICK_SECONDS) / LOOP_SECONDS) % 1;
  if (clock !== 'blow') return Math.min(1, (ticks + 1) / length);
  const followed = CONTACT_TICKS + FOLLOW_TICKS;
  if (ticks <= CONTACT_TICKS) return MathUtils.mapLinear(ticks, -1, CONTACT_TICKS, 0, CONTACT);
  if (ticks <= followed) return MathUtils.mapLinear(ticks, CONTACT_TICKS, followed, CONTACT, FOLLOWED);
  return Math.min(1, MathUtils.mapLinear(ticks, followed, Math.max(length, followed + MIN_SETTLE_TICKS), FOLLOWED, 1));
}

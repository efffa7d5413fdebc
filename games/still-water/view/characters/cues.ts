// From the rules' state to what a character acts out.
import { Demon } from '../../rules/demon.js';
import type { Fighter } from '../../rules/fighter.js';
import type { Cue } from './character.js';
import { type Mood, PLAIN_MOOD } from './moods.js';
import { TIMINGS } from './timing.js';

const RECOIL_TICKS = 12;
/** All that shines on a demon grows this much brighter as its blow comes due. */
const WIND_UP_GLOW = 1.2;
const SEATED_HEADING = 0.5;

function moodOf(demon: Demon): Mood {
  const { name, kind, heat, isAlight, gaze, parasol, isVulnerable, isDown, action, actionTicks, actionLengthTicks } =
    demon;
  const effort = TIMINGS[action].isWindUp ? (actionTicks / actionLengthTicks) ** 2 : 0;
  const mood = { ...PLAIN_MOOD, glow: isVulnerable ? 0.35 : 1 + WIND_UP_GLOW * effort };
  if (name === 'ember' || name === 'anger' || name === 'soldier') {
    const ash = isAlight ? 0.25 * (1 - heat) : 1 - 0.4 * heat;
    const fire = isAlight ? 0.45 + 0.55 * heat : 0;
    return {
      ...mood,
      flame: fire * (1 + 0.3 * effort),
      ash,
      glow: isAlight ? fire * mood.glow : 0.3 * heat,
    };
  }
  const isShut = gaze ? gaze.shutTicks > 0 || isDown : parasol !== undefined && (!parasol.isOpen || isDown);
  return {
    ...mood,
    shut: Number(isShut),
    radiance: Number(Boolean(kind.grieves) && demon.isLit),
    veil: Number(name === 'youth' && !demon.isLit && !isDown),
    mending: Number(action === 'still'),
  };
}

/** @param isSeated Behind the title and the ending, where the rules stand still. */
export function cueOf(fighter: Fighter, isSeated: boolean): Cue {
  const { action, actionTicks, actionLengthTicks, position, heading, unhurtTicks } = fighter;
  const cue = { action, actionTicks, actionLengthTicks, position, heading };
  if (!(fighter instanceof Demon))
    return isSeated ? { ...cue, action: 'still', actionLengthTicks: Infinity, heading: SEATED_HEADING } : cue;
  const { isBoss, yieldsToStillness } = fighter.kind;
  // Stillness harms at every tick, and gently.
  const recoil = yieldsToStillness ? 0 : (isBoss ? 0.4 : 1) * Math.max(0, 1 - unhurtTicks / RECOIL_TICKS) ** 2;
  return { ...cue, recoil, mood: moodOf(fighter) };
}

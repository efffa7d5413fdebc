import { changedRules } from '../options/rules.js';

/** How the dark hurts. */
export interface DarkRules {
  /** A reading at or above this is safe. Default 10. */
  readonly safeLux: number;
  /** In the light, a reading must fall this fraction below `safeLux` to count as dark. From 0 to under 1. Default 0.1. */
  readonly hysteresis: number;
  /** Time in the dark before damage starts. Entering light resets it. Default 0.5. */
  readonly graceSeconds: number;
  /** Health lost in the dark. Default 25. */
  readonly damagePerSecond: number;
  /** Health regained in the light. Default 20. */
  readonly recoveryPerSecond: number;
  /** Full health, more than 0. Default 100. */
  readonly maxHealth: number;
}

/** The rules that apply where none are given. To change some, call {@link darkRules}. */
export const DEFAULT_DARK_RULES: DarkRules = Object.freeze({
  safeLux: 10,
  hysteresis: 0.1,
  graceSeconds: 0.5,
  damagePerSecond: 25,
  recoveryPerSecond: 20,
  maxHealth: 100,
});

/** A character's health and time in the dark, as plain data that can be saved. */
export interface Vitals {
  /** From 0 to `maxHealth`. 0 is death, and nothing changes after it. */
  readonly health: number;
  /** Whether the last reading counted as dark. */
  readonly inDark: boolean;
  /** Time since entering the dark, or 0 in the light. */
  readonly darkSeconds: number;
}

/** A change during one {@link stepDark}. */
export interface DarkEvent {
  /** What happened. */
  readonly type: 'enteredDark' | 'enteredLight' | 'died';
  /** How far into the step it happened. */
  readonly atSeconds: number;
}

/** Rounding in many small steps must not put off a death that one large step would bring. */
const ROUNDING_SECONDS = 1e-9;

/** Fills in the defaults. Throws for an unknown rule, or a value out of range. */
export function darkRules(changes: Partial<DarkRules> = {}): DarkRules {
  const rules = changedRules(DEFAULT_DARK_RULES, changes, 'dark rule');
  if (rules.hysteresis >= 1)
    throw new RangeError(`hysteresis is a share of safeLux, and must be under 1, not ${rules.hysteresis}.`);
  if (rules.maxHealth === 0) throw new RangeError('maxHealth must be more than 0.');
  return rules;
}

/** Full health, in the light. */
export function freshVitals(rules: DarkRules = DEFAULT_DARK_RULES): Vitals {
  return { health: rules.maxHealth, inDark: false, darkSeconds: 0 };
}

/**
 * Advances by `seconds` under a steady reading, as from `meter.safetyLux(feet)`. Returns new vitals, and what happened.
 * It is exact within the step, so any tick rate gives the same outcome.
 */
export function stepDark(
  vitals: Vitals,
  lux: number,
  seconds: number,
  rules: DarkRules = DEFAULT_DARK_RULES,
): { vitals: Vitals; events: DarkEvent[] } {
  if (!(lux >= 0)) throw new RangeError(`lux must be a number, 0 or more, not ${lux}.`);
  if (!(seconds >= 0 && seconds < Infinity)) throw new RangeError(`seconds must be finite, 0 or more, not ${seconds}.`);
  const { safeLux, hysteresis, graceSeconds, damagePerSecond, recoveryPerSecond, maxHealth } = rules;
  if (Number.isNaN(safeLux + hysteresis + graceSeconds + damagePerSecond + recoveryPerSecond + maxHealth)) {
    throw new RangeError('Some dark rules are missing. Make them with darkRules({ … }), which fills in the defaults.');
  }
  if (!Number.isFinite(vitals.health + vitals.darkSeconds)) {
    throw new TypeError('stepDark needs vitals: from freshVitals(), or the `vitals` of the last step.');
  }
  if (vitals.health <= 0) return { vitals, events: [] };

  const inDark = lux < (vitals.inDark ? safeLux : safeLux * (1 - hysteresis));
  const events: DarkEvent[] =
    inDark === vitals.inDark ? [] : [{ type: inDark ? 'enteredDark' : 'enteredLight', atSeconds: 0 }];
  if (!inDark) {
    const health = Math.min(maxHealth, vitals.health + recoveryPerSecond * seconds);
    return { vitals: { health, inDark, darkSeconds: 0 }, events };
  }

  const graceLeftSeconds = Math.max(0, graceSeconds - vitals.darkSeconds);
  const secondsToLive = graceLeftSeconds + vitals.health / damagePerSecond;
  if (secondsToLive <= seconds + ROUNDING_SECONDS) {
    events.push({ type: 'died', atSeconds: Math.min(secondsToLive, seconds) });
    return { vitals: { health: 0, inDark, darkSeconds: vitals.darkSeconds + secondsToLive }, events };
  }
  const health = vitals.health - damagePerSecond * Math.max(0, seconds - graceLeftSeconds);
  return { vitals: { health, inDark, darkSeconds: vitals.darkSeconds + seconds }, events };
}

import { requireAmounts, requireNoOthers, requirePoint } from '../options/checks.js';
import { Awareness, ROUNDING_SECONDS } from './awareness.js';
import { DEFAULT_WATCHER_RULES, requireWatcherRules, type WatcherRules } from './rules.js';
import { plain } from './view.js';
import {
  type LampSighting,
  requireWatcher,
  type Seen,
  type Sighting,
  type Watcher,
  type WatcherEvent,
} from './watcher.js';

/**
 * Advances by `seconds` with the same things in sight throughout. Returns a new watcher, and what happened.
 * It is exact within the step, so any tick rate gives the same outcome.
 */
export function stepWatcher(
  watcher: Watcher,
  seen: Seen,
  seconds: number,
  rules: WatcherRules = DEFAULT_WATCHER_RULES,
): { watcher: Watcher; events: WatcherEvent[] } {
  requireWatcher(watcher);
  requireAmounts({ seconds });
  requireWatcherRules(rules);
  const { body: bodyInSight, beam: beamInSight, lamps = [], ...others } = seen;
  requireNoOthers(others, 'body, beam, lamps');
  const [body, beam] = [noticed(bodyInSight, rules), noticed(beamInSight, rules)];
  const [bodyVisibility, beamVisibility] = [body?.visibility ?? 0, beam?.visibility ?? 0];

  const awareness = new Awareness(watcher, rules);
  if (Boolean(body) !== watcher.seesBody) awareness.report(body ? 'sawBody' : 'lostBody');
  if (beam && !watcher.seesBeam) awareness.report('sawBeam');
  const { litLamps, doubtedLamps, outages } = stepLamps(watcher, lamps, seconds, rules);
  let { lead, lastSeen } = watcher;
  for (const { lamp, atSeconds } of outages) {
    awareness.advance(atSeconds, bodyVisibility, beamVisibility);
    // A lamp does not turn a watcher from a chase.
    if (awareness.level !== 'alerted') lead = { cause: 'lamp', place: plain(lamp.place) };
    awareness.report('lampOut', { lamp: lamp.id });
    awareness.startle();
  }
  awareness.advance(seconds, bodyVisibility, beamVisibility);
  if (body) {
    lastSeen = plain(body.place);
    lead = { cause: 'body', place: lastSeen };
  } else if (beam) lead = { cause: 'beam', place: plain(beam.place) };
  else if (awareness.value === 0) lead = null;

  return {
    watcher: {
      awareness: awareness.value,
      level: awareness.level,
      seesBody: Boolean(body),
      seesBeam: Boolean(beam),
      lastSeen,
      lead,
      holdSeconds: awareness.holdSeconds,
      litLamps,
      doubtedLamps,
      ageSeconds: watcher.ageSeconds + seconds,
    },
    events: awareness.events,
  };
}

function noticed(sighting: Sighting | null | undefined, { minVisibility }: WatcherRules): Sighting | undefined {
  if (sighting === undefined || sighting === null) return undefined;
  const { visibility, place } = sighting;
  if (!(visibility >= 0 && visibility <= 1))
    throw new RangeError(`A sighting's visibility must be from 0 to 1, not ${visibility}.`);
  requirePoint(place);
  return visibility > 0 && visibility >= minVisibility ? sighting : undefined;
}

/** Learns the lamps that are seen lit, and finds when each that is seen out has been so for too long to be flicker. */
function stepLamps(
  watcher: Watcher,
  lamps: readonly LampSighting[],
  seconds: number,
  { flickerSeconds }: WatcherRules,
): Pick<Watcher, 'litLamps' | 'doubtedLamps'> & { outages: { lamp: LampSighting; atSeconds: number }[] } {
  let { litLamps } = watcher;
  const doubtedLamps = [];
  const outages = [];
  for (const lamp of lamps) {
    const { id, isLit, place } = lamp;
    requirePoint(place);
    if (isLit === litLamps.includes(id)) continue;
    if (isLit) {
      litLamps = [...litLamps, id];
      continue;
    }
    const outSeconds = watcher.doubtedLamps.find((doubt) => doubt.id === id)?.seconds ?? 0;
    if (outSeconds + seconds + ROUNDING_SECONDS < flickerSeconds) {
      doubtedLamps.push({ id, seconds: outSeconds + seconds });
      continue;
    }
    litLamps = litLamps.filter((other) => other !== id);
    outages.push({ lamp, atSeconds: Math.max(0, Math.min(flickerSeconds - outSeconds, seconds)) });
  }
  return { litLamps, doubtedLamps, outages: outages.sort((a, b) => a.atSeconds - b.atSeconds) };
}

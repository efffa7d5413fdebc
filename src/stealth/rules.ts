import { changedRules } from '../options/rules.js';

/** How well a watcher sees, and how its awareness rises and falls. */
export interface WatcherRules {
  /** Nothing farther is seen. More than 0. Default 20. */
  readonly rangeMetres: number;
  /** Up to here distance costs nothing. Beyond it sight weakens evenly, to nothing at the range. Default 4. */
  readonly nearMetres: number;
  /** Within this, darkness hides a body less and less. Default 1.5. */
  readonly closeMetres: number;
  /** From the view's axis to the edge of its cone, up to 180. Default 55. */
  readonly halfAngleDegrees: number;
  /** Sight is full within this of the axis. Default 25. */
  readonly focusDegrees: number;
  /** The share of sight that is left at the cone's edge, from 0 to 1. Default 0.3. */
  readonly peripheralShare: number;
  /** A body that shows this little light is not seen. More than 0. Default 2. */
  readonly darkLux: number;
  /** A body that shows this much is in plain sight. More than `darkLux`. Default 15. */
  readonly brightLux: number;
  /** How well a silhouette is seen beside a lit body, from 0 to 1. Default 0.5. */
  readonly silhouetteShare: number;
  /** A pool or beam is noticed once it adds this share to the light that is there anyway. More than 0. Default 0.5. */
  readonly minContrast: number;
  /** A body or beam whose visibility is under this goes unnoticed, however long it stays. From 0 to 1. Default 0.04. */
  readonly minVisibility: number;
  /** From unaware to alerted, with a body in plain sight. More than 0. Default 1. */
  readonly noticeSeconds: number;
  /** From unaware to searching, with a beam in plain sight. More than 0. Default 1. */
  readonly beamSeconds: number;
  /** How long awareness stays after the last thing noticed. Default 3. */
  readonly holdSeconds: number;
  /** How long full awareness then takes to fade. More than 0. Default 12. */
  readonly fadeSeconds: number;
  /** The awareness at which a watcher becomes suspicious. More than 0. Default 0.2. */
  readonly suspiciousAt: number;
  /** The awareness at which it starts searching. More than `suspiciousAt`, and under 1. Default 0.6. */
  readonly searchingAt: number;
  /** A lamp is out when it is under this share of its usual brightness. From 0 to 1. Default 0.3. */
  readonly lampOutShare: number;
  /** A lamp must be seen out for this long without a break. Anything shorter is flicker. Default 0.75. */
  readonly flickerSeconds: number;
}

/** The rules that apply where none are given. To change some, call {@link watcherRules}. */
export const DEFAULT_WATCHER_RULES: WatcherRules = Object.freeze({
  rangeMetres: 20,
  nearMetres: 4,
  closeMetres: 1.5,
  halfAngleDegrees: 55,
  focusDegrees: 25,
  peripheralShare: 0.3,
  darkLux: 2,
  brightLux: 15,
  silhouetteShare: 0.5,
  minContrast: 0.5,
  minVisibility: 0.04,
  noticeSeconds: 1,
  beamSeconds: 1,
  holdSeconds: 3,
  fadeSeconds: 12,
  suspiciousAt: 0.2,
  searchingAt: 0.6,
  lampOutShare: 0.3,
  flickerSeconds: 0.75,
});

type RuleName = keyof WatcherRules;

const NAMES = Object.keys(DEFAULT_WATCHER_RULES) as RuleName[];
const POSITIVE: RuleName[] = [
  'rangeMetres',
  'halfAngleDegrees',
  'darkLux',
  'minContrast',
  'noticeSeconds',
  'beamSeconds',
  'fadeSeconds',
  'suspiciousAt',
];
const MAXIMA: [RuleName, number][] = [
  ['halfAngleDegrees', 180],
  ['peripheralShare', 1],
  ['silhouetteShare', 1],
  ['minVisibility', 1],
  ['lampOutShare', 1],
];
const ORDERED: [RuleName, RuleName][] = [
  ['darkLux', 'brightLux'],
  ['suspiciousAt', 'searchingAt'],
];

/** Frozen, and so checked once and for all. */
const checked = new WeakSet<WatcherRules>([DEFAULT_WATCHER_RULES]);

/** Fills in the defaults. Throws for an unknown rule, or a value out of range. */
export function watcherRules(changes: Partial<WatcherRules> = {}): WatcherRules {
  const rules = Object.freeze(changedRules(DEFAULT_WATCHER_RULES, changes, 'watcher rule'));
  for (const name of POSITIVE) if (rules[name] === 0) throw new RangeError(`${name} must be more than 0.`);
  for (const [name, max] of MAXIMA)
    if (rules[name] > max) throw new RangeError(`${name} must be from 0 to ${max}, not ${rules[name]}.`);
  for (const [low, high] of ORDERED) {
    if (rules[low] >= rules[high])
      throw new RangeError(`${low} (${rules[low]}) must be less than ${high} (${rules[high]}).`);
  }
  if (rules.searchingAt >= 1)
    throw new RangeError(`searchingAt must be under 1, which is alerted, not ${rules.searchingAt}.`);
  checked.add(rules);
  return rules;
}

/** Rules that come from a save, or were spread and changed, are checked at each use. */
export function requireWatcherRules(rules: WatcherRules): void {
  if (checked.has(rules)) return;
  if (NAMES.some((name) => rules?.[name] === undefined)) {
    throw new RangeError(
      'Some watcher rules are missing. Make them with watcherRules({ … }), which fills in the defaults. They come before { ignore }.',
    );
  }
  watcherRules(rules);
}

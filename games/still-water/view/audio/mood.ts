// What the music needs to know of the game, and which of its layers that calls for.
import type { Campaign } from '../../rules/campaign.js';
import type { Demon } from '../../rules/demon.js';
import { metresBetween } from '../../rules/fighter.js';
import type { Monk } from '../../rules/monk.js';
import { REALM_NAMES } from '../../rules/progress.js';
import { PARRY_WINDOW_TICKS } from '../../rules/skills.js';
import type { Layer, ScoreName } from './score.js';

const PHASES: readonly ScoreName[] = ['soldier', 'captain', 'youth'];
const SENTRY_METRES = 13;
const FRAIL_FRACTION = 0.3;
/** The layers of a fight, by the intensity at which each joins. */
const JOINS_AT = { pulse: 0, figure: 2, theme: 3, flurry: 5 };
const BOSS_INTENSITY = { whole: JOINS_AT.theme, half: JOINS_AT.flurry };

const TENSIONS = { unaware: 1, suspicious: 2, searching: 2, alerted: 3 };
const TENSION_LAYERS: readonly (readonly Layer[])[] = [
  ['way'],
  ['way', 'unease'],
  ['unease', 'suspicion'],
  ['unease', 'suspicion', 'alarm'],
];

/** What changes the music at the next bar. */
export interface Battle {
  readonly score: ScoreName;
  /** The waves that are past, and the demons that stand. */
  readonly intensity: number;
  readonly boss?: 'whole' | 'half';
}

/** The rest changes it at the next beat. */
export interface Mood extends Battle {
  readonly scene: 'way' | 'fight' | 'fallen' | 'ending';
  readonly gladesWon: number;
  /** From 0, with no sentry near, to 3, when one has seen the monk. */
  readonly tension: number;
  readonly isOpen: boolean;
  readonly isFrail: boolean;
  readonly isStill: boolean;
}

/** Held for longer than a parry takes. */
export function isStill({ action, stillTicks }: Monk): boolean {
  return action === 'still' && stillTicks > PARRY_WINDOW_TICKS;
}

function tensionOf({ gaze, position }: Demon, monk: Monk): number {
  const tension = gaze ? TENSIONS[gaze.watcher.level] : 0;
  return tension > 1 || metresBetween(position, monk.position) < SENTRY_METRES ? tension : 0;
}

export function moodOf({ realm, progress, isWon }: Campaign): Mood {
  const { monk, fight, enemies } = realm;
  const boss = enemies.find(({ kind }) => kind.isBoss);
  const bossState = boss && (boss.health > boss.fullHealth / 2 ? 'whole' : 'half');
  const phase = fight?.arena.settings.hours && PHASES[Math.min(fight.wave, PHASES.length - 1)];
  const crowd = fight && enemies.length > 0 ? fight.wave + enemies.length : 0;
  return {
    scene: isWon ? 'ending' : monk.isDown ? 'fallen' : fight ? 'fight' : 'way',
    score: realm.isMastered ? 'morning' : (phase ?? REALM_NAMES[progress.stage]),
    intensity: bossState ? BOSS_INTENSITY[bossState] : crowd,
    boss: bossState,
    gladesWon: progress.glades,
    tension: enemies.reduce((most, demon) => Math.max(most, tensionOf(demon, monk)), 0),
    isOpen: enemies.some(({ isVulnerable }) => isVulnerable),
    isFrail: monk.health < FRAIL_FRACTION * monk.fullHealth,
    isStill: isStill(monk),
  };
}

export function layersOf({ scene, intensity, boss, tension, isOpen, isFrail, isStill }: Mood): Layer[] {
  if (scene === 'fallen') return [];
  if (isStill) return ['breath'];
  if (scene !== 'fight') return [...TENSION_LAYERS[tension]];
  const opening: Layer[] = isOpen ? ['opening'] : [];
  if (isFrail) return ['bass', 'heartbeat', ...opening];
  // The drums fall away from a boss that is open.
  if (boss && isOpen) return ['bass', ...opening];
  return [
    'bass',
    ...(Object.keys(JOINS_AT) as (keyof typeof JOINS_AT)[]).filter((layer) => intensity >= JOINS_AT[layer]),
    ...(boss ? (['boss'] as const) : []),
    ...(boss === 'half' ? (['fury'] as const) : []),
    ...opening,
  ];
}

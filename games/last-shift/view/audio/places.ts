// What each chamber sounds like when nothing happens.
import type { Random } from '../../../shared/random.js';
import { air, patter, wind } from '../../../shared/sound/beds.js';
import { after, BAR, crackle, droplet, hiss, hzOf, PLATE, repeat, struck, tap } from '../../../shared/sound/notes.js';
import type { Note, Tone } from '../../../shared/sound/tone.js';
import type { ChamberName } from '../../rules/progress.js';
import type { MovementName } from './score.js';
import { MAINS_HZ } from './shapes.js';

const hum = (hz: number, gain: number, throbHz = 0.23, depth = 0.3): Tone => ({
  wave: 'sawtooth',
  hz,
  gain,
  lowpassHz: 480,
  tremolo: { hz: throbHz, depth },
});

/** Small things that happen now and then, somewhere in the room. None is like a cue. */
export const INCIDENTS = {
  drip: (random) => [droplet(random(700, 1200), 0.06), ...after(random(0.12, 0.3), [droplet(random(900, 1400), 0.02)])],
  bubbles: (random) => repeat(random(4, 9), () => after(random(0, 0.7), [droplet(random(260, 520), 0.04)])),
  clank: (random) => struck(PLATE, random(170, 300), 1.4, 0.02).map((note) => ({ ...note, attackSeconds: 0.008 })),
  groan: (random) => {
    const hz = random(70, 110);
    const shape = { seconds: 2.6, attackSeconds: 0.7, holdSeconds: 0.6, tremolo: { hz: random(14, 24), depth: 0.7 } };
    return [
      { ...shape, wave: 'sawtooth', hz, toHz: hz * random(0.75, 1.3), gain: 0.02, lowpassHz: 700 },
      { ...shape, wave: 'noise', hz: 5 * hz, toHz: 4 * hz, q: 25, gain: 0.4 },
    ];
  },
  pebbles: (random) => [
    crackle(random(700, 1000), 1.1, 0.06),
    ...repeat(4, (i) => [tap(random(600, 1200), 0.04, 0.3 / (1 + i), 0.3 * Math.sqrt(i), 4)]),
  ],
  relays: (random) => repeat(random(2, 5), (i) => [tap(random(700, 1000), 0.035, 0.4, i * random(0.09, 0.14), 5)]),
  steam: (random) => [{ ...hiss(random(550, 750), 380, 2.4, 0.14, 0.5), lowpassHz: 900 }],
  chain: (random) => repeat(random(4, 8), () => struck(BAR, random(520, 800), 0.18, 0.013, random(0, 0.6))),
  glassware: (random) => repeat(2, (i) => struck([1, 1.5], random(1000, 1250), 0.6, 0.02, i * random(0.1, 0.2))),
  cooling: (random) => repeat(random(3, 7), (i) => struck(BAR, random(600, 680), 0.07, 0.03, 0.17 * i ** 1.3)),
  clock: () => repeat(8, (i) => [tap(i % 2 ? 700 : 900, 0.04, 0.6, 0.5 * i, 6)]),
  /** Spoons on a string, which the crew hung in the draught. */
  spoons: (random) =>
    repeat(random(2, 5), () =>
      struck([1, 2.01], hzOf(['D5', 'F5', 'G5', 'A5', 'C6'][Math.floor(random(0, 5))]), 1.6, 0.012, random(0, 1.2)),
    ),
} satisfies Record<string, (random: Random) => Note[]>;

export interface Place {
  readonly bed: readonly Tone[];
  readonly incidents: readonly (keyof typeof INCIDENTS)[];
  /** The mean time between incidents. */
  readonly gapSeconds: number;
  /** The fraction of sound that its surfaces absorb. With its size, this sets how long it echoes. */
  readonly absorption: number;
  readonly movement: MovementName;
}

const place = (
  movement: MovementName,
  absorption: number,
  gapSeconds: number,
  incidents: Place['incidents'],
  ...bed: Tone[]
): Place => ({ movement, absorption, gapSeconds, incidents, bed });

/** Their beds all keep below the toxin's hiss, which starts at about 1 kHz. */
export const PLACES: Readonly<Record<ChamberName, Place>> = {
  intake: place('waking', 0.18, 7, ['drip', 'groan', 'clank'], air(230, 0.2), wind(440, 0.2)),
  'switch-room': place(
    'waking',
    0.24,
    5,
    ['relays', 'relays', 'clank'],
    air(200, 0.12),
    hum(2 * MAINS_HZ, 0.008),
    hum(MAINS_HZ * 1.004, 0.012),
  ),
  'sorting-floor': place('works', 0.18, 7, ['pebbles', 'chain', 'clank'], air(260, 0.18), hum(73.4, 0.012, 1.4, 0.7)),
  weighbridge: place('works', 0.18, 7, ['groan', 'chain', 'clank'], air(190, 0.2), wind(350, 0.25, 0.07)),
  'old-drift': place('below', 0.3, 3, ['drip', 'drip', 'pebbles', 'groan'], air(130, 0.3), wind(290, 0.3, 0.05)),
  'paint-shop': place('crew', 0.26, 6, ['drip', 'steam', 'relays'], air(380, 0.12), hum(87.3, 0.01, 3.1, 0.6)),
  flotation: place(
    'crew',
    0.15,
    2.5,
    ['bubbles', 'bubbles', 'drip'],
    air(200, 0.14),
    patter(430, 9, 0.22),
    hum(58.3, 0.012, 0.8, 0.8),
  ),
  'assay-lab': place('sums', 0.3, 6, ['glassware', 'clock', 'bubbles'], air(330, 0.09), hum(110, 0.009, 5, 0.2)),
  kiln: place(
    'vote',
    0.2,
    5,
    ['cooling', 'steam', 'groan'],
    air(190, 0.3),
    patter(560, 1.5, 0.06),
    hum(36.7, 0.012, 0.4, 0.6),
  ),
  'fan-house': place('vote', 0.18, 8, ['chain', 'clank'], air(300, 0.17), wind(520, 0.2, 0.19), wind(350, 0.2, 0.13)),
  'winding-shaft': place(
    'ascent',
    0.12,
    5,
    ['groan', 'drip', 'chain', 'pebbles'],
    air(160, 0.2),
    wind(294, 0.3, 0.06),
    wind(587, 0.13, 0.09),
  ),
  'crane-bay': place('ascent', 0.17, 7, ['chain', 'groan', 'clank'], air(250, 0.19), hum(55, 0.012)),
  quarters: place('home', 0.45, 5, ['clock', 'spoons', 'cooling'], air(250, 0.07), wind(392, 0.1, 0.06)),
  'launch-hall': place(
    'sunrise',
    0.16,
    8,
    ['steam', 'groan', 'chain'],
    air(180, 0.18),
    wind(440, 0.24),
    wind(660, 0.12, 0.17),
  ),
};

/** By a scene's name, such as "The Old Drift". One that is not known sounds like the first. */
export function placeNamed(sceneName: string): Place {
  const slug = sceneName.toLowerCase().replaceAll(/\W+/g, '-');
  return Object.entries(PLACES).find(([name]) => slug.includes(name))?.[1] ?? PLACES.intake;
}

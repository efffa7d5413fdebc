// What each realm sounds like when nothing happens.
import type { Random } from '../../../shared/random.js';
import { air, patter, wind } from '../../../shared/sound/beds.js';
import { after, buzz, crackle, droplet, hzOf, repeat, tap } from '../../../shared/sound/notes.js';
import type { Room } from '../../../shared/sound/reverb.js';
import type { Note, Tone } from '../../../shared/sound/tone.js';
import type { RealmName } from '../../rules/progress.js';
import { block, chime, templeBell } from './instruments.js';
import { spray, whoosh } from './shapes.js';

function whistle(hz: number, toHz: number, seconds: number, gain: number, delaySeconds = 0): Note {
  return { wave: 'sine', hz, toHz, seconds, gain, delaySeconds, attackSeconds: seconds / 5, holdSeconds: seconds / 2 };
}

function croak(hz: number, seconds: number, gain: number, rattleHz: number): Note[] {
  const shape = { attackSeconds: 0.02, holdSeconds: seconds / 2, tremolo: { hz: rattleHz, depth: 0.9 } };
  return [
    { ...buzz(hz, 0.85 * hz, seconds, gain, 1500), ...shape },
    { ...tap(2.5 * hz, seconds, 8 * gain, 0, 6), ...shape },
  ];
}

/** Small things that happen now and then, somewhere about. None is like a cue. */
export const INCIDENTS = {
  embers: (random) => repeat(random(3, 7), () => [tap(random(700, 1300), 0.03, random(0.1, 0.3), random(0, 1.2), 3)]),
  rockfall: (random) => [
    { ...crackle(random(500, 750), 1.6, 0.1), lowpassHz: 1800 },
    ...repeat(4, (i) => [tap(random(350, 700), 0.09, 0.35 / (1 + i), 0.35 * Math.sqrt(i), 4)]),
  ],
  crow: (random) => repeat(random(2, 4), (i) => after(0.45 * i, croak(random(430, 470), 0.3, 0.022, 70))),
  owl: (random) => {
    const hz = random(370, 420);
    return [
      whistle(hz, 0.95 * hz, 0.4, 0.022),
      whistle(hz, hz, 0.16, 0.016, 0.9),
      whistle(hz, 0.9 * hz, 0.6, 0.022, 1.1),
    ];
  },
  frog: (random) => repeat(random(2, 6), (i) => after(0.24 * i, croak(random(250, 290), 0.15, 0.025, 38))),
  cricket: (random) => {
    const hz = random(1500, 1650);
    return repeat(random(3, 6), (i) => [{ ...whistle(hz, hz, 0.3, 0.008, 0.5 * i), tremolo: { hz: 32, depth: 1 } }]);
  },
  reeds: (random) => [{ ...whoosh(random(800, 1100), 1300, 2.4, 0.07, 0.8), tremolo: { hz: 7, depth: 0.4 } }],
  drips: (random) => repeat(random(2, 5), () => after(random(0, 1.4), [droplet(random(550, 1000), 0.035)])),
  thunder: (random) => [
    { ...whoosh(random(380, 460), 200, 5, 0.42, 0.5), q: 1, lowpassHz: 900, tremolo: { hz: 3.1, depth: 0.6 } },
  ],
  /** A bamboo pipe fills, tips out and falls back on its stone. */
  spout: () => [
    whoosh(500, 900, 0.6, 0.12, 0.2),
    ...after(0.8, block(415, 0.06, 0.2)),
    ...after(0.98, block(415, 0.02)),
  ],
  fish: (random) => [whoosh(600, 1200, 0.25, 0.14, 0.02), ...spray(3, random(400, 600), 0.025)],
  /** The bush warbler: one long note, and a flourish. */
  warbler: (random) => {
    const hz = random(950, 1100);
    return [
      whistle(hz, 1.06 * hz, 0.9, 0.016),
      whistle(1.9 * hz, 1.5 * hz, 0.1, 0.014, 1),
      whistle(1.3 * hz, 1.2 * hz, 0.09, 0.016, 1.13),
      whistle(1.75 * hz, 1.4 * hz, 0.28, 0.016, 1.25),
    ];
  },
  cuckoo: (random) =>
    repeat(random(2, 4), (i) => after(1.1 * i, [whistle(740, 730, 0.18, 0.02), whistle(590, 580, 0.32, 0.02, 0.3)])),
  finch: (random) =>
    repeat(random(4, 9), (i) => [whistle(random(1400, 1900), random(1300, 1700), 0.08, 0.012, 0.11 * i)]),
  windChime: (random) =>
    repeat(random(2, 5), () =>
      after(random(0, 1), chime(hzOf(['A5', 'B5', 'D6', 'E6'][Math.floor(random(0, 4))]), 2, 0.014)),
    ),
  farBell: () => templeBell(hzOf('D4'), 6, 0.035),
} satisfies Record<string, (random: Random) => Note[]>;

export interface Weather {
  readonly bed: readonly Tone[];
  readonly incidents: readonly (keyof typeof INCIDENTS)[];
}

const weather = (incidents: Weather['incidents'], ...bed: Tone[]): Weather => ({ incidents, bed });
const leaves = (gain: number): Tone => ({ ...air(1150, gain), tremolo: { hz: 0.13, depth: 0.8 } });

/** The past self's later hours. */
export const HOURS: Readonly<Record<string, Weather>> = {
  Night: weather(['cricket', 'frog', 'cricket', 'owl'], air(300, 0.12), wind(520, 0.14, 0.07)),
  'First light': weather(['finch', 'drips', 'fish'], air(420, 0.1), leaves(0.02)),
};

export const PLACES: Readonly<Record<RealmName, { room: Room; troubled: Weather; mastered: Weather }>> = {
  anger: {
    room: { decaySeconds: 1.9, gain: 0.3, spansMetres: [34, 55] },
    troubled: weather(
      ['embers', 'rockfall', 'embers', 'crow'],
      air(170, 0.24),
      wind(430, 0.3, 0.16),
      patter(950, 2, 0.045),
    ),
    mastered: weather(['finch', 'warbler', 'finch'], air(380, 0.1), wind(640, 0.1), leaves(0.04)),
  },
  fear: {
    room: { decaySeconds: 3, gain: 0.4, spansMetres: [] },
    troubled: weather(
      ['owl', 'frog', 'reeds', 'cricket'],
      air(240, 0.13),
      wind(415, 0.26, 0.07),
      wind(587, 0.17, 0.113),
    ),
    mastered: weather(['cuckoo', 'reeds', 'finch', 'frog'], air(420, 0.1), leaves(0.05)),
  },
  grief: {
    room: { decaySeconds: 2.6, gain: 0.38, spansMetres: [22] },
    troubled: weather(
      ['drips', 'spout', 'drips', 'thunder'],
      air(480, 0.13),
      air(1300, 0.04),
      patter(1000, 1.2, 0.06),
      patter(4200, 0.8, 0.008),
    ),
    mastered: weather(['drips', 'warbler', 'spout', 'windChime'], air(400, 0.1), patter(800, 9, 0.05), leaves(0.03)),
  },
  self: {
    room: { decaySeconds: 3.2, gain: 0.36, spansMetres: [90] },
    troubled: weather(['fish', 'crow', 'farBell'], air(320, 0.12), wind(470, 0.14, 0.05)),
    mastered: weather(['warbler', 'windChime', 'cuckoo', 'fish'], air(400, 0.09), leaves(0.035)),
  },
};

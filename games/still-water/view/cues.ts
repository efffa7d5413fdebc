// What Still Water sounds like.
import type { Score } from '../../shared/sound/music.js';
import { bell, hiss, pluck, thump, zap } from '../../shared/sound/notes.js';
import type { Note } from '../../shared/sound/sound.js';
import type { GameEvent } from '../rules/events.js';
import type { Footing } from '../rules/terrain.js';

const chime = (pitches: readonly number[], gapSeconds: number): Note[] =>
  pitches.flatMap((hz, i) => bell(hz, 3, 0.14, i * gapSeconds));

/** A step sounds as its footing does. */
export const CUES: Readonly<Record<Exclude<GameEvent['type'], 'step'> | Footing, readonly Note[]>> = {
  earth: [thump(110, 0.1, 0.22), hiss(500, 300, 0.07, 0.25)],
  stone: [thump(190, 0.06, 0.16), hiss(2200, 1600, 0.04, 0.35)],
  wood: [pluck(196, 0.1, 0.22), thump(140, 0.09, 0.2)],
  grit: [hiss(2600, 1200, 0.14, 0.36, 0.02)],
  leaves: [hiss(4800, 2800, 0.17, 0.28, 0.03)],
  water: [hiss(600, 1900, 0.2, 0.5, 0.03), { wave: 'sine', hz: 300, toHz: 700, seconds: 0.09, gain: 0.07 }],
  order: [pluck(880, 0.07, 0.16)],
  swing: [hiss(500, 1900, 0.16, 0.7, 0.05)],
  slam: [hiss(1600, 300, 0.18, 0.6), thump(130, 0.3, 0.6)],
  dash: [hiss(400, 3200, 0.32, 0.8, 0.06)],
  palm: [thump(220, 0.4, 0.7), hiss(2600, 250, 0.5, 0.8)],
  stillness: bell(294, 3.2, 0.22),
  quench: [hiss(4000, 1500, 0.6, 0.5)],
  ignite: [hiss(300, 1500, 0.4, 0.5)],
  notice: [pluck(660, 0.2, 0.2)],
  alarm: [zap(700, 1100, 0.4, 0.15)],
  furl: [hiss(1800, 600, 0.2, 0.5)],
  unfurl: [hiss(600, 1800, 0.2, 0.5)],
  gleam: bell(880, 2, 0.2),
  mist: [hiss(1200, 500, 0.6, 0.3)],
  boon: chime([587, 880], 0.1),
  keepsake: chime([440, 587, 880], 0.15),
  phase: bell(147, 4, 0.3),
  gate: [thump(70, 0.8, 0.6)],
  refusal: [pluck(147, 0.1, 0.25)],
  hit: [thump(230, 0.13, 0.6), pluck(520, 0.06, 0.3), hiss(1800, 900, 0.06, 0.6)],
  heavyHit: [thump(170, 0.32, 0.9), pluck(390, 0.1, 0.35), hiss(1400, 400, 0.2, 0.9)],
  glance: bell(1245, 0.22, 0.14),
  hurt: [thump(120, 0.3, 0.9), zap(190, 90, 0.22, 0.2)],
  parry: [...bell(587, 3, 0.3), ...bell(147, 3, 0.3)],
  death: [thump(100, 1.2, 0.9), ...bell(98, 3.5, 0.3)],
  telegraph: [zap(110, 220, 0.45, 0.09, 0.25), pluck(1319, 0.08, 0.1)],
  burst: [thump(95, 0.55, 0.9), hiss(900, 120, 0.6, 1)],
  rush: [hiss(250, 900, 0.4, 0.9, 0.05), zap(70, 120, 0.35, 0.12)],
  claw: [hiss(4200, 900, 0.22, 0.8, 0.02)],
  wave: [thump(70, 1.2, 1), hiss(200, 1500, 1.8, 1, 0.2)],
  splash: [hiss(2400, 500, 0.45, 0.7, 0.02), thump(320, 0.14, 0.25)],
  rise: [zap(50, 130, 0.9, 0.1, 0.5), hiss(200, 700, 0.9, 0.4, 0.5)],
  roar: [zap(82, 49, 1.5, 0.25, 0.15), zap(87, 55, 1.5, 0.2, 0.15), hiss(500, 200, 1.4, 0.7, 0.15)],
  open: [pluck(659, 0.3, 0.16), pluck(988, 0.4, 0.16, 0.08)],
  dissolve: [hiss(900, 6000, 0.9, 0.3, 0.1), ...bell(784, 1.2, 0.08)],
  kindle: [hiss(300, 1500, 0.5, 0.7, 0.06), ...bell(523, 1.4, 0.12)],
  snuff: [hiss(1500, 250, 0.5, 0.5)],
  shrine: bell(196, 4.5, 0.22),
  learn: chime([392, 523, 587, 784], 0.14),
  gladeWon: chime([392, 587], 0.2),
  mastery: chime([131, 262, 392, 440, 523, 659], 0.3),
  start: bell(131, 4, 0.2),
  ending: chime([98, 98, 98], 3),
};

const _ = null;
const koto = (hz: number): Note[] => [pluck(hz, 1.8, 0.13), { wave: 'sawtooth', hz, seconds: 0.25, gain: 0.025 }];
const flute = (hz: number): Note[] => [
  { wave: 'sine', hz, seconds: 2.4, gain: 0.1, attackSeconds: 0.25 },
  { ...hiss(2 * hz, 2 * hz, 0.9, 0.14, 0.15), q: 12 },
];
const [BOOM, RIM] = [[thump(88, 0.45, 0.5)], [hiss(1900, 1500, 0.04, 0.35)]];

const CALM = {
  anger: {
    rootHz: 73.4,
    beatSeconds: 0.6,
    chords: [
      [0, 7, 12],
      [1, 8, 13],
    ],
    tune: [24, _, 25, 24, _, _, 19, _, 20, _, 19, 17, 19, _, _, _],
    lead: koto,
  },
  fear: {
    rootHz: 82.4,
    beatSeconds: 0.9,
    chords: [
      [0, 7, 13],
      [0, 6, 15],
    ],
    tune: [_, 37, _, _, 36, _, _, _, _, 30, _, 31, _, _, _, _],
    lead: (hz) => bell(hz, 3, 0.05),
  },
  grief: {
    rootHz: 110,
    beatSeconds: 0.85,
    chords: [
      [0, 7, 15],
      [-4, 3, 12],
      [-7, 0, 8],
      [-5, 2, 10],
    ],
    tune: [31, _, _, 27, 26, _, 24, _, _, _, 27, _, 24, 20, _, _, 29, _, _, 27, 24, _, 20, _, 19, _, _, _, 22, _, _, _],
    lead: flute,
  },
  self: {
    rootHz: 98,
    beatSeconds: 0.7,
    chords: [
      [0, 7, 14],
      [-2, 5, 12],
    ],
    tune: [24, _, 26, 27, _, _, 31, _, 29, _, 27, 26, _, 22, _, _],
    lead: koto,
  },
} satisfies Record<string, Score>;

/** For each realm: between its fights, and in them. */
export const SCORES: Readonly<Record<string, readonly [Score, Score]>> = Object.fromEntries(
  Object.entries<Score>(CALM).map(([name, score]) => [
    name,
    [score, { ...score, beatSeconds: score.beatSeconds / 2, drums: [BOOM, [], RIM, BOOM, BOOM, [], RIM, RIM] }],
  ]),
);

export const MORNING_SCORE: Score = {
  rootHz: 130.8,
  beatSeconds: 0.6,
  chords: [
    [0, 7, 16],
    [-3, 4, 12],
    [-7, 0, 9],
    [-5, 2, 14],
  ],
  tune: [
    19,
    _,
    21,
    24,
    _,
    _,
    26,
    28,
    _,
    _,
    26,
    24,
    21,
    _,
    _,
    _,
    24,
    _,
    21,
    19,
    _,
    16,
    19,
    _,
    14,
    _,
    16,
    14,
    12,
    _,
    _,
    _,
  ],
  lead: flute,
};

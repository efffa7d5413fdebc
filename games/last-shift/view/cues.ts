// What Last Shift sounds like.
import type { Score } from '../../shared/sound/music.js';
import { bell, hiss, pluck, thump, zap } from '../../shared/sound/notes.js';
import type { Note } from '../../shared/sound/sound.js';
import type { GameEvent } from '../rules/events.js';

const pip = (hz: number, delaySeconds: number): Note => pluck(hz, 0.16, 0.22, delaySeconds);

export const HEARTBEAT = [thump(78, 0.2, 0.8), thump(66, 0.2, 0.6, 0.17)];

export const CUES: Readonly<Record<GameEvent['type'], readonly Note[]>> = {
  step: [thump(130, 0.1, 0.16), hiss(1100, 500, 0.09, 0.28)],
  jump: [hiss(500, 1100, 0.16, 0.3, 0.03)],
  land: [thump(110, 0.22, 0.5), hiss(700, 250, 0.16, 0.5)],
  gasp: [hiss(700, 1900, 0.5, 1, 0.12), { wave: 'square', hz: 932, seconds: 0.12, gain: 0.05 }],
  relief: [hiss(1200, 450, 0.9, 0.55, 0.15)],
  death: [thump(120, 1.5, 0.8), hiss(900, 120, 1.4, 0.9, 0.05), zap(110, 40, 1.4, 0.12)],
  draw: [zap(140, 1100, 0.26, 0.16), hiss(2200, 6500, 0.25, 0.5), ...bell(880, 0.5, 0.08, 0.18)],
  place: [zap(1100, 110, 0.24, 0.16), hiss(6500, 1500, 0.22, 0.5), thump(150, 0.3, 0.45, 0.08)],
  lift: [zap(60, 170, 0.3, 0.14), hiss(400, 1500, 0.2, 0.3)],
  drop: [zap(170, 55, 0.25, 0.16), hiss(1500, 400, 0.15, 0.3)],
  thud: [thump(95, 0.4, 0.9), hiss(450, 200, 0.2, 0.7), ...bell(173, 0.5, 0.06)],
  tug: [zap(420, 70, 0.18, 0.18), hiss(3000, 900, 0.1, 0.4)],
  refusal: [0, 0.11].map((delaySeconds) => ({ wave: 'square', hz: 130, seconds: 0.1, gain: 0.08, delaySeconds })),
  lever: [hiss(2400, 1400, 0.05, 0.7), thump(210, 0.14, 0.4, 0.07), { ...zap(85, 100, 0.9, 0.06), attackSeconds: 0.2 }],
  recall: [hiss(300, 2400, 0.5, 0.5, 0.2)],
  log: [pip(784, 0), pip(1047, 0.08), hiss(3200, 3000, 0.5, 0.08)],
  lampOn: [thump(190, 0.16, 0.55), hiss(3200, 2200, 0.05, 0.5), zap(100, 100, 0.7, 0.06)],
  lampOff: [hiss(2200, 900, 0.06, 0.5), zap(100, 42, 0.6, 0.09)],
  doorMoves: [hiss(1700, 500, 0.8, 0.55, 0.06), { ...zap(55, 75, 0.9, 0.1), attackSeconds: 0.15 }],
  doorStops: [thump(105, 0.3, 0.55), ...bell(147, 0.6, 0.05)],
  switchOn: [pip(523, 0), pip(784, 0.1)],
  switchOff: [pip(523, 0), pip(349, 0.1)],
  cycle: [hiss(500, 4200, 1.2, 0.5, 0.3), ...[440, 554, 659].flatMap((hz, i) => bell(hz, 2.2, 0.1, 0.16 * i))],
  start: [hiss(3000, 600, 0.7, 0.2, 0.1)],
  ending: [hiss(60, 500, 14, 1, 4), { wave: 'triangle', hz: 36, toHz: 62, seconds: 14, gain: 0.4, attackSeconds: 4 }],
};

const _ = null;

export const SCORES: Readonly<Record<'halls' | 'crew', Score>> = {
  halls: {
    rootHz: 110,
    beatSeconds: 1.1,
    chords: [
      [0, 7, 15],
      [-4, 7, 12],
      [-7, 5, 12],
      [-5, 7, 14],
    ],
    tune: [_, _, 31, _, _, 26, 27, _, _, _, _, 24, _, _, _, _, _, _, 29, _, _, 27, 24, _, _, _, 26, _, _, _, _, _],
    lead: (hz) => bell(hz, 3.5, 0.05),
  },
  crew: {
    rootHz: 130.8,
    beatSeconds: 0.7,
    chords: [
      [0, 7, 16],
      [-3, 4, 12],
      [-7, 5, 12],
      [-5, 7, 14],
    ],
    tune: [
      16,
      _,
      19,
      _,
      21,
      19,
      _,
      _,
      16,
      _,
      12,
      _,
      14,
      16,
      _,
      _,
      17,
      _,
      21,
      _,
      24,
      _,
      21,
      _,
      19,
      _,
      16,
      14,
      _,
      _,
      12,
      _,
    ],
    lead: (hz) => [
      { wave: 'triangle', hz, seconds: 2.2, gain: 0.11 },
      { wave: 'sine', hz: 2 * hz, seconds: 0.9, gain: 0.04 },
    ],
  },
};

// What happens in Last Shift, as sound. Whatever has a pitch is in D minor, with the music.
import {
  after,
  BAR,
  bell,
  breath,
  buzz,
  crackle,
  hiss,
  hzOf,
  knock,
  PLATE,
  pluck,
  struck,
  tap,
} from '../../shared/sound/notes.js';
import type { Note } from '../../shared/sound/sound.js';
import type { GameEvent } from '../rules/events.js';
import { latch, MAINS_HZ } from './audio/shapes.js';

const pips = (names: string, gain: number, delaySeconds = 0, gapSeconds = 0.09): Note[] =>
  names.split(' ').map((name, i) => pluck(hzOf(name), 0.5, gain, delaySeconds + i * gapSeconds));
const chime = (names: string, seconds: number, gain: number, gapSeconds: number): Note[] =>
  names.split(' ').flatMap((name, i) => bell(hzOf(name), seconds, gain, i * gapSeconds));

/** Cues that are not an event's own: an event's on one kind of part, or the answer to a state. */
type OtherCue = 'clatter' | 'moverStarts' | 'moverStops' | 'plateDown' | 'plateUp' | 'takeSwivel' | 'aim' | 'heartbeat';
export type CueName = Exclude<GameEvent['type'], 'step'> | OtherCue;

/** A step is in audio/footsteps.ts, and one is played with a jump and a landing too. */
export const CUES: Readonly<Record<CueName, readonly Note[]>> = {
  // The body
  jump: [...breath(0.2, 0.22, 1.15, 0.03), crackle(1500, 0.14, 0.12, 0.02)],
  land: [...knock(120, 0.24, 0.26), crackle(1300, 0.2, 0.3, 0.03), ...after(0.04, breath(0.25, 0.2, 0.8, 0.03))],
  gasp: [...breath(0.42, 0.55, 1.4, 0.07), { ...buzz(233, 311, 0.3, 0.06, 1100), attackSeconds: 0.06 }],
  relief: [...breath(1.1, 0.42, 0.72, 0.12), { ...pluck(hzOf('D5'), 1.2, 0.05), attackSeconds: 0.1 }],
  heartbeat: [...knock(98, 0.2, 0.24), ...after(0.16, knock(86, 0.2, 0.18))],
  death: [
    ...[0, 0.2, 0.36].flatMap((seconds, i) => after(seconds, breath(0.22, 1 - 0.25 * i, 0.7, 0.012))),
    { ...buzz(hzOf('D4'), hzOf('D3'), 1.7, 0.16, 1200), holdSeconds: 0.5 },
    { ...buzz(hzOf('Eb4'), hzOf('D3'), 1.7, 0.12, 1200), holdSeconds: 0.5 },
    ...after(0.62, [...knock(105, 0.7, 0.42), crackle(1100, 0.35, 0.5), ...struck(BAR, 410, 0.4, 0.06, 0.12)]),
  ],

  // The Grip
  aim: [pluck(hzOf('A5'), 0.08, 0.11), pluck(hzOf('D6'), 0.09, 0.08, 0.025)],
  draw: [
    ...latch(1500, 0.5),
    { ...buzz(hzOf('D3'), hzOf('D5'), 0.3, 0.2, 1900), attackSeconds: 0.17, tremolo: { hz: 38, depth: 0.6 } },
    { ...crackle(1100, 0.3, 0.6), toHz: 3200, attackSeconds: 0.06 },
    crackle(6500, 0.5, 0.25, 0.17),
    ...after(0.19, [...knock(170, 0.2, 0.26), ...chime('D5 A5', 1, 0.13, 0.045)]),
  ],
  place: [
    { ...buzz(hzOf('A5'), hzOf('D3'), 0.2, 0.2, 1900), holdSeconds: 0.08, tremolo: { hz: 38, depth: 0.6 } },
    { ...crackle(3000, 0.2, 0.5), toHz: 1100 },
    ...after(0.12, [...knock(140, 0.32, 0.36), ...latch(1100, 0.7), ...chime('D4 A4', 1.1, 0.14, 0.03)]),
    crackle(2000, 0.45, 0.2, 0.14),
    crackle(6500, 0.3, 0.25, 0.12),
  ],
  lift: [
    ...latch(1250, 0.55),
    { ...buzz(hzOf('D2'), hzOf('A3'), 0.38, 0.24, 1300), attackSeconds: 0.13, tremolo: { hz: 26, depth: 0.5 } },
    { ...pluck(hzOf('D4'), 0.4, 0.16), toHz: hzOf('A4'), attackSeconds: 0.12 },
    hiss(600, 1600, 0.35, 0.8, 0.1),
  ],
  takeSwivel: [...latch(950, 0.7), ...struck(BAR, 330, 0.4, 0.16, 0.04), buzz(147, 220, 0.25, 0.14, 1100)],
  drop: [
    ...latch(1000, 0.5),
    { ...buzz(hzOf('A3'), hzOf('D2'), 0.34, 0.2, 1200), holdSeconds: 0.05 },
    { ...pluck(hzOf('A4'), 0.3, 0.15), toHz: hzOf('D4') },
  ],
  tug: [...latch(1400, 0.6), buzz(520, 90, 0.25, 0.22, 1700), crackle(1700, 0.25, 0.5), ...struck(BAR, 370, 0.35, 0.1)],
  refusal: [0, 0.15].flatMap((seconds) =>
    after(seconds, [
      { ...buzz(hzOf('A4'), hzOf('A4'), 0.13, 0.2, 1500), holdSeconds: 0.06 },
      { ...buzz(hzOf('Eb4'), hzOf('Eb4'), 0.13, 0.2, 1500), holdSeconds: 0.06 },
    ]),
  ),
  log: [...latch(1300, 0.3), ...pips('D5 F5 A5', 0.16, 0.04), crackle(1400, 0.9, 0.07, 0.1)],

  // The works
  thud: [...knock(110, 0.36, 0.42), ...struck(PLATE, 205, 0.6, 0.15), tap(900, 0.16, 1.3), crackle(1200, 0.25, 0.2)],
  clatter: [0, 0.07, 0.12].flatMap((seconds, i) => [
    tap(1200, 0.05, 0.7 / (1 + i), seconds),
    ...struck(BAR, 730 + 37 * i, 0.3, 0.22 / (1 + i), seconds),
  ]),
  lever: [
    ...[0, 0.04, 0.075].map((seconds) => tap(1500, 0.035, 0.9, seconds, 3)),
    ...after(0.12, [...knock(190, 0.16, 0.26), ...latch(900, 1.3), ...struck(BAR, 340, 0.5, 0.22)]),
  ],
  recall: [hiss(400, 1700, 0.6, 1.1, 0.25), { ...pluck(hzOf('D4'), 0.6, 0.16), toHz: hzOf('D5'), attackSeconds: 0.25 }],
  lampOn: [
    ...knock(190, 0.16, 0.24),
    ...latch(1200, 0.6),
    ...struck(BAR, hzOf('G5'), 0.5, 0.17, 0.05),
    { ...buzz(2 * MAINS_HZ, 2 * MAINS_HZ, 0.9, 0.13, 1500), attackSeconds: 0.08, holdSeconds: 0.1 },
  ],
  lampOff: [
    ...latch(850, 0.7),
    crackle(1800, 0.12, 0.4),
    { ...buzz(4 * MAINS_HZ, MAINS_HZ, 0.8, 0.17, 1300), holdSeconds: 0.08 },
  ],
  doorMoves: [
    ...latch(700, 0.7),
    { ...hiss(1500, 700, 0.8, 0.8, 0.03), lowpassHz: 3000 },
    { ...buzz(110, 165, 0.85, 0.15, 900), attackSeconds: 0.12, holdSeconds: 0.4, tremolo: { hz: 21, depth: 0.5 } },
  ],
  doorStops: [...knock(115, 0.3, 0.3), ...struck(PLATE, 270, 0.7, 0.15), tap(900, 0.18, 1.3)],
  moverStarts: [
    ...[0, 0.16, 0.32].flatMap((seconds) => struck(BAR, hzOf('F5'), 0.5, 0.11, seconds)),
    ...latch(650, 0.8),
    { ...buzz(60, 147, 1, 0.16, 900), attackSeconds: 0.4 },
  ],
  moverStops: [...knock(105, 0.4, 0.3), ...struck(PLATE, 220, 1, 0.14), hiss(1400, 600, 0.8, 0.8, 0.08)],
  plateDown: [...knock(150, 0.2, 0.24), ...latch(800, 0.6), ...pips('D5 A5', 0.26, 0.06)],
  plateUp: [...latch(1000, 0.5), ...pips('A5 D5', 0.26, 0.04)],
  switchOn: [tap(1600, 0.03, 0.3), ...pips('F5 A5 D6', 0.24, 0, 0.07)],
  switchOff: [tap(1200, 0.03, 0.3), ...pips('D6 A5 E5', 0.24, 0, 0.07)],

  // The journey
  checkpoint: chime('D5 A5', 1.6, 0.14, 0.14),
  cycle: [{ ...hiss(400, 1900, 1.3, 0.4, 0.3), lowpassHz: 3000 }, ...chime('F4 A4 C5 F5', 2.4, 0.08, 0.15)],
  start: [{ ...hiss(1600, 450, 1, 0.45, 0.1), lowpassHz: 3000 }, ...after(0.1, latch(700, 0.4))],
  ending: chime('A5', 2.5, 0.1, 0),
};

// What happens in Still Water, as sound. Its chimes keep to D, G and A, which are in most of the music's modes.
import {
  after,
  BAR,
  breath,
  buzz,
  crackle,
  hzOf,
  knock,
  repeat,
  scaled,
  struck,
  tap,
  thump,
} from '../../shared/sound/notes.js';
import type { Note } from '../../shared/sound/sound.js';
import type { GameEvent } from '../rules/events.js';
import { GLANCES } from './audio/guards.js';
import { block, bowl, chime, drum, flute, gong, templeBell, zither } from './audio/instruments.js';
import { flames, run, spray, whoosh } from './audio/shapes.js';
import { TELEGRAPHS } from './audio/telegraphs.js';
import { voiceOf } from './audio/voices.js';

/** A glance goes by its guard, and a telegraph by its shape. */
export type CueName = Exclude<GameEvent['type'], 'glance' | 'telegraph'>;

const rubble = (seconds: number, gain: number): Note => ({ ...crackle(850, seconds, gain, 0.04), lowpassHz: 2800 });
const flaps = (fromHz: number, ratio: number): Note[] =>
  repeat(5, (i) => [tap(fromHz * ratio ** i, 0.06, 1.1, 0.04 * i, 2.5)]);

export const CUES: Readonly<Record<CueName, readonly Note[]>> = {
  // The monk
  order: block(hzOf('A5'), 0.08, 0.09),
  swing: [whoosh(480, 1700, 0.2, 1, 0.06), { ...whoosh(300, 700, 0.18, 0.7, 0.05), q: 6 }],
  slam: [whoosh(1500, 400, 0.18, 0.9), ...drum(98, 0.4, 0.26), rubble(0.3, 0.25)],
  dash: [whoosh(380, 1900, 0.36, 1.3, 0.07), { ...whoosh(700, 1000, 0.3, 0.6, 0.08), tremolo: { hz: 31, depth: 0.9 } }],
  palm: [...drum(110, 0.45, 0.26), whoosh(1500, 300, 0.7, 1, 0.02), ...bowl(hzOf('G4'), 0.9, 0.14)],
  stillness: [...bowl(hzOf('D5'), 2.6, 0.17), ...breath(0.7, 0.16, 0.75, 0.15)],
  refusal: [0, 0.1].flatMap((seconds, i) =>
    after(seconds, [...block(660 - 105 * i, 0.24), tap(1000, 0.07, 0.8, 0, 4)]),
  ),
  hit: [...knock(190, 0.15, 0.24), ...block(820, 0.3, 0.2), tap(1300, 0.12, 1.3)],
  heavyHit: [...knock(135, 0.34, 0.34), ...block(560, 0.24, 0.2), tap(1250, 0.18, 1.3), rubble(0.3, 0.3)],
  hurt: [
    ...knock(115, 0.3, 0.32),
    tap(1100, 0.16, 1.3),
    ...after(0.03, [...breath(0.34, 1.1, 0.7, 0.015), { ...buzz(196, 131, 0.28, 0.14, 1400), holdSeconds: 0.08 }]),
  ],
  parry: [...block(1175, 0.2), ...bowl(hzOf('D6'), 2.4, 0.2), ...templeBell(hzOf('D4'), 3, 0.15)],
  death: [
    ...drum(73, 0.9, 0.36),
    ...breath(1.1, 1.2, 0.6, 0.03),
    ...after(0.1, gong(hzOf('D3'), 3.2, 0.22)),
    ...after(0.55, [...knock(110, 0.3, 0.2), ...repeat(3, (i) => after(0.13 * i ** 0.8, block(520, 0.13 / (1 + i))))]),
  ],

  // Attacks that land
  burst: [...drum(78, 0.6, 0.32), whoosh(1300, 250, 0.7, 1.7), rubble(0.6, 0.4)],
  rush: [
    { ...whoosh(600, 1400, 0.6, 2.4, 0.06), holdSeconds: 0.12, tremolo: { hz: 22, depth: 0.6 } },
    ...knock(140, 0.2, 0.2),
  ],
  claw: [whoosh(1900, 600, 0.32, 2.2, 0.025), { ...whoosh(1300, 800, 0.3, 2, 0.02), q: 9, delaySeconds: 0.04 }],
  wave: [...drum(65, 1.1, 0.33), ...flames(600, 1400, 2, 2.2, 0.2)],
  splash: [thump(300, 0.16, 0.14), whoosh(1500, 600, 0.55, 1.5, 0.015), ...spray(6, 560, 0.09)],

  // The demons, who add their own voices
  rise: [whoosh(280, 800, 1, 0.5, 0.55), { ...rubble(0.9, 0.1), attackSeconds: 0.3 }],
  roar: [...drum(73, 0.9, 0.24), whoosh(1000, 330, 1.8, 1.7, 0.15)],
  open: run('G5 D6 G6', 0.07, (hz) => chime(hz, 0.9, 0.15)),
  dissolve: [
    whoosh(500, 1800, 1, 0.5, 0.12),
    ...after(
      0.1,
      run('D5 A5 D6', 0.09, (hz) => chime(hz, 1.3, 0.06)),
    ),
  ],
  quench: [
    { ...whoosh(1600, 650, 1, 1.2, 0.02), holdSeconds: 0.12 },
    { ...crackle(5500, 0.7, 0.1), lowpassHz: 7000 },
    ...after(
      0.08,
      run('D6 G5', 0.11, (hz) => chime(hz, 0.9, 0.13)),
    ),
  ],
  ignite: [thump(150, 0.3, 0.16), ...flames(520, 1600, 0.8, 2, 0.12)],
  notice: [
    ...block(1245, 0.14),
    { wave: 'sine', hz: 740, toHz: 1245, seconds: 0.42, attackSeconds: 0.1, holdSeconds: 0.14, gain: 0.16 },
  ],
  alarm: [
    ...repeat(5, (i) => after(0.085 * i, block(1109, 0.18))),
    ...[830, 1175].map(
      (hz): Note => ({
        ...buzz(0.7 * hz, hz, 0.95, 0.12, 2000),
        glideSeconds: 0.12,
        attackSeconds: 0.04,
        holdSeconds: 0.35,
        vibrato: { hz: 13, cents: 70 },
      }),
    ),
  ],
  furl: [...flaps(1500, 0.85), ...after(0.2, block(820, 0.3, 0.2))],
  unfurl: [...flaps(700, 1.15), ...after(0.2, [{ ...thump(620, 0.25, 0.32), toHz: 440 }, tap(1000, 0.14, 1.7)])],

  // Lanterns and mirrors
  kindle: [
    ...block(820, 0.14),
    ...flames(400, 1300, 0.6, 0.9, 0.08),
    ...after(
      0.06,
      run('G5 D6', 0.08, (hz) => chime(hz, 1.5, 0.12)),
    ),
  ],
  snuff: [whoosh(1400, 380, 0.55, 1.5, 0.03), ...run('D6 G5', 0.14, (hz) => struck([1], hz, 0.35, 0.15))],
  gleam: [...templeBell(hzOf('A5'), 2.2, 0.26), { ...whoosh(900, 1800, 0.6, 0.5, 0.2), q: 8 }],
  mist: [
    ...breath(1, 0.7, 0.7, 0.2),
    { wave: 'sine', hz: hzOf('D6'), toHz: hzOf('G5'), seconds: 1.1, attackSeconds: 0.1, holdSeconds: 0.1, gain: 0.11 },
  ],

  // The journey
  shrine: [...bowl(hzOf('G4'), 4.5, 0.18), ...after(0.25, chime(hzOf('D6'), 2.5, 0.06))],
  learn: [
    ...run('D4 G4 A4 D5 G5 A5 D6', 0.075, (hz) => scaled(0.8, zither(hz))),
    ...after(0.55, bowl(hzOf('D5'), 3.5, 0.18)),
  ],
  boon: [...spray(2, 600, 0.08), ...run('G5 D6', 0.1, (hz) => [...zither(hz / 2), ...chime(hz, 1.8, 0.1)])],
  keepsake: [
    ...run('A5 D6 G5 A5', 0.24, (hz) => chime(hz, 2.2, 0.11)),
    ...after(0.72, scaled(1.4, flute(hzOf('D5'), 1.4))),
  ],
  phase: [...drum(73, 1, 0.2), ...templeBell(hzOf('D5'), 5, 0.26), whoosh(350, 1200, 2.8, 0.5, 1.4)],
  gladeWon: [0, 0.22].flatMap((seconds) => after(seconds, block(hzOf('D6'), 0.2, 0.18))),
  mastery: [...gong(hzOf('D3'), 5, 0.24), whoosh(300, 1700, 5, 0.5, 2.2)],
  gate: [
    ...knock(120, 0.35, 0.24),
    {
      ...buzz(150, 235, 1.9, 0.1, 1500),
      delaySeconds: 0.2,
      attackSeconds: 0.3,
      holdSeconds: 0.9,
      tremolo: { hz: 23, depth: 0.9 },
    },
    ...after(2.2, [...knock(105, 0.5, 0.26), ...struck(BAR, 330, 0.4, 0.1)]),
  ],
  start: [...bowl(hzOf('D4'), 3.5, 0.16), ...breath(0.9, 0.25, 1.25, 0.4)],
  ending: repeat(2, (i) => after(2.72 * i, templeBell(hzOf('D4'), 6, 0.2))),
};

export function notesOf({ type, guard, attack, demon }: Omit<GameEvent, 'place'>): readonly Note[] {
  if (type === 'glance') return GLANCES[guard ?? 'guard'];
  const cue = type === 'telegraph' ? TELEGRAPHS[attack?.spec.shape ?? 'circle'].onset : CUES[type];
  return demon ? [...cue, ...voiceOf(demon, type)] : cue;
}

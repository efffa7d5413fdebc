// The sound of the ending's film, by its clock.
import { MathUtils } from 'three';
import type { Loops } from '../../../shared/sound/loops.js';
import { after, BAR, bell, buzz, crackle, hiss, hzOf, knock, PLATE, struck, tap } from '../../../shared/sound/notes.js';
import type { Sequencer } from '../../../shared/sound/sequencer.js';
import type { Sound } from '../../../shared/sound/sound.js';
import type { Note, Tone } from '../../../shared/sound/tone.js';
import { BEATS } from '../ending/timeline.js';
import { INSTRUMENTS } from './instruments.js';
import { pieceOf } from './score.js';
import { latch, MAINS_HZ } from './shapes.js';

type Keys = readonly (readonly [seconds: number, value: number])[];

const PUFF = [{ ...hiss(1100, 600, 0.6, 0.5, 0.02), lowpassHz: 2200, holdSeconds: 0.1 }];
const blast = (gain: number): Note[] => [
  ...knock(90, 1.2, 0.4 * gain),
  { ...hiss(1200, 250, 1.8, gain, 0.03), q: 0.8, lowpassHz: 2500 },
  crackle(900, 1.2, 0.4 * gain),
];

const HITS: readonly (readonly [seconds: number, notes: readonly Note[]])[] = [
  [0.2, [0, 1, 2, 3].map((i) => tap(i % 2 ? 800 : 1050, 0.05, 1.2, 0.5 * i, 6))],
  [BEATS.cardIn, [{ ...hiss(900, 1600, 0.5, 0.3, 0.2), lowpassHz: 3000 }]],
  [BEATS.punch, [...knock(150, 0.3, 0.45), ...latch(1000, 1.2), ...bell(hzOf('D6'), 2.2, 0.14, 0.03)]],
  [
    BEATS.lampsOut,
    [0, 1, 2, 3].flatMap((i) =>
      after(0.24 * i, [
        ...knock(150 - 12 * i, 0.3, 0.26 / (1 + i)),
        buzz(4 * MAINS_HZ, MAINS_HZ, 0.9, 0.14 / (1 + i), 1100),
      ]),
    ),
  ],
  [BEATS.ignition, blast(1)],
  [
    BEATS.roof,
    [
      ...struck(PLATE, 190, 1.2, 0.12),
      { ...buzz(73, 92, 2.8, 0.12, 900), attackSeconds: 0.3, holdSeconds: 1.8, tremolo: { hz: 14, depth: 0.7 } },
    ],
  ],
  [BEATS.cutOff, [...latch(600, 0.6), hiss(700, 200, 0.7, 0.3)]],
  [BEATS.turnStarts, PUFF],
  // Wren makes up their mind.
  [BEATS.turnStarts + 0.9, [...INSTRUMENTS.musicBox(hzOf('A4')), ...after(0.7, INSTRUMENTS.musicBox(hzOf('D5')))]],
  [BEATS.turnEnds, PUFF],
  [BEATS.relight, blast(0.5)],
  [BEATS.touchdown, [...knock(110, 0.5, 0.26), crackle(800, 0.8, 0.2), ...struck(BAR, 280, 0.6, 0.05, 0.1)]],
  [BEATS.engineOff, [{ ...buzz(440, 80, 2.2, 0.05, 900), holdSeconds: 0.4 }]],
  [BEATS.hatch, [...latch(800, 0.6), { ...hiss(1400, 600, 1.2, 0.18, 0.1), lowpassHz: 2500 }]],
];

const ENGINE: readonly Tone[] = [
  { wave: 'noise', hz: 150, q: 0.8, gain: 1, lowpassHz: 400, tremolo: { hz: 9, depth: 0.3 } },
  { wave: 'noise', hz: 520, q: 0.8, gain: 0.6, lowpassHz: 1500, tremolo: { hz: 13.7, depth: 0.3 } },
  { wave: 'crackle', hz: 950, q: 1, gain: 0.14, lowpassHz: 2200 },
  { wave: 'triangle', hz: hzOf('D5'), gain: 0.012, vibrato: { hz: 5, cents: 10 } },
];
/** It is loud where the ship is near, and otherwise leaves room for the music. */
const ENGINE_GAINS: Keys = [
  [BEATS.ignition, 0],
  [BEATS.ignition + 0.3, 0.5],
  [BEATS.liftOff, 0.8],
  [BEATS.roof, 0.8],
  [BEATS.roof + 0.1, 0.3],
  [BEATS.clearsRoof, 1.15],
  [BEATS.clearsRoof + 2.5, 0.4],
  [BEATS.cutOff, 0.25],
  [BEATS.cutOff + 0.1, 0],
  [BEATS.relight, 0],
  [BEATS.relight + 0.2, 0.45],
  [BEATS.lanterns, 0.04],
  [BEATS.landing, 0.15],
  [BEATS.touchdown, 0.4],
  [BEATS.engineOff, 0.35],
  [BEATS.engineOff + 0.6, 0],
];
const ENGINE_PITCHES: Keys = [
  [BEATS.ignition, 0.7],
  [BEATS.clearsRoof, 1.25],
  [BEATS.clearsRoof + 2, 1],
];
const RIDGE_WIND: readonly Tone[] = [
  { wave: 'noise', hz: 420, q: 0.9, gain: 0.1, lowpassHz: 1000, tremolo: { hz: 0.13, depth: 0.6 } },
  { wave: 'noise', hz: 700, q: 10, gain: 0.14, vibrato: { hz: 0.09, cents: 400 }, tremolo: { hz: 0.17, depth: 0.9 } },
];

const full = { hasStrings: true, hasBass: true } as const;
/** Three bars of climb, and then the tune as the ship clears the roof. It stops one bar short of home. */
const CLIMB_BEAT_SECONDS = (BEATS.clearsRoof - BEATS.liftOff) / 9;
const CLIMB_END_SECONDS = BEATS.clearsRoof + 17 * CLIMB_BEAT_SECONDS;
const CLIMB = pieceOf(
  {
    beatSeconds: CLIMB_BEAT_SECONDS,
    passages: [
      { ...full, bars: [5, 3], harmony: 'minor', figure: ['mute', 'rising'] },
      { ...full, bars: [8, 6], harmony: 'minor', figure: ['harp', 'rising'], tune: ['horn', 'piano'] },
    ],
  },
  () => true,
);
/** The tune in the major, cut so that its last note falls as the hatch lights. Then all of it, under the text. */
const HOMECOMING = pieceOf(
  {
    beatSeconds: (BEATS.hatch - BEATS.relight) / 18,
    passages: [
      { ...full, bars: [0, 4], harmony: 'major', figure: ['harp', 'rocking'], tune: ['piano'] },
      { ...full, bars: [12, 4], harmony: 'major', figure: ['harp', 'rising'], tune: ['piano', 'horn'] },
      { bars: [0, 16], harmony: 'major', figure: ['harp', 'sparse'], tune: ['musicBox'] },
      { bars: [0, 16], harmony: 'major', figure: ['harp', 'rocking'], tune: ['piano'], hasStrings: true },
      { bars: [0, 8] },
    ],
  },
  () => true,
);
/** With no danger to be heard over it, the music comes forward. */
const MUSIC_GAIN = 2.4;
/** A hit that a skip or a stall has left this far behind is not played. */
const MAX_LATE_SECONDS = 0.5;

export class EndingAudio {
  private lastSeconds = 0;

  constructor(
    private readonly sound: Sound,
    private readonly loops: Loops,
    private readonly sequencer: Sequencer,
  ) {}

  /** @param seconds Since the film began. */
  update(seconds: number): void {
    const { sound, loops, sequencer } = this;
    const echo = seconds < BEATS.roof ? 1 : 0.2;
    const from = Math.max(this.lastSeconds, seconds - MAX_LATE_SECONDS);
    for (const [at, notes] of HITS) if (at > from && at <= seconds) sound.play(notes, { echo });
    this.lastSeconds = seconds;
    loops.hold(ENGINE, { gain: valueAt(ENGINE_GAINS, seconds), pitch: valueAt(ENGINE_PITCHES, seconds), echo });
    if (seconds >= BEATS.lanterns) loops.hold(RIDGE_WIND, { bus: 'ambience', echo: 0, smoothingSeconds: 0.3 });
    if (seconds >= BEATS.relight) sequencer.play(HOMECOMING, MUSIC_GAIN);
    else if (seconds >= BEATS.liftOff && seconds < CLIMB_END_SECONDS) sequencer.play(CLIMB, MUSIC_GAIN);
  }
}

function valueAt(keys: Keys, seconds: number): number {
  const next = keys.findIndex(([at]) => at > seconds);
  if (next <= 0) return keys[next === 0 ? 0 : keys.length - 1][1];
  const [[from, before], [to, later]] = keys.slice(next - 1);
  return MathUtils.mapLinear(seconds, from, to, before, later);
}

// What Last Shift's music is played on.
import type { Note } from '../../../shared/sound/sound.js';

/** @param seconds How long the note is written. A struck one rings on past that. */
export type Instrument = (hz: number, seconds: number) => Note[];

/** Sines at multiples of the pitch, each with its own gain and length. */
const partials = (hz: number, parts: readonly (readonly [ratio: number, gain: number, seconds: number])[]): Note[] =>
  parts.map(([ratio, gain, seconds]) => ({ wave: 'sine', hz: hz * ratio, gain, seconds, attackSeconds: 0.006 }));

/** Two voices a few cents apart, which beat slowly. */
const doubled = (note: Note): Note[] => [0.9975, 1.0025].map((detune) => ({ ...note, hz: note.hz * detune }));

export const INSTRUMENTS = {
  /** The company's halls. */
  glass: (hz) =>
    partials(hz, [
      [1, 0.075, 4.5],
      [1.004, 0.025, 4],
      [2.76, 0.012, 1.4],
    ]),
  /** The crew. */
  piano: (hz, seconds) =>
    partials(hz, [
      [1, 0.095, 3.2 + seconds],
      [2.002, 0.04, 1.9],
      [3.005, 0.016, 1],
      [4.01, 0.006, 0.5],
    ]),
  musicBox: (hz) =>
    partials(2 * hz, [
      [1, 0.075, 2.4],
      [0.5, 0.03, 1.5],
      [3.9, 0.006, 0.25],
    ]),
  horn: (hz, seconds) =>
    doubled({
      wave: 'sawtooth',
      hz,
      gain: 0.05,
      lowpassHz: 1.8 * hz,
      attackSeconds: 0.12,
      holdSeconds: 0.75 * seconds,
      seconds: seconds + 1.2,
      vibrato: { hz: 4.8, cents: 7 },
    }),
  harp: (hz) => [{ wave: 'triangle', hz, gain: 0.095, seconds: 2.2, attackSeconds: 0.008, lowpassHz: 1400 }],
  /** Machinery, keeping time. */
  mute: (hz) => [{ wave: 'sawtooth', hz, gain: 0.15, seconds: 0.55, attackSeconds: 0.008, lowpassHz: 620 }],
  strings: (hz, seconds) =>
    doubled({
      wave: 'sawtooth',
      hz,
      gain: 0.021,
      lowpassHz: 780,
      attackSeconds: 0.4 * seconds,
      holdSeconds: 0.55 * seconds,
      seconds: seconds + 3,
    }),
  bass: (hz, seconds) => [
    {
      wave: 'sawtooth',
      hz,
      gain: 0.06,
      lowpassHz: 380,
      attackSeconds: 0.05,
      holdSeconds: 0.4 * seconds,
      seconds: 2 * seconds,
    },
  ],
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

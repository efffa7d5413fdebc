// How the music is written down, and turned into notes.
import { after, hzOf, scaled } from '../../../shared/sound/notes.js';
import type { Part } from '../../../shared/sound/sequencer.js';
import { INSTRUMENTS, type InstrumentName } from './instruments.js';

export const BEATS_PER_BAR = 4;
const TONIC_HZ = hzOf('D4');
const STROKES: Readonly<Record<string, number>> = { X: 1, x: 0.6, o: 0.3 };
const OFF_BEAT_GAIN = 0.75;
/** Each plays more softly as more join, so that a full score is fuller but leaves room for the fight. */
const [SOLO_GAIN, CROWDING] = [1.75, 0.36];

/** Five pitches, in semitones above D. */
export type Mode = readonly number[];

/** What one instrument plays, round and round. */
export interface Line {
  readonly instrument: InstrumentName;
  /**
   * The characters of a bar share it evenly. A digit is a degree of the mode, so 5 is the octave. `X`, `x` and `o` are hard,
   * plain and soft strokes. `-` holds a note, and `.` is a rest.
   */
  readonly bars: readonly string[];
  readonly octave: number;
  readonly gain: number;
  /** A tune's degrees count from the tonic, and all others' from the bar's root. */
  readonly isTune: boolean;
}

export interface Passage {
  readonly mode: Mode;
  readonly beatSeconds: number;
  /** Its half beats come late, in triplet time. */
  readonly hasLilt?: boolean;
  /** The degree that each bar stands on. */
  readonly roots: readonly number[];
  readonly lines: readonly Line[];
}

/** @param bars Parted by spaces. */
export function line(instrument: InstrumentName, bars: string, octave = 0, gain = 1): Line {
  return { instrument, bars: bars.split(' '), octave, gain, isTune: false };
}

export function tune(instrument: InstrumentName, bars: string, octave = 0, gain = 1): Line {
  return { ...line(instrument, bars, octave, gain), isTune: true };
}

export function hzOfDegree(mode: Mode, degree: number): number {
  const octaves = Math.floor(degree / mode.length);
  return TONIC_HZ * 2 ** (octaves + mode[degree - octaves * mode.length] / 12);
}

/** What starts in a beat, counted from 0. */
export function partsAt({ mode, beatSeconds, hasLilt, roots, lines }: Passage, beat: number): Part[] {
  const bar = Math.floor(beat / BEATS_PER_BAR);
  const share = SOLO_GAIN / Math.max(3, lines.length) ** CROWDING;
  const parts = lines.map(({ instrument, bars, octave, gain, isTune }): Part => {
    const { play, pan, echo } = INSTRUMENTS[instrument];
    const steps = bars[bar % bars.length];
    const stepBeats = BEATS_PER_BAR / steps.length;
    const notes = [...steps].flatMap((step, i) => {
      const offset = i * stepBeats - (beat % BEATS_PER_BAR);
      if (offset < 0 || offset >= 1 || '-.'.includes(step)) return [];
      const degree = (step in STROKES ? 0 : Number(step)) + (isTune ? 0 : roots[bar % roots.length]);
      const held = 1 + `${steps.slice(i + 1)}.`.search(/[^-]/);
      return after(
        beatSeconds * (hasLilt && offset === 0.5 ? 2 / 3 : offset),
        scaled(
          share * gain * (STROKES[step] ?? (offset === 0 ? 1 : OFF_BEAT_GAIN)),
          play(2 ** octave * hzOfDegree(mode, degree), held * stepBeats * beatSeconds),
        ),
      );
    });
    return { notes, pan, echo };
  });
  return parts.filter(({ notes }) => notes.length > 0);
}

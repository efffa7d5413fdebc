import { type Piece, Sequencer } from './sequencer.js';
import type { Note, Sound } from './sound.js';

const BEATS_PER_CHORD = 8;

/** Pitches are in semitones above the root. */
export interface Score {
  readonly rootHz: number;
  readonly beatSeconds: number;
  readonly chords: readonly (readonly number[])[];
  /** One entry a beat, round and round, with `null` for a rest. */
  readonly tune: readonly (number | null)[];
  readonly lead: (hz: number) => Note[];
  /** One entry a beat, round and round. */
  readonly drums?: readonly (readonly Note[])[];
}

/** Plays slow chords under a tune. */
export class Music {
  private readonly sequencer: Sequencer;
  private readonly pieces = new Map<Score, Piece>();

  constructor(sound: Sound) {
    this.sequencer = new Sequencer(sound);
  }

  /** Call it each frame. Another score starts from its top, at the next beat. */
  play(score: Score): void {
    const piece = this.pieces.get(score) ?? { beatSeconds: score.beatSeconds, notesAt: (beat) => notesAt(score, beat) };
    this.pieces.set(score, piece);
    this.sequencer.play(piece);
  }
}

function notesAt({ rootHz, beatSeconds, chords, tune, lead, drums }: Score, beat: number): Note[] {
  const hzOf = (semitones: number): number => rootHz * 2 ** (semitones / 12);
  const step = tune[beat % tune.length];
  const notes = [...(step === null ? [] : lead(hzOf(step))), ...(drums?.[beat % drums.length] ?? [])];
  if (beat % BEATS_PER_CHORD !== 0) return notes;
  const swell = { seconds: 2.4 * BEATS_PER_CHORD * beatSeconds, attackSeconds: 3 * beatSeconds, gain: 0.045 };
  for (const semitones of chords[(beat / BEATS_PER_CHORD) % chords.length])
    notes.push(
      { ...swell, wave: 'triangle', hz: hzOf(semitones) * 0.998 },
      { ...swell, wave: 'sine', hz: hzOf(semitones) * 1.003 },
    );
  return notes;
}

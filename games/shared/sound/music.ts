import { seededRandom } from '../random.js';
import type { Note, Sound } from './sound.js';

const BEATS_PER_CHORD = 8;
/** A beat is scheduled this far ahead, so that a slow frame does not make it late. */
const LOOKAHEAD_SECONDS = 0.15;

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
  private readonly random = seededRandom(3);
  private score: Score | undefined;
  private beat = 0;
  private nextSeconds = 0;

  constructor(private readonly sound: Sound) {}

  /** Call it each frame. Another score starts from its top, at the next beat. */
  play(score: Score): void {
    const { sound } = this;
    const now = sound.context.currentTime;
    if (now + LOOKAHEAD_SECONDS < this.nextSeconds) return;
    if (score !== this.score) [this.score, this.beat] = [score, 0];
    const { rootHz, beatSeconds, chords, tune, lead, drums } = score;
    const hzOf = (semitones: number): number => rootHz * 2 ** (semitones / 12);
    const step = tune[this.beat % tune.length];
    const notes = [...(step === null ? [] : lead(hzOf(step))), ...(drums?.[this.beat % drums.length] ?? [])];
    if (this.beat % BEATS_PER_CHORD === 0) {
      const swell = { seconds: 2.4 * BEATS_PER_CHORD * beatSeconds, attackSeconds: 3 * beatSeconds, gain: 0.045 };
      for (const semitones of chords[(this.beat / BEATS_PER_CHORD) % chords.length])
        notes.push(
          { ...swell, wave: 'triangle', hz: hzOf(semitones) * 0.998 },
          { ...swell, wave: 'sine', hz: hzOf(semitones) * 1.003 },
        );
    }
    const start = Math.max(now, this.nextSeconds);
    const onTime = notes.map((note) => ({ ...note, delaySeconds: (note.delaySeconds ?? 0) + start - now }));
    sound.play(onTime, { isMusic: true, pan: this.random(-0.3, 0.3), gain: this.random(0.8, 1) });
    this.nextSeconds = start + beatSeconds;
    this.beat++;
  }
}

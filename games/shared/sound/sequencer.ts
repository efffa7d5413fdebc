import { seededRandom } from '../random.js';
import { after } from './notes.js';
import type { Note, Sound } from './sound.js';

/** A beat is scheduled this far ahead, so that a slow frame does not make it late. */
const LOOKAHEAD_SECONDS = 0.15;

export interface Piece {
  readonly beatSeconds: number;
  /** The notes that start in a beat, counted from 0. */
  notesAt(beat: number): readonly Note[];
}

/** What one player of an ensemble starts in a beat. */
export interface Part {
  readonly notes: readonly Note[];
  readonly pan: number;
  readonly echo: number;
}

/** A piece whose players each keep a seat. */
export interface Ensemble {
  /** Of the beat that was last asked for. */
  readonly beatSeconds: number;
  nextBeat(): readonly Part[];
}

/** Plays music a beat at a time. */
export class Sequencer {
  private readonly random = seededRandom(3);
  private piece: Piece | undefined;
  private beat = 0;
  private nextSeconds = 0;

  constructor(private readonly sound: Sound) {}

  /** Call it each frame. Another piece starts from its top, at the next beat. */
  play(piece: Piece, gain = 1): void {
    const waitSeconds = this.waitForBeat();
    if (waitSeconds === undefined) return;
    if (piece !== this.piece) [this.piece, this.beat] = [piece, 0];
    const notes = after(waitSeconds, piece.notesAt(this.beat++));
    this.sound.play(notes, { bus: 'music', pan: this.random(-0.3, 0.3), gain: gain * this.random(0.8, 1) });
    this.nextSeconds += piece.beatSeconds;
  }

  /** Call it each frame, in place of `play`. */
  conduct(ensemble: Ensemble): void {
    const waitSeconds = this.waitForBeat();
    if (waitSeconds === undefined) return;
    for (const { notes, pan, echo } of ensemble.nextBeat())
      this.sound.play(after(waitSeconds, notes), { bus: 'music', pan, echo, gain: this.random(0.88, 1) });
    this.nextSeconds += ensemble.beatSeconds;
  }

  /** The seconds until the next beat, once it is near enough to schedule. */
  private waitForBeat(): number | undefined {
    const now = this.sound.context.currentTime;
    if (now + LOOKAHEAD_SECONDS < this.nextSeconds) return undefined;
    this.nextSeconds = Math.max(now, this.nextSeconds);
    return this.nextSeconds - now;
  }
}

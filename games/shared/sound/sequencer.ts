import { seededRandom } from '../random.js';
import type { Note, Sound } from './sound.js';

/** A beat is scheduled this far ahead, so that a slow frame does not make it late. */
const LOOKAHEAD_SECONDS = 0.15;

export interface Piece {
  readonly beatSeconds: number;
  /** The notes that start in a beat, counted from 0. */
  notesAt(beat: number): readonly Note[];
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
    const now = this.sound.context.currentTime;
    if (now + LOOKAHEAD_SECONDS < this.nextSeconds) return;
    if (piece !== this.piece) [this.piece, this.beat] = [piece, 0];
    const start = Math.max(now, this.nextSeconds);
    const onTime = piece
      .notesAt(this.beat++)
      .map((note) => ({ ...note, delaySeconds: (note.delaySeconds ?? 0) + start - now }));
    this.sound.play(onTime, { bus: 'music', pan: this.random(-0.3, 0.3), gain: gain * this.random(0.8, 1) });
    this.nextSeconds = start + piece.beatSeconds;
  }
}

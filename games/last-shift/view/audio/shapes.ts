// The shapes of sound that Last Shift's cues share.
import { tap } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';

/** A little flat of 100 Hz, which makes it a G. */
export const MAINS_HZ = 98;

/** The two clicks of a catch or a relay. */
export function latch(hz: number, gain: number): Note[] {
  return [tap(1.5 * hz, 0.03, 0.7 * gain, 0, 2.5), tap(hz, 0.07, gain, 0.028, 3)];
}

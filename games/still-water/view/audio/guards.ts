// A blow that does nothing sounds like what stopped it.
import { after, BAR, breath, crackle, hzOf, PLATE, struck, tap, thump } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';
import type { Guard } from '../../rules/events.js';
import { block, bowl } from './instruments.js';
import { flames, spray, whoosh } from './shapes.js';

export const GLANCES: Readonly<Record<Guard, readonly Note[]>> = {
  /** The staff is scorched. */
  hot: [...flames(1300, 700, 0.6, 1.9, 0.01), { ...crackle(5500, 0.4, 0.1), lowpassHz: 7000 }, tap(500, 0.08, 0.8)],
  /** Wood on stone. */
  slab: [
    ...struck([1, 1.83, 2.9], 740, 0.17, 0.24),
    tap(1300, 0.06, 1.1, 0, 3),
    thump(200, 0.1, 0.15),
    crackle(900, 0.25, 0.3, 0.04),
  ],
  /** It goes through fog. */
  dark: [{ ...whoosh(1250, 480, 0.6, 3.3, 0.06), holdSeconds: 0.06, q: 6, tremolo: { hz: 14, depth: 0.6 } }],
  /** Two glassy notes, a tritone apart. */
  seen: [...struck([1, Math.SQRT2], hzOf('Ab5'), 0.5, 0.17), ...block(620, 0.12)],
  /** It goes into water. */
  sorrow: [
    { wave: 'sine', hz: 330, toHz: 880, seconds: 0.2, holdSeconds: 0.06, gain: 0.22 },
    whoosh(600, 1300, 0.3, 1),
    ...spray(4, 700, 0.1),
  ],
  /** A bowl with a hand on it, whose pitch sinks. */
  gloom: bowl(hzOf('Bb5'), 0.7, 0.3).map((note) => ({ ...note, toHz: 0.84 * note.hz })),
  /** A bowl that calls twice, from further off. */
  far: [...bowl(hzOf('A5'), 0.4, 0.3), ...after(0.16, bowl(hzOf('A5'), 0.5, 0.16))],
  /** Taut paper. */
  parasol: [0, 0.07].flatMap((seconds, i) =>
    after(seconds, [{ ...thump(700, 0.16, 0.26 / (1 + i)), toHz: 520 }, tap(1200, 0.09, 1.3 / (1 + i))]),
  ),
  /** Staff on steel. */
  guard: [...struck(PLATE, 760, 0.6, 0.14), ...block(520, 0.16), whoosh(1200, 1900, 0.22, 0.4, 0.04)],
  /** His own bowl answers, out of tune. */
  healing: [...block(440, 0.14), ...after(0.05, bowl(hzOf('Eb6'), 0.6, 0.26))],
  /** It meets nothing, and he sighs. */
  unmet: [...block(440, 0.14), ...after(0.05, breath(0.7, 1.5, 0.7, 0.1))],
  /** Bronze that does not ring. */
  shaded: [...struck(BAR, hzOf('A5'), 0.22, 0.26), tap(900, 0.08, 1.3)],
};

// The shapes of sound that Still Water's cues share.
import { after, crackle, droplet, hiss, hzOf, repeat } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';

/** Moving air, with the edge taken off it. */
export function whoosh(hz: number, toHz: number, seconds: number, gain: number, attackSeconds = 0.01): Note {
  return { ...hiss(hz, toHz, seconds, gain, attackSeconds), q: 2.2, lowpassHz: 3400 };
}

export function flames(hz: number, toHz: number, seconds: number, gain: number, attackSeconds: number): Note[] {
  return [
    { ...whoosh(hz, toHz, seconds, gain, attackSeconds), q: 1.2, tremolo: { hz: 19, depth: 0.45 } },
    { ...crackle(1500, seconds, 0.16 * gain, attackSeconds), lowpassHz: 4000 },
  ];
}

/** Drops that fall back, at no even pace or pitch. */
export function spray(count: number, hz: number, gain: number): Note[] {
  return repeat(count, (i) =>
    after(0.06 + 0.05 * i ** 1.25, [droplet(hz * (1 + ((0.618 * i) % 1)), gain / (1 + i / 3))]),
  );
}

/** Named pitches, one after another. */
export function run(names: string, gapSeconds: number, play: (hz: number) => Note[]): Note[] {
  return names.split(' ').flatMap((name, i) => after(i * gapSeconds, play(hzOf(name))));
}

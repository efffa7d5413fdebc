// The shapes of sound that Last Shift's cues share.
import { tap, thump } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';

/** A little flat of 100 Hz, which makes it a G. */
export const MAINS_HZ = 98;
/** The modes of a free bar, and of a loose steel plate. */
export const BAR = [1, 2.76, 5.4];
export const PLATE = [1, 1.59, 2.14, 2.65, 3.5, 4.9];

/** A heavy blow. Its upper parts stand in for the bass on a loudspeaker that has none. */
export function knock(hz: number, seconds: number, gain: number): Note[] {
  return [
    thump(hz, seconds, 0.8 * gain),
    { wave: 'triangle', hz: 4.2 * hz, toHz: 2.6 * hz, seconds: 0.7 * seconds, gain: 0.6 * gain },
    tap(4.5 * hz, 0.6 * seconds, 2 * gain),
  ];
}

/** The two clicks of a catch or a relay. */
export function latch(hz: number, gain: number): Note[] {
  return [tap(1.5 * hz, 0.03, 0.7 * gain, 0, 2.5), tap(hz, 0.07, gain, 0.028, 3)];
}

/** A sawtooth without its edge: a coil or a motor. */
export function buzz(hz: number, toHz: number, seconds: number, gain: number, lowpassHz: number): Note {
  return { wave: 'sawtooth', hz, toHz, seconds, gain, lowpassHz };
}

/** Air through the formants of an open mouth. With a `glide` over 1 it is drawn in, and under 1 let out. */
export function breath(seconds: number, gain: number, glide: number, attackSeconds: number): Note[] {
  return [
    [680, 1],
    [1150, 0.8],
    [2500, 0.22],
  ].map(([hz, share]) => ({
    wave: 'noise',
    hz,
    toHz: hz * glide,
    q: 4,
    lowpassHz: 4000,
    seconds,
    attackSeconds,
    holdSeconds: seconds / 5,
    gain: gain * share,
  }));
}

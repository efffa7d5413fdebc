// The few shapes of sound that every cue is made from.
import type { Note } from './sound.js';

export function thump(hz: number, seconds: number, gain: number, delaySeconds = 0): Note {
  return { wave: 'sine', hz, toHz: hz / 2.5, seconds, gain, delaySeconds };
}

export function hiss(hz: number, toHz: number, seconds: number, gain: number, attackSeconds?: number): Note {
  return { wave: 'noise', hz, toHz, seconds, gain, attackSeconds, q: 1.6 };
}

export function zap(hz: number, toHz: number, seconds: number, gain: number, attackSeconds?: number): Note {
  return { wave: 'sawtooth', hz, toHz, seconds, gain, attackSeconds };
}

export function pluck(hz: number, seconds: number, gain: number, delaySeconds = 0): Note {
  return { wave: 'triangle', hz, seconds, gain, delaySeconds };
}

/** A struck thing, with the overtones of a bell. */
export function bell(hz: number, seconds: number, gain: number, delaySeconds = 0): Note[] {
  return [1, 2.01, 2.76, 5.4].map((ratio, i) => ({
    wave: 'sine',
    hz: hz * ratio,
    seconds: seconds / (1 + i * i * 0.6),
    gain: gain / (1 + 2 * i),
    delaySeconds,
  }));
}

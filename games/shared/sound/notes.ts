// The few shapes of sound that every cue is made from.
import type { Note } from './sound.js';

export function thump(hz: number, seconds: number, gain: number, delaySeconds = 0): Note {
  return { wave: 'sine', hz, toHz: hz / 2.5, seconds, gain, delaySeconds };
}

export function hiss(hz: number, toHz: number, seconds: number, gain: number, attackSeconds?: number): Note {
  return { wave: 'noise', hz, toHz, seconds, gain, attackSeconds, q: 1.6 };
}

export function zap(hz: number, toHz: number, seconds: number, gain: number, attackSeconds?: number): Note {
  // Unfiltered, each edge of a low sawtooth is a click.
  return { wave: 'sawtooth', hz, toHz, seconds, gain, attackSeconds, lowpassHz: 3000 };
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

/** A burst of noise in one band: the contact of two things. */
export function tap(hz: number, seconds: number, gain: number, delaySeconds = 0, q = 1.4): Note {
  return { wave: 'noise', hz, seconds, gain, delaySeconds, q, attackSeconds: 0.002, lowpassHz: 3 * hz };
}

/** Grit, sparks or rattling parts. */
export function crackle(hz: number, seconds: number, gain: number, delaySeconds = 0): Note {
  return { wave: 'crackle', hz, seconds, gain, delaySeconds, q: 1.2, holdSeconds: seconds / 4 };
}

/** A struck thing, by its modes as ratios to `hz`. The higher ones are weaker and die sooner. */
export function struck(modes: readonly number[], hz: number, seconds: number, gain: number, delaySeconds = 0): Note[] {
  return modes.map((ratio) => ({
    wave: 'sine',
    hz: hz * ratio,
    seconds: seconds / Math.sqrt(ratio),
    gain: gain / ratio ** 0.6,
    delaySeconds,
    attackSeconds: 0.002,
  }));
}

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

export function droplet(hz: number, gain: number): Note {
  return { wave: 'sine', hz, toHz: 1.9 * hz, seconds: 0.09, gain };
}

export function repeat(times: number, notesOf: (i: number) => Note[]): Note[] {
  return Array.from({ length: Math.floor(times) }, (_, i) => notesOf(i)).flat();
}

/** The same notes, louder or softer. */
export function scaled(gain: number, notes: readonly Note[]): Note[] {
  return notes.map((note) => ({ ...note, gain: gain * note.gain }));
}

/** The same notes, later. */
export function after(seconds: number, notes: readonly Note[]): Note[] {
  return notes.map((note) => ({ ...note, delaySeconds: (note.delaySeconds ?? 0) + seconds }));
}

/** The frequency of a note such as "A4", "Bb2" or "F#5". */
export function hzOf(name: string): number {
  const semitones = 'C D EF G A B'.indexOf(name[0]) + Number(name[1] === '#') - Number(name[1] === 'b');
  return 440 * 2 ** (Number(name.at(-1)) - 4 + (semitones - 9) / 12);
}

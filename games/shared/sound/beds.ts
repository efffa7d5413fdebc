// The tones that a place's air is made from.
import type { Tone } from './tone.js';

export function air(hz: number, gain: number): Tone {
  return { wave: 'noise', hz, gain, q: 1, lowpassHz: 1.6 * hz, tremolo: { hz: 0.083, depth: 0.3 } };
}

export function wind(hz: number, gain: number, gustHz = 0.11): Tone {
  return {
    wave: 'noise',
    hz,
    gain,
    q: 9,
    lowpassHz: 1.5 * hz,
    vibrato: { hz: 0.61 * gustHz, cents: 330 },
    tremolo: { hz: gustHz, depth: 0.85 },
  };
}

/** Many drops, or embers. */
export function patter(hz: number, q: number, gain: number): Tone {
  return { wave: 'crackle', hz, q, gain, lowpassHz: 1.4 * hz, vibrato: { hz: 3.7, cents: 400 } };
}

import type { Camera, Vector3 } from 'three';
import type { PlayOptions } from '../../../shared/sound/sound.js';
import { locate } from '../../../shared/sound/spatialize.js';

/** How a sound at a place reaches the monk. It is at half its gain `halfGainMetres` away. */
export type Hear = (place: Vector3, halfGainMetres: number) => PlayOptions & { gain: number };

/** What happens is heard across the whole screen, and what goes on is heard only nearby. */
export const HALF_GAIN_METRES = { event: 14, stare: 9, loop: 5, water: 6 };
/** The head panner shares one channel between two ears. This brings it level with the monk's own sounds, which are in stereo. */
const PANNED_GAIN = 1.6;
/** Most of a fight is at arm's length, and is no louder for that than at a few metres. */
const MAX_GAIN = 1.2;

export function hearingAt(listener: Vector3, camera: Camera): Hear {
  return (place, halfGainMetres) => {
    const heard = locate(place, camera, halfGainMetres, listener);
    return { ...heard, gain: Math.min(MAX_GAIN, PANNED_GAIN * heard.gain) };
  };
}

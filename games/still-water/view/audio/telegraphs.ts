// An attack tells its shape as its mark is laid, and then swells until it lands.
import type { Vector3 } from 'three';
import { after, BAR, buzz, knock, struck } from '../../../shared/sound/notes.js';
import type { Note, Tone } from '../../../shared/sound/tone.js';
import type { Attack, AttackSpec } from '../../rules/attack.js';
import { block, gong } from './instruments.js';
import { whoosh } from './shapes.js';

export interface Telegraph {
  readonly onset: readonly Note[];
  /** Held until it lands. */
  readonly swell: readonly Tone[];
  /** What its pitch has been multiplied by when it lands. */
  readonly rise: number;
}

const beating = (hz: number, depth: number, tones: readonly Tone[]): Tone[] =>
  tones.map((tone) => ({ ...tone, tremolo: { hz, depth } }));

export const TELEGRAPHS: Readonly<Record<AttackSpec['shape'], Telegraph>> = {
  /** Two hollow knocks, and a pot that comes to the boil. */
  circle: {
    onset: [...block(1047, 0.26, 0.2), ...after(0.09, block(784, 0.26, 0.24))],
    swell: beating(7, 0.85, [
      { wave: 'sine', hz: 740, gain: 0.22 },
      { wave: 'sine', hz: 1480, gain: 0.06 },
      { wave: 'noise', hz: 740, q: 5, gain: 0.9, lowpassHz: 2000 },
    ]),
    rise: 1.5,
  },
  /** A blade that is drawn, and sings without a beat. */
  cone: {
    onset: [{ ...whoosh(900, 1800, 0.3, 2, 0.04), q: 5 }, ...struck(BAR, 1175, 0.45, 0.24, 0.03)],
    swell: [
      { wave: 'noise', hz: 700, q: 16, gain: 2.6, lowpassHz: 2600 },
      { wave: 'triangle', hz: 700, gain: 0.16, lowpassHz: 3000 },
    ],
    rise: 1.9,
  },
  /** Three stamps, and a rattle that gathers speed. */
  lane: {
    onset: [0, 0.08, 0.16].flatMap((seconds, i) =>
      after(seconds, [...knock(190 + 25 * i, 0.13, 0.17), ...block(880, 0.26)]),
    ),
    swell: beating(16, 0.9, [
      buzz(330, 330, 0, 0.17, 2000),
      { wave: 'noise', hz: 760, q: 4, gain: 3.2, lowpassHz: 2400 },
    ]),
    rise: 1.4,
  },
  /** A gong, and a howl that wavers. */
  ring: {
    onset: [...gong(208, 1.6, 0.34), ...knock(130, 0.3, 0.25)],
    swell: [523, 740].map((hz) => ({
      wave: 'sawtooth',
      hz,
      gain: 0.19,
      lowpassHz: 1900,
      vibrato: { hz: 4, cents: 110 },
    })),
    rise: 1.6,
  },
};

const [FIRST_GAIN, LAST_GAIN, LAST_RATE] = [0.33, 1.15, 2.2];

/** @param progress From 0, as the mark is laid, to 1, as it lands. */
export function swellAt({ rise }: Telegraph, progress: number): { gain: number; pitch: number; rate: number } {
  return {
    gain: FIRST_GAIN * (LAST_GAIN / FIRST_GAIN) ** progress,
    pitch: rise ** progress,
    rate: LAST_RATE ** progress,
  };
}

const THREAT_METRES = 0.8;
/** An attack that does not threaten the monk is heard at this gain, so that one that does stands out. */
export const HARMLESS_GAIN = 0.45;

export function threatens(attack: Attack, place: Vector3): boolean {
  return attack.covers(place, THREAT_METRES);
}

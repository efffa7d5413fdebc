// What Still Water's music is played on. Its cues borrow them.
import { buzz, scaled, struck, tap, thump } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';

/** The modes of a drumhead, a singing bowl, a hanging bell and a slit block. */
const HEAD = [1, 1.59, 2.3];
const BOWL = [1, 1.006, 2.71, 5.15];
const BELL = [0.5, 1, 1.005, 2.01, 2.66, 4.1];
const BLOCK = [1, 2.42];
/** A note that is written longer than this is given vibrato. */
const LONG_SECONDS = 0.8;

/** A plucked string loses its upper harmonics first, so each layer is duller and longer than the last. */
export function zither(hz: number, seconds = 0): Note[] {
  const vibrato = seconds > LONG_SECONDS ? { hz: 5.2, cents: 16 } : undefined;
  return [
    buzz(hz, hz, 0.55, 0.085, Math.min(11 * hz, 4800)),
    { ...buzz(hz, hz, 1.9, 0.085, 3 * hz), vibrato },
    { wave: 'sine', hz: 1.002 * hz, seconds: 2.6 + seconds, gain: 0.05, vibrato },
  ];
}

/** Struck hard and stopped at once. It starts sharp, as a string does that is pulled far. */
function lute(hz: number): Note[] {
  return [
    { ...buzz(1.025 * hz, hz, 0.42, 0.15, Math.min(9 * hz, 3000)), glideSeconds: 0.04 },
    { wave: 'triangle', hz: 2 * hz, seconds: 0.6, gain: 0.04 },
  ];
}

/** Each note is blown from a little flat, with a puff. */
export function flute(hz: number, seconds: number): Note[] {
  const blown = { attackSeconds: Math.min(0.12, 0.3 * seconds), holdSeconds: 0.55 * seconds, seconds: seconds + 0.6 };
  const pitched = { ...blown, glideSeconds: 0.1, vibrato: seconds > LONG_SECONDS ? { hz: 4.7, cents: 15 } : undefined };
  return [
    { ...pitched, wave: 'triangle', hz: 0.965 * hz, toHz: hz, gain: 0.05, lowpassHz: 3200 },
    { ...pitched, wave: 'sine', hz: 1.93 * hz, toHz: 2 * hz, gain: 0.011 },
    { ...blown, wave: 'noise', hz, q: 7, gain: 0.17, lowpassHz: 4000 },
    { ...tap(Math.min(2.5 * hz, 2200), 0.3, 0.09), attackSeconds: 0.03 },
  ];
}

/** A conch, blown for war. */
function horn(hz: number, seconds: number): Note[] {
  const blown = { attackSeconds: 0.14, holdSeconds: 0.6 * seconds, seconds: seconds + 0.7, glideSeconds: 0.16 };
  return [0.997, 1.003].map((detune) => ({ ...buzz(0.92 * hz, detune * hz, 0, 0.045, 3.6 * hz), ...blown }));
}

/** A mouth organ, which swells and fades in one breath. */
function reeds(hz: number, seconds: number): Note[] {
  const breathed = { attackSeconds: 0.45 * seconds, holdSeconds: 0.4 * seconds, seconds: seconds + 2 };
  return [1, 2.003].map((ratio) => ({ ...buzz(ratio * hz, ratio * hz, 0, 0.02 / ratio, 1300), ...breathed }));
}

/** Two of its modes are close, so it beats as it rings. */
export function bowl(hz: number, seconds: number, gain: number): Note[] {
  return struck(BOWL, hz, seconds, gain / 2).map((note) => ({ ...note, attackSeconds: 0.008 }));
}

export function templeBell(hz: number, seconds: number, gain: number): Note[] {
  return [...struck(BELL, hz, seconds, gain / 3), tap(2 * hz, 0.12, 2 * gain)];
}

export function chime(hz: number, seconds: number, gain: number): Note[] {
  return [...struck([1], hz, seconds, gain), ...struck([2.76], hz, seconds / 3, gain / 2)];
}

/** Its upper modes bloom after the stroke. */
export function gong(hz: number, seconds: number, gain: number): Note[] {
  return [1, 2.02, 2.94, 3.37, 4.43, 5.6, 7.1].map((ratio, i) => ({
    wave: 'sine',
    hz: hz * ratio,
    toHz: 0.985 * hz * ratio,
    seconds,
    attackSeconds: 0.006 + 0.035 * i,
    gain: gain / (3 + 0.5 * i),
  }));
}

/** The slap and the upper modes carry it on a loudspeaker that has no bass. */
export function drum(hz: number, seconds: number, gain: number): Note[] {
  return [
    { ...thump(1.7 * hz, seconds, 0.62 * gain), toHz: hz, glideSeconds: 0.05 },
    ...struck(HEAD, 3.3 * hz, 0.55 * seconds, 0.42 * gain),
    tap(7 * hz, 0.14, 2.2 * gain),
  ];
}

export function block(hz: number, gain: number, seconds = 0.11): Note[] {
  return [...struck(BLOCK, hz, seconds, gain), tap(Math.min(1.7 * hz, 2000), 0.025, 1.5 * gain)];
}

export interface Instrument {
  /** @param seconds How long the note is written. A struck one rings on past that, and a drum has its own pitch. */
  play(hz: number, seconds: number): Note[];
  readonly pan: number;
  readonly echo: number;
}

const seated = (pan: number, echo: number, play: Instrument['play']): Instrument => ({ play, pan, echo });

export const INSTRUMENTS = {
  zither: seated(-0.35, 1.2, zither),
  bass: seated(-0.1, 0.6, (hz) => [buzz(hz, hz, 0.7, 0.07, 1500), buzz(hz, hz, 2.6, 0.075, 620)]),
  lute: seated(0.35, 0.7, lute),
  flute: seated(0.2, 1.9, flute),
  horn: seated(-0.2, 1.8, horn),
  reeds: seated(0, 2, reeds),
  bowl: seated(0.3, 1.6, (hz) => bowl(hz, 5, 0.1)),
  chime: seated(0.45, 1.8, (hz) => chime(hz, 1.7, 0.055)),
  bell: seated(-0.25, 1.5, (hz) => templeBell(hz, 6, 0.12)),
  gong: seated(0.15, 1.4, (hz) => gong(hz, 4, 0.1)),
  bigDrum: seated(0, 0.9, () => drum(73, 0.7, 0.25)),
  smallDrum: seated(-0.4, 0.6, () => [...struck(HEAD, 392, 0.13, 0.085), tap(1300, 0.07, 0.36)]),
  /** Its cords are let go as it is struck, so its pitch falls. */
  handDrum: seated(0.4, 1.6, () => [{ ...thump(440, 0.4, 0.15), toHz: 294, glideSeconds: 0.16 }, tap(900, 0.04, 0.3)]),
  rim: seated(0.25, 0.6, () => [tap(1750, 0.045, 0.55, 0, 3)]),
  lowBlock: seated(-0.5, 1.2, () => block(587, 0.09)),
  highBlock: seated(0.5, 1.2, () => block(784, 0.075)),
  rattle: seated(0.55, 0.8, () => [{ ...tap(5200, 0.11, 0.09), attackSeconds: 0.015 }]),
  heart: seated(0, 0.2, () => scaled(0.8, drum(98, 0.3, 0.2).slice(0, -1))),
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

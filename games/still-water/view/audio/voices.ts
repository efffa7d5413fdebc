// Each demon's voice, and what its body is made of.
import { BAR, buzz, crackle, PLATE, scaled, struck, tap } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';
import type { GameEvent } from '../../rules/events.js';
import type { DemonName } from '../../rules/parts.js';
import { block } from './instruments.js';
import { spray, whoosh } from './shapes.js';

/** The contour of a cry. Its pitches are ratios to the voice's own. */
interface Cry {
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  readonly attackSeconds: number;
  readonly gain: number;
}

const PAIN: Cry = { from: 1.4, to: 0.9, seconds: 0.26, attackSeconds: 0.02, gain: 0.4 };

/** The events that a demon gives voice to. */
export const CRIES = {
  rise: { from: 0.6, to: 1.1, seconds: 1.1, attackSeconds: 0.5, gain: 0.3 },
  roar: { from: 1.25, to: 0.7, seconds: 2, attackSeconds: 0.14, gain: 0.85 },
  telegraph: { from: 0.85, to: 1.3, seconds: 0.42, attackSeconds: 0.06, gain: 0.33 },
  hit: PAIN,
  heavyHit: { ...PAIN, from: 1.6, to: 0.75, seconds: 0.45, gain: 0.55 },
  open: { from: 1, to: 0.7, seconds: 0.8, attackSeconds: 0.1, gain: 0.3 },
  dissolve: { from: 1.3, to: 0.5, seconds: 1.2, attackSeconds: 0.05, gain: 0.45 },
} satisfies Partial<Record<GameEvent['type'], Cry>>;

/** A voice's tones, held at its own pitch. */
type Throat = readonly Pick<Note, 'wave' | 'hz' | 'gain' | 'q' | 'lowpassHz' | 'tremolo' | 'vibrato'>[];

const formant = (hz: number, gain: number, q = 6): Throat[number] => ({
  wave: 'noise',
  hz,
  gain,
  q,
  lowpassHz: 2.5 * hz,
});
const rough = (hz: number, depth: number, throat: Throat): Throat =>
  throat.map((tone) => ({ ...tone, tremolo: { hz, depth } }));

const growl = (hz: number, roughHz: number): Throat =>
  rough(roughHz, 0.75, [
    { wave: 'sawtooth', hz, gain: 0.15, lowpassHz: 1700 },
    { wave: 'sawtooth', hz: 1.48 * hz, gain: 0.09, lowpassHz: 1700 },
    formant(420 + 1.5 * hz, 1.5, 4),
  ]);
const whisper = (hz: number, flutterHz: number): Throat =>
  rough(flutterHz, 0.6, [
    formant(hz, 1.5, 8),
    formant(1.75 * hz, 0.7, 10),
    { wave: 'sine', hz: 0.71 * hz, gain: 0.045, vibrato: { hz: 11, cents: 90 } },
  ]);
const wail = (hz: number, sobHz: number, gain = 1): Throat =>
  rough(sobHz, 0.45, [
    { wave: 'triangle', hz, gain: 0.14 * gain, vibrato: { hz: 5.5, cents: 55 }, lowpassHz: 2400 },
    { wave: 'sine', hz: 2 * hz, gain: 0.07 * gain, vibrato: { hz: 5.5, cents: 55 } },
    formant(900, 0.35 * gain),
  ]);
/** A man's "ah": the harmonics nearest to its two formants stand out. */
const shout = (hz: number): Throat => [
  { wave: 'sawtooth', hz, gain: 0.11, lowpassHz: 1500, vibrato: { hz: 27, cents: 25 } },
  ...[700, 1150].map((peakHz, i) => ({
    wave: 'sine' as const,
    hz: hz * Math.round(peakHz / hz),
    gain: 0.075 / (1 + i),
    vibrato: { hz: 27, cents: 25 },
  })),
  formant(800, 0.45, 3),
];

const COALS = [{ ...crackle(1300, 0.22, 0.4), lowpassHz: 3500 }];
const STONE = [tap(620, 0.12, 0.9, 0, 3), ...struck(BAR, 310, 0.12, 0.08)];
const REEDS = [...block(930, 0.07, 0.06), { ...crackle(1700, 0.14, 0.25, 0.02), lowpassHz: 3500 }];
const WET = [whoosh(700, 1500, 0.22, 0.6), ...spray(3, 620, 0.05)];
const PAPER = [0, 0.035].map((seconds) => tap(1250, 0.06, 0.55, seconds));
const ARMOUR = [...struck(PLATE, 410, 0.2, 0.05), tap(1600, 0.04, 0.4, 0.04, 3)];

const VOICES: Readonly<Record<DemonName, readonly [Throat, body: readonly Note[]]>> = {
  ember: [growl(270, 43), COALS],
  grudge: [
    rough(13, 0.8, [buzz(82, 82, 0, 0.12, 900), { ...formant(480, 1.1, 3), wave: 'crackle' }, formant(620, 1)]),
    STONE,
  ],
  anger: [[...growl(92, 27), formant(1000, 0.6)], COALS],
  lurker: [whisper(1000, 24), REEDS],
  watcher: [
    rough(9, 0.5, [
      { wave: 'sine', hz: 622, gain: 0.12 },
      { wave: 'sine', hz: 880, gain: 0.07 },
      formant(622, 0.7, 12),
    ]),
    REEDS,
  ],
  fear: [
    [...whisper(640, 15), ...rough(7, 0.6, [buzz(208, 208, 0, 0.06, 1400), buzz(220, 220, 0, 0.06, 1400)])],
    REEDS,
  ],
  mourner: [wail(520, 6.5), WET],
  shroud: [rough(17, 0.8, [formant(850, 1.1, 3), { wave: 'triangle', hz: 700, gain: 0.1, lowpassHz: 2400 }]), PAPER],
  grief: [[...wail(233, 3.4), ...wail(349, 4.1, 0.7)], WET],
  soldier: [shout(165), ARMOUR],
  captain: [shout(123), ARMOUR],
  youth: [shout(220), PAPER],
};

/** What a demon adds to an event's cue. Most events have nothing. */
export function voiceOf(demon: DemonName, type: GameEvent['type']): Note[] {
  if (!(type in CRIES)) return [];
  const { from, to, seconds, attackSeconds, gain } = CRIES[type as keyof typeof CRIES];
  const [throat, body] = VOICES[demon];
  const envelope = { seconds, attackSeconds, holdSeconds: seconds / 4 };
  const cry = throat.map((tone): Note => ({ ...tone, ...envelope, hz: from * tone.hz, toHz: to * tone.hz }));
  return [...scaled(gain, cry), ...(type === 'hit' || type === 'heavyHit' ? body : [])];
}

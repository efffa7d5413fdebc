// Last Shift has one tune, the crew's lullaby for Wren. The first chambers have two bars of it, and each later place has more,
// until it is whole in the crew's quarters, and in the major at the end.
import { after, hzOf } from '../../../shared/sound/notes.js';
import type { Piece } from '../../../shared/sound/sequencer.js';
import type { Note } from '../../../shared/sound/sound.js';
import { INSTRUMENTS, type InstrumentName } from './instruments.js';

const BEATS_PER_BAR = 3;

const barsOf = (text: string): string[][] => text.split('|').map((bar) => bar.trim().split(' '));
/** A dash holds the note before. */
const TUNE = barsOf(
  `A4 - D5 | F5 - D5 | C5 - A4 | G4 - - | A4 - D5 | F5 - G5 | E5 - D5 | E5 - - |
   F5 - G5 | A5 - F5 | G5 - E5 | C5 - - | D5 - F5 | E5 - C5 | D5 - - | - - -`,
);
const IN_MAJOR: Readonly<Record<string, string>> = { F5: 'F#5', C5: 'C#5' };

/** A bass note, and three voices above it. */
const CHORDS: Readonly<Record<string, string>> = {
  D5: 'D2 D3 A3 E4',
  Dm: 'D2 A3 D4 F4',
  Bb: 'Bb1 Bb3 D4 F4',
  'Bb/D': 'D2 F3 Bb3 D4',
  'C/D': 'D2 G3 C4 E4',
  F: 'F2 A3 C4 F4',
  'F/A': 'A1 A3 C4 F4',
  C: 'C2 G3 C4 E4',
  Gm: 'G2 G3 Bb3 D4',
  Am: 'A1 A3 C4 E4',
  Asus: 'A1 A3 D4 E4',
  D: 'D2 A3 D4 F#4',
  Bm: 'B1 B3 D4 F#4',
  'F#m': 'F#2 A3 C#4 F#4',
  G: 'G2 G3 B3 D4',
  Em: 'E2 G3 B3 E4',
  A: 'A1 A3 C#4 E4',
};
/** A chord for each bar of the tune. */
const HARMONIES = {
  hollow: 'D5 D5 D5 D5 D5 Bb/D Bb/D D5 Bb/D D5 C/D C/D Bb/D C/D D5 D5'.split(' '),
  minor: 'Dm Bb F C Dm Bb Gm Asus Bb F C Am Bb C Dm Dm'.split(' '),
  warm: 'F Bb F/A C Dm Bb C C Bb F C Am Gm C Bb F'.split(' '),
  major: 'D Bm F#m G D Bm Em A Bm D Em A G A D D'.split(' '),
};
/** Which voice of the chord sounds on each half beat. */
const FIGURES = {
  pulse: [1, null, 1, null, 1, 2],
  sparse: [1, null, null, 3, null, null],
  rocking: [1, null, 2, null, 3, null],
  rising: [1, 2, 3, 4, 3, 2],
} satisfies Record<string, readonly (number | null)[]>;

/** A run of bars, and who plays in it. With no one, it is a rest. */
export interface Passage {
  /** The first bar, from 0, and how many. */
  readonly bars: readonly [from: number, count: number];
  readonly harmony?: keyof typeof HARMONIES;
  /** `lead` is glass until the story turns, and then the crew's piano. */
  readonly tune?: readonly (InstrumentName | 'lead')[];
  /** The tune breaks off after this many bars. */
  readonly tuneBars?: number;
  readonly figure?: readonly [InstrumentName, keyof typeof FIGURES];
  readonly hasStrings?: boolean;
  readonly hasBass?: boolean;
}

export interface Movement {
  readonly beatSeconds: number;
  /** Played in turn, round and round. */
  readonly passages: readonly Passage[];
}

const [FIRST, SECOND, WHOLE] = [
  [0, 8],
  [8, 8],
  [0, 16],
] as const;
/** A puzzle takes minutes, and silence keeps the music welcome. */
const rest = (bars: number): Passage => ({ bars: [0, bars] });
const hollow = { harmony: 'hollow', hasStrings: true } as const;
const minor = { harmony: 'minor', hasStrings: true } as const;
const warm = { harmony: 'warm', hasStrings: true } as const;
const lead = ['lead'] as const;

export const MOVEMENTS = {
  waking: {
    beatSeconds: 1.15,
    passages: [
      { ...hollow, bars: FIRST, tune: lead, tuneBars: 2 },
      { ...hollow, bars: SECOND, figure: ['glass', 'sparse'] },
      rest(6),
      { bars: [0, 4], harmony: 'hollow', tune: lead, tuneBars: 3 },
      { ...hollow, bars: [4, 8], hasBass: true },
      rest(8),
    ],
  },
  works: {
    beatSeconds: 0.8,
    passages: [
      { bars: FIRST, harmony: 'hollow', figure: ['mute', 'pulse'] },
      { ...minor, bars: FIRST, figure: ['mute', 'pulse'], tune: lead, tuneBars: 4 },
      { ...minor, bars: SECOND, figure: ['mute', 'pulse'], hasBass: true },
      rest(10),
      { ...hollow, bars: FIRST, tune: lead, tuneBars: 4 },
      { bars: SECOND, harmony: 'minor', figure: ['harp', 'sparse'], hasBass: true },
      rest(10),
    ],
  },
  below: {
    beatSeconds: 1.1,
    passages: [
      { bars: FIRST, harmony: 'minor', tune: lead, tuneBars: 6, hasBass: true },
      { ...minor, bars: SECOND },
      rest(8),
      { ...minor, bars: FIRST, tune: lead },
      rest(8),
    ],
  },
  crew: {
    beatSeconds: 0.85,
    passages: [
      { bars: FIRST, harmony: 'warm', figure: ['harp', 'rocking'] },
      { ...warm, bars: FIRST, figure: ['harp', 'rocking'], tune: lead },
      { ...warm, bars: SECOND, hasBass: true },
      rest(10),
      { ...minor, bars: FIRST, figure: ['harp', 'sparse'], tune: lead },
      { ...minor, bars: SECOND, figure: ['harp', 'rocking'], hasBass: true },
      rest(10),
    ],
  },
  sums: {
    beatSeconds: 0.75,
    passages: [
      { bars: FIRST, harmony: 'minor', figure: ['glass', 'rocking'] },
      { bars: WHOLE, harmony: 'minor', figure: ['harp', 'rising'], tune: ['musicBox'], tuneBars: 10 },
      rest(12),
      { ...warm, bars: WHOLE, figure: ['mute', 'sparse'], tune: lead, tuneBars: 10 },
      rest(12),
    ],
  },
  vote: {
    beatSeconds: 0.68,
    passages: [
      { bars: FIRST, harmony: 'hollow', figure: ['mute', 'rising'], hasBass: true },
      { ...minor, bars: WHOLE, figure: ['mute', 'rising'], hasBass: true, tune: ['horn'], tuneBars: 12 },
      { ...hollow, bars: SECOND },
      rest(12),
      { ...minor, bars: WHOLE, figure: ['mute', 'pulse'], tune: lead, tuneBars: 12 },
      rest(12),
    ],
  },
  ascent: {
    beatSeconds: 0.72,
    passages: [
      { ...minor, bars: SECOND, figure: ['harp', 'rising'] },
      { ...minor, bars: WHOLE, figure: ['harp', 'rising'], hasBass: true, tune: lead, tuneBars: 14 },
      rest(10),
      { bars: FIRST, harmony: 'warm', figure: ['mute', 'pulse'], hasBass: true },
      { ...warm, bars: SECOND, figure: ['harp', 'rising'], hasBass: true, tune: ['horn'], tuneBars: 6 },
      rest(12),
    ],
  },
  home: {
    beatSeconds: 0.9,
    passages: [
      { bars: WHOLE, harmony: 'warm', tune: ['musicBox'], figure: ['harp', 'sparse'] },
      rest(6),
      { ...warm, bars: WHOLE, tune: ['piano'], figure: ['harp', 'rocking'] },
      rest(12),
    ],
  },
  sunrise: {
    beatSeconds: 0.66,
    passages: [
      { ...warm, bars: FIRST, figure: ['mute', 'pulse'] },
      { ...warm, bars: WHOLE, figure: ['harp', 'rising'], hasBass: true, tune: ['piano'] },
      { ...minor, bars: WHOLE, figure: ['mute', 'rising'], hasBass: true, tune: ['horn', 'glass'] },
      { ...hollow, bars: SECOND, figure: ['harp', 'sparse'] },
      rest(6),
    ],
  },
} satisfies Record<string, Movement>;

export type MovementName = keyof typeof MOVEMENTS;

/** @param isWarm Asked at each beat: whether the story has turned. */
export function pieceOf({ beatSeconds, passages }: Movement, isWarm: () => boolean): Piece {
  const bars = passages.flatMap((passage) => Array.from({ length: passage.bars[1] }, (_, i) => ({ passage, i })));
  return {
    beatSeconds,
    notesAt(beat) {
      const { passage, i } = bars[Math.floor(beat / BEATS_PER_BAR) % bars.length];
      const at = { bar: passage.bars[0] + i, beat: beat % BEATS_PER_BAR, beatSeconds };
      const hasTune = i < (passage.tuneBars ?? Infinity);
      return [...accompaniment(passage, at), ...(hasTune ? melody(passage, at, isWarm() ? 'piano' : 'glass') : [])];
    },
  };
}

interface Moment {
  readonly bar: number;
  readonly beat: number;
  readonly beatSeconds: number;
}

function melody({ tune = [], harmony }: Passage, { bar, beat, beatSeconds }: Moment, lead: InstrumentName): Note[] {
  const [written, ...later] = TUNE.flat().slice(BEATS_PER_BAR * bar + beat);
  if (written === '-') return [];
  const beats = 1 + [...later, ''].findIndex((name) => name !== '-');
  const hz = hzOf((harmony === 'major' && IN_MAJOR[written]) || written);
  return tune.flatMap((name) => INSTRUMENTS[name === 'lead' ? lead : name](hz, beats * beatSeconds));
}

function accompaniment({ harmony, figure, hasStrings, hasBass }: Passage, { bar, beat, beatSeconds }: Moment): Note[] {
  if (!harmony) return [];
  const chord = CHORDS[HARMONIES[harmony][bar]].split(' ').map(hzOf);
  const voices = [...chord, 2 * chord[1]];
  const barSeconds = BEATS_PER_BAR * beatSeconds;
  const notes: Note[] = [];
  if (beat === 0 && hasStrings) notes.push(...chord.slice(1).flatMap((hz) => INSTRUMENTS.strings(hz, barSeconds)));
  if (beat === 0 && hasBass) notes.push(...INSTRUMENTS.bass(chord[0], barSeconds));
  if (!figure) return notes;
  for (const half of [0, 1]) {
    const voice = FIGURES[figure[1]][2 * beat + half];
    if (voice === null) continue;
    const accent = beat + half === 0 ? 1 : 0.7;
    const played = INSTRUMENTS[figure[0]](voices[voice], beatSeconds / 2);
    notes.push(...after((half * beatSeconds) / 2, played).map((note) => ({ ...note, gain: accent * note.gain })));
  }
  return notes;
}

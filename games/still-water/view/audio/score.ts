// Still Water's music. One theme of eight bars runs through it, in each realm's mode. It hangs on its second degree until a realm is
// mastered, and only then comes down to the tonic.
import type { InstrumentName } from './instruments.js';
import { type Line, line, type Mode, type Passage, tune } from './notation.js';

export const MODES = {
  /** D E♭ G A B♭ */
  miyakoBushi: [0, 1, 5, 7, 8],
  /** D E♭ G A♭ C */
  iwato: [0, 1, 5, 6, 10],
  /** D E F A B♭ */
  hirajoshi: [0, 2, 3, 7, 8],
  /** D F G A C */
  minor: [0, 3, 5, 7, 10],
  /** D E F♯ A B */
  major: [0, 2, 4, 7, 9],
} satisfies Record<string, Mode>;

const HEAD = '3-5-4--3 2-321---';
const CALL = `${HEAD} 0-123-54 3-----..`;
const CLIMB = '3-5-6--7 6-545-3-';
const [OPEN_ANSWER, CLOSED_ANSWER] = [`${CLIMB} 4-3-2-32 1-----..`, `${CLIMB} 4-3-2-1- 0-------`];
const [THEME, RESOLVED_THEME] = [`${CALL} ${OPEN_ANSWER}`, `${CALL} ${CLOSED_ANSWER}`];
const ROOTS = [0, -2, -1, -2, 0, -1, -3, -2];
const RESOLVED_ROOTS = [0, -2, -1, -2, 0, -1, -2, 0];

const rest = (bars: number): string => Array(bars).fill('.').join(' ');

/** Between fights: the call, a long rest, its head as an echo, and the answer. */
function wandering(lead: InstrumentName, echo: InstrumentName, answer = OPEN_ANSWER): Line[] {
  const [octave, gain] = lead === 'chime' ? [1, 1.7] : [0, 1];
  return [
    tune(lead, `${CALL} ${rest(8)} ${answer}`, octave, gain),
    tune(echo, `${rest(8)} ${HEAD} ${rest(6)}`, 1, 0.5),
  ];
}

/** See `layersOf` for when each plays. */
export type Layer =
  | 'way'
  | 'unease'
  | 'suspicion'
  | 'alarm'
  | 'bass'
  | 'pulse'
  | 'figure'
  | 'theme'
  | 'flurry'
  | 'boss'
  | 'fury'
  | 'opening'
  | 'heartbeat'
  | 'breath';

export interface Score extends Pick<Passage, 'mode' | 'hasLilt' | 'roots'> {
  readonly beatSeconds: { readonly way: number; readonly fight: number };
  readonly layers: Readonly<Partial<Record<Layer, readonly Line[]>>>;
}

const IN_EVERY_SCORE: Score['layers'] = {
  unease: [line('heart', 'X.X.', 0, 0.8), line('lowBlock', '.X.X'), tune('reeds', '01', 0, 1.6)],
  suspicion: [line('highBlock', '.x.x.xxX', 0, 1.4), tune('lute', '00100010', -1, 1.2), tune('reeds', '65', 0, 1.6)],
  alarm: [line('bigDrum', 'X..xX...'), tune('lute', '5656565656565656', 0, 0.8)],
  opening: [
    line('chime', '03535853 05358535', 1, 0.9),
    line('zither', '02357...............', 0, 0.5),
    line('rattle', 'xoxoxoxo'),
  ],
  heartbeat: [line('heart', 'Xx....Xx....')],
  breath: [tune('bowl', '0 .', 0, 0.3)],
};

/** Fast and square, on the great drum and the lute. */
const ANGER: Score = {
  mode: MODES.miyakoBushi,
  roots: ROOTS,
  beatSeconds: { way: 0.72, fight: 0.47 },
  layers: {
    ...IN_EVERY_SCORE,
    way: [...wandering('zither', 'lute'), line('bass', '0 .', -1, 0.7), line('bigDrum', 'x..o.... . . .', 0, 0.7)],
    bass: [line('bass', '0..0..0.', -1, 0.8)],
    pulse: [line('bigDrum', 'X..x..x. X..x..x. X..x..x. X..x.xXx'), line('rim', '..x..o.x')],
    figure: [line('lute', '0.00.0100.00.030 0.00.0100.3.2.1.', -1, 0.85)],
    theme: [tune('zither', THEME, 0, 1.15)],
    flurry: [line('smallDrum', 'X.ooX.ooX.ooXoxo X.ooX.ooXoxoXxxx'), line('rattle', '.x.x.x.x')],
    boss: [tune('horn', THEME, -1), tune('gong', `0 ${rest(7)}`, -1), line('bigDrum', '....X... ....X..x', 0, 0.8)],
    fury: [tune('flute', THEME, 1, 0.85), line('highBlock', 'x..x..x.x..x..x.')],
  },
};

/** Full of holes, on blocks and bowls. */
const FEAR: Score = {
  mode: MODES.iwato,
  roots: ROOTS,
  beatSeconds: { way: 0.98, fight: 0.58 },
  layers: {
    ...IN_EVERY_SCORE,
    way: [
      ...wandering('chime', 'flute'),
      line('bowl', '0 . 3 .', 0, 0.9),
      line('bass', '. 0', -1, 0.6),
      tune('reeds', '0 1 . .', 0, 0.7),
      line('lowBlock', '. x.....x...x..x.xoooo.... . . . .', 0, 0.6),
    ],
    bass: [line('bass', '0....1.. 0.......', -1, 0.9)],
    pulse: [line('lowBlock', 'X..x..x. X..x.x..'), line('handDrum', '....X... ....X..x'), line('heart', 'Xx......')],
    figure: [line('lute', '0.10.10. 0.10.131', 0, 0.6), line('highBlock', '.o....o...o.x... .o....o..xoo....')],
    theme: [tune('chime', THEME, 1, 1.2), line('bowl', '0 .', 0, 0.8)],
    flurry: [line('rim', 'xooxooxoxooxooxx'), line('bigDrum', 'X......x X....x..', 0, 0.8)],
    boss: [tune('flute', THEME, 0, 1.1), tune('gong', `0 ${rest(3)}`, -1), line('reeds', '5 6')],
    fury: [line('zither', '565656565656.... ........87878787', 0, 0.45), line('smallDrum', '..X...Xx ..X.xxXx')],
  },
};

/** Slow and rocking, on the flute over falling strings. */
const GRIEF: Score = {
  mode: MODES.hirajoshi,
  roots: ROOTS,
  hasLilt: true,
  beatSeconds: { way: 0.95, fight: 0.74 },
  layers: {
    ...IN_EVERY_SCORE,
    way: [...wandering('flute', 'chime'), line('zither', '0.3.5... 0.......', -1, 0.55)],
    bass: [line('bass', '0...3...', -1, 0.8)],
    pulse: [
      line('bigDrum', 'X....ox.....', 0, 0.8),
      line('handDrum', '...x.....x.o', 0, 0.8),
      line('bowl', '5 .', 0, 0.6),
    ],
    figure: [line('zither', '853753653532', -1, 0.55)],
    theme: [tune('flute', THEME, 0, 1.15)],
    flurry: [line('smallDrum', 'x.ox.ox.oxoo'), line('rattle', '.xo.xo.xo.xo'), line('reeds', '3')],
    boss: [line('bell', '0 .'), tune('horn', THEME, -1, 0.7)],
    fury: [tune('flute', THEME, 1, 0.7), line('bigDrum', '...x.....xxx', 0, 0.8)],
  },
};

/** The theme alone, with nobody to fight. */
const SELF: Score = {
  mode: MODES.minor,
  roots: ROOTS,
  beatSeconds: { way: 0.9, fight: 0.9 },
  layers: {
    ...IN_EVERY_SCORE,
    way: [...wandering('zither', 'flute'), line('bowl', '0 . . .', 0, 0.7), line('reeds', '0 3 . .', 0, 0.7)],
  },
};

/** The past self brings his army's march, and the theme on the instrument that he had then, into a realm's own music. */
function quoting(realm: Score, lead: Line, marchGain: number): Score {
  const march = line('smallDrum', 'X...x.xxX...x... X...x.xxX.x.X...', 0, marchGain);
  const tattoo = line('smallDrum', 'X..x.xX..x.. X..x.xXxxX..', 0, marchGain);
  return { ...realm, layers: { ...realm.layers, boss: [lead, realm.hasLilt ? tattoo : march] } };
}

const MORNING: Score = {
  mode: MODES.major,
  roots: RESOLVED_ROOTS,
  beatSeconds: { way: 0.7, fight: 0.7 },
  layers: {
    ...IN_EVERY_SCORE,
    way: [
      ...wandering('flute', 'chime', CLOSED_ANSWER),
      line('zither', '0.35.3.. 0.3.5.7.', -1, 0.55),
      line('reeds', '3 .', 0, 0.7),
    ],
  },
};

export const SCORES = {
  anger: ANGER,
  fear: FEAR,
  grief: GRIEF,
  self: SELF,
  soldier: quoting(ANGER, tune('lute', THEME, 0, 0.8), 0.9),
  captain: quoting(FEAR, tune('horn', THEME, -1), 0.8),
  youth: quoting(GRIEF, tune('chime', THEME, 1), 0.45),
  morning: MORNING,
} satisfies Record<string, Score>;

export type ScoreName = keyof typeof SCORES;

/** For a glade that is won: two bars that climb to the octave. */
export function cadenceOf({ mode, hasLilt, beatSeconds }: Score): Passage {
  return {
    mode,
    hasLilt,
    beatSeconds: beatSeconds.fight,
    roots: [-2, 0],
    lines: [
      tune('zither', '0123234. 5'),
      tune('flute', '3-4- 5--.'),
      line('bass', '0', -1),
      line('bigDrum', 'X...x.xx X'),
      line('bowl', '. 0'),
    ],
  };
}

const inTheMorning = (beatSeconds: number, roots: readonly number[], ...lines: Line[]): Passage => ({
  mode: MODES.major,
  beatSeconds,
  roots,
  lines,
});

/** The theme's answer, in the major at last. */
export const MASTERY = inTheMorning(
  0.62,
  [...RESOLVED_ROOTS.slice(4), 0],
  tune('flute', `${CLOSED_ANSWER} .`, 1, 1.9),
  tune('zither', `${CLOSED_ANSWER} .`, 0, 1.7),
  line('zither', '03585358 03585358 03585358 0235789......... .', -1, 0.7),
  line('bass', '0 0 0 0 .', -1, 1.2),
  line('reeds', '3 3 3 3 .', 0, 1.3),
  line('bigDrum', 'X....... x....... x...x.xx X .'),
  line('bell', '0 . . 0 .'),
);

/** After the temple's bell, the whole theme twice: the flute alone, and then everyone. */
export const ENDING = inTheMorning(
  0.68,
  [0, 0, ...RESOLVED_ROOTS, ...RESOLVED_ROOTS, 0, 0],
  tune('flute', `. . ${RESOLVED_THEME} ${RESOLVED_THEME} . .`, 0, 2.8),
  tune('flute', `${rest(10)} ${RESOLVED_THEME} . .`, 1, 2),
  tune('zither', `${rest(10)} ${RESOLVED_THEME} 0235789......... .`, 0, 2),
  line('zither', `. . ${'0.3.5.3. '.repeat(8)}${'03585358 '.repeat(7)}0 . .`, -1, 1.3),
  line('bass', `${rest(6)} ${'0 '.repeat(12)}. .`, -1, 1.6),
  line('reeds', `${rest(6)} ${'3 '.repeat(13)}.`, 0, 1.9),
  line('bigDrum', `${rest(9)} ....o.xx ${'X....... x.....o. '.repeat(3)}x...x.xx X . .`, 0, 1.2),
  tune('chime', `${rest(18)} ..3.5.8. .`, 1, 1.4),
  tune('bowl', `${rest(19)} 0`, 0, 2),
);

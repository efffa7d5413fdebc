// What a figure is asked to do, tick by tick, for each strip.
import { Vector3 } from 'three';
import { TICK_SECONDS } from '../../games/shared/ticks.js';
import type { Action } from '../../games/still-water/rules/fighter.js';
import type { Cue } from '../../games/still-water/view/characters/character.js';
import type { Figure, FigureName } from '../../games/still-water/view/characters/figure.js';
import { type Mood, PLAIN_MOOD } from '../../games/still-water/view/characters/moods.js';

export interface Take {
  readonly cues: readonly Cue[];
  /** Those that are drawn. */
  readonly ticks: readonly number[];
}

export const FRAMES = 12;
const BLOWS: readonly (readonly [windUp: Action, blow: Action])[] = [
  ['windRight', 'swingLeft'],
  ['windLeft', 'swingRight'],
  ['windHigh', 'slam'],
  ['windRight', 'spin'],
  ['drawBack', 'thrust'],
  ['gather', 'palm'],
  ['roar', 'slam'],
];
const OUT: Partial<Mood> = { flame: 0, ash: 1, glow: 0 };
const MOODS: Partial<Record<FigureName, Partial<Mood>>> = {
  ember: OUT,
  anger: OUT,
  soldier: OUT,
  watcher: { shut: 1 },
  shroud: { shut: 1 },
  mourner: { radiance: 1 },
  grief: { radiance: 1 },
  youth: { veil: 1 },
};

type Part = readonly [action: Action, ticks: number, velocity?: Vector3, turnPerSecond?: number, mood?: Partial<Mood>];

/** Its frames are spread evenly over each part that is given a count. */
function takeOf(parts: readonly Part[], counts: readonly number[]): Take {
  const position = new Vector3();
  const [cues, ticks]: [Cue[], number[]] = [[], []];
  let heading = 0;
  for (const [i, [action, length, velocity = new Vector3(), turn = 0, mood]] of parts.entries()) {
    const isBlow = BLOWS.some(([, blow]) => blow === action) || action === 'hurt';
    // A blow's frames crowd at its start.
    for (let k = 0; k < counts[i]; k++)
      ticks.push(
        cues.length +
          (isBlow
            ? k + Math.round((length - counts[i]) * (k / (counts[i] - 1)) ** 2.6)
            : Math.round(((k + 1) * length) / counts[i]) - 1),
      );
    for (let actionTicks = 0; actionTicks < length; actionTicks++) {
      heading += turn * TICK_SECONDS;
      position.addScaledVector(velocity, TICK_SECONDS);
      cues.push({
        action,
        actionTicks,
        actionLengthTicks: length,
        position: position.clone(),
        heading,
        mood: { ...PLAIN_MOOD, ...mood },
      });
    }
  }
  return { cues, ticks };
}

export function takesOf(name: FigureName, { clips, gait }: Figure): Take[] {
  const has = (action: Action): boolean => clips.includes(action);
  const ahead = (speed: number): Vector3 => new Vector3(0, 0, speed);
  const [pace, settle] = [gait.metresPerSecond, ['idle', 20] as const];
  const strideTicks = Math.round((2 * gait.stepMetres) / pace / TICK_SECONDS);
  const [windTicks, blowTicks] = name === 'monk' ? [8, 20] : [48, 40];
  const rest = (['peer', 'spent', 'still'] as const).filter(has);
  const mood = MOODS[name];
  return [
    takeOf(
      [
        ['idle', 120, undefined, Math.PI],
        ['idle', 30, undefined, 0, mood],
        ...rest.map(
          (action): Part => [
            action,
            60,
            undefined,
            0,
            action === 'spent' ? mood : { mending: Number(name === 'captain') },
          ],
        ),
      ],
      [FRAMES - 1 - 2 * rest.length, 1, 2, 2, 2],
    ),
    takeOf(
      [
        ['walk', 40, ahead(pace)],
        ['walk', strideTicks, ahead(pace)],
        ['idle', 16],
      ],
      [0, FRAMES - 2, 2],
    ),
    takeOf([settle, ['walk', 60, new Vector3(0.4 * pace, 0, 0)], ['walk', 40, ahead(-0.6 * pace)]], [0, 7, 5]),
    ...BLOWS.filter((pair) => pair.every(has)).map(([windUp, blow]) =>
      takeOf([settle, [windUp, windTicks], [blow, blowTicks]], [0, 4, 8]),
    ),
    ...(has('rush')
      ? [
          takeOf(
            [
              settle,
              [has('crouch') ? 'crouch' : 'idle', 48],
              ['rush', 16, ahead(17)],
              has('skid') ? ['skid', 40] : settle,
            ],
            has('crouch') ? [0, 3, 4, 5] : [0, 0, 8, 4],
          ),
        ]
      : []),
    takeOf(
      [
        has('rise') ? ['rise', 55] : settle,
        [has('hurt') ? 'hurt' : 'idle', 24],
        ['fall', 50, undefined, 0, { shut: 1 }],
      ],
      has('rise') ? (has('hurt') ? [4, 4, 4] : [6, 0, 6]) : [0, 5, 7],
    ),
    ...(has('roar') && !has('slam') ? [takeOf([settle, ['roar', 38]], [0, FRAMES])] : []),
  ];
}

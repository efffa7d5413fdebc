import type { Design } from '../design.js';
import type { Keyed } from '../moves/keying.js';
import { PALM } from '../moves/staff/blows.js';
import { LEVITATING, OVERREACHED } from '../moves/staff/kneeling.js';
import { CHARGE } from '../moves/staff/running.js';
import { bands } from '../paint.js';
import { streamer } from './cloth.js';
import { armour, GAIT, GOLD, lames, MOVES, SKIN, STEEL } from './past-self.js';
import { face, INK, moustache, onHead, onStaff, person } from './person.js';

/** In a moon-crested helmet, with a cloak, a banner and a glaive. */
export function captain(): Design {
  const [lacquer, lacing, cloak] = [0x3c4c8c, GOLD, 0xdfe4ee];
  const body = person(SKIN, 0x3c3060, lacquer, INK);
  armour(body, lacquer, lacing, 0x3c3060, 1.35);
  onHead(body, () => {
    face(body, SKIN, INK, 'man');
    moustache(body, INK, 0.3);
    body.within([0, 0.42, -0.1], 1, [-16, 0, 0], () => {
      body.lathe(
        [
          [0.92, 0],
          [0.82, 0.5],
          [0.45, 0.92],
          [0.08, 1.04],
          [0, 1.2, 1.25],
        ],
        bands(GOLD, lacquer, lacquer, GOLD),
        'head',
        { sides: 14 },
      );
      body.lathe(
        lames([0.05, 1.05, 1.05], [-0.85, 1.65, 1.6], 2),
        ({ band }) => (band === 3 ? lacing : lacquer),
        'head',
        { sides: 9, arc: [62, 298] },
      );
      body.both(() =>
        body.tube(
          [
            [0, 0.3, 1.15, 0.2],
            [0.8, 0.55, 1.1, 0.24],
            [1.4, 1.25, 0.85, 0.16],
            [1.45, 2.2, 0.55, 0],
          ],
          GOLD,
          'head',
          { sides: 4, smooth: 2, flat: 0.35, across: [0, 1, 0] },
        ),
      );
    });
  });
  const folds = [-1, 0, 1].flatMap((x) =>
    body.armature.addChain(
      `cloak${x + 1}_`,
      'chest',
      [
        [0.17 * x, 1.36, -0.17],
        [0.28 * x, 0.92, -0.33 + 0.07 * x * x],
        [0.36 * x, 0.42, -0.44 + 0.1 * x * x],
      ],
      { hertz: 1.9, drag: 5, plumb: 0.2 },
    ),
  );
  body.lathe(
    [
      [1.41, 0.17, 0.15],
      [1.3, 0.28, 0.24],
      [0.95, 0.34, 0.33],
      [0.6, 0.41, 0.41],
      [0.46, 0.44, 0.44],
    ],
    bands(cloak, cloak, cloak, lacquer),
    body.armature.near('chest', ...folds),
    { sides: 12, folds: 0.05, tatters: 0.08, arc: [112, 248] },
  );
  body.tube(
    [
      [0, 1, -0.24, 0.018],
      [0, 2.62, -0.36, 0.014],
    ],
    INK,
    'chest',
    { sides: 4 },
  );
  body.tube(
    [
      [-0.17, 2.55, -0.355, 0.014],
      [0.17, 2.55, -0.355, 0.014],
    ],
    GOLD,
    'chest',
    { sides: 4, across: [0, 1, 0] },
  );
  streamer(
    body,
    'banner',
    'chest',
    [
      [0, 2.54, -0.38, 0.16],
      [0, 2.36, -0.39, 0.16],
      [0, 2.2, -0.39, 0.16],
      [0, 1.88, -0.39, 0.16],
    ],
    bands(cloak, lacquer, cloak),
    { flat: 0.08, spring: { hertz: 3.6, drag: 5, plumb: 0.1 } },
  );
  onStaff(body, () => {
    body.lathe(
      [
        [0.9, 0.02],
        [0.89, 0.07],
        [0.86, 0.07],
        [0.85, 0.03],
        [-0.95, 0.028],
        [-1.02, 0.036],
        [-1.06, 0],
      ],
      bands(GOLD, GOLD, GOLD, 0x9c88b0, GOLD),
      'staff',
      { sides: 6 },
    );
    body.tube(
      [
        [0, 0.88, 0, 0.045],
        [0, 1.15, 0, 0.065],
        [0.05, 1.4, 0, 0.075],
        [0.2, 1.66, 0, 0],
      ],
      STEEL,
      'staff',
      { sides: 4, smooth: 2, flat: 0.3, isFaceted: true },
    );
  });
  const stance: Keyed = {
    hips: [0, -0.05, 0],
    chest: [-4, 0, 0],
    head: [-6, 0, 0],
    footL: [0.12, 0, 0.08],
    footR: [0.12, 0, -0.06],
    handR: [0.6, -0.4, 0.45],
    handL: [0.3, -0.62, 0.2],
    staff: [-50, 80, 0],
  };
  return {
    sculpture: body,
    scale: 1.52,
    aura: 0xa8c8ff,
    gait: GAIT,
    stance,
    clips: { ...MOVES, ...CHARGE, spent: OVERREACHED, ...PALM, still: LEVITATING },
  };
}

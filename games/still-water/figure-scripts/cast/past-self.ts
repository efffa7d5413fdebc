// The monk as he was. Each has his face, and a scarf of the saffron that he will wear.
import type { Design } from '../design.js';
import { breathing, type Keyed } from '../moves/common.js';
import { KNEEL, RUN, STAFF_MOVES, STROKES } from '../moves/staff.js';
import { bands, fade, mix, type Paint, shining } from '../paint.js';
import type { Ring, Sculpture } from '../sculpture.js';
import { bonyLimbs, flame } from './anatomy.js';
import { CLOTH, skirt, streamer, wideSleeves } from './cloth.js';
import { collar, face, INK, LINEN, onHead, onStaff, person, SAFFRON } from './person.js';

const [SKIN, STEEL, GOLD] = [0xe6b084, shining(0xd8e4f0, 0.12), shining(0xf0c050, 0.2)];
const { crouch, rush, skid, spent, rise, gather, palm, still } = STAFF_MOVES;
const MOVES = { idle: breathing(1.4), walk: RUN, ...STROKES, rise, fall: KNEEL };
const GAIT = { metresPerSecond: 3.9, stepMetres: 1.2, liftMetres: 0.3, legRadiusMetres: 0.16 };
const ON_GUARD: Keyed = {
  hips: [0, -0.1, 0],
  pelvis: [4, -25, 0],
  chest: [4, -8, 0],
  head: [-6, 0, 0],
  footL: [0.08, 0, 0.24],
  footR: [0.1, 0, -0.2],
  handR: [0.25, -0.65, 0.1],
  handL: [0, -0.5, 0.6],
  staff: [14, 30, 0.2],
  grip: [1, 0.42, 0],
};

function scarf(body: Sculpture): void {
  body.lathe(
    [
      [1.49, 0.1],
      [1.46, 0.155, 0.155, 0.01],
      [1.4, 0.175, 0.17, 0.015],
      [1.35, 0.12, 0.14, 0.02],
    ],
    SAFFRON,
    'chest',
    { sides: 10, folds: 0.06 },
  );
  streamer(
    body,
    'scarf',
    'chest',
    [
      [0.1, 1.45, -0.1, 0.04],
      [0.19, 1.38, -0.24, 0.07],
      [0.25, 1.17, -0.31, 0.08],
      [0.29, 0.86, -0.36, 0.03],
    ],
    SAFFRON,
    { spring: { hertz: 1.6, drag: 7, plumb: 0.5 } },
  );
}

function hair(body: Sculpture): void {
  body.within([0, 0.16, -0.08], 1, [-38, 0, 0], () =>
    body.lathe(
      [
        [1.03, 0],
        [0.9, 0.52],
        [0.55, 0.88, 0.9],
        [0.1, 0.99, 1.04],
        [-0.1, 0.95, 1],
      ],
      0x24202a,
      'head',
      { sides: 14, folds: 0.03, tatters: 0.2 },
    ),
  );
}

function spear(body: Sculpture, shaft: number, blade: Paint = STEEL): void {
  body.lathe(
    [
      [1.02, 0.02],
      [1, 0.04],
      [0.9, 0.03],
      [-0.95, 0.026],
      [-1.02, 0.034],
      [-1.06, 0],
    ],
    bands(GOLD, GOLD, shaft, GOLD),
    'staff',
    { sides: 5 },
  );
  body.tube(
    [
      [0, 1, 0, 0.025],
      [0, 1.12, 0, 0.075],
      [0, 1.5, 0, 0],
    ],
    blade,
    'staff',
    { sides: 4, flat: 0.4, isFaceted: true },
  );
}

/** Rows of plates that overlap, with a band of lacing between. */
function lames(top: Ring, bottom: Ring, count: number): Ring[] {
  const at = (fraction: number, swell: number): Ring => [
    top[0] + (bottom[0] - top[0]) * fraction,
    top[1] + (bottom[1] - top[1]) * fraction + swell,
    (top[2] ?? 0) + ((bottom[2] ?? 0) - (top[2] ?? 0)) * fraction + swell,
  ];
  return Array.from({ length: count }, (_, i) => [at(i / count, 0), at((i + 0.78) / count, 0.014)])
    .flat()
    .concat([at(1, 0.008)]);
}

function armour(body: Sculpture, plate: number, lacing: number, cloth: number, guard: number): void {
  const laced: Paint = ({ band }) => (band % 2 ? lacing : plate);
  const trunk = body.armature.near('hips', 'chest');
  body.lathe(
    [
      [1.44, 0.08],
      [1.39, 0.2, 0.14],
      [1.3, 0.24, 0.185],
    ],
    plate,
    'chest',
  );
  body.lathe(lames([1.3, 0.24, 0.185], [0.98, 0.19, 0.16], 3), laced, trunk);
  body.lathe(
    [
      [1, 0.2, 0.17],
      [0.96, 0.225, 0.195],
      [0.91, 0.2, 0.17],
    ],
    LINEN,
    'hips',
  );
  skirt(body, lames([0.94, 0.2, 0.165], [0.56, 0.31, 0.275], 3), laced, {
    isShort: true,
    sides: 16,
    folds: 0.04,
    hertz: 3.4,
  });
  bonyLimbs(body, 'arms', [0.085, 0.066, 0.05], bands(cloth, cloth, cloth, cloth, lacing, plate));
  body.both((side) =>
    body.within([0.2, 1.37, 0], guard, [0, 0, 52], () =>
      body.lathe(lames([0.03, 0.09, 0.11], [-0.24, 0.125, 0.15], 3), laced, `upperArm${side}`, {
        sides: 4,
        arc: [15, 165],
      }),
    ),
  );
  scarf(body);
}

/** A foot soldier in an iron hat, with fire in his lacing. */
export function soldier(): Design {
  const [iron, embers] = [0x3a3034, shining(0xff6a14, 0.7)];
  const body = person(SKIN, 0x9a3a28, iron, INK);
  armour(body, iron, embers, 0x9a3a28, 0.95);
  onHead(body, () => {
    face(body, SKIN, INK, 'man');
    hair(body);
    body.within([0, 0.62, -0.25], 1, [-24, 0, 0], () =>
      body.lathe(
        [
          [0.95, 0],
          [0.78, 0.3],
          [0.5, 0.8],
          [0.4, 0.98],
          [0.06, 1.7],
          [0, 1.85],
          [0.1, 0.8],
        ],
        bands(GOLD, iron, GOLD, iron, embers, iron),
        'head',
        { sides: 14 },
      ),
    );
  });
  body.both((side) => flame(body, side, 'chest', [0.27, 1.36, -0.1], 0.5, [-15, 0, -28]));
  onStaff(body, () => {
    spear(body, 0x5a2c1c, shining(0xffa040, 0.8));
    flame(body, 'Spear', 'staff', [0, 1.05, 0], 0.42);
  });
  return {
    sculpture: body,
    scale: 1.3,
    aura: 0xffa060,
    gait: GAIT,
    stance: ON_GUARD,
    clips: { ...MOVES, crouch, rush, skid, spent },
  };
}

/** In a moon-crested helmet, with a cloak, a banner and a glaive. */
export function captain(): Design {
  const [lacquer, lacing, cloak] = [0x28305c, shining(0xa8d8e8, 0.12), 0xdfe4ee];
  const body = person(SKIN, 0x3c3060, lacquer, INK);
  armour(body, lacquer, lacing, 0x3c3060, 1.35);
  onHead(body, () => {
    face(body, SKIN, INK, 'man');
    body.both(() =>
      body.tube(
        [
          [0.02, -0.42, 0.98, 0.05],
          [0.26, -0.47, 0.92, 0.08],
          [0.46, -0.72, 0.78, 0],
        ],
        INK,
        'head',
        { sides: 4 },
      ),
    );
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
        ({ band }) => (band % 2 ? lacing : lacquer),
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
      { hertz: 1.9, drag: 5, plumb: 0.5 },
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
    { flat: 0.08, spring: { hertz: 2.2, drag: 6, plumb: 0.3 } },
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
      bands(GOLD, GOLD, GOLD, lacquer, GOLD),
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
    scale: 1.38,
    aura: 0xa8c8ff,
    gait: GAIT,
    stance,
    clips: { ...MOVES, crouch, rush, skid, spent, gather, palm, still },
  };
}

/** Seventeen and barefoot, with a spear that is too long for him. */
export function youth(): Design {
  const [hemp, indigo] = [0xb8d0dc, 0x34507c];
  const body = person(SKIN, indigo, SKIN, SKIN);
  body.lathe(
    [
      [1.45, 0.07],
      [1.41, 0.14, 0.11],
      [1.34, 0.215, 0.135],
      [1.2, 0.195, 0.15],
      [1.06, 0.18, 0.15],
      [1, 0.16, 0.13],
    ],
    hemp,
    body.armature.near('hips', 'chest'),
    { sides: 14, folds: 0.03 },
  );
  collar(body, indigo, 0.148);
  body.lathe(
    [
      [1.02, 0.16, 0.13],
      [0.98, 0.195, 0.16],
      [0.93, 0.17, 0.14],
    ],
    0xb89858,
    'hips',
  );
  skirt(
    body,
    [
      [0.96, 0.17, 0.14],
      [0.83, 0.23, 0.18],
      [0.68, 0.265, 0.22],
      [0.64, 0.27, 0.225],
    ],
    bands(hemp, hemp, indigo),
    { isShort: true, sides: 16 },
  );
  wideSleeves(body, hemp, indigo, 0.55, 0.3);
  scarf(body);
  onHead(body, () => {
    face(body, SKIN, INK, 'boy');
    hair(body);
    body.tube(
      [
        [0, 0.9, -0.45, 0.22],
        [0, 1.25, -0.62, 0.2],
      ],
      LINEN,
      'head',
    );
    streamer(
      body,
      'topknot',
      'head',
      [
        [0, 1.2, -0.6, 0.16],
        [0, 1.55, -1.05, 0.36],
        [0, 1.05, -1.6, 0.3],
        [0, 0.1, -1.65, 0],
      ],
      fade(0x24202a, mix(0x24202a, indigo, 0.4)),
      { flat: 0.8, sides: 5, spring: { ...CLOTH, hertz: 3.2, plumb: 0.2 } },
    );
  });
  onStaff(body, () => spear(body, 0xb89858));
  const stance: Keyed = {
    ...ON_GUARD,
    hips: [0, -0.06, -0.03],
    chest: [10, -4, 0],
    head: [14, 0, 0],
    footL: [0.02, 0, 0.16],
    footR: [0.04, 0, -0.14],
    toes: [0, 0, -4],
    staff: [20, 48, 0.2],
    grip: [1, 0.3, 0],
  };
  return { sculpture: body, scale: 1.1, aura: 0xffe8d0, gait: { ...GAIT, stepMetres: 1.1 }, stance, clips: MOVES };
}

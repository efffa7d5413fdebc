import { breathing } from '../moves/common.js';
import type { Keyed } from '../moves/keying.js';
import { STROKES } from '../moves/staff/blows.js';
import { KNEEL, STAGGER, SURFACE } from '../moves/staff/kneeling.js';
import { RUN } from '../moves/staff/running.js';
import { bands, mix, type Paint, shining } from '../paint.js';
import type { Ring, Sculpture } from '../sculpture.js';
import { bonyLimbs } from './anatomy.js';
import { skirt, streamer } from './cloth.js';
import { INK, LINEN, SAFFRON } from './person.js';

export const [SKIN, STEEL, GOLD] = [0xe6b084, shining(0xd8e4f0, 0.12), shining(0xf0c050, 0.2)];
export const MOVES = { idle: breathing(1.4), walk: RUN, ...STROKES, hurt: STAGGER, rise: SURFACE, fall: KNEEL };
export const GAIT = { metresPerSecond: 3.9, stepMetres: 1.3, liftMetres: 0.34, legRadiusMetres: 0.18 };
export const ON_GUARD: Keyed = {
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

export function scarf(body: Sculpture): void {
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

export function hair(body: Sculpture): void {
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

export function spear(body: Sculpture, shaft: number, blade: Paint = STEEL): void {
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
export function lames(top: Ring, bottom: Ring, count: number): Ring[] {
  const at = (fraction: number, swell: number): Ring => [
    top[0] + (bottom[0] - top[0]) * fraction,
    top[1] + (bottom[1] - top[1]) * fraction + swell,
    (top[2] ?? 0) + ((bottom[2] ?? 0) - (top[2] ?? 0)) * fraction + swell,
  ];
  return Array.from({ length: count }, (_, i) => [at(i / count, 0), at((i + 0.78) / count, 0.014)])
    .flat()
    .concat([at(1, 0.008)]);
}

export function armour(body: Sculpture, plate: number, trim: number, cloth: number, guard: number): void {
  const laced: Paint = ({ band }) => (band === 5 ? trim : band % 2 ? mix(plate, INK, 0.55) : plate);
  const trunk = body.armature.near('hips', 'chest');
  body.lathe(
    [
      [1.44, 0.08],
      [1.39, 0.2, 0.14],
      [1.33, 0.235, 0.175],
      [1.3, 0.245, 0.19],
      [1.2, 0.24, 0.205],
      [1.08, 0.215, 0.19],
      [0.98, 0.19, 0.16],
    ],
    bands(INK, plate, trim, plate),
    trunk,
    { sides: 14 },
  );
  // His lord's crest.
  body.within([0, 1.18, 0.2], 0.075, [96, 0, 0], () =>
    body.lathe(
      [
        [0.2, 0],
        [0.2, 0.5],
        [0.2, 0.9],
        [-0.2, 1],
      ],
      bands(INK, trim),
      'chest',
      { sides: 10 },
    ),
  );
  body.lathe(
    [
      [1, 0.2, 0.17],
      [0.96, 0.225, 0.195],
      [0.91, 0.2, 0.17],
    ],
    LINEN,
    'hips',
  );
  const hung = skirt(
    body,
    [
      [0.94, 0.19, 0.155],
      [0.76, 0.24, 0.2],
      [0.6, 0.26, 0.225],
    ],
    cloth,
    { isShort: true, sides: 16, hertz: 3.4 },
  );
  for (let degrees = 0; degrees < 360; degrees += 60)
    body.lathe(lames([0.94, 0.205, 0.17], [0.6, 0.325, 0.29], 3), laced, hung, {
      sides: 2,
      arc: [degrees - 24, degrees + 24],
    });
  bonyLimbs(body, 'arms', [0.085, 0.066, 0.05], bands(cloth, cloth, cloth, cloth, trim, plate));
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

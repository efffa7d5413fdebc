// Sitting, kneeling, reeling and falling with a staff in hand.
import type { Clip } from '../../pose.js';
import { HURT } from '../common.js';
import { cycle, hands, type Keyed } from '../keying.js';
import { ONE_HAND } from './stances.js';

/** The lotus, with the staff across the knees and one hand raised. */
export const LOTUS = cycle((wave) => ({
  hips: [0, -0.78 + 0.004 * wave(), 0],
  chest: [-3 - 2.5 * wave(), 0, 0],
  head: [2 - 2 * wave(0.1), 0, 0],
  footL: [-0.18, 0, 0.22],
  footR: [-0.18, -0.02, 0.33],
  knees: [1, 0, 0],
  handL: [-0.33, -0.22 + 0.02 * wave(0.1), 0.5],
  wristL: [0, 45, 0],
  handR: [0.22, -0.56, 0.55],
  staff: [88, 0, 0.3],
}));

const LEANING: Keyed = {
  hips: [0, -0.44, -0.05],
  footL: [0.05, 0, 0.36],
  footR: [0, 0.09, -0.55],
  toes: [0, 75, 8],
  ...ONE_HAND,
  pelvis: [12, 0, 0],
  handR: [0.2, 0.05, 0.75],
  staff: [0, 86, 0.25],
  handL: [0, -0.6, 0.6],
};

/** He gasps with his face up, or his hat would hide all of him. */
export const WINDED = cycle((wave) => ({
  ...LEANING,
  chest: [8 - 8 * wave(0, 2), 0, 4 * wave()],
  head: [-18 - 8 * wave(0.08, 2), 0, 10 * wave(0.15)],
}));

/** Off the ground, upright and open-armed: as unlike `OVERREACHED` as can be, since the two ask for different answers. */
export const LEVITATING: Clip = cycle((wave) => ({
  hips: [0, 0.3 + 0.07 * wave(), 0],
  chest: [-8 - 3 * wave(0.1), 0, 0],
  head: [-12 - 3 * wave(0.2), 0, 0],
  footL: [-0.18, 1.02 + 0.07 * wave(0.05), 0.22],
  footR: [-0.18, 1 + 0.07 * wave(0.05), 0.33],
  knees: [1, 0, 0],
  ...hands([0.92, 0.22 + 0.1 * wave(0.2), 0.2]),
  wristL: [-70, 20, 0],
  staff: [-90, 84, 0],
}));

/** Down on one knee and one hand, with his blade on the ground where the blow ended. */
export const OVERREACHED: Clip = cycle((wave) => ({
  ...LEANING,
  hips: [0, -0.54 + 0.012 * wave(0, 2), -0.12],
  pelvis: [30, 0, 0],
  chest: [20 - 6 * wave(0, 2), 8, 4 * wave()],
  head: [40 - 7 * wave(0.08, 2), 8 * wave(0.1), 0],
  handL: [0.35, -0.85, 0.3],
  wristL: [80, 70, 0],
  handR: [0.5, -0.78, 0.3],
  staff: [-32, -4, 0.45],
}));

export const KNEEL: Clip = [
  [0, {}],
  [0.12, { hips: [0, -0.05, -0.1], chest: [-16, 0, 0], head: [-22, 0, 0], handL: [0.5, -0.2, 0.4] }],
  [0.4, { ...LEANING, chest: [10, 0, 0], head: [5, 0, 0] }],
  [1, { ...LEANING, chest: [26, 0, 0], head: [42, 0, 0] }],
];

const ON_BOTH_KNEES: Keyed = { footL: [0.03, 0.06, -0.42], footR: [0.03, 0.06, -0.42], toes: [85, 85, 10] };

export const COLLAPSE: Clip = [
  [0, {}],
  [
    0.14,
    {
      hips: [0, -0.04, -0.16],
      pelvis: [-12, 0, 0],
      chest: [-26, 10, 0],
      head: [-40, 0, 0],
      ...hands([0.8, 0.2, 0.3]),
      staff: [-40, 70, 0],
    },
  ],
  [
    0.45,
    {
      ...ON_BOTH_KNEES,
      hips: [0, -0.46, 0],
      chest: [-8, 0, 0],
      head: [-16, 0, 8],
      ...hands([0.4, -0.8, 0.1]),
      staff: [-30, 35, 0],
    },
  ],
  [
    0.6,
    {
      ...ON_BOTH_KNEES,
      hips: [0, -0.52, -0.04],
      chest: [12, 0, 0],
      head: [20, 0, 8],
      ...hands([0.35, -0.85, 0.2]),
      staff: [-25, 18, 0],
    },
  ],
  [
    0.86,
    {
      ...ON_BOTH_KNEES,
      hips: [0, -0.62, -0.12],
      pelvis: [48, 0, 0],
      chest: [42, 0, 6],
      head: [85, 15, 0],
      ...hands([0.4, -0.45, 0.7]),
      staff: [-20, 0, 0],
    },
  ],
  [
    1,
    {
      ...ON_BOTH_KNEES,
      hips: [0, -0.64, -0.14],
      pelvis: [46, 0, 0],
      chest: [39, 0, 6],
      head: [80, 15, 0],
      ...hands([0.4, -0.48, 0.7]),
      staff: [-20, 0, 0],
    },
  ],
];

/** Out of the lake, kneeling, and then to his feet. */
export const SURFACE: Clip = [
  [0, { ...LEANING, chest: [24, 0, 0], head: [40, 0, 0], whole: [0, 0, 1.1] }],
  [0.5, { ...LEANING, chest: [24, 0, 0], head: [40, 0, 0] }],
  [0.64, { ...LEANING, chest: [14, 0, 0], head: [-5, 0, 0] }],
  [1, {}],
];

export const STAGGER: Clip = HURT.map(([time, pose], i) => [
  time,
  i % 3 ? { ...pose, ...ONE_HAND, staff: [-35, 75 - 10 * i, 0] } : pose,
]);

// Blows with the staff or the palm, each after its wind-up.
import type { Clip } from '../../pose.js';
import { blow, type Keyed, spinning, windUp } from '../keying.js';
import { BOTH_HANDS, LEFT_LEADS, RIGHT_LEADS } from './stances.js';

const windRight = windUp(
  { hips: [0, -0.05, 0], handR: [0.55, -0.3, 0.35], staff: [-50, 65, 0.15] },
  {
    ...LEFT_LEADS,
    hips: [-0.05, -0.12, -0.08],
    pelvis: [4, -28, 0],
    chest: [0, -36, -6],
    head: [0, -8, 0],
    handR: [0.75, 0.05, -0.3],
    handL: [-0.25, -0.15, 0.8],
    staff: [-125, 32, 0.5],
  },
  {
    hips: [-0.07, -0.16, -0.12],
    pelvis: [2, -38, 0],
    chest: [-6, -50, -8],
    handR: [0.55, 0.15, -0.6],
    staff: [-160, 24, 0.55],
  },
);

const swingLeft = blow(
  windRight,
  { pelvis: [8, -5, 0], chest: [4, -20, 0], handR: [0.8, -0.1, 0.45], staff: [-80, 10, 0.65] },
  {
    ...RIGHT_LEADS,
    hips: [0.02, -0.2, 0.2],
    pelvis: [12, 22, 0],
    chest: [10, 18, 4],
    head: [4, 0, 0],
    handR: [0.05, -0.2, 0.96],
    handL: [0.75, -0.3, -0.35],
    staff: [8, 0, 0.7],
  },
  {
    hips: [0.06, -0.23, 0.22],
    pelvis: [14, 38, 0],
    chest: [12, 46, 8],
    head: [6, 22, 0],
    handR: [-0.8, -0.15, 0.5],
    handL: [0.45, -0.1, -0.8],
    staff: [118, 6, 0.65],
  },
);

const windLeft = windUp(
  { hips: [0, -0.1, 0.05], chest: [4, 20, 0], handR: [-0.3, -0.2, 0.6], staff: [70, 45, 0.3] },
  {
    ...RIGHT_LEADS,
    hips: [0.06, -0.14, 0],
    pelvis: [6, 34, 0],
    chest: [4, 44, 6],
    head: [0, 10, 0],
    handR: [-0.65, 0.1, 0.35],
    handL: [0.5, -0.45, -0.45],
    staff: [135, 26, 0.55],
  },
  {
    hips: [0.08, -0.17, -0.04],
    pelvis: [4, 42, 0],
    chest: [0, 56, 8],
    handR: [-0.7, 0.22, 0.15],
    staff: [165, 22, 0.55],
  },
);

const swingRight = blow(
  windLeft,
  { pelvis: [8, 20, 0], chest: [6, 25, 0], handR: [-0.45, 0, 0.75], staff: [80, 10, 0.65] },
  {
    ...RIGHT_LEADS,
    hips: [0, -0.2, 0.24],
    pelvis: [12, 5, 0],
    chest: [8, -5, -4],
    handR: [0.15, -0.15, 0.96],
    handL: [0.6, -0.3, -0.3],
    staff: [-10, 0, 0.7],
  },
  {
    hips: [-0.1, -0.27, 0.2],
    pelvis: [14, -22, 0],
    chest: [6, -44, -12],
    head: [0, -20, 0],
    handR: [0.85, -0.25, -0.35],
    handL: [-0.2, -0.2, 0.55],
    staff: [-132, 16, 0.65],
  },
);

const [start, dip, raised, leap] = windUp(
  {
    hips: [0, -0.2, 0],
    pelvis: [10, 0, 0],
    chest: [10, 0, 0],
    handR: [0, -0.2, 0.6],
    staff: [0, 70, 0.3],
    grip: [0.7, -0.18, 0],
  },
  {
    ...BOTH_HANDS,
    hips: [0, 0.04, -0.05],
    chest: [-14, -10, 0],
    head: [-8, 0, 0],
    handR: [-0.1, 0.85, 0.3],
    staff: [0, 135, 0.6],
    footL: [0, 0.35, 0.25],
    toes: [30, 0, 12],
  },
  {
    hips: [0, 0.2, 0],
    pelvis: [-10, 0, 0],
    chest: [-24, -10, 0],
    handR: [-0.2, 0.92, -0.1],
    staff: [0, 178, 0.65],
    footL: [0, 0.6, 0.3],
    footR: [0, 0.28, -0.2],
    toes: [30, 50, 12],
  },
);

// He leaves the ground only at the last, however long he has taken.
const windHigh: Clip = [
  start,
  dip,
  raised,
  [0.8, { ...raised[1], hips: [0, -0.1, -0.1], chest: [-20, -10, 0], staff: [0, 160, 0.62] }],
  leap,
];

const slam = blow(
  windHigh,
  { hips: [0, 0.05, 0.12], pelvis: [6, 0, 0], chest: [2, 0, 0], handR: [-0.3, 0.55, 0.75], staff: [0, 70, 0.7] },
  {
    ...BOTH_HANDS,
    footL: [0.14, 0, 0.52],
    footR: [0.1, 0, -0.42],
    hips: [0, -0.36, 0.2],
    pelvis: [24, 0, 0],
    chest: [20, 8, 0],
    head: [12, 0, 0],
    handR: [-0.32, -0.55, 0.76],
    staff: [0, -15, 0.7],
  },
  { hips: [0, -0.43, 0.2], chest: [28, 8, 0], head: [22, 0, 0], handR: [-0.32, -0.6, 0.64], staff: [0, -10, 0.7] },
);

const drawBack = windUp(
  { handR: [0.3, -0.5, 0.3], staff: [0, 40, 0.1] },
  {
    ...LEFT_LEADS,
    hips: [0, -0.16, -0.12],
    pelvis: [0, -45, 0],
    chest: [0, -25, 0],
    handR: [0.3, -0.4, -0.4],
    staff: [3, 6, 0.2],
    grip: [1, 0.6, 0],
  },
  { hips: [0, -0.2, -0.2], chest: [-6, -35, 0], handR: [0.25, -0.3, -0.65] },
);

const thrust = blow(
  drawBack,
  { pelvis: [8, 0, 0], chest: [4, 0, 0], handR: [0.1, -0.3, 0.4], staff: [2, 2, 0.5] },
  {
    footL: [0.05, 0, -0.3],
    footR: [0.05, 0, 0.75],
    hips: [0, -0.28, 0.42],
    pelvis: [16, 40, 0],
    chest: [10, 30, 0],
    handR: [0, -0.05, 1],
    handL: [0.4, 0, -0.85],
    staff: [0, 0, 1],
  },
  { hips: [0, -0.32, 0.48], handR: [0, -0.1, 0.95], staff: [0, -3, 0.9] },
);

const OPEN_PALM: Keyed = { wristL: [85, 75, 0] };
const TRAILED: Keyed = { handR: [0.55, -0.5, -0.45], staff: [-15, 35, 0] };

const gather = windUp(
  { handL: [0, -0.1, 0.7], ...OPEN_PALM },
  {
    ...TRAILED,
    ...OPEN_PALM,
    footL: [0.1, 0, -0.25],
    footR: [0.1, 0, 0.2],
    hips: [0.04, -0.16, -0.12],
    pelvis: [0, 30, 0],
    chest: [0, 30, 0],
    handL: [0.3, -0.35, -0.25],
    handR: [0.1, -0.3, 0.7],
    staff: [30, 70, 0],
  },
  { hips: [0.05, -0.22, -0.2], pelvis: [-4, 38, 0], chest: [-6, 42, 0], handL: [0.25, -0.2, -0.45] },
);

const palm = blow(
  gather,
  { pelvis: [4, 0, 0], chest: [0, 10, 0], handL: [0.2, -0.2, 0.4] },
  {
    ...TRAILED,
    ...OPEN_PALM,
    footL: [0.1, 0, 0.62],
    footR: [0.1, 0, -0.35],
    hips: [0, -0.27, 0.32],
    pelvis: [10, -32, 0],
    chest: [8, -30, 0],
    handL: [-0.1, 0.08, 1],
  },
  { hips: [0, -0.3, 0.36], chest: [10, -38, 0], handL: [-0.1, 0.15, 0.94], handR: [0.5, -0.2, -0.75] },
);

const spin = spinning(windRight, {
  handR: [0.97, -0.1, 0.1],
  handL: [0.9, 0, -0.2],
  staff: [-85, 0, 0.7],
  pelvis: [5, 0, 0],
});

export const STROKES = { windRight, swingLeft, windLeft, swingRight, windHigh, slam };
export const PALM = { gather, palm };
/** Only a boon gives these. */
export const FLOURISHES = { drawBack, thrust, spin };

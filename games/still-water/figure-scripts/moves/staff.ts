// The moves of the monk, and of the one he was. The staff or the spear is in the right hand.
import { CONTACT, FOLLOWED } from '../../view/characters/timing.js';
import type { Clip } from '../pose.js';
import { blow, cycle, HURT, hands, type Keyed, KNEELING, spinning, walking, windUp } from './common.js';

const LEFT_LEADS: Keyed = { footL: [0.1, 0, 0.36], footR: [0.1, 0, -0.3] };
const RIGHT_LEADS: Keyed = { footL: [0.1, 0, -0.25], footR: [0.1, 0, 0.48] };
const ONE_HAND: Keyed = { grip: [0, 0, 0] };
const OPEN_PALM: Keyed = { wristL: [85, 75, 0] };

/** A run, with the staff carried low and level. */
export const RUN: Clip = walking(
  { handL: [0.25, -0.55, 0.15], handR: [0.45, -0.7, -0.05] },
  { lean: 13, bob: 0.06, swing: 0.5, sink: 0.02 },
).map(([time, pose]) => {
  const [out, up, forward] = pose.handR ?? [0, 0, 0];
  return [
    time,
    { ...pose, ...ONE_HAND, handR: [out, up, 0.5 * forward], staff: [4 + 12 * forward, 26 + 16 * forward, 0.1] },
  ];
});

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
    hips: [-0.07, -0.2, 0.2],
    pelvis: [8, -22, 0],
    chest: [-4, -40, -8],
    head: [0, -20, 0],
    handR: [0.95, 0.05, -0.15],
    handL: [0.6, -0.05, 0.6],
    staff: [-120, 8, 0.65],
  },
);

const BOTH_HANDS: Keyed = { grip: [1, -0.18, 0] };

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

const LEVELLED: Keyed = {
  pelvis: [24, -30, 0],
  chest: [8, -10, 0],
  handR: [0.3, -0.45, -0.2],
  staff: [2, 2, 0.3],
  grip: [1, 0.5, 0],
};

const crouch = windUp(
  { hips: [0, 0.01, 0.03], chest: [-8, 0, 0], handR: [0.4, -0.2, 0.3], staff: [0, 55, 0.1] },
  { ...LEVELLED, footL: [0.08, 0, 0.3], footR: [0.08, 0, -0.55], hips: [0, -0.26, -0.14] },
  { hips: [0, -0.36, -0.24], pelvis: [32, -40, 0], handR: [0.3, -0.3, -0.55] },
);

function flying(arms: Keyed): Clip {
  const body: Keyed = { pelvis: [44, 0, 0], chest: [12, 0, 0], head: [10, 0, 0], toes: [40, 70, 5], ...arms };
  return [
    [0, { ...body, hips: [0, -0.24, 0.2], footL: [0, 0.15, 0.4], footR: [0, 0.1, -0.5] }],
    [0.4, { ...body, hips: [0, -0.08, 0.25], footL: [0, 0.42, 0.3], footR: [0, 0.45, -0.55] }],
    [0.75, { ...body, hips: [0, -0.1, 0.2], pelvis: [34, 0, 0], footL: [0, 0.25, 0.55], footR: [0, 0.35, -0.5] }],
    [
      1,
      {
        ...body,
        hips: [0, -0.24, 0],
        pelvis: [10, 0, 0],
        footL: [0, 0.02, 0.5],
        footR: [0, 0.05, -0.25],
        toes: [0, 20, 5],
      },
    ],
  ];
}

export const DASH = flying({ ...hands([0.45, -0.1, -0.85]), staff: [6, 6, -0.1] });
const rush = flying({
  ...ONE_HAND,
  handR: [0, -0.3, 0.9],
  handL: [0.5, -0.1, -0.8],
  staff: [0, 0, 0.6],
  chest: [8, 30, 0],
});

const skid: Clip = [
  [0, rush[3][1]],
  [
    CONTACT,
    {
      ...LEFT_LEADS,
      hips: [0, -0.3, -0.1],
      pelvis: [-8, -25, 0],
      handR: [0.3, -0.2, 0.8],
      handL: [0.85, 0, 0.2],
      staff: [-10, 15, 0.5],
    },
  ],
  [FOLLOWED, { ...LEFT_LEADS, hips: [0, -0.26, 0.1], pelvis: [16, -15, 0], chest: [12, 0, 0], staff: [-10, 30, 0.3] }],
  [1, {}],
];

/** The lotus, with the staff across the knees and one hand raised. */
const still = cycle((wave) => ({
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
  ...KNEELING,
  ...ONE_HAND,
  pelvis: [12, 0, 0],
  handR: [0.2, 0.05, 0.75],
  staff: [0, 86, 0.25],
  handL: [0, -0.6, 0.6],
};

const spent = cycle((wave) => ({
  ...LEANING,
  chest: [20 - 5 * wave(0, 2), 0, 0],
  head: [30 - 5 * wave(0.08, 2), 0, 0],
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
const rise: Clip = [
  [0, { ...LEANING, chest: [24, 0, 0], head: [40, 0, 0], whole: [0, 0, 1.1] }],
  [0.5, { ...LEANING, chest: [24, 0, 0], head: [40, 0, 0] }],
  [0.64, { ...LEANING, chest: [14, 0, 0], head: [-5, 0, 0] }],
  [1, {}],
];

const hurt: Clip = HURT.map(([time, pose], i) => [
  time,
  i % 3 ? { ...pose, ...ONE_HAND, staff: [-35, 75 - 10 * i, 0] } : pose,
]);
const spin = spinning(windRight, {
  handR: [0.97, -0.1, 0.1],
  handL: [0.9, 0, -0.2],
  staff: [-85, 0, 0.7],
  pelvis: [5, 0, 0],
});

export const STROKES = { windRight, swingLeft, windLeft, swingRight, windHigh, slam, hurt };
export const STAFF_MOVES = { drawBack, thrust, spin, gather, palm, crouch, rush, skid, still, spent, rise };

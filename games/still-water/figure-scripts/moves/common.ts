// The moves of a figure that fights with its body.
import type { Triple } from '../../../shared/art/kit.js';
import { CONTACT, FOLLOWED } from '../../view/characters/timing.js';
import { type Clip, NEUTRAL } from '../pose.js';
import { blow, cycle, hands, type Keyed, type Wave, windUp } from './keying.js';

export function breathing(depth = 1): Clip {
  return cycle((wave) => ({
    hips: [0.012 * depth * wave(0.25), 0.012 * depth * wave(), 0],
    chest: [-2.5 * depth * wave(0.1), 2 * depth * wave(0.3), 0],
    head: [-2 * depth * wave(0.2), 7 * wave(0.45), depth * wave()],
  }));
}

/** The legs are left to the footwork. The left foot lifts at 0. */
export function walking(
  stance: Keyed,
  { lean = 8, bob = 0.04, sway = 3, twist = 12, swing = 0.35, sink = 0.05 } = {},
): Clip {
  const arm = ([out, up, forward]: Triple, wave: number): Triple => [
    out,
    up + 0.4 * swing * Math.abs(wave),
    forward + swing * wave,
  ];
  return cycle((wave) => ({
    hips: [0.008 * sway * wave(0.55), bob * wave(0, 2) - sink, 0.004 * lean],
    pelvis: [lean, twist * wave(-0.17), -sway * wave(0.55)],
    chest: [0.4 * lean - 40 * bob * wave(0.06, 2), -2 * twist * wave(-0.15), 1.5 * sway * wave(0.6)],
    head: [-50 * bob * wave(0.1, 2), 0, 0.5 * sway * wave(0.7)],
    handL: arm(stance.handL ?? NEUTRAL.handL, wave(-0.13)),
    handR: arm(stance.handR ?? NEUTRAL.handR, wave(0.37)),
  }));
}

/** For one with no legs. */
export function gliding(lean: number, arms = (_: Wave): Keyed => ({})): Clip {
  return cycle((wave) => ({
    ...arms(wave),
    hips: [0.08 * wave(), 0.04 * wave(0, 2), 0.05],
    pelvis: [0.4 * lean, 9 * wave(0.1), -4 * wave()],
    chest: [lean + 3 * wave(0.1, 2), -14 * wave(0.2), 8 * wave(0.15)],
    head: [0, 0, 4 * wave(0.3)],
  }));
}

const ARCHED: Keyed = {
  hips: [0, 0, -0.06],
  pelvis: [-8, 0, 0],
  chest: [-24, 0, 0],
  head: [-35, 0, 0],
  ...hands([0.85, 0.4, -0.1]),
};
const CURLED: Keyed = {
  hips: [0, -0.17, -0.04],
  pelvis: [12, 0, 0],
  chest: [24, 0, 0],
  head: [28, 0, 0],
  ...hands([-0.1, -0.25, 0.45]),
};
const SLUMPED: Keyed = {
  hips: [0, -0.36, -0.08],
  pelvis: [16, 0, 4],
  chest: [26, 0, 6],
  head: [38, 0, 14],
  ...hands([0.35, -0.72, 0.4]),
};

export const HURT: Clip = [
  [0, {}],
  [
    CONTACT,
    {
      hips: [0, -0.04, -0.16],
      pelvis: [-12, 10, 0],
      chest: [-24, 14, -8],
      head: [-34, 18, -10],
      handL: [0.6, 0.15, 0.6],
      handR: [0.7, -0.1, 0.5],
    },
  ],
  [
    FOLLOWED,
    {
      hips: [0, -0.15, -0.12],
      pelvis: [8, 0, 0],
      chest: [20, -8, 4],
      head: [22, -8, 6],
      handL: [-0.15, -0.45, 0.4],
      handR: [0.5, -0.6, 0.3],
    },
  ],
  [1, {}],
];

/** It claws its way out of the ground. */
export const RISE: Clip = [
  [0, { whole: [0, 0, 1.1], ...hands([0.2, 0.9, 0.2]), head: [-30, 0, 0] }],
  [
    0.28,
    { whole: [0, 0, 0.58], handL: [0.4, 0.85, 0.3], handR: [0.7, 0.4, 0.5], chest: [0, 15, 8], head: [-30, 15, 0] },
  ],
  [0.5, { ...CURLED, whole: [0, 0, 0.3], ...hands([0.6, -0.55, 0.5]) }],
  [0.76, { ...ARCHED, ...hands([0.8, -0.1, 0.1]) }],
  [1, {}],
];

export const FALL: Clip = [
  [0, {}],
  [0.14, { ...ARCHED, hips: [0, 0.04, -0.15] }],
  [0.3, { ...ARCHED, hips: [0, -0.05, -0.2], chest: [-32, 10, 8], ...hands([0.7, 0.65, 0]) }],
  [0.6, { ...SLUMPED, whole: [0, 0, 0.04] }],
  [1, { ...SLUMPED, chest: [45, 0, 10], head: [60, 0, 20], whole: [0, 0, 0.5] }],
];

export const SPENT: Clip = cycle((wave) => ({
  ...SLUMPED,
  hips: [0.03 * wave(), -0.36 + 0.02 * wave(0, 2), -0.08],
  chest: [26 - 6 * wave(0.05, 2), 6 * wave(), 6 * wave(0.2)],
  head: [30 - 6 * wave(0.12, 2), 14 * wave(0.1), 14 * wave(0.35)],
}));

export const ROAR: Clip = [
  [0, {}],
  [0.28, CURLED],
  [0.5, { ...ARCHED, whole: [0, 0.08, 0] }],
  [0.7, { ...ARCHED, chest: [-27, 8, 0], head: [-38, 14, 0], ...hands([0.75, 0.6, 0]), whole: [0, 0.1, 0] }],
  [0.85, { ...ARCHED, chest: [-29, -8, 0], head: [-40, -14, 0], ...hands([0.6, 0.75, 0]), whole: [0, 0.1, 0] }],
  [1, { ...ARCHED, hips: [0, 0.05, -0.08], chest: [-33, 0, 0], ...hands([0.4, 0.9, -0.05]), whole: [0, 0.12, 0] }],
];

export const WIND_HIGH = windUp(
  { hips: [0, -0.14, 0], chest: [14, 0, 0], head: [10, 0, 0], ...hands([0.5, -0.7, 0.2]) },
  { hips: [0, 0.02, -0.08], pelvis: [-6, 0, 0], chest: [-18, 0, 0], head: [-14, 0, 0], ...hands([0.25, 0.88, 0.15]) },
  { hips: [0, 0.06, -0.13], pelvis: [-12, 0, 0], chest: [-30, 0, 0], head: [-24, 0, 0], ...hands([0, 0.88, -0.38]) },
);

export const SLAM = blow(
  WIND_HIGH,
  { hips: [0, 0, 0.05], pelvis: [5, 0, 0], chest: [5, 0, 0], head: [0, 0, 0], ...hands([0, 0.55, 0.8]) },
  { hips: [0, -0.3, 0.1], pelvis: [24, 0, 0], chest: [28, 0, 0], head: [20, 0, 0], ...hands([-0.1, -0.72, 0.66]) },
  { hips: [0, -0.37, 0.1], chest: [34, 0, 0], head: [30, 0, 0], ...hands([0.1, -0.66, 0.58]) },
);

export const CROUCH = windUp(
  { hips: [0, 0.03, 0.03], chest: [-12, 0, 0], head: [-14, 0, 0], ...hands([0.6, -0.2, 0.5]) },
  {
    hips: [0, -0.2, -0.2],
    pelvis: [20, -8, 0],
    chest: [16, 0, 0],
    head: [26, 0, 0],
    ...hands([0.55, -0.45, -0.5]),
    footR: [0.1, 0, -0.5],
  },
  { hips: [0, -0.3, -0.32], pelvis: [30, -12, 0], chest: [20, 0, 0], head: [38, 0, 0], ...hands([0.5, 0, -0.8]) },
);

const CHARGING: Keyed = {
  pelvis: [38, 0, 0],
  chest: [16, 0, 0],
  head: [42, 0, 0],
  ...hands([0.4, 0.05, -0.9]),
  toes: [50, 50, 5],
};
const [LEADING, TRAILING]: Triple[] = [
  [0, 0.25, 0.4],
  [0, 0.35, -0.65],
];

/** Two flying bounds. */
export const RUSH: Clip = [0, 0.3, 0.7, 1].map((time, i) => [
  time,
  {
    ...CHARGING,
    hips: [0, i % 3 ? 0 : -0.14, 0.2],
    footL: i < 2 ? LEADING : TRAILING,
    footR: i < 2 ? TRAILING : LEADING,
  },
]);

const BRACED: Keyed = { footL: [0.12, 0, 0.42], footR: [0.12, 0, -0.25] };

export const SKID: Clip = [
  [0, { ...BRACED, hips: [0, -0.15, 0], pelvis: [15, 0, 0] }],
  [
    CONTACT,
    {
      ...BRACED,
      hips: [0, -0.22, -0.14],
      pelvis: [-16, -20, 0],
      chest: [-12, 0, 0],
      head: [-16, 0, 0],
      ...hands([0.8, 0.2, 0.4]),
    },
  ],
  [
    FOLLOWED,
    {
      ...BRACED,
      hips: [0, -0.26, 0.16],
      pelvis: [22, -10, 0],
      chest: [22, 0, 0],
      head: [30, 0, 0],
      ...hands([0.5, -0.6, 0.55]),
    },
  ],
  [0.72, { ...BRACED, hips: [0, -0.16, 0.06], pelvis: [8, 0, 0], chest: [12, 10, 0], head: [10, 24, 10] }],
  [0.86, { hips: [0, -0.05, 0], head: [0, -20, -8] }],
  [1, {}],
];

export const WIND_RIGHT = windUp(
  { chest: [6, 12, 0], handR: [0, -0.4, 0.6] },
  {
    hips: [-0.06, -0.08, -0.08],
    pelvis: [0, -22, 0],
    chest: [-10, -36, -10],
    head: [0, -10, 0],
    handR: [0.8, 0.45, -0.25],
    handL: [-0.1, -0.2, 0.75],
  },
  { pelvis: [-4, -30, 0], chest: [-16, -50, -14], handR: [0.55, 0.55, -0.62] },
);

export const SWING_LEFT = blow(
  WIND_RIGHT,
  { pelvis: [4, -5, 0], chest: [4, -15, 0], handR: [0.85, 0.15, 0.5] },
  {
    hips: [0.04, -0.16, 0.22],
    pelvis: [14, 16, 0],
    chest: [20, 22, 6],
    head: [8, 0, 0],
    handR: [-0.05, -0.4, 0.92],
    handL: [0.7, -0.3, -0.4],
  },
  { pelvis: [16, 30, 0], chest: [26, 48, 10], head: [14, 24, 0], handR: [-0.85, -0.4, 0.3], handL: [0.4, 0.1, -0.8] },
);

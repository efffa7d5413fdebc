// Running, dashing and charging with a staff in hand.
import { CONTACT, FOLLOWED } from '../../../view/characters/timing.js';
import type { Clip } from '../../pose.js';
import { walking } from '../common.js';
import { hands, type Keyed, windUp } from '../keying.js';
import { LEFT_LEADS, ONE_HAND } from './stances.js';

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

export const CHARGE = { crouch, rush, skid };

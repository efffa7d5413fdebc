import { Vector3 } from 'three';
import { ball, paired } from '../clay.js';
import type { Design } from '../design.js';
import { breathing, FALL, HURT, RISE, walking } from '../moves/common.js';
import { blow, hands, type Keyed, windUp, without } from '../moves/keying.js';
import { fade, mix, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { clayLimbs, hand } from './anatomy.js';
import { HORN, ogreFace, STRAW } from './anger-kin.js';
import { rope, skirt, streamer } from './cloth.js';

/** A gravestone, bent round its bearer, with a rope across it. */
function slab(body: Sculpture): void {
  const [stone, edge, carved] = [0x8c949c, 0xb8bec0, 0x2c3038];
  const bent = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z - 0.42 * x * x);
  const [columns, tops] = [
    [-0.64, -0.58, -0.3, 0, 0.26, 0.58, 0.64],
    [0.2, 0.3, 0.45, 0.5, 0.46, 0.24, 0.12],
  ];
  const row = (height: (i: number) => number, z: number): Vector3[] =>
    columns.map((x, i) => bent(x, height(i), i % 6 ? z : 0));
  const rows = [
    row(() => -0.7, -0.07),
    row(() => -0.66, 0.1),
    row(() => -0.2, 0.11),
    row((i) => tops[i] - 0.07, 0.1),
    row((i) => tops[i], 0.05),
    row((i) => tops[i], -0.08),
    row(() => -0.7, -0.07),
  ];
  body.sheet(
    rows,
    ({ band, column, point }) => (band > 2 || column % 5 === 0 ? edge : mix(0x4c5860, stone, point.y + 0.9)),
    'load',
    { isOpen: true, isFaceted: true },
  );
  const cut = (radius: number, color: number, ...points: [number, number][]): void =>
    body.tube(
      points.map(([x, y]) => [...bent(x, y, 0.105).toArray(), radius]),
      color,
      'load',
      { sides: 4, flat: 0.5, across: [0.3, 1, 0] },
    );
  body.both(() => {
    cut(0.04, carved, [0.06, 0.17], [0.22, 0.27], [0.38, 0.29]);
    cut(0.03, carved, [0.14, 0.1], [0.32, 0.13]);
    cut(0.035, carved, [0, -0.02], [0.16, -0.04], [0.28, -0.13]);
  });
  const sag = (x: number): number => -0.3 + 0.3 * x * x;
  body.tube(
    Array.from({ length: 15 }, (_, i) => [
      ...bent(0.095 * (i - 7), sag(0.095 * (i - 7)), i % 14 ? 0.14 : 0).toArray(),
      i % 2 ? 0.058 : 0.04,
    ]),
    STRAW,
    'load',
    { sides: 5, across: [0, 1, 0] },
  );
  for (const [i, x] of [-0.33, 0, 0.33].entries())
    streamer(
      body,
      `paper${i}_`,
      'load',
      [0.03, 0.06, 0.045].map((radius, k) => [...bent(x + 0.04 * (k % 2), sag(x) - 0.15 * k, 0.17).toArray(), radius]),
      0xffffff,
      { flat: 0.15, spring: { hertz: 3, drag: 3, plumb: 0.2 } },
    );
}

/** All stone before, and bare and tender behind. */
export function grudge(): Design {
  const [slate, raw] = [0x56647c, shining(0xffa898, 0.12)];
  const body = new Sculpture({
    hips: 0.5,
    chest: 0.7,
    neck: [0, 1.2, 0.14],
    shoulder: [0.35, 1.05, 0.06],
    arm: 0.3,
    ankle: [0.2, 0.06],
  });
  const { armature } = body;
  const trunk = body.clay(
    [
      ball([0, 0.66, 0.02], [0.34, 0.28, 0.3], slate, 'hips'),
      ball([0, 0.98, 0.04], [0.38, 0.27, 0.27], slate, 'chest'),
      ball([0, 0.98, -0.2], [0.39, 0.35, 0.36], raw, 'chest'),
      ...paired(ball([0.21, 0.06, 0.06], [0.11, 0.065, 0.17], slate, 'footL')),
      ...clayLimbs(armature, 'legs', [0.15, 0.11, 0.085], slate),
      ...clayLimbs(armature, 'arms', [0.14, 0.09, 0.085], slate),
    ],
    0.07,
    1200,
  );
  // An old wound that never closed.
  body.mark(
    trunk,
    [
      [-0.2, 1.18],
      [-0.03, 1.04],
      [0.05, 0.92],
      [0.2, 0.78],
    ],
    0.09,
    shining(0xff6030, 0.8),
    { view: 'back', lift: 0.02 },
  );
  for (const [x, y] of [
    [-0.12, 1.11],
    [0, 1],
    [0.11, 0.87],
  ])
    body.mark(
      trunk,
      [
        [x - 0.09, y - 0.07],
        [x + 0.09, y + 0.07],
      ],
      0.035,
      0x5a2028,
      { view: 'back', lift: 0.03 },
    );
  rope(body, [0.64, 0.35, 0.32], 0.04, STRAW, 'hips');
  skirt(
    body,
    [
      [0.63, 0.34, 0.31],
      [0.5, 0.41, 0.35],
      [0.38, 0.43, 0.37],
    ],
    fade(0x8c7848, STRAW),
    { isShort: true, tatters: 0.07 },
  );
  body.alongArms('hand', 0.13, (side) => hand(body, `hand${side}`, slate, true, 80));
  body.within([0, 1.36, 0.2], 0.2, [-10, 0, 0], () => {
    ogreFace(body, slate, 0x39435a, shining(0xb0e0ff, 0.8), 0x181820, 380);
    body.tube(
      [
        [0.5, 0.7, 0.1, 0.26],
        [0.85, 1.3, 0.1, 0.19],
        [0.7, 1.95, 0.25, 0],
      ],
      HORN,
      'head',
      { smooth: 2 },
    );
    body.tube(
      [
        [-0.5, 0.7, 0.1, 0.26],
        [-0.72, 1.15, 0.1, 0.22],
        [-0.73, 1.17, 0.1, 0],
      ],
      HORN,
      'head',
      { isFaceted: true },
    );
  });
  armature.add('load', 'chest', [0, 0.8, 0.8]);
  body.within([0, 0.8, 0.8], 1, [0, 0, 0], () => slab(body));
  const stance: Keyed = {
    hips: [0, -0.08, -0.2],
    pelvis: [6, 0, 0],
    chest: [6, 0, 0],
    head: [-10, 0, 0],
    ...hands([0.1, -0.28, 0.62]),
    loadAt: [0, 0, 0.2],
    load: [-6, 0, 0],
    footL: [0.08, 0, 0],
    footR: [0.08, 0, -0.3],
  };
  const gather = windUp(
    { hips: [0, 0, 0.1], load: [2, 0, 0] },
    {
      hips: [0, -0.05, -0.3],
      pelvis: [-8, -12, 0],
      chest: [-12, -12, 0],
      ...hands([0.15, -0.1, 0.48]),
      load: [-20, -14, 0],
      footR: [0.1, 0, -0.7],
    },
    { hips: [0, -0.12, -0.45], chest: [-20, -18, 0], ...hands([0.15, 0.1, 0.45]), load: [-30, -20, 0] },
  );
  const palm = blow(
    gather,
    {},
    {
      hips: [0, -0.12, 0.7],
      pelvis: [16, 0, 0],
      chest: [10, 0, 0],
      ...hands([0.05, 0, 0.98]),
      load: [8, 0, 0],
      footL: [0.1, 0, 0.85],
      footR: [0.1, 0, 0],
    },
    { hips: [0, -0.2, 0.8], chest: [20, 0, 0], head: [25, 0, 0], load: [20, 0, 0] },
  );
  const windHigh = windUp(
    { hips: [0, -0.12, 0] },
    { chest: [-14, 0, 0], ...hands([0.1, 0.45, 0.65]), load: [-16, 0, 0] },
    { hips: [0, 0.07, 0], ...hands([0.1, 0.7, 0.55]), load: [-22, 0, 0] },
  );
  const slam = blow(
    windHigh,
    {},
    { hips: [0, -0.22, 0.1], chest: [14, 0, 0], head: [14, 0, 0], ...hands([0.1, -0.25, 0.7]), load: [0, 0, 0] },
    { hips: [0, -0.28, 0.1], head: [26, 0, 0], ...hands([0.1, -0.15, 0.66]) },
  );
  const burdened = (clip: Clip): Clip => without(clip, 'handL', 'handR');
  const walk: Clip = burdened(walking(stance, { lean: 3, bob: 0.08, sway: 8, twist: 7 })).map(([time, pose]) => [
    time,
    { ...pose, load: [-8, 0, 4 * Math.sin(2 * Math.PI * time)], loadAt: [0, 0.08, 0.2] },
  ]);
  const fall: Clip = burdened(FALL).map(([time, pose]) => [
    time,
    { ...pose, load: [-6 + 90 * time ** 2, 0, 0], loadAt: [0, 0, 0.2 + 0.4 * time] },
  ]);
  return {
    sculpture: body,
    scale: 1.3,
    aura: 0xb8d0f0,
    gait: { metresPerSecond: 1.6, stepMetres: 0.58, liftMetres: 0.2, legRadiusMetres: 0.2 },
    stance,
    clips: {
      idle: breathing(1.5),
      walk,
      rise: burdened(RISE),
      hurt: burdened(HURT),
      fall,
      gather,
      palm,
      windHigh,
      slam,
    },
  };
}

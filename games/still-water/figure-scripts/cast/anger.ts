// Anger's kin: coals with fire in their cracks, and one that has gone cold.
import { Vector3 } from 'three';
import { ball, type Clay, hollow, limb, paired } from '../clay.js';
import type { Design } from '../design.js';
import {
  blow,
  breathing,
  CROUCH,
  FALL,
  HURT,
  hands,
  type Keyed,
  RISE,
  ROAR,
  RUSH,
  SKID,
  SLAM,
  SPENT,
  WIND_HIGH,
  walking,
  windUp,
  without,
} from '../moves/common.js';
import { bands, fade, mix, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { clayLimbs, flame, hand } from './anatomy.js';
import { rope, skirt, streamer } from './cloth.js';

const [COAL, SCORCHED, IVORY, STRAW] = [0x3c2a30, 0x7a2c22, 0xf4e6c4, 0xe0c888];
const [LAVA, WHITE_HOT] = [shining(0xff7010), shining(0xffe080)];
const HORN = fade(0x8a6a50, IVORY, IVORY);

type Crack = readonly (readonly [number, number])[];

function cracks(body: Sculpture, clay: Clay, view: 'front' | 'back' | 'top', width: number, ...paths: Crack[]): void {
  for (const path of paths) body.mark(clay, path, width, LAVA, { view, lift: 0.4 * width });
}

/** A scowl with tusks, in a frame where the skull's radius is 1. */
function ogreFace(body: Sculpture, skin: number, brow: number, eye: number, throat: number, triangles: number): void {
  const head = body.clay(
    [
      ball([0, 0.15, 0], [0.92, 0.85, 0.9], skin, 'head'),
      ball([0, -0.55, 0.3], [0.9, 0.6, 0.78], skin, 'head'),
      ball([0, -0.05, 0.95], [0.32, 0.2, 0.22], brow, 'head'),
      ...paired(
        limb([0.14, 0.3, 0.85], [0.72, 0.62, 0.55], [0.17, 0.2], brow, 'head'),
        ball([0.6, -0.15, 0.58], 0.3, skin, 'head'),
        limb([0.85, 0, -0.05], [1.4, 0.4, -0.25], [0.24, 0.07], skin, 'head'),
      ),
      hollow(ball([0, -0.55, 1.02], [0.62, 0.22, 0.34], throat, 'head')),
    ],
    0.16,
    triangles,
  );
  body.both(() => {
    body.mark(
      head,
      [
        [0.17, 0.1],
        [0.72, 0.34],
      ],
      0.28,
      eye,
      { lift: 0.07 },
    );
    body.tube(
      [
        [0.52, -0.75, 0.88, 0.14],
        [0.66, -0.42, 1.08, 0.11],
        [0.72, 0, 1.08, 0],
      ],
      IVORY,
      'head',
      { sides: 5 },
    );
    body.tube(
      [
        [0.18, -0.3, 0.98, 0.13],
        [0.18, -0.58, 1.02, 0],
      ],
      IVORY,
      'head',
      { sides: 4 },
    );
  });
}

/** A live coal on short legs, with a ram's horns. */
export function ember(): Design {
  const body = new Sculpture({
    hips: 0.38,
    chest: 0.46,
    neck: [0, 0.54, 0],
    shoulder: [0.27, 0.52, 0.03],
    arm: 0.16,
    ankle: [0.16, 0.05],
  });
  const { armature } = body;
  body.clay(
    [
      ball([0, 0.43, 0], [0.26, 0.2, 0.23], COAL, 'hips'),
      ball([0, 0.4, 0.1], 0.17, SCORCHED, 'hips'),
      ...clayLimbs(armature, 'legs', [0.1, 0.07, 0.055], COAL),
      ...clayLimbs(armature, 'arms', [0.07, 0.055, 0.06], COAL, SCORCHED),
      ...paired(ball([0.165, 0.05, 0.05], [0.085, 0.055, 0.13], SCORCHED, 'footL')),
    ],
    0.05,
    620,
  );
  body.alongArms('hand', 0.1, (side) => hand(body, `hand${side}`, shining(0xe85010, 0.35), true, 80));
  const head = body.clay(
    [
      ball([0, 0.82, 0.02], [0.38, 0.33, 0.35], COAL, 'head'),
      ball([0, 0.68, 0.1], [0.36, 0.18, 0.3], COAL, 'head'),
      ball([0, 0.8, 0.38], [0.07, 0.045, 0.05], SCORCHED, 'head'),
      ...paired(limb([0.05, 0.93, 0.32], [0.24, 1.04, 0.2], [0.045, 0.06], SCORCHED, 'head')),
    ],
    0.06,
    480,
  );
  body.mark(
    head,
    [
      [-0.26, 0.75],
      [-0.13, 0.69],
      [0.13, 0.69],
      [0.26, 0.75],
    ],
    0.115,
    LAVA,
    { lift: 0.015 },
  );
  body.both(() => {
    body.mark(
      head,
      [
        [0.06, 0.85],
        [0.27, 0.95],
      ],
      0.12,
      WHITE_HOT,
      { lift: 0.018 },
    );
    body.tube(
      [
        [0.12, 0.635, 0.38, 0.035],
        [0.135, 0.75, 0.42, 0],
      ],
      IVORY,
      'head',
      { sides: 4 },
    );
    body.tube(
      [
        [0.22, 1, 0, 0.11],
        [0.42, 1.12, -0.04, 0.11],
        [0.56, 1, 0.08, 0.09],
        [0.52, 0.93, 0.32, 0.065],
        [0.42, 1.04, 0.56, 0],
      ],
      HORN,
      'head',
      { smooth: 3, sides: 7 },
    );
    cracks(
      body,
      head,
      'back',
      0.04,
      [
        [0.03, 1.08],
        [0.14, 0.93],
        [0.08, 0.8],
        [0.2, 0.62],
      ],
      [
        [0.14, 0.93],
        [0.27, 0.88],
        [0.33, 0.74],
      ],
    );
  });
  flame(body, 'Crest', 'head', [0, 1.06, -0.03], 0.78, [-12, 0, 0], 5);
  const tail = streamer(
    body,
    'tail',
    'hips',
    [
      [0, 0.36, -0.18, 0.06],
      [0, 0.3, -0.4, 0.04],
      [0, 0.42, -0.58, 0.03],
      [0, 0.6, -0.62, 0.025],
    ],
    fade(COAL, SCORCHED),
    { flat: 1, sides: 5, spring: { hertz: 3, drag: 2, plumb: 0 } },
  );
  body.bead([0, 0.6, -0.62], 0.05, LAVA, tail);
  flame(body, 'Tail', 'tail1', [0, 0.6, -0.62], 0.3, [0, 0, 0], 1);
  const stance: Keyed = {
    hips: [0, -0.1, 0],
    head: [-12, 0, 0],
    ...hands([0.7, -0.4, 0.35]),
    footL: [0.08, 0, 0],
    footR: [0.08, 0, 0],
  };
  // It swells before it flares.
  const windHigh: Clip = WIND_HIGH.map(([time, pose]) => [
    time,
    { ...pose, ...hands([0.9, 0.8 * time - 0.4, 0]), whole: [0, 0.38 * time, 0] },
  ]);
  const slam = blow(
    windHigh,
    {},
    { hips: [0, -0.42, 0], chest: [10, 0, 0], head: [8, 0, 0], ...hands([0.9, -0.4, 0.2]), whole: [0, -0.12, 0] },
    { hips: [0, -0.3, 0], head: [22, 0, 0], whole: [0, -0.04, 0] },
  );
  const butting = (clip: Clip): Clip =>
    clip.map(([time, pose]) => [time, { ...pose, head: [1.5 * (pose.head?.[0] ?? 0), 0, 0] }]);
  return {
    sculpture: body,
    scale: 1.12,
    aura: 0xff9850,
    gait: { metresPerSecond: 3, stepMetres: 0.55, liftMetres: 0.15, legRadiusMetres: 0.1 },
    stance,
    clips: {
      idle: breathing(3),
      walk: walking(stance, { bob: 0.12, sway: 7, swing: 0.5 }),
      rise: RISE,
      hurt: HURT,
      fall: FALL,
      windHigh,
      slam,
      crouch: butting(CROUCH),
      rush: butting(RUSH),
      skid: SKID,
    },
  };
}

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
      ball([0, 0.94, -0.2], [0.37, 0.36, 0.34], raw, 'chest'),
      ...paired(
        ball([0.14, 0.55, -0.19], 0.19, raw, 'hips'),
        ball([0.21, 0.06, 0.06], [0.11, 0.065, 0.17], slate, 'footL'),
      ),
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
  rope(body, [0.66, 0.35, 0.35, -0.03], 0.04, STRAW, 'hips');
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
  const walk: Clip = burdened(walking(stance, { lean: 3, bob: 0.05, sway: 5, twist: 4 })).map(([time, pose]) => [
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
    gait: { metresPerSecond: 1.6, stepMetres: 0.5, liftMetres: 0.13, legRadiusMetres: 0.2 },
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

/** An ogre with a mane of fire, who is all shoulders and fists. */
export function anger(): Design {
  const body = new Sculpture({
    hips: 0.64,
    chest: 0.88,
    neck: [0, 1.42, 0.14],
    shoulder: [0.46, 1.33, 0],
    arm: 0.38,
    ankle: [0.2, 0.07],
  });
  const { armature } = body;
  const trunk = body.clay(
    [
      ball([0, 0.7, 0], [0.27, 0.2, 0.22], COAL, 'hips'),
      ball([0, 0.88, 0.08], [0.28, 0.24, 0.26], SCORCHED, 'hips'),
      ball([0, 1.2, -0.03], [0.42, 0.3, 0.28], COAL, 'chest'),
      ball([0, 1.42, -0.06], [0.28, 0.17, 0.2], COAL, 'chest'),
      ...paired(
        ball([0.18, 1.2, 0.17], [0.2, 0.15, 0.13], SCORCHED, 'chest'),
        ball([0.5, 1.37, 0], 0.21, COAL, 'upperArmL'),
        ball(armature.placeOf('upperArmL', 0.62), 0.155, COAL, 'upperArmL'),
        ball(armature.placeOf('forearmL', 0.4), 0.16, SCORCHED, 'forearmL'),
        ball([0.21, 0.07, 0.07], [0.12, 0.075, 0.19], COAL, 'footL'),
      ),
      ...clayLimbs(armature, 'arms', [0.14, 0.11, 0.115], COAL, SCORCHED),
      ...clayLimbs(armature, 'legs', [0.16, 0.125, 0.085], COAL),
    ],
    0.055,
    1900,
  );
  for (const x of [1, -1]) {
    const flipped = (...paths: Crack[]): Crack[] => paths.map((path) => path.map(([across, up]) => [x * across, up]));
    cracks(
      body,
      trunk,
      'front',
      0.034,
      ...flipped(
        [
          [0, 1.03],
          [0.14, 1.1],
          [0.2, 1.22],
          [0.35, 1.3],
        ],
        [
          [0, 1.03],
          [0.09, 0.93],
          [0.2, 0.88],
        ],
        [
          [0.44, 1.48],
          [0.56, 1.38],
          [0.58, 1.26],
          [0.7, 1.16],
        ],
      ),
    );
    cracks(
      body,
      trunk,
      'back',
      0.04,
      ...flipped(
        [
          [0, 0.86],
          [0.05, 1.05],
          [0.2, 1.17],
          [0.24, 1.36],
        ],
        [
          [0.2, 1.17],
          [0.4, 1.26],
          [0.52, 1.42],
          [0.64, 1.36],
        ],
      ),
    );
    cracks(
      body,
      trunk,
      'top',
      0.04,
      ...flipped([
        [0.3, 0.02],
        [0.45, 0.09],
        [0.56, -0.03],
        [0.74, 0.03],
      ]),
    );
  }
  body.mark(
    trunk,
    [
      [0, 1.16],
      [0, 0.92],
    ],
    0.13,
    WHITE_HOT,
    { lift: 0.02 },
  );
  body.alongArms('hand', 0.23, (side) => {
    hand(body, `hand${side}`, shining(0xd84010, 0.3), true, 190);
    body.tube(
      [
        [-0.45, 0, 0, 0.5],
        [-0.4, 0, 0, 0.68],
        [0, 0, 0, 0.66],
        [0.05, 0, 0, 0.4],
      ],
      0xd8a840,
      `forearm${side}`,
      { sides: 8, across: [0, 0, 1], isFaceted: true },
    );
  });
  const tiger = ({ column, band }: { column: number; band: number }): number => ((column + band) % 3 ? 0xe8b040 : COAL);
  skirt(
    body,
    [
      [0.76, 0.29, 0.27, 0.02],
      [0.62, 0.37, 0.31, 0.02],
      [0.46, 0.41, 0.34, 0.02],
    ],
    bands(tiger),
    { isShort: true, tatters: 0.08 },
  );
  rope(body, [0.77, 0.31, 0.3, 0.03], 0.055, IVORY, 'hips');
  body.within([0, 1.55, 0.25], 0.235, [-10, 0, 0], () => {
    ogreFace(body, 0xa83424, COAL, WHITE_HOT, LAVA, 560);
    body.both(() =>
      body.tube(
        [
          [0.5, 0.65, 0.15, 0.3],
          [1.25, 1.05, 0.2, 0.3],
          [1.65, 1.8, 0.5, 0.2],
          [1.3, 2.6, 0.95, 0],
        ],
        HORN,
        'head',
        { smooth: 3, sides: 7 },
      ),
    );
  });
  flame(body, 'Crest', 'head', [0, 1.66, 0.08], 0.85, [-18, 0, 0], 5);
  body.both((side) => flame(body, side, 'chest', [0.27, 1.46, -0.12], 0.62, [-25, 0, -28], 4));
  const stance: Keyed = {
    hips: [0, -0.1, -0.05],
    pelvis: [6, 0, 0],
    chest: [10, 0, 0],
    head: [-14, 0, 0],
    ...hands([0.36, -0.72, 0.3]),
    footL: [0.18, 0, 0.08],
    footR: [0.18, 0, -0.1],
    toes: [0, 0, 22],
  };
  return {
    sculpture: body,
    scale: 1.9,
    aura: 0xff9050,
    gait: { metresPerSecond: 2.8, stepMetres: 1, liftMetres: 0.3, legRadiusMetres: 0.33 },
    stance,
    clips: {
      idle: breathing(2.2),
      walk: walking(stance, { bob: 0.06, sway: 5, twist: 9 }),
      rise: RISE,
      fall: FALL,
      spent: SPENT,
      roar: ROAR,
      windHigh: WIND_HIGH,
      slam: SLAM,
      crouch: CROUCH,
      rush: RUSH,
      skid: SKID,
    },
  };
}

import { MathUtils, Vector3 } from 'three';
import { ball, limb, paired } from '../clay.js';
import type { Design } from '../design.js';
import { breathing, FALL, HURT, RISE, walking } from '../moves/common.js';
import { blow, hands, type Keyed, windUp, without } from '../moves/keying.js';
import { fade, mix, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { clayLimbs, hand } from './anatomy.js';
import { HORN, ogreFace, STRAW } from './anger-kin.js';
import { rope, skirt, streamer } from './cloth.js';

const COLD_FIRE = shining(0x70d0ff, 0.8);
/** Its front is this far from its axis, and it goes round to each side nearly as far as the rules guard. */
const SLAB = { radius: 0.76, thickness: 0.23, front: 0.16, halfDegrees: 76, foot: -0.66 };

/** So many degrees round the slab, and so far out from its face. */
function onSlab(degrees: number, y: number, out = 0): Vector3 {
  const point = new Vector3().setFromCylindricalCoords(SLAB.radius + out, MathUtils.degToRad(degrees), y);
  return point.setZ(point.z + SLAB.front - SLAB.radius);
}

/** A gravestone, bent round its bearer, with a rope across it. From above, its pale top is an arc on the side that is guarded. */
function slab(body: Sculpture): void {
  const [stone, top, inside, carved] = [0xa8aca4, shining(0xf4f0dc, 0.14), 0x30343c, 0x1c2028];
  const { thickness, halfDegrees, foot } = SLAB;
  const heights = [0.2, 0.36, 0.54, 0.64, 0.52, 0.38, 0.14];
  const sections = heights.map((height, i) => {
    const degrees = (halfDegrees * (i - 3)) / 3;
    return [
      onSlab(degrees, foot, 0.03),
      onSlab(degrees, height - 0.07, 0.03),
      onSlab(degrees, height, -0.03),
      onSlab(degrees, height, -thickness),
      onSlab(degrees, foot, -thickness),
    ];
  });
  const cap = (section: Vector3[]): Vector3[] => section.map(() => section[0].clone().lerp(section[3], 0.5));
  body.sheet(
    [cap(sections[0]), ...sections, cap(sections[6])],
    ({ band, column, point }) =>
      column === 1 || column === 2 ? top : column > 2 && band % 7 ? inside : mix(0x56605c, stone, point.y + 0.85),
    'load',
    { isFaceted: true },
  );
  const cut = (radius: number, color: number, ...points: [degrees: number, y: number][]): void =>
    body.tube(
      points.map(([degrees, y]) => [...onSlab(degrees, y, 0.025).toArray(), radius]),
      color,
      'load',
      { sides: 4, flat: 0.5, across: [0.3, 1, 0] },
    );
  body.both(() => {
    cut(0.055, carved, [5, 0.24], [25, 0.37], [42, 0.3]);
    cut(0.05, COLD_FIRE, [10, 0.13], [25, 0.2], [36, 0.18]);
    cut(0.045, carved, [0, -0.01], [22, -0.04], [36, -0.15]);
  });
  const sag = (degrees: number): number => -0.33 + 0.2 * (degrees / halfDegrees) ** 2;
  body.tube(
    Array.from({ length: 15 }, (_, i) => {
      const degrees = 11.4 * (i - 7);
      return [...onSlab(degrees, sag(degrees), i % 14 ? 0.05 : -0.12).toArray(), i % 2 ? 0.07 : 0.05];
    }),
    STRAW,
    'load',
    { sides: 4, across: [0, 1, 0] },
  );
  for (const [i, degrees] of [-45, 0, 45].entries())
    streamer(
      body,
      `paper${i}_`,
      'load',
      [0.035, 0.075, 0.05].map((radius, k) => [
        ...onSlab(degrees + 3 * (k % 2), sag(degrees) - 0.14 * k, 0.09).toArray(),
        radius,
      ]),
      0xffffff,
      { flat: 0.15, across: [1, 0, -degrees / 45], spring: { hertz: 3, drag: 3, plumb: 0.2 } },
    );
}

/** All stone before, and bare and tender behind. */
export function grudge(): Design {
  const [slate, raw] = [0x3a7ca0, shining(0xf08868, 0.14)];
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
      ...paired(
        ball([0.17, 1.03, -0.17], [0.19, 0.22, 0.17], raw, 'chest'),
        ball([0.4, 1.1, 0.02], 0.18, slate, 'upperArmL'),
      ),
      limb([0, 0.95, -0.16], [0, 0.72, -0.13], [0.18, 0.18], raw, 'chest'),
      ...paired(ball([0.21, 0.06, 0.06], [0.11, 0.065, 0.17], slate, 'footL')),
      ...clayLimbs(armature, 'legs', [0.15, 0.11, 0.085], slate),
      ...clayLimbs(armature, 'arms', [0.14, 0.09, 0.085], slate),
    ],
    0.07,
    1100,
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
    0.13,
    shining(0xff4818, 0.9),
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
  body.within([0, 1.42, 0.12], 0.235, [-10, 0, 0], () => {
    ogreFace(body, slate, 0x1c3450, COLD_FIRE, 0x181820, 380);
    body.tube(
      [
        [0.5, 0.7, 0.1, 0.26],
        [1.15, 1.25, 0.1, 0.24],
        [1.1, 2.05, 0.5, 0],
      ],
      HORN,
      'head',
      { smooth: 2 },
    );
    body.tube(
      [
        [-0.5, 0.7, 0.1, 0.26],
        [-1, 1.15, 0.1, 0.26],
        [-1.02, 1.17, 0.1, 0],
      ],
      HORN,
      'head',
      { isFaceted: true },
    );
  });
  armature.add('load', 'chest', [0, 0.8, 0.8]);
  body.within([0, 0.8, 0.8], 1, [0, 0, 0], () => slab(body));
  const stance: Keyed = {
    hips: [0, -0.08, -0.42],
    pelvis: [6, 0, 0],
    chest: [6, 0, 0],
    head: [-10, 0, 0],
    ...hands([-0.08, -0.3, 0.66]),
    loadAt: [0, 0, 0.2],
    load: [-4, 0, 0],
    footL: [0.08, 0, -0.2],
    footR: [0.08, 0, -0.55],
  };
  const gripping = (up: number, forward: number): Keyed => hands([-0.08, up, forward]);
  // It swings the slab back over its shoulder, and then throws its whole weight after it.
  const gather = windUp(
    { hips: [0, -0.08, 0.16], chest: [10, 0, 0], load: [6, 0, 0] },
    {
      hips: [0, 0, -0.3],
      pelvis: [-10, -20, 0],
      chest: [-14, -22, 0],
      handL: [-0.4, 0.1, 0.6],
      handR: [0.3, 0.15, 0.6],
      load: [-20, -28, -6],
      footR: [0.1, 0, -0.95],
    },
    {
      hips: [0, -0.12, -0.5],
      chest: [-24, -32, 0],
      handL: [-0.5, 0.35, 0.55],
      handR: [0.4, 0.4, 0.6],
      load: [-32, -40, -10],
      footL: [0.1, 0.3, -0.2],
    },
  );
  const palm = blow(
    gather,
    { hips: [0, -0.05, 0.3], load: [-8, -15, 0] },
    {
      hips: [0, -0.12, 0.9],
      pelvis: [18, 0, 0],
      chest: [10, 0, 0],
      ...gripping(0.1, 0.98),
      load: [6, 0, 0],
      footL: [0.1, 0, 0.85],
      footR: [0.1, 0, -0.1],
    },
    { hips: [0, -0.2, 1.05], chest: [22, 8, 0], head: [30, 0, 0], ...gripping(0.2, 0.95), load: [20, 10, 0] },
  );
  const windHigh = windUp(
    { hips: [0, -0.25, 0], chest: [12, 0, 0], head: [14, 0, 0], ...gripping(-0.1, 0.66) },
    { chest: [-16, 0, 0], head: [-16, 0, 0], ...gripping(0.65, 0.7), load: [-24, 0, 0], loadAt: [0, 0.15, 0.2] },
    { hips: [0, 0.08, -0.1], chest: [-26, 0, 0], ...gripping(0.9, 0.42), load: [-48, 0, 0], loadAt: [0, 0.3, 0.2] },
  );
  const slam = blow(
    windHigh,
    { hips: [0, 0.05, 0.1], chest: [0, 0, 0], ...gripping(0.5, 0.8), load: [-14, 0, 0] },
    { hips: [0, -0.3, 0.2], chest: [18, 0, 0], head: [20, 0, 0], ...gripping(-0.1, 0.8), load: [4, 0, 0] },
    { hips: [0, -0.42, 0.2], chest: [24, 0, 0], head: [36, 0, 0], ...gripping(0.08, 0.75), load: [10, 0, 3] },
  );
  const burdened = (clip: Clip): Clip => without(clip, 'handL', 'handR');
  // It walks the slab along on one corner and then the other, a little after its own step.
  const walk: Clip = burdened(walking(stance, { lean: 3, bob: 0.11, sway: 11, twist: 9 })).map(([time, pose]) => {
    const rock = Math.sin(2 * Math.PI * (time - 0.12));
    return [time, { ...pose, load: [-7, 7 * rock, 8 * rock], loadAt: [0, 0.08 + 0.05 * Math.abs(rock), 0.2] }];
  });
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

// Parts that several figures have.
import type { Triple } from '../../../shared/art/kit.js';
import type { Armature } from '../armature.js';
import { type Blob, ball, limb, paired } from '../clay.js';
import { fade, type Paint, shining } from '../paint.js';
import type { Sculpture, Station } from '../sculpture.js';

/** At the root, the middle joint and the end. */
type Radii = readonly [number, number, number];

export function clayLimbs(
  armature: Armature,
  kind: 'arms' | 'legs',
  [root, middle, end]: Radii,
  color: number,
  endColor = color,
): Blob[] {
  const [upper, lower] = kind === 'arms' ? ['upperArmL', 'forearmL'] : ['thighL', 'shinL'];
  return paired(
    limb(armature.placeOf(upper), armature.placeOf(upper, 1), [root, middle], color, upper),
    limb(armature.placeOf(lower), armature.placeOf(lower, 1), [middle, end], endColor, lower),
  );
}

/** Too thin for clay, with a knob at the joint. */
export function bonyLimbs(body: Sculpture, kind: 'arms' | 'legs', [root, middle, end]: Radii, paint: Paint): void {
  const { armature } = body;
  const [upper, lower] = kind === 'arms' ? ['upperArm', 'forearm'] : ['thigh', 'shin'];
  const at = (bone: string, fraction: number, radius: number): Station => [
    ...armature.placeOf(`${bone}L`, fraction),
    radius,
  ];
  const stations = [
    at(upper, -0.15, 0),
    at(upper, 0, root),
    at(upper, 0.35, root),
    at(upper, 0.85, 0.75 * middle),
    at(lower, 0, 1.2 * middle),
    at(lower, 0.15, 0.85 * middle),
    at(lower, 0.35, middle),
    at(lower, 1.03, end),
  ];
  body.both((side) => body.tube(stations, paint, armature.near(upper + side, lower + side), { across: [0, 0, 1] }));
}

/** In the frame of `alongArms`. The palm is about 1 long. */
export function hand(body: Sculpture, bone: string, color: number, isFist: boolean, triangles = 110): void {
  const fingers = [-0.42, -0.14, 0.14, 0.42].flatMap((z) =>
    isFist
      ? [limb([1.15, 0.12, z], [1.2, -0.4, z], [0.24, 0.21], color, bone)]
      : [limb([0.9, 0, 0.9 * z], [1.8 - 0.8 * z * z, -0.18, 1.15 * z], [0.19, 0.15], color, bone)],
  );
  body.clay(
    [
      limb([-0.7, 0, 0], [0.2, 0, 0], [0.36, 0.33], color, bone),
      ball([0.65, isFist ? -0.1 : 0, 0], [0.6, isFist ? 0.48 : 0.27, 0.58], color, bone),
      limb([0.35, -0.1, 0.4], isFist ? [0.95, -0.45, 0.62] : [0.95, -0.2, 0.95], [0.25, 0.17], color, bone),
      ...fingers,
    ],
    0.12,
    triangles,
  );
}

/** A long thin hand, in the same frame. */
export function claw(body: Sculpture, bone: string, paint: Paint, length = 1.6, curl = 0.5): void {
  body.tube(
    [
      [-0.2, 0, 0, 0.2],
      [0.35, 0, 0, 0.42],
      [0.85, 0, 0, 0.5],
      [1, 0, 0, 0],
    ],
    paint,
    bone,
    { flat: 0.45, across: [0, 0, 1], sides: 4 },
  );
  for (const [x, z, spread, reach] of [
    [0.8, -0.34, -0.4, 0.8],
    [0.85, -0.11, -0.13, 1],
    [0.85, 0.11, 0.13, 1.05],
    [0.8, 0.34, 0.4, 0.92],
    [0.3, 0.3, 1.2, 0.55],
  ]) {
    const at = (fraction: number, y: number, radius: number): Station => [
      x + fraction * reach * length,
      y * curl,
      z + fraction * reach * length * spread,
      radius,
    ];
    body.tube([at(0, 0, 0.15), at(0.55, 0.2, 0.14), at(1, -0.8, 0)], paint, bone, { sides: 3, across: [0, 0, 1] });
  }
}

const FIRE = fade(shining(0xffd060), shining(0xff9018), shining(0xf04808), shining(0xb01c04, 0.8));

/** Tongues of fire on a spring bone, which the game scales by the heat. */
export function flame(
  body: Sculpture,
  name: string,
  parent: string,
  base: Triple,
  height: number,
  degrees: Triple = [0, 0, 0],
  tongues = 3,
): void {
  body.within(base, height, degrees, () => {
    const skin = body.chain(
      `flame${name}`,
      parent,
      [
        [0, 0, 0],
        [0, 0.45, 0],
        [0, 1, 0],
      ],
      { hertz: 2.6, drag: 5, weight: -0.7 },
    );
    for (let i = 0; i < tongues; i++)
      body.within([0, 0, 0], i ? 0.72 - 0.04 * i : 1, [i ? 30 : 0, 70 + (360 * i) / Math.max(1, tongues - 1), 0], () =>
        body.tube(
          [
            [0, -0.05, 0, 0.1],
            [0, 0.2, 0.05, 0.21],
            [0.02, 0.48, -0.03, 0.14],
            [-0.02, 0.74, 0.04, 0.07],
            [0, 1, -0.07, 0],
          ],
          FIRE,
          skin,
          { sides: 5 },
        ),
      );
  });
}

// The one man, at any age.
import type { Triple } from '../../../shared/art/kit.js';
import { ball, limb, paired } from '../clay.js';
import { bands, mix } from '../paint.js';
import { Sculpture } from '../sculpture.js';
import { hand } from './anatomy.js';

export const [SAFFRON, LINEN, INK] = [0xf5a020, 0xf2ead6, 0x1c1618];

/** His legs, feet and hands, and a bone for the staff. */
export function person(skin: number, trousers: number, shins: number, feet: number): Sculpture {
  const body = new Sculpture({
    hips: 0.84,
    chest: 1.02,
    neck: [0, 1.42, 0.01],
    shoulder: [0.21, 1.33, 0],
    arm: 0.27,
    ankle: [0.11, 0.08],
  });
  const { armature } = body;
  armature.add('staff', 'handR', armature.placeOf('handR', 0.7));
  body.both((side) => {
    body.tube(
      [
        [0.09, 0.88, 0, 0.09],
        [0.11, 0.62, 0, 0.1],
        [0.11, 0.47, 0.005, 0.092],
        [0.11, 0.38, 0, 0.066],
        [0.11, 0.345, 0, 0.07],
        [0.11, 0.26, -0.008, 0.066],
        [0.11, 0.13, 0, 0.046],
        [0.11, 0.08, 0, 0.048],
      ],
      bands(trousers, trousers, trousers, INK, shins, shins, INK),
      armature.near(`thigh${side}`, `shin${side}`),
      { sides: 7 },
    );
    body.tube(
      [
        [0.11, 0.05, -0.08, 0],
        [0.11, 0.06, -0.045, 0.055],
        [0.11, 0.055, 0.05, 0.06],
        [0.115, 0.04, 0.14, 0.052],
        [0.115, 0.03, 0.185, 0],
      ],
      feet,
      `foot${side}`,
      { flat: 0.8 },
    );
    body.within([0.113, 0, 0.05], 1, [0, 0, 0], () =>
      body.lathe(
        [
          [0.022, 0],
          [0.022, 0.07, 0.15],
          [0, 0.07, 0.15],
          [0, 0],
        ],
        0x8a6a38,
        `foot${side}`,
        { sides: 8 },
      ),
    );
  });
  body.alongArms('hand', 0.082, (side) => hand(body, `hand${side}`, skin, side === 'R'));
  return body;
}

/** Builds in a frame where the skull's radius is 1. */
export function onHead(body: Sculpture, build: () => void): void {
  body.within([0, 1.61, 0.03], 0.195, [-8, 0, 0], build);
}

/** The long ears, the nose and the heavy brows never change. The scar comes with the war. */
export function face(body: Sculpture, skin: number, brows: number, age: 'boy' | 'man' | 'elder'): void {
  const flushed = mix(skin, 0xd05838, 0.3);
  const isElder = age === 'elder';
  const head = body.clay(
    [
      ball([0, 0.15, -0.05], [0.9, 0.9, 0.98], skin, 'head'),
      ball([0, -0.42, 0.2], [age === 'boy' ? 0.6 : 0.66, 0.58, 0.66], skin, 'head'),
      limb([0, -0.5, -0.15], [0, -1.25, -0.15], [0.42, 0.48], skin, 'chest'),
      limb([0, 0.1, 0.86], [0, -0.24, 1.02], [0.09, 0.17], flushed, 'head'),
      ...paired(
        ball([0.42, -0.24, 0.55], 0.26, flushed, 'head'),
        limb([0.15, 0.24, 0.78], [0.52, 0.28, 0.62], [0.13, 0.13], skin, 'head'),
        ball([0.95, -0.02, -0.05], [0.16, 0.28, 0.2], flushed, 'head'),
        ball([0.9, -0.36, 0], [0.12, 0.2, 0.13], flushed, 'head'),
      ),
    ],
    0.16,
    760,
  );
  const crease = mix(skin, 0x603020, 0.5);
  body.both(() => {
    if (isElder) {
      body.mark(
        head,
        [
          [0.18, 0.04],
          [0.38, -0.03],
          [0.6, 0.03],
        ],
        0.1,
        INK,
      );
      body.tube(
        [
          [0.12, 0.24, 0.92, 0.05],
          [0.38, 0.32, 0.88, 0.13],
          [0.68, 0.22, 0.72, 0.11],
          [0.88, -0.08, 0.58, 0],
        ],
        brows,
        'head',
        { sides: 5 },
      );
    } else {
      body.mark(
        head,
        [
          [0.17, 0],
          [0.6, 0.06],
        ],
        0.21,
        LINEN,
        { lift: 0.03 },
      );
      body.mark(
        head,
        [
          [0.36, -0.1],
          [0.36, 0.15],
        ],
        0.2,
        INK,
        { lift: 0.055 },
      );
      const [inner, outer] = age === 'boy' ? [0.36, 0.22] : [0.17, 0.38];
      body.tube(
        [
          [0.12, inner, 0.92, 0.06],
          [0.4, 0.3, 0.86, 0.1],
          [0.72, outer, 0.62, 0],
        ],
        brows,
        'head',
        { sides: 4 },
      );
    }
  });
  body.mark(
    head,
    [
      [-0.24, -0.6],
      [0, -0.55],
      [0.24, -0.6],
    ],
    0.08,
    mix(crease, INK, 0.5),
  );
  if (age !== 'boy')
    body.mark(
      head,
      [
        [0.3, 0.9],
        [0.46, 0.45],
        [0.56, -0.3],
      ],
      0.1,
      0xa83c30,
    );
  if (isElder)
    for (const y of [0.52, 0.66])
      body.mark(
        head,
        [
          [-0.42, y - 0.03],
          [-0.1, y + 0.02],
          [0.24, y],
        ],
        0.045,
        crease,
      );
}

/** In the frame of `onHead`. Its ends hang so far below the nose. */
export function moustache(body: Sculpture, color: number, droop: number): void {
  body.both(() =>
    body.tube(
      [
        [0.02, -0.42, 0.98, 0.06],
        [0.26, -0.5, 0.92, 0.1],
        [0.46, -0.42 - droop, 0.8, 0],
      ],
      color,
      'head',
      { sides: 4, smooth: 2 },
    ),
  );
}

/** Builds in a frame where the staff runs up the Y axis from the fist. */
export function onStaff(body: Sculpture, build: () => void): void {
  body.within(body.armature.placeOf('staff'), 1, [90, 0, 0], build);
}

/** The left lapel crosses over the right. */
export function collar(body: Sculpture, color: number, depth = 0.17): void {
  for (const [x, end] of [
    [1, [-0.09, 1.08, depth + 0.005]],
    [-1, [0.02, 1.22, depth]],
  ] as [number, Triple][])
    body.tube(
      [
        [0, 1.45, -0.1, 0.04],
        [0.11 * x, 1.43, -0.01, 0.042],
        [0.075 * x, 1.34, depth - 0.04, 0.04],
        [...end, 0.034],
      ],
      color,
      'chest',
      { sides: 4, smooth: 2, flat: 0.55, across: [0, 1, 0] },
    );
}

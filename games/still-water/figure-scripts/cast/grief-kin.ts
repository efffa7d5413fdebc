import { ball, limb, paired } from '../clay.js';
import { cycle } from '../moves/keying.js';
import { mix, type Paint, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import type { Sculpture } from '../sculpture.js';

export const [PALLOR, SILK, HAIR, INDIGO, RIVER, PLUM] = [0xeef0f4, 0xf4f4f0, 0x222a44, 0x2c4088, 0x4888d0, 0x5c3478];
export const TEARS = shining(0x68c8ff, 0.7);
export const WET_HAIR = { hertz: 1.8, drag: 3, plumb: 0.9 };

/** Shut eyes that run, in a frame where the skull's radius is 1. */
export function weepingFace(body: Sculpture, triangles: number): void {
  const head = body.clay(
    [
      ball([0, 0.1, 0], [0.85, 0.95, 0.88], PALLOR, 'head'),
      ball([0, -0.48, 0.2], [0.58, 0.62, 0.6], PALLOR, 'head'),
      limb([0, 0.1, 0.8], [0, -0.28, 0.92], [0.06, 0.12], PALLOR, 'head'),
      limb([0, -0.6, -0.15], [0, -1.4, -0.25], [0.34, 0.4], PALLOR, 'chest'),
      ...paired(ball([0.36, -0.3, 0.48], 0.28, mix(PALLOR, RIVER, 0.15), 'head')),
    ],
    0.18,
    triangles,
  );
  body.both(() => {
    body.mark(
      head,
      [
        [0.15, 0.1],
        [0.38, -0.02],
        [0.64, -0.02],
      ],
      0.12,
      HAIR,
    );
    body.mark(
      head,
      [
        [0.12, 0.5],
        [0.52, 0.3],
      ],
      0.13,
      HAIR,
    );
    body.mark(
      head,
      [
        [0.38, -0.06],
        [0.4, -0.45],
        [0.32, -0.88],
      ],
      0.17,
      TEARS,
    );
  });
  body.mark(
    head,
    [
      [-0.22, -0.7],
      [0, -0.6],
      [0.22, -0.7],
    ],
    0.14,
    0x50305c,
  );
}

/** In the same frame. The further back it is tipped, the more brow shows. */
export function crownOfHair(body: Sculpture, tippedDegrees: number, paint: Paint = HAIR): void {
  body.within([0, 0.14, -0.11], 1, [-tippedDegrees, 0, 0], () =>
    body.lathe(
      [
        [1.1, 0],
        [0.95, 0.55],
        [0.52, 0.95],
        [0, 1.08],
        [-0.25, 0.98],
      ],
      paint,
      'head',
    ),
  );
}

/** A kimono's body, from the neck to the sash. */
export function bodice(body: Sculpture, paint: Paint, lapel: number, sash: number): void {
  const { hips, neck, shoulder } = body.armature.proportions;
  const [width, top, waist] = [shoulder[0], shoulder[1], hips + 0.1];
  body.lathe(
    [
      [neck[1] + 0.02, 0.35 * width, 0.35 * width, neck[2]],
      [top + 0.03, 0.95 * width, 0.65 * width, neck[2] / 2],
      [top - 0.12, 1.05 * width, 0.82 * width],
      [waist, 0.9 * width, 0.8 * width],
    ],
    paint,
    body.armature.near('hips', 'chest'),
  );
  body.lathe(
    [
      [waist + 0.14, 0.85 * width, 0.75 * width],
      [waist + 0.13, 1.05 * width, 0.92 * width],
      [waist - 0.03, 1.05 * width, 0.92 * width],
      [waist - 0.04, 0.85 * width, 0.75 * width],
    ],
    sash,
    'hips',
  );
  body.both(() =>
    body.tube(
      [
        [0.45 * width, neck[1], 0, 0.16 * width],
        [0.36 * width, top - 0.04, 0.72 * width, 0.18 * width],
        [-0.05 * width, waist + 0.12, 0.85 * width, 0.15 * width],
      ],
      lapel,
      'chest',
      { sides: 4, smooth: 2, flat: 0.5 },
    ),
  );
}

export function sobbing(depth: number): Clip {
  return cycle((wave) => ({
    hips: [0.02 * wave(), 0.01 * wave(0, 3), 0],
    chest: [depth * (wave(0, 3) + wave(0.2)), 0, 3 * wave()],
    head: [1.5 * depth * wave(0.04, 3), 0, 5 * wave(0.15)],
  }));
}

import { ball, type Clay, hollow, limb, paired } from '../clay.js';
import { fade, shining } from '../paint.js';
import type { Sculpture } from '../sculpture.js';

export const [COAL, SCORCHED, IVORY, STRAW] = [0x48323a, 0x8a3226, 0xf4e6c4, 0xe0c888];
export const [LAVA, WHITE_HOT] = [shining(0xff7010), shining(0xffe080)];
export const HORN = fade(0x8a6a50, IVORY, IVORY);

export type Crack = readonly (readonly [number, number])[];

export function cracks(
  body: Sculpture,
  clay: Clay,
  view: 'front' | 'back' | 'top',
  width: number,
  ...paths: Crack[]
): void {
  for (const path of paths) body.mark(clay, path, width, LAVA, { view, lift: 0.4 * width });
}

/** A scowl with tusks, in a frame where the skull's radius is 1. */
export function ogreFace(
  body: Sculpture,
  skin: number,
  brow: number,
  eye: number,
  throat: number,
  triangles: number,
): void {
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

import type { Clay } from '../clay.js';
import { cycle, wrists } from '../moves/keying.js';
import { fade, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import type { Sculpture } from '../sculpture.js';

export const [NIGHT, DUSK, VOID] = [0x3c2454, shining(0x8650bc, 0.15), 0x08060e];
export const [BONE, FOXFIRE, LILAC] = [shining(0xece8e4, 0.17), shining(0xa0ff70), shining(0xd8c4f0, 0.16)];
export const LIMB = fade(NIGHT, DUSK, BONE);

/** A hollow with a spark in it, on a mask that is 2 wide. */
export function staringEye(
  body: Sculpture,
  mask: Clay,
  from: readonly [number, number],
  to: readonly [number, number],
  width: number,
): void {
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  body.mark(mask, [from, to], width, VOID, { lift: 0.06 });
  body.mark(
    mask,
    [
      [x, y - 0.42 * width],
      [x, y + 0.42 * width],
    ],
    0.55 * width,
    FOXFIRE,
    { lift: 0.1 },
  );
}

export function talons(body: Sculpture, x: number, length: number): void {
  body.both((side) => {
    for (const degrees of [-35, 0, 35, 180])
      body.within([x, 0, 0], length * (degrees > 90 ? 0.55 : 1), [0, degrees, 0], () =>
        body.tube(
          [
            [0, 0.2, -0.05, 0.14],
            [0, 0.2, 0.55, 0.11],
            [0, 0, 1, 0],
          ],
          BONE,
          `foot${side}`,
          { sides: 4 },
        ),
      );
  });
}

/** It hides its face. */
export function cowering(sink: number): Clip {
  return cycle((wave) => ({
    hips: [0.02 * wave(0.06, 4), -sink, -0.16],
    pelvis: [-6, 12, 0],
    chest: [16, 14 + 4 * wave(0.06, 4), 0],
    head: [42, 30 + 14 * wave(), 8 * wave(0.06, 4)],
    handL: [-0.2, 0.3, 0.42],
    handR: [-0.25, 0.12, 0.5],
    ...wrists([80, 50, 0]),
  }));
}

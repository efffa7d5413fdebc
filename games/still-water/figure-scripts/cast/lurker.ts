import { ball, limb, paired } from '../clay.js';
import type { Design } from '../design.js';
import { FALL, HURT, RISE, SKID, walking } from '../moves/common.js';
import { cycle, hands, type Keyed, shallow, windUp, wrists } from '../moves/keying.js';
import { fade, mix } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { bonyLimbs, claw } from './anatomy.js';
import { streamer } from './cloth.js';
import { BONE, cowering, DUSK, LILAC, LIMB, NIGHT, staringEye, talons, VOID } from './fear-kin.js';

/** It goes on all fours under a cape of reeds, as if it were a tussock. */
export function lurker(): Design {
  const body = new Sculpture({
    hips: 0.82,
    chest: 1,
    neck: [0, 1.42, 0.03],
    shoulder: [0.19, 1.32, 0],
    arm: 0.42,
    ankle: [0.12, 0.06],
  });
  const trunk = body.armature.near('hips', 'chest');
  body.lathe(
    [
      [1.52, 0.05],
      [1.4, 0.07],
      [1.33, 0.21, 0.14],
      [1.15, 0.19, 0.16],
      [0.98, 0.1, 0.09],
      [0.84, 0.17, 0.13],
      [0.72, 0],
    ],
    NIGHT,
    trunk,
    { sides: 10 },
  );
  bonyLimbs(body, 'arms', [0.055, 0.045, 0.03], LIMB);
  bonyLimbs(body, 'legs', [0.085, 0.055, 0.032], LIMB);
  talons(body, 0.12, 0.26);
  body.alongArms('hand', 0.125, (side) => claw(body, `hand${side}`, BONE, 2.1));
  for (const [row, y] of [1.38, 1.22, 1.05, 0.88].entries()) {
    const skin = body.chain(
      `reeds${row}_`,
      row < 3 ? 'chest' : 'hips',
      [
        [0, y, -0.08],
        [0, y - 0.3, -0.45],
      ],
      { hertz: 3.4, drag: 3 },
    );
    for (let i = -3; i <= 3; i++)
      body.within(
        [0.035 * i, y, -0.04],
        0.62 - 0.05 * row + 0.07 * Math.sin(5 * i + 2 * row),
        [12 - 13 * row, -25 * i + 8 * (row % 2) - 4, 0],
        () =>
          body.tube(
            [
              [0, 0, 0, 0.1],
              [0, -0.08, -0.45, 0.13],
              [0, -0.42, -1, 0],
            ],
            fade(NIGHT, (i + row) % 2 ? mix(DUSK, LILAC, 0.5) : DUSK, LILAC),
            skin,
            { sides: 4, flat: 0.35 },
          ),
      );
  }
  body.within([0, 1.58, 0.16], 0.235, [0, 0, 0], () => {
    body.bead([0, 0.1, -0.4], 0.85, NIGHT, 'head', 8);
    const mask = body.clay(
      [
        ball([0, 0.1, 0], [0.95, 0.85, 0.65], BONE, 'head'),
        limb([0, -0.15, 0.3], [0, -0.6, 1.25], [0.48, 0.17], BONE, 'head'),
        ...paired(limb([0.5, -0.2, 0], [1.15, -0.45, -0.15], [0.4, 0.08], BONE, 'head')),
      ],
      0.25,
      360,
    );
    body.bead([0, -0.58, 1.38], 0.15, VOID, 'head');
    body.both(() => {
      staringEye(body, mask, [0.2, 0.08], [0.82, 0.42], 0.42);
      body.mark(
        mask,
        [
          [0.1, -0.68],
          [0.42, -0.55],
          [0.8, -0.28],
        ],
        0.13,
        VOID,
        { lift: 0.05 },
      );
    });
    body.mark(
      mask,
      [
        [0, 0.85],
        [0, 0.35],
      ],
      0.2,
      DUSK,
    );
    body.both((side) =>
      streamer(
        body,
        `ear${side}`,
        'head',
        [
          [0.6, 0.6, -0.2, 0.18],
          [1.25, 1.3, -0.5, 0.3],
          [1.6, 2.3, -1.1, 0],
        ],
        fade(BONE, BONE, DUSK),
        { spring: { hertz: 3.5, drag: 3, plumb: 0 } },
      ),
    );
  });
  const stance: Keyed = {
    hips: [0, -0.3, -0.3],
    pelvis: [48, 0, 0],
    chest: [14, 0, 0],
    head: [-22, 0, 0],
    ...hands([0.42, -0.58, 0.32]),
    ...wrists([80, 20, 0]),
    footL: [0.24, 0, -0.1],
    footR: [0.24, 0, -0.22],
    toes: [0, 0, 38],
  };
  const crouch = windUp(
    { hips: [0, 0.12, 0], pelvis: [-24, 0, 0], ...hands([0.6, 0, 0.4]) },
    { hips: [0, -0.14, -0.2], pelvis: [14, 0, 0], head: [0, 0, 22], ...hands([0.55, -0.42, 0.55]) },
    { hips: [0, -0.16, -0.34], pelvis: [28, 0, 0], head: [0, 0, 40], ...hands([0.45, -0.3, 0.8]) },
  );
  const leap = (height: number, reach: number): Keyed => ({
    hips: [0, height, 0.2],
    pelvis: [30, 0, 0],
    chest: [-14, 0, 0],
    ...hands([0.35, reach, 0.9]),
    footL: [0.1, 0.3 + height, -0.9],
    footR: [0.1, 0.4 + height, -0.8],
    toes: [110, 110, 10],
  });
  const rush: Clip = [
    [0, leap(0, 0)],
    [0.45, leap(0.42, 0.35)],
    [1, { ...leap(0.1, -0.4), footL: [0.2, 0.2, -0.2], footR: [0.2, 0.3, -0.3], toes: [40, 40, 30] }],
  ];
  const idle = cycle((wave) => ({
    hips: [0.05 * wave(), 0.02 * wave(0, 2), 0],
    chest: [3 * wave(0.1, 2), 5 * wave(), 0],
    head: [0, 16 * wave(0.2), 22 * wave(0.4)],
  }));
  return {
    sculpture: body,
    scale: 1.15,
    aura: 0xecc0ff,
    gait: { metresPerSecond: 3.4, stepMetres: 0.8, liftMetres: 0.2, legRadiusMetres: 0.1 },
    stance,
    clips: {
      idle,
      walk: walking(stance, { lean: 4, bob: 0.03, sway: 6, twist: 9, swing: 0.4, sink: 0 }),
      rise: shallow(RISE),
      hurt: shallow(HURT),
      fall: shallow(FALL),
      spent: cowering(0.14),
      crouch,
      rush,
      skid: shallow(SKID),
    },
  };
}

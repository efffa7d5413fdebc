import { ball, limb } from '../clay.js';
import type { Design } from '../design.js';
import { FALL, gliding, HURT, RISE, ROAR, SWING_LEFT, WIND_RIGHT } from '../moves/common.js';
import { cycle, hands, type Keyed, wrists } from '../moves/keying.js';
import { fade } from '../paint.js';
import { mirrored } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { bonyLimbs, claw } from './anatomy.js';
import { skirt, streamer } from './cloth.js';
import { BONE, cowering, DUSK, LILAC, LIMB, NIGHT, staringEye, VOID } from './fear-kin.js';

/** Gaunt and ragged, with a crown of hands, each put out to keep something off. */
export function fear(): Design {
  const body = new Sculpture({ hips: 0.92, chest: 1.15, neck: [0, 1.66, 0.08], shoulder: [0.23, 1.54, 0], arm: 0.46 });
  const { armature } = body;
  const rags = fade(NIGHT, DUSK, LILAC);
  const ribs = body.clay(
    [
      ball([0, 1.38, 0.02], [0.21, 0.24, 0.17], NIGHT, 'chest'),
      limb([0, 0.92, 0], [0, 1.2, 0], [0.12, 0.09], NIGHT, 'hips'),
      limb([0, 1.5, 0], [0, 1.75, 0.1], [0.07, 0.05], NIGHT, 'chest'),
    ],
    0.08,
    260,
  );
  body.both(() => {
    for (const [i, y] of [1.42, 1.34, 1.26].entries())
      body.mark(
        ribs,
        [
          [0.015, y],
          [0.1, y - 0.035],
          [0.19 - 0.025 * i, y - 0.01],
        ],
        0.04,
        BONE,
      );
  });
  const hem = skirt(
    body,
    [
      [1.02, 0.12],
      [0.8, 0.22],
      [0.55, 0.3],
      [0.36, 0.37],
      [0.24, 0.44],
    ],
    rags,
    { folds: 0.13, tatters: 0.18, hertz: 1.6 },
  );
  body.lathe(
    [
      [1.03, 0.135],
      [0.85, 0.25],
      [0.68, 0.33],
    ],
    fade(NIGHT, NIGHT, DUSK),
    hem,
    { sides: 16, folds: 0.12, tatters: 0.2 },
  );
  body.lathe(
    [
      [1.7, 0.08, 0.08, 0.04],
      [1.62, 0.26, 0.18],
      [1.46, 0.38, 0.26, -0.02],
    ],
    rags,
    'chest',
    { sides: 18, folds: 0.1, tatters: 0.15, arc: [35, 325] },
  );
  bonyLimbs(body, 'arms', [0.05, 0.042, 0.03], LIMB);
  body.alongArms('hand', 0.17, (side) => claw(body, `hand${side}`, BONE, 2.2));
  body.both((side) => {
    for (const [i, bone] of ['upperArm', 'forearm'].entries()) {
      const [x, y, z] = armature.placeOf(`${bone}L`, 0.6 - 0.35 * i);
      streamer(
        body,
        `rag${side}${i}_`,
        bone + side,
        [
          [x, y, z, 0.07],
          [x, y - 0.25, z, 0.08],
          [x, y - 0.62, z, 0],
        ],
        rags,
        { spring: { hertz: 1.5, drag: 5, plumb: 1 } },
      );
    }
    for (const [i, degrees] of [72, 40, 8].entries())
      body.within([0.04, 1.8, -0.04], 1.1, [16, 18, degrees], () => {
        const bone = `crown${side}${i}_`;
        body.chain(
          bone,
          'head',
          [
            [0, 0, 0],
            [0.6, 0, 0],
          ],
          { hertz: 2.4, drag: 2 },
        );
        body.tube(
          [
            [0, 0, 0, 0.04],
            [0.22, -0.04, 0, 0.03],
            [0.42, 0, 0, 0.02],
          ],
          LIMB,
          `${bone}0`,
          { sides: 4, across: [0, 0, 1] },
        );
        body.within([0.42, 0, 0], 0.105, [-90, 0, 0], () => claw(body, `${bone}0`, BONE, 1.3, 0.2));
      });
  });
  body.within([0, 1.84, 0.18], 0.205, [0, 0, 0], () => {
    body.bead([0, 0.2, -0.62], 1.18, DUSK, 'head', 8);
    const mask = body.clay(
      [
        ball([0, 0.2, 0], [1, 1.15, 0.72], BONE, 'head'),
        ball([0, -0.55, 0.1], [0.8, 0.75, 0.6], BONE, 'head'),
        limb([0, -0.1, 0.68], [0, -0.45, 0.76], [0.07, 0.13], BONE, 'head'),
      ],
      0.25,
      420,
    );
    // Under all its eyes, it has a child's small mouth.
    body.mark(
      mask,
      [
        [-0.24, -0.9],
        [0, -0.82],
        [0.24, -0.9],
      ],
      0.16,
      VOID,
    );
    staringEye(body, mask, [-0.32, 0.92], [0.32, 0.92], 0.38);
    body.both(() => {
      staringEye(body, mask, [0.14, -0.12], [0.84, -0.22], 0.42);
      staringEye(body, mask, [0.16, 0.42], [0.84, 0.42], 0.38);
    });
  });
  const stance: Keyed = { chest: [12, 0, 0], head: [-18, 0, 0], ...hands([0.5, -0.45, 0.4]), ...wrists([70, 15, 0]) };
  const idle = cycle((wave) => ({
    hips: [0.03 * wave(), 0.04 * wave(0.2), 0],
    chest: [4 * wave(0.3), 6 * wave(), 3 * wave(0.1)],
    head: [0, 10 * wave(0.2), 14 * wave(0.4)],
    handL: [0.5, -0.45 + 0.07 * wave(0.4), 0.4],
    handR: [0.5, -0.45 + 0.07 * wave(0.6), 0.4],
  }));
  return {
    sculpture: body,
    scale: 1.7,
    aura: 0xecc0ff,
    gait: { metresPerSecond: 3, stepMetres: 1.6, liftMetres: 0, legRadiusMetres: 0 },
    stance,
    clips: {
      idle,
      walk: gliding(16, (wave) => ({
        handL: [0.55, -0.3 + 0.2 * wave(0.25), 0.35 + 0.35 * wave()],
        handR: [0.55, -0.3 - 0.2 * wave(0.25), 0.35 - 0.35 * wave()],
      })),
      rise: RISE,
      hurt: HURT,
      fall: FALL,
      spent: cowering(0.4),
      roar: ROAR,
      windRight: WIND_RIGHT,
      swingLeft: SWING_LEFT,
      windLeft: mirrored(WIND_RIGHT),
      swingRight: mirrored(SWING_LEFT),
    },
  };
}

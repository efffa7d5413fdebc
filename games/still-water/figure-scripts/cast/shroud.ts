import { PARASOL } from '../../rules/light/parasol.js';
import type { Design } from '../design.js';
import { FALL, gliding, RISE, SPENT } from '../moves/common.js';
import { cycle, type Keyed, spinning, throughout, windUp, without, wrists } from '../moves/keying.js';
import { fade, mix, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { hand } from './anatomy.js';
import { skirt, streamer, wideSleeves } from './cloth.js';
import { bodice, crownOfHair, HAIR, PALLOR, PLUM, SILK, WET_HAIR, weepingFace } from './grief-kin.js';

/** A slip of a ghost, who drifts under a parasol as wide as the one that shades the meter. */
export function shroud(): Design {
  const scale = 1.38;
  const [radius, depth, pole, lilac] = [PARASOL.radiusMetres / scale, 0.28, 1.6, 0xb89cd8];
  const body = new Sculpture({ hips: 0.95, chest: 1.12, neck: [0, 1.46, 0.02], shoulder: [0.16, 1.38, 0], arm: 0.25 });
  const { armature } = body;
  bodice(body, PLUM, SILK, 0xe8c870);
  skirt(
    body,
    [
      [1.04, 0.145, 0.13],
      [0.86, 0.2, 0.18],
      [0.62, 0.18, 0.17, -0.03],
      [0.4, 0.17, 0.17, -0.09],
      [0.26, 0.25, 0.25, -0.17],
    ],
    fade(PLUM, PLUM, lilac, shining(SILK, 0.2)),
    { sides: 16, folds: 0.14, tatters: 0.16, hertz: 1.7 },
  );
  wideSleeves(body, fade(PLUM, PLUM, lilac), SILK, 2.4, 0.3);
  body.alongArms('hand', 0.066, (side) => hand(body, `hand${side}`, PALLOR, side === 'R', 90));
  body.both((side) => {
    body.tube(
      [
        [0, 1.12, -0.15, 0.03],
        [0.14, 1.17, -0.2, 0.09],
        [0.26, 1.19, -0.19, 0.05],
      ],
      0xe8c870,
      'hips',
      { sides: 4, flat: 0.5, across: [0, 1, 0] },
    );
    streamer(
      body,
      `sash${side}`,
      'hips',
      [
        [0.02, 1.1, -0.16, 0.03],
        [0.1, 0.9, -0.28, 0.06],
        [0.16, 0.7, -0.36, 0.06],
        [0.2, 0.45, -0.48, 0.02],
      ],
      0xe8c870,
      { spring: { hertz: 1.5, drag: 6, plumb: 0.5 } },
    );
  });
  body.within([0, 1.62, 0.04], 0.17, [0, 0, 0], () => {
    weepingFace(body, 320);
    crownOfHair(body, 35);
    body.bead([0, 1.1, -0.65], 0.52, HAIR, 'head', 8);
    body.both((side) => {
      body.tube(
        [
          [0, 1.1, -0.6, 0.07],
          [1.5, 1.55, -0.6, 0.05],
        ],
        0xe8c870,
        'head',
        { sides: 4, across: [0, 1, 0] },
      );
      streamer(
        body,
        `lock${side}`,
        'head',
        [
          [0.75, 0.5, 0.3, 0.2],
          [0.92, -0.5, 0.35, 0.22],
          [0.85, -2.2, 0.6, 0],
        ],
        HAIR,
        { flat: 0.6, spring: WET_HAIR },
      );
    });
  });
  const [x, y, z] = armature.placeOf('handR', 0.6);
  armature.add('staff', 'handR', [x, y, z]);
  armature.add('canopy', 'staff', [x, y, z + pole]);
  body.within([x, y, z + pole], 1, [90, 0, 0], () => {
    body.lathe(
      [
        [0.16, 0],
        [0.1, 0.045],
        [0, 0.025],
        [-pole - 0.35, 0.022],
        [-pole - 0.37, 0],
      ],
      0xc8a868,
      'staff',
      { sides: 5 },
    );
    const paper = ({ band, column }: { band: number; column: number }): number =>
      mix([HAIR, PLUM, SILK, PLUM, lilac][band], HAIR, 0.15 * (column % 2));
    const rings = [0.02, 0.12, 0.46, 0.68, 0.94, 1].map((part) => [0.04 - depth * part ** 1.3, radius * part] as const);
    body.lathe(rings, paper, 'canopy', { sides: 28, folds: 0.018, tatters: 0.03, isFaceted: true });
  });
  const height = PARASOL.heightMetres / scale + depth / 2;
  const stance: Keyed = {
    chest: [6, 0, 0],
    head: [10, 0, 8],
    handR: [0, -0.2, 0.55],
    handL: [0.5, -0.55, 0.3],
    ...wrists([40, -30, 0]),
    poise: [1, height, 0],
  };
  const drifting = (reach: number): Clip =>
    cycle((wave) => ({
      hips: [0.03 * wave(), 0.05 * wave(0.25), 0],
      pelvis: [0, 0, 3 * wave()],
      chest: [reach, reach * wave(0.1), -4 * wave(0.1)],
      head: [reach, 2 * reach * wave(0.2), 5 * wave(0.3)],
    }));
  const held = (clip: Clip): Clip => without(clip, 'handR');
  const dropped: Keyed = { poise: [0, height, 0], handR: [0.5, -0.4, 0.45], staff: [-50, 28, -0.2] };
  const windRight = windUp(
    { hips: [0, 0.08, 0], whole: [20, 0, 0] },
    {
      hips: [0, -0.22, 0],
      pelvis: [10, 0, 0],
      chest: [14, -30, 0],
      head: [20, 0, 0],
      handL: [-0.6, 0, 0.5],
      whole: [-70, 0, 0],
    },
    { hips: [0, -0.34, 0], chest: [20, -45, 0], whole: [-110, 0, 0] },
  );
  return {
    sculpture: body,
    scale,
    height,
    aura: 0xd8c0ff,
    gait: { metresPerSecond: 3.2, stepMetres: 1.5, liftMetres: 0, legRadiusMetres: 0 },
    stance,
    clips: {
      idle: drifting(2),
      peer: drifting(14),
      walk: gliding(10),
      rise: held(RISE),
      fall: FALL.map(([time, pose]) => [time, time > 0.2 ? { ...pose, ...dropped } : pose]),
      spent: throughout(SPENT, dropped),
      windRight,
      spin: spinning(windRight, { handL: [0.98, 0.1, 0], pelvis: [0, 0, 8], chest: [-10, 0, 0] }),
    },
  };
}

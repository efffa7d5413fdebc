// Grief's kin: white faces, wet hair and long sleeves, in the blues of deep water.
import { PARASOL } from '../../rules/light/parasol.js';
import { ball, limb, paired } from '../clay.js';
import type { Design } from '../design.js';
import {
  blow,
  cycle,
  FALL,
  gliding,
  HURT,
  hands,
  type Keyed,
  RISE,
  ROAR,
  SLAM,
  SPENT,
  spinning,
  throughout,
  WIND_HIGH,
  WIND_RIGHT,
  walking,
  windUp,
  without,
  wrists,
} from '../moves/common.js';
import { bands, fade, mix, type Paint, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { bonyLimbs, hand } from './anatomy.js';
import { CLOTH, skirt, streamer, wideSleeves } from './cloth.js';

const [PALLOR, SILK, HAIR, INDIGO, RIVER, PLUM] = [0xeef0f4, 0xf4f4f0, 0x181c2c, 0x24346c, 0x4078b8, 0x5c3478];
const TEARS = shining(0x68c8ff, 0.7);
const WET_HAIR = { hertz: 1.8, drag: 3, plumb: 0.9 };

/** Shut eyes that run, in a frame where the skull's radius is 1. */
function weepingFace(body: Sculpture, triangles: number): void {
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

/** A kimono's body, from the neck to the sash. */
function bodice(body: Sculpture, paint: Paint, lapel: number, sash: number): void {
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

function sobbing(depth: number): Clip {
  return cycle((wave) => ({
    hips: [0.02 * wave(), 0.01 * wave(0, 3), 0],
    chest: [depth * (wave(0, 3) + wave(0.2)), 0, 3 * wave()],
    head: [1.5 * depth * wave(0.04, 3), 0, 5 * wave(0.15)],
  }));
}

/** A small bowed shape in a white hood, with its sleeves to its face. */
export function mourner(): Design {
  const body = new Sculpture({
    hips: 0.56,
    chest: 0.74,
    neck: [0, 1.08, 0.03],
    shoulder: [0.19, 1, 0],
    arm: 0.22,
    ankle: [0.08, 0.05],
  });
  bonyLimbs(body, 'legs', [0.06, 0.045, 0.035], INDIGO);
  body.both((side) =>
    body.tube(
      [
        [0.08, 0.04, -0.06, 0],
        [0.08, 0.045, 0, 0.05],
        [0.08, 0.035, 0.11, 0.045],
        [0.08, 0.03, 0.16, 0],
      ],
      SILK,
      `foot${side}`,
      { flat: 0.8 },
    ),
  );
  bodice(body, INDIGO, SILK, SILK);
  skirt(
    body,
    [
      [0.66, 0.17, 0.15],
      [0.52, 0.25, 0.23],
      [0.34, 0.31, 0.3, -0.02],
      [0.18, 0.37, 0.37, -0.05],
      [0.1, 0.44, 0.45, -0.08],
    ],
    bands(INDIGO, INDIGO, fade(INDIGO, INDIGO, RIVER), fade(RIVER, RIVER, RIVER, RIVER, TEARS)),
    { folds: 0.08, tatters: 0.05 },
  );
  wideSleeves(body, fade(INDIGO, INDIGO, RIVER), SILK, 2.3, 0.38);
  body.alongArms('hand', 0.068, (side) => hand(body, `hand${side}`, PALLOR, false, 90));
  body.within([0, 1.25, 0.07], 0.185, [0, 0, 0], () => {
    weepingFace(body, 320);
    body.lathe(
      [
        [2.15, 0, 0, -0.75],
        [1.65, 0.6, 0.75, -0.35],
        [1.05, 1.05, 1.15, -0.12],
        [0.7, 1.2, 1.25, -0.1],
      ],
      SILK,
      'head',
      { sides: 14 },
    );
    body.lathe(
      [
        [0.7, 1.2, 1.25, -0.1],
        [0, 1.38, 1.35, -0.12],
        [-0.7, 1.42, 1.35, -0.2],
        [-1.15, 1.25, 1.25, -0.3],
      ],
      fade(SILK, SILK, 0xb8cce8),
      'head',
      { sides: 12, folds: 0.04, arc: [360 / 7, 360 - 360 / 7] },
    );
    body.both((side) =>
      streamer(
        body,
        `lock${side}`,
        'head',
        [
          [0.55, 0.7, 0.55, 0.2],
          [0.82, -0.3, 0.55, 0.22],
          [0.75, -1.9, 0.7, 0],
        ],
        HAIR,
        { flat: 0.6, spring: WET_HAIR },
      ),
    );
  });
  streamer(
    body,
    'veil',
    'chest',
    [
      [0, 1.12, -0.16, 0.14],
      [0, 0.9, -0.25, 0.17],
      [0, 0.62, -0.36, 0.16],
      [0, 0.34, -0.48, 0.05],
    ],
    fade(SILK, 0xb8cce8),
    { flat: 0.15, spring: { ...CLOTH, plumb: 0.4 } },
  );
  const stance: Keyed = {
    hips: [0, -0.05, -0.06],
    pelvis: [5, 0, 0],
    chest: [16, 0, 0],
    head: [16, 0, 0],
    ...hands([-0.16, -0.12, 0.6]),
    ...wrists([-30, 10, 0]),
    toes: [0, 0, -8],
  };
  return {
    sculpture: body,
    scale: 1.15,
    aura: 0xa8d8ff,
    gait: { metresPerSecond: 2, stepMetres: 0.46, liftMetres: 0.08, legRadiusMetres: 0.1 },
    stance,
    clips: {
      idle: sobbing(3),
      walk: without(walking(stance, { lean: 4, bob: 0.025, sway: 4, twist: 4 }), 'handL', 'handR'),
      rise: RISE,
      hurt: HURT,
      fall: FALL,
      windHigh: WIND_HIGH,
      slam: SLAM,
    },
  };
}

/** A slip of a ghost, who drifts under a parasol as wide as the one that shades the meter. */
export function shroud(): Design {
  const scale = 1.25;
  const [radius, depth, pole, lilac] = [PARASOL.radiusMetres / scale, 0.3, 1.85, 0xb89cd8];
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
    body.within([0, 0.15, -0.08], 1, [-35, 0, 0], () =>
      body.lathe(
        [
          [1.08, 0],
          [0.92, 0.55],
          [0.5, 0.95],
          [0, 1.08],
          [-0.25, 0.95],
        ],
        HAIR,
        'head',
      ),
    );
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
  const windRight = held(WIND_RIGHT).map(([time, pose]) => [time, { ...pose, whole: [-50 * time, 0, 0] }] as const);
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
      hurt: held(HURT),
      fall: FALL.map(([time, pose]) => [time, time > 0.2 ? { ...pose, ...dropped } : pose]),
      spent: throughout(SPENT, dropped),
      windRight,
      spin: spinning(windRight, { handL: [0.98, 0.1, 0], pelvis: [0, 0, 8], chest: [-10, 0, 0] }),
    },
  };
}

/** The ferryman's wife, as big as a hill, with a bowl that her tears keep full. */
export function grief(): Design {
  const body = new Sculpture({
    hips: 0.58,
    chest: 0.82,
    neck: [0, 1.32, 0.08],
    shoulder: [0.29, 1.2, 0.02],
    arm: 0.33,
  });
  const mist = 0xa8c0dc;
  bodice(body, mist, SILK, INDIGO);
  const robes = skirt(
    body,
    [
      [0.68, 0.27, 0.24],
      [0.52, 0.44, 0.42],
      [0.3, 0.58, 0.58, -0.04],
      [0.12, 0.7, 0.72, -0.08],
      [0.06, 0.8, 0.84, -0.1],
      [0.03, 0.86, 0.9, -0.1],
    ],
    bands(INDIGO, INDIGO, fade(INDIGO, INDIGO, RIVER), RIVER, shining(0xd8f0ff, 0.25)),
    { sides: 32, folds: 0.08, hertz: 1.8 },
  );
  body.lathe(
    [
      [0.69, 0.285, 0.255],
      [0.54, 0.47, 0.45],
      [0.36, 0.6, 0.6, -0.04],
      [0.31, 0.635, 0.635, -0.04],
    ],
    bands(mist, mist, SILK),
    robes,
    { sides: 28, folds: 0.06, tatters: 0.07, arc: [24, 336] },
  );
  wideSleeves(body, fade(mist, mist, RIVER), SILK, 1.9, 0.4);
  body.alongArms('hand', 0.11, (side) => hand(body, `hand${side}`, PALLOR, false, 130));
  body.within([0, 1.53, 0.16], 0.25, [0, 0, 0], () => {
    weepingFace(body, 560);
    body.within([0, 0.15, -0.08], 1, [-38, 0, 0], () =>
      body.lathe(
        [
          [1.1, 0],
          [0.95, 0.55],
          [0.52, 0.95],
          [0, 1.08],
          [-0.35, 0.98],
        ],
        HAIR,
        'head',
        { sides: 16, folds: 0.04 },
      ),
    );
    const wet = fade(HAIR, HAIR, INDIGO, RIVER);
    body.both((side) => {
      streamer(
        body,
        `lock${side}`,
        'head',
        [
          [0.45, 0.85, 0.45, 0.22],
          [0.98, -0.1, 0.35, 0.3],
          [1.15, -1.6, 0.6, 0.3],
          [1.35, -3.4, 1.1, 0],
        ],
        wet,
        { flat: 0.6, sides: 5, spring: WET_HAIR },
      );
      for (const [i, x] of [0.3, 0.85].entries())
        streamer(
          body,
          `tress${side}${i}_`,
          'chest',
          [
            [0.7 * x, 0.3, -0.7, 0.4],
            [1.1 * x, -1.2, -1.6 + 0.3 * x, 0.46],
            [1.6 * x, -3.2, -2.3 + 0.4 * x, 0.48],
            [2.4 * x, -5.3, -3.7 + 0.6 * x, 0.05],
          ],
          wet,
          { flat: 0.4, sides: 5, spring: { ...WET_HAIR, plumb: 0.6 } },
        );
      streamer(
        body,
        `tear${side}`,
        'head',
        [
          [0.34, -0.7, 0.66, 0.05],
          [0.34, -1.4, 0.8, 0.08],
          [0.3, -2.3, 0.85, 0.03],
        ],
        TEARS,
        { flat: 1, spring: { ...WET_HAIR, plumb: 1 } },
      );
    });
    // A halo of rain.
    for (let i = -4; i <= 4; i++)
      body.within([0, 0.2, -0.6], 1, [-20, 0, 24 * i], () =>
        body.tube(
          [
            [0, 1.2, 0, 0],
            [0, i % 2 ? 1.75 : 2.1, 0, 0.15],
            [0, i % 2 ? 1.95 : 2.35, 0, 0],
          ],
          TEARS,
          'head',
          { sides: 4 },
        ),
      );
  });
  body.armature.add('load', 'chest', [0, 1, 0.9]);
  body.within([0, 1, 0.9], 1, [0, 0, 0], () =>
    body.lathe(
      [
        [0.06, 0],
        [0.06, 0.14],
        [0.06, 0.16],
        [0.06, 0.26],
        [0.11, 0.28],
        [0.11, 0.31],
        [-0.02, 0.26],
        [-0.1, 0.12],
        [-0.13, 0.12],
        [-0.13, 0],
      ],
      bands(TEARS, shining(SILK, 0.6), TEARS, HAIR, 0xd8b860, HAIR),
      'load',
      { sides: 14 },
    ),
  );
  const stance: Keyed = {
    chest: [12, 0, 0],
    head: [12, 0, 6],
    ...hands([-0.06, -0.55, 0.58]),
    ...wrists([-50, 0, 0]),
    loadAt: [0, 0.06, 0.12],
  };
  const gather = windUp(
    { chest: [10, 0, 0], head: [12, 0, 0] },
    { hips: [0, 0.05, -0.1], chest: [-20, -22, 0], head: [-20, -10, 0], ...hands([0, 0.1, 0.6]), load: [-14, 0, 0] },
    { hips: [0, 0.1, -0.18], chest: [-30, -30, 0], ...hands([0, 0.42, 0.55]), load: [-26, 0, 0] },
  );
  const palm = blow(
    gather,
    { load: [25, 0, 0] },
    { hips: [0, -0.08, 0.3], pelvis: [10, 0, 0], chest: [22, 0, 0], ...hands([-0.05, -0.1, 0.98]), load: [80, 0, 0] },
    { chest: [30, 0, 0], head: [22, 0, 0], ...hands([-0.05, -0.4, 0.88]), load: [120, 0, 0] },
  );
  /** The bowl stays between the hands, so they never part. */
  const cupped = (clip: Clip): Clip =>
    clip.map(([time, pose]) => [
      time,
      pose.handR ? { ...pose, ...hands([-0.05, pose.handR[1], Math.max(0.5, pose.handR[2])]) } : pose,
    ]);
  return {
    sculpture: body,
    scale: 2,
    aura: 0xa8d8ff,
    gait: { metresPerSecond: 1.7, stepMetres: 1.5, liftMetres: 0, legRadiusMetres: 0 },
    stance,
    clips: {
      idle: sobbing(2),
      walk: gliding(6),
      rise: cupped(RISE),
      fall: cupped(FALL),
      spent: cupped(SPENT),
      roar: cupped(ROAR),
      slam: cupped(SLAM),
      gather,
      palm,
    },
  };
}

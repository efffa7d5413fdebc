import { MathUtils } from 'three';
import type { Design } from '../design.js';
import { FALL, gliding, RISE, SPENT } from '../moves/common.js';
import { blow, hands, type Keyed, shallow, windUp, without, wrists } from '../moves/keying.js';
import { bands, fade, mix, shining, stripes } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture, type Station } from '../sculpture.js';
import { hand } from './anatomy.js';
import { skirt, streamer, wideSleeves } from './cloth.js';
import {
  bodice,
  crownOfHair,
  HAIR,
  INDIGO,
  PALLOR,
  RIVER,
  SILK,
  sobbing,
  TEARS,
  WET_HAIR,
  weepingFace,
} from './grief-kin.js';

const BRONZE = 0xd8b860;

/** The ferryman's wife, as big as a hill, with a bowl that her tears keep full. */
export function grief(): Design {
  const body = new Sculpture({
    hips: 0.58,
    chest: 0.82,
    neck: [0, 1.32, 0.08],
    shoulder: [0.33, 1.2, 0.02],
    arm: 0.33,
  });
  const mist = 0xa8c0dc;
  bodice(body, mist, SILK, BRONZE);
  // The sash's bow.
  body.both(() =>
    body.tube(
      [
        [0.02, 0.76, -0.3, 0.05],
        [0.24, 0.82, -0.38, 0.13],
        [0.46, 0.84, -0.38, 0.15],
        [0.5, 0.84, -0.37, 0],
      ],
      BRONZE,
      'hips',
      { flat: 0.45, across: [0, 1, 0.6] },
    ),
  );
  const robes = skirt(
    body,
    [
      [0.68, 0.27, 0.24],
      [0.52, 0.44, 0.42],
      [0.3, 0.58, 0.58, -0.04],
      [0.12, 0.68, 0.76, -0.14],
      [0.06, 0.78, 0.92, -0.22],
      [0.03, 0.82, 0.98, -0.24],
    ],
    bands(INDIGO, INDIGO, fade(INDIGO, INDIGO, RIVER), RIVER, shining(0xd8f0ff, 0.25)),
    { sides: 36, folds: 0.008, lobes: 0.09, hertz: 1.8 },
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
    { sides: 22, folds: 0.025, lobes: 0.03, arc: [24, 336] },
  );
  wideSleeves(body, fade(mist, mist, RIVER), INDIGO, 2.1, 0.46);
  body.alongArms('hand', 0.11, (side) => hand(body, `hand${side}`, PALLOR, false, 130));
  body.within([0, 1.54, 0.16], 0.26, [0, 0, 0], () => {
    weepingFace(body, 560);
    crownOfHair(body, 52, stripes(HAIR, mix(HAIR, RIVER, 0.1)));
    body.both((side) => {
      streamer(
        body,
        `lock${side}`,
        'head',
        [
          [0.5, 0.85, 0.2, 0.2],
          [1.02, -0.1, 0.1, 0.27],
          [1.3, -1.6, 0.3, 0.26],
          [1.6, -3.2, 0.6, 0],
        ],
        fade(HAIR, HAIR, INDIGO, RIVER),
        { flat: 0.6, sides: 5, spring: WET_HAIR },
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
    // Her hair is tied at the nape, so that her shoulders show, and winds away over her train like a river.
    const fall: Station[] = [
      [0, 0.3, -0.6, 0.75],
      [0, -0.9, -1.35, 0.3],
      [0.25, -2.1, -1.95, 0.46],
      [-0.45, -3.6, -2.7, 0.5],
      [0.5, -4.9, -3.7, 0.44],
      [-0.3, -5.45, -5.1, 0],
    ];
    // The ends hang from her hips, and so lie still when she bows.
    const ends = body.armature.addChain(
      'hair',
      'hips',
      [3, 4, 5].map((i) => body.placed(fall[i])),
      WET_HAIR,
    );
    const hung = body.armature.near('chest', ...ends);
    body.tube(fall, fade(HAIR, HAIR, HAIR, HAIR, RIVER), hung, { flat: 0.55, smooth: 3 });
    body.bead([0, -0.9, -1.38], 0.4, SILK, 'chest', 6);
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
      bands(TEARS, shining(SILK, 0.6), TEARS, HAIR, BRONZE, HAIR),
      'load',
      { sides: 14 },
    ),
  );
  const stance: Keyed = {
    chest: [10, 0, 0],
    head: [4, 0, 10],
    ...hands([-0.1, -0.45, 0.56]),
    ...wrists([-50, 0, 0]),
    loadAt: [0, 0.06, 0.12],
  };
  const gather = windUp(
    { chest: [10, 0, 0], head: [12, 0, 0] },
    {
      hips: [0, 0.05, -0.1],
      chest: [-16, -36, 0],
      head: [-20, -10, 0],
      handL: [-0.75, -0.2, 0.55],
      handR: [0.6, -0.1, 0.45],
      load: [-14, -30, 0],
    },
    {
      hips: [0, 0.1, -0.18],
      chest: [-24, -52, 0],
      handL: [-0.9, 0, 0.25],
      handR: [0.85, 0.1, 0.15],
      load: [-26, -45, 0],
    },
  );
  const palm = blow(
    gather,
    { load: [25, 0, 0] },
    { hips: [0, -0.08, 0.3], pelvis: [10, 0, 0], chest: [22, 0, 0], ...hands([-0.05, -0.1, 0.98]), load: [80, 0, 0] },
    { chest: [30, 0, 0], head: [22, 0, 0], ...hands([-0.05, -0.4, 0.88]), load: [120, 0, 0] },
  );
  // She lifts the bowl to the sky, and dashes it out before her.
  const roar = windUp(
    { hips: [0, -0.14, 0], chest: [20, 0, 0], head: [24, 0, 0], ...hands([-0.1, -0.3, 0.6]) },
    {
      hips: [0, 0.12, -0.06],
      chest: [-24, 0, 0],
      head: [-38, 0, 0],
      ...hands([-0.1, 0.68, 0.72]),
      loadAt: [0, 0.14, 0.1],
    },
    {
      hips: [0, 0.28, -0.14],
      chest: [-36, 0, 0],
      head: [-55, 0, 0],
      ...hands([-0.1, 0.92, 0.38]),
      load: [-18, 0, 0],
      loadAt: [0, 0.22, 0.04],
    },
  );
  const slam = blow(
    roar,
    {
      hips: [0, 0.12, 0.05],
      pelvis: [0, 0, 0],
      chest: [0, 0, 0],
      head: [-10, 0, 0],
      ...hands([-0.1, 0.5, 0.85]),
      load: [60, 0, 0],
    },
    {
      hips: [0, -0.2, 0.2],
      pelvis: [10, 0, 0],
      chest: [36, 0, 0],
      head: [28, 0, 0],
      ...hands([-0.1, -0.55, 0.8]),
      load: [150, 0, 0],
    },
    { hips: [0, -0.3, 0.2], chest: [46, 0, 0], head: [44, 0, 0], ...hands([-0.1, -0.6, 0.75]), load: [172, 0, 0] },
  );
  // The bowl stays between her hands, and off the ground.
  const cupped = (clip: Clip): Clip =>
    shallow(without(clip, 'pelvis')).map(([time, pose]) => [
      time,
      pose.handR ? { ...pose, ...hands([-0.1, MathUtils.clamp(pose.handR[1], -0.4, 0.45), 0.8]) } : pose,
    ]);
  return {
    sculpture: body,
    scale: 2,
    aura: 0xa8d8ff,
    gait: { metresPerSecond: 1.7, stepMetres: 1.5, liftMetres: 0, legRadiusMetres: 0 },
    stance,
    clips: {
      idle: sobbing(2),
      walk: gliding(12),
      rise: cupped(RISE),
      fall: cupped(FALL),
      spent: cupped(SPENT),
      roar,
      slam,
      gather,
      palm,
    },
  };
}

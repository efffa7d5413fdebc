import type { Design } from '../design.js';
import { FALL, HURT, RISE, SLAM, WIND_HIGH, walking } from '../moves/common.js';
import { hands, type Keyed, without, wrists } from '../moves/keying.js';
import { bands, fade, stripes } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { bonyLimbs, hand } from './anatomy.js';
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

/** A small bowed shape under a dripping hat, with its sleeves to its face. */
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
    crownOfHair(body, 38);
    // A pilgrim's sedge hat, which drips.
    body.within([0, 0.75, -0.2], 1, [-24, 0, 0], () => {
      const straw = stripes(0xe4d8b0, 0xccbc90);
      body.lathe(
        [
          [0.85, 0],
          [0.8, 0.38],
          [0.55, 0.52],
          [0.4, 1.2],
          [0.05, 1.85],
          [-0.3, 2.15],
          [-0.4, 2.18],
        ],
        bands(straw, straw, straw, straw, straw, INDIGO),
        'head',
        { sides: 20, folds: 0.015 },
      );
      for (let i = 0; i < 7; i++)
        body.within([0, 0, 0], 1, [0, (360 * (i + 0.5)) / 7, 0], () =>
          body.tube(
            [
              [0, -0.35, 2.15, 0],
              [0, -0.95, 2.15, 0.17],
              [0, -1.15, 2.15, 0],
            ],
            TEARS,
            'head',
            { sides: 4 },
          ),
        );
    });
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
    'hair',
    'chest',
    [
      [0, 1.25, -0.06, 0.14],
      [0, 0.98, -0.2, 0.14],
      [0, 0.7, -0.27, 0.12],
      [0, 0.4, -0.38, 0],
    ],
    fade(HAIR, HAIR, RIVER),
    { flat: 0.4, spring: WET_HAIR },
  );
  const stance: Keyed = {
    hips: [0, -0.05, -0.06],
    pelvis: [5, 0, 0],
    chest: [16, 0, 0],
    head: [14, 0, 0],
    ...hands([-0.12, -0.15, 0.62]),
    ...wrists([-30, 10, 0]),
    toes: [0, 0, -8],
  };
  // Its hat is in the way, so its arms go wide.
  const flung = (clip: Clip): Clip =>
    clip.map(([time, pose]) => [
      time,
      pose.handR ? { ...pose, ...hands([0.85, 0.55 * pose.handR[1], 0.7 * pose.handR[2]]) } : pose,
    ]);
  // It throws back its head to wail, so that the hat's disc gives way to a white face.
  const windHigh: Clip = flung(WIND_HIGH).map(([time, pose]) => [
    time,
    time > 0.5 ? { ...pose, chest: [-46 * time, 0, 0], head: [-62 * time, 0, 0] } : pose,
  ]);
  return {
    sculpture: body,
    scale: 1.2,
    aura: 0xa8d8ff,
    gait: { metresPerSecond: 2, stepMetres: 0.46, liftMetres: 0.08, legRadiusMetres: 0.1 },
    stance,
    clips: {
      idle: sobbing(3),
      walk: without(walking(stance, { lean: 5, bob: 0.07, sway: 11, twist: 13 }), 'handL', 'handR'),
      rise: RISE,
      hurt: HURT,
      fall: FALL,
      windHigh,
      slam: [[0, windHigh[3][1]], ...flung(SLAM).slice(1)],
    },
  };
}

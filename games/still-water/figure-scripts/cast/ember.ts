import { ball, limb, paired } from '../clay.js';
import type { Design } from '../design.js';
import { breathing, CROUCH, FALL, HURT, RISE, RUSH, SKID, WIND_HIGH, walking } from '../moves/common.js';
import { blow, hands, type Keyed } from '../moves/keying.js';
import { fade, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import { Sculpture } from '../sculpture.js';
import { clayLimbs, flame, hand } from './anatomy.js';
import { COAL, cracks, HORN, IVORY, LAVA, SCORCHED, WHITE_HOT } from './anger-kin.js';
import { streamer } from './cloth.js';

/** A live coal on short legs, with a ram's horns. */
export function ember(): Design {
  const body = new Sculpture({
    hips: 0.38,
    chest: 0.46,
    neck: [0, 0.54, 0],
    shoulder: [0.27, 0.52, 0.03],
    arm: 0.16,
    ankle: [0.16, 0.05],
  });
  const { armature } = body;
  body.clay(
    [
      ball([0, 0.43, 0], [0.26, 0.2, 0.23], COAL, 'hips'),
      ball([0, 0.4, 0.1], 0.17, SCORCHED, 'hips'),
      ...clayLimbs(armature, 'legs', [0.1, 0.07, 0.055], COAL),
      ...clayLimbs(armature, 'arms', [0.07, 0.055, 0.06], COAL, SCORCHED),
      ...paired(ball([0.165, 0.05, 0.05], [0.085, 0.055, 0.13], SCORCHED, 'footL')),
    ],
    0.05,
    620,
  );
  body.alongArms('hand', 0.1, (side) => hand(body, `hand${side}`, shining(0xe85010, 0.35), true, 80));
  const head = body.clay(
    [
      ball([0, 0.82, 0.02], [0.38, 0.33, 0.35], COAL, 'head'),
      ball([0, 0.68, 0.1], [0.36, 0.18, 0.3], COAL, 'head'),
      ball([0, 0.8, 0.38], [0.07, 0.045, 0.05], SCORCHED, 'head'),
      ...paired(limb([0.05, 0.93, 0.32], [0.24, 1.04, 0.2], [0.045, 0.06], SCORCHED, 'head')),
    ],
    0.06,
    480,
  );
  body.mark(
    head,
    [
      [-0.26, 0.75],
      [-0.13, 0.69],
      [0.13, 0.69],
      [0.26, 0.75],
    ],
    0.115,
    LAVA,
    { lift: 0.015 },
  );
  body.both(() => {
    body.mark(
      head,
      [
        [0.06, 0.85],
        [0.27, 0.95],
      ],
      0.12,
      WHITE_HOT,
      { lift: 0.018 },
    );
    body.tube(
      [
        [0.12, 0.635, 0.38, 0.035],
        [0.135, 0.75, 0.42, 0],
      ],
      IVORY,
      'head',
      { sides: 4 },
    );
    body.tube(
      [
        [0.22, 1, 0, 0.11],
        [0.42, 1.12, -0.04, 0.11],
        [0.56, 1, 0.08, 0.09],
        [0.52, 0.93, 0.32, 0.065],
        [0.42, 1.04, 0.56, 0],
      ],
      HORN,
      'head',
      { smooth: 3, sides: 7 },
    );
    cracks(
      body,
      head,
      'back',
      0.04,
      [
        [0.03, 1.08],
        [0.14, 0.93],
        [0.08, 0.8],
        [0.2, 0.62],
      ],
      [
        [0.14, 0.93],
        [0.27, 0.88],
        [0.33, 0.74],
      ],
    );
  });
  flame(body, 'Crest', 'head', [0, 1.06, -0.03], 0.78, [-12, 0, 0], 5);
  const tail = streamer(
    body,
    'tail',
    'hips',
    [
      [0, 0.36, -0.18, 0.06],
      [0, 0.3, -0.4, 0.04],
      [0, 0.42, -0.58, 0.03],
      [0, 0.6, -0.62, 0.025],
    ],
    fade(COAL, SCORCHED),
    { flat: 1, sides: 5, spring: { hertz: 3, drag: 2, plumb: 0 } },
  );
  body.bead([0, 0.6, -0.62], 0.05, LAVA, tail);
  flame(body, 'Tail', 'tail1', [0, 0.6, -0.62], 0.3, [0, 0, 0], 1);
  const stance: Keyed = {
    hips: [0, -0.1, 0],
    head: [-12, 0, 0],
    ...hands([0.7, -0.4, 0.35]),
    footL: [0.08, 0, 0],
    footR: [0.08, 0, 0],
  };
  // It swells, and jumps, before it flares.
  const leap: Keyed = { hips: [0, 0.75, 0], footL: [0.3, 0.9, 0.2], footR: [0.3, 0.9, 0.2] };
  const windHigh: Clip = WIND_HIGH.toSpliced(3, 0, [0.8, { ...WIND_HIGH[2][1], hips: [0, -0.25, 0] }]).map(
    ([time, pose]) => [
      time,
      { ...pose, ...hands([0.9, 0.8 * time - 0.4, 0]), whole: [0, 0.38 * time, 0], ...(time === 1 && leap) },
    ],
  );
  const slam = blow(
    windHigh,
    {},
    { hips: [0, -0.42, 0], chest: [10, 0, 0], head: [8, 0, 0], ...hands([0.9, -0.4, 0.2]), whole: [0, -0.12, 0] },
    { hips: [0, -0.5, 0], chest: [16, 0, 0], head: [34, 0, 0], whole: [0, -0.16, 0] },
  );
  const butting = (clip: Clip): Clip =>
    clip.map(([time, pose]) => [time, { ...pose, head: [1.5 * (pose.head?.[0] ?? 0), 0, 0] }]);
  return {
    sculpture: body,
    scale: 1.2,
    aura: 0xff9850,
    gait: { metresPerSecond: 3, stepMetres: 0.62, liftMetres: 0.22, legRadiusMetres: 0.1 },
    stance,
    clips: {
      idle: breathing(3),
      walk: walking(stance, { lean: 12, bob: 0.2, sway: 10, swing: 0.7, sink: 0 }),
      rise: RISE,
      hurt: HURT,
      fall: FALL,
      windHigh,
      slam,
      crouch: butting(CROUCH),
      rush: butting(RUSH),
      skid: SKID,
    },
  };
}

import { ball, paired } from '../clay.js';
import type { Design } from '../design.js';
import { breathing, CROUCH, FALL, RISE, ROAR, RUSH, SKID, SLAM, SPENT, WIND_HIGH, walking } from '../moves/common.js';
import { hands, type Keyed } from '../moves/keying.js';
import { shining } from '../paint.js';
import { Sculpture } from '../sculpture.js';
import { clayLimbs, flame, hand } from './anatomy.js';
import { COAL, type Crack, cracks, HORN, IVORY, LAVA, ogreFace, SCORCHED, WHITE_HOT } from './anger-kin.js';
import { rope, skirt } from './cloth.js';

/** An ogre with a mane of fire, who is all shoulders and fists. */
export function anger(): Design {
  const body = new Sculpture({
    hips: 0.64,
    chest: 0.88,
    neck: [0, 1.42, 0.14],
    shoulder: [0.46, 1.33, 0],
    arm: 0.38,
    ankle: [0.2, 0.07],
  });
  const { armature } = body;
  const trunk = body.clay(
    [
      ball([0, 0.7, 0], [0.27, 0.2, 0.22], COAL, 'hips'),
      ball([0, 0.88, 0.08], [0.28, 0.24, 0.26], SCORCHED, 'hips'),
      ball([0, 1.2, -0.03], [0.42, 0.3, 0.28], COAL, 'chest'),
      ball([0, 1.42, -0.06], [0.28, 0.17, 0.2], COAL, 'chest'),
      ...paired(
        ball([0.18, 1.2, 0.17], [0.2, 0.15, 0.13], SCORCHED, 'chest'),
        ball([0.5, 1.37, 0], 0.21, COAL, 'upperArmL'),
        ball(armature.placeOf('upperArmL', 0.62), 0.155, COAL, 'upperArmL'),
        ball(armature.placeOf('forearmL', 0.4), 0.16, SCORCHED, 'forearmL'),
        ball([0.21, 0.07, 0.07], [0.12, 0.075, 0.19], COAL, 'footL'),
      ),
      ...clayLimbs(armature, 'arms', [0.14, 0.11, 0.115], COAL, SCORCHED),
      ...clayLimbs(armature, 'legs', [0.16, 0.125, 0.085], COAL),
    ],
    0.055,
    1900,
  );
  for (const x of [1, -1]) {
    const flipped = (...paths: Crack[]): Crack[] => paths.map((path) => path.map(([across, up]) => [x * across, up]));
    cracks(
      body,
      trunk,
      'front',
      0.034,
      ...flipped(
        [
          [0, 1.03],
          [0.14, 1.1],
          [0.2, 1.22],
          [0.35, 1.3],
        ],
        [
          [0, 1.03],
          [0.09, 0.93],
          [0.2, 0.88],
        ],
        [
          [0.44, 1.48],
          [0.56, 1.38],
          [0.58, 1.26],
          [0.7, 1.16],
        ],
      ),
    );
    cracks(
      body,
      trunk,
      'back',
      0.04,
      ...flipped(
        [
          [0, 0.86],
          [0.05, 1.05],
          [0.2, 1.17],
          [0.24, 1.36],
        ],
        [
          [0.2, 1.17],
          [0.4, 1.26],
          [0.52, 1.42],
          [0.64, 1.36],
        ],
      ),
    );
    cracks(
      body,
      trunk,
      'top',
      0.04,
      ...flipped([
        [0.3, 0.02],
        [0.45, 0.09],
        [0.56, -0.03],
        [0.74, 0.03],
      ]),
    );
  }
  body.mark(
    trunk,
    [
      [0, 1.16],
      [0, 0.92],
    ],
    0.13,
    WHITE_HOT,
    { lift: 0.02 },
  );
  body.alongArms('hand', 0.23, (side) => {
    hand(body, `hand${side}`, shining(0xd84010, 0.3), true, 190);
    body.tube(
      [
        [-0.45, 0, 0, 0.5],
        [-0.4, 0, 0, 0.68],
        [0, 0, 0, 0.66],
        [0.05, 0, 0, 0.4],
      ],
      0xd8a840,
      `forearm${side}`,
      { sides: 8, across: [0, 0, 1], isFaceted: true },
    );
  });
  const tiger = ({ column }: { column: number }): number => (column % 3 ? 0xe8b040 : COAL);
  skirt(
    body,
    [
      [0.76, 0.29, 0.27, 0.02],
      [0.62, 0.37, 0.31, 0.02],
      [0.46, 0.41, 0.34, 0.02],
    ],
    tiger,
    { isShort: true, tatters: 0.08 },
  );
  rope(body, [0.77, 0.31, 0.3, 0.03], 0.055, IVORY, 'hips');
  body.within([0, 1.55, 0.25], 0.235, [-10, 0, 0], () => {
    ogreFace(body, 0xa83424, COAL, WHITE_HOT, LAVA, 560);
    body.both(() =>
      body.tube(
        [
          [0.5, 0.65, 0.15, 0.3],
          [1.25, 1.05, 0.2, 0.3],
          [1.65, 1.8, 0.5, 0.2],
          [1.3, 2.6, 0.95, 0],
        ],
        HORN,
        'head',
        { smooth: 3, sides: 7 },
      ),
    );
  });
  flame(body, 'Crest', 'head', [0, 1.66, 0.08], 0.85, [-18, 0, 0], 5);
  body.both((side) => flame(body, side, 'chest', [0.27, 1.46, -0.12], 0.62, [-25, 0, -28], 4));
  const stance: Keyed = {
    hips: [0, -0.1, -0.05],
    pelvis: [6, 0, 0],
    chest: [10, 0, 0],
    head: [-14, 0, 0],
    ...hands([0.36, -0.72, 0.3]),
    footL: [0.18, 0, 0.08],
    footR: [0.18, 0, -0.1],
    toes: [0, 0, 22],
  };
  return {
    sculpture: body,
    scale: 1.9,
    aura: 0xff9050,
    gait: { metresPerSecond: 2.8, stepMetres: 1.2, liftMetres: 0.42, legRadiusMetres: 0.33 },
    stance,
    clips: {
      idle: breathing(2.2),
      walk: walking(stance, { bob: 0.09, sway: 7, twist: 15, swing: 0.42 }),
      rise: RISE,
      fall: FALL,
      spent: SPENT,
      roar: ROAR,
      windHigh: WIND_HIGH,
      slam: SLAM,
      crouch: CROUCH,
      rush: RUSH,
      skid: SKID,
    },
  };
}

// Fear's kin stand in dark fog, so each is known by what is pale on it: a mask, hands, an eye.
import { EYE_METRES } from '../../rules/light/gaze.js';
import { ball, hollow, limb, paired } from '../clay.js';
import type { Design } from '../design.js';
import {
  blow,
  breathing,
  cycle,
  FALL,
  gliding,
  HURT,
  hands,
  type Keyed,
  RISE,
  ROAR,
  SKID,
  SWING_LEFT,
  WIND_RIGHT,
  walking,
  windUp,
  wrists,
} from '../moves/common.js';
import { bands, fade, mix, shining, stripes } from '../paint.js';
import { type Clip, mirrored } from '../pose.js';
import { type Ring, Sculpture } from '../sculpture.js';
import { bonyLimbs, claw } from './anatomy.js';
import { skirt, streamer } from './cloth.js';

const [NIGHT, DUSK, VOID] = [0x2c2850, 0x5a4c94, 0x08060e];
const [BONE, FOXFIRE, REED] = [shining(0xdce8e4, 0.16), shining(0x70ffd8), shining(0x78b8a8, 0.14)];
const LIMB = fade(NIGHT, DUSK, BONE);

/** Round-eyed and open-mouthed, in a frame where it is 2 wide. */
function mask(body: Sculpture, length: number, triangles: number): void {
  const face = body.clay(
    [
      ball([0, 0.15, 0], [0.95, 0.95, 0.7], BONE, 'head'),
      ball([0, -0.45 * length, 0.1], [0.62, 0.8 * length, 0.55], BONE, 'head'),
      limb([0, 0.2, 0.62], [0, -0.25, 0.74], [0.07, 0.11], BONE, 'head'),
      ...paired(hollow(ball([0.42, 0.15, 0.72], [0.3, 0.34, 0.2], BONE, 'head'))),
    ],
    0.2,
    triangles,
  );
  body.both(() => {
    body.mark(
      face,
      [
        [0.36, 0.52],
        [0.48, -0.24],
      ],
      0.54,
      VOID,
      { lift: 0.1 },
    );
    body.bead([0.41, 0.14, 0.62], 0.14, FOXFIRE, 'head');
    body.mark(
      face,
      [
        [0.14, 0.86],
        [0.55, 0.66],
      ],
      0.12,
      NIGHT,
      { lift: 0.04 },
    );
  });
  body.mark(
    face,
    [
      [0, -0.42],
      [0, -1.05 * length],
    ],
    0.36,
    VOID,
    { lift: 0.05 },
  );
}

function talons(body: Sculpture, x: number, length: number): void {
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
function cowering(sink: number): Clip {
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
            fade(NIGHT, (i + row) % 2 ? 0x3c6470 : DUSK, REED),
            skin,
            { sides: 4, flat: 0.35 },
          ),
      );
  }
  body.within([0, 1.56, 0.14], 0.215, [0, 0, 0], () => {
    body.bead([0, 0.1, -0.4], 0.85, NIGHT, 'head', 8);
    mask(body, 1, 320);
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
        fade(NIGHT, BONE),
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
  // It is low already.
  const shallow = (clip: Clip): Clip =>
    clip.map(([time, pose]) => [
      time,
      pose.hips ? { ...pose, hips: [pose.hips[0], 0.4 * pose.hips[1], pose.hips[2]] } : pose,
    ]);
  const idle = cycle((wave) => ({
    hips: [0.05 * wave(), 0.02 * wave(0, 2), 0],
    chest: [3 * wave(0.1, 2), 5 * wave(), 0],
    head: [0, 16 * wave(0.2), 22 * wave(0.4)],
  }));
  return {
    sculpture: body,
    scale: 1.15,
    aura: 0x80f0d8,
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

/** A paper lantern with one eye, on a heron's legs. In every move the eye stays behind its light. */
export function watcher(): Design {
  const [hips, sink] = [1.5, 0.07];
  const eye = EYE_METRES + hips * sink;
  const body = new Sculpture({
    hips,
    chest: 1.68,
    neck: [0, eye - 0.25, -0.08],
    shoulder: [0.2, 1.92, -0.08],
    arm: 0.33,
    ankle: [0.14, 0.06],
  });
  const { armature } = body;
  bonyLimbs(body, 'legs', [0.06, 0.05, 0.032], fade(DUSK, REED, BONE));
  bonyLimbs(body, 'arms', [0.045, 0.036, 0.026], LIMB);
  talons(body, 0.14, 0.34);
  body.alongArms('hand', 0.1, (side) => claw(body, `hand${side}`, BONE));
  body.tube(
    [
      [0, 1.9, -0.1, 0.12],
      [0, 2.12, 0, 0.07],
      [0, 2.32, -0.12, 0.06],
      [0, eye - 0.2, -0.1, 0.08],
    ],
    fade(DUSK, BONE),
    armature.near('chest', 'head'),
    { smooth: 2 },
  );
  const plumage = fade(NIGHT, DUSK, REED);
  body.lathe(
    [
      [2.08, 0.07, 0.07, -0.04],
      [1.96, 0.24, 0.22, -0.08],
      [1.74, 0.33, 0.31, -0.1],
    ],
    plumage,
    'chest',
    { sides: 18, folds: 0.1, tatters: 0.14 },
  );
  skirt(
    body,
    [
      [1.8, 0.2, 0.2, -0.08],
      [1.55, 0.32, 0.33, -0.1],
      [1.3, 0.3, 0.36, -0.14],
    ],
    plumage,
    { isShort: true, sides: 18, folds: 0.1, tatters: 0.2 },
  );
  armature.add('lid', 'head', [0, eye, 0.12]);
  body.within([0, eye, 0.12], 1, [90, 0, 0], () => {
    const ribs: Ring[] = [
      [0.13, 0.27],
      [0.15, 0.35],
      [0.08, 0.38],
      [0, 0.44],
      [-0.03, 0.43],
      [-0.16, 0.47],
      [-0.19, 0.45],
      [-0.33, 0.42],
      [-0.36, 0.38],
      [-0.5, 0.28],
      [-0.53, 0.22],
      [-0.62, 0.2],
      [-0.63, 0],
    ];
    const paper = (depth: number): number => mix(shining(0xb8e8d8, 0.3), DUSK, depth);
    body.lathe(
      ribs,
      bands(VOID, NIGHT, paper(0), NIGHT, paper(0.3), NIGHT, paper(0.65), NIGHT, paper(1), NIGHT),
      'head',
      { sides: 14 },
    );
    const globe = (radius: number, ...degrees: number[]): Ring[] =>
      degrees.map((each) => [radius * Math.cos(each / 57.3), radius * Math.sin(each / 57.3)]);
    body.lathe(globe(0.3, 0, 14, 32, 37, 55, 80), bands(VOID, FOXFIRE, NIGHT, shining(0xf0fff8, 0.7)), 'head', {
      sides: 14,
    });
    body.within([0, 0, 0], 1, [-132, 0, 0], () =>
      body.lathe(globe(0.325, 0, 25, 50, 68, 76), bands(DUSK, DUSK, DUSK, VOID), 'lid', { sides: 12 }),
    );
    // Lashes, which point the way that it looks.
    for (let i = -3; i <= 3; i++)
      body.within([0, 0, 0], 1, [0, 30 * i, 0], () =>
        body.tube(
          [
            [0, 0.08, -0.35, 0.055],
            [0, 0.18, -0.5, 0.045],
            [0, 0.3, -0.68, 0],
          ],
          fade(NIGHT, BONE),
          'head',
          { sides: 4 },
        ),
      );
  });
  for (const [i, x] of [-1, 0, 1].entries())
    streamer(
      body,
      `plume${i}_`,
      'head',
      [
        [0.05 * x, eye, -0.48, 0.04],
        [0.14 * x, eye, -0.78, 0.08],
        [0.22 * x, eye - 0.28, -1, 0.07],
        [0.26 * x, eye - 0.8 + 0.15 * x * x, -1.1, 0],
      ],
      plumage,
    );
  const stance: Keyed = {
    hips: [0, -sink, 0],
    knees: [0, 1, 0],
    ...hands([0.1, -0.35, 0.4]),
    ...wrists([80, -60, 0]),
    footL: [0.03, 0, 0.05],
    footR: [0.03, 0, -0.05],
  };
  const peer = cycle((wave) => ({
    hips: [0.025 * wave(), 0, -0.04],
    pelvis: [3, 0, 0],
    head: [8, 0, 16 * wave(0.1)],
    handL: [0.25, -0.2 + 0.1 * wave(0, 2), 0.45],
    handR: [0.25, -0.2 - 0.1 * wave(0, 2), 0.45],
  }));
  const startled: Keyed = {
    hips: [0, 0.05, -0.08],
    chest: [-8, 0, 0],
    ...hands([0.85, 0.45, 0]),
    ...wrists([80, 30, 0]),
    whole: [0, 0.16, 0],
  };
  const roar: Clip = [
    [0, {}],
    [0.15, { hips: [0, -0.08, -0.03] }],
    [0.4, startled],
    [0.7, { ...startled, head: [0, 0, 16] }],
    [1, { ...startled, head: [0, 0, -16] }],
  ];
  const windHigh = windUp(
    { handR: [0.3, -0.5, 0.3] },
    { chest: [-8, -25, 0], handR: [0.55, 0.7, -0.3], handL: [0.3, 0, 0.8] },
    { chest: [-12, -35, 0], handR: [0.4, 0.6, -0.65] },
  );
  const slam = blow(
    windHigh,
    { handR: [0.6, 0.7, 0.3] },
    {
      hips: [0, -0.06, -0.12],
      pelvis: [4, 0, 0],
      chest: [5, 25, 0],
      head: [10, 0, 0],
      handR: [0.1, -0.2, 0.95],
      handL: [0.6, -0.3, -0.5],
    },
    { handR: [-0.2, -0.7, 0.6] },
  );
  const leaning = (clip: Clip): Clip =>
    clip.map(([time, pose]) => [
      time,
      (pose.chest?.[0] ?? 0) > 0 ? { ...pose, pelvis: [0, 0, 0], chest: [6, 0, 8] } : pose,
    ]);
  return {
    sculpture: body,
    scale: 1,
    aura: 0x80f0d8,
    gait: { metresPerSecond: 1.5, stepMetres: 0.8, liftMetres: 0.45, legRadiusMetres: 0.1 },
    stance,
    clips: {
      idle: breathing(0.6),
      walk: walking(stance, { lean: 0, bob: 0.015, sway: 2, twist: 6, swing: 0.12, sink: 0 }),
      rise: leaning(RISE),
      hurt: leaning(HURT),
      fall: FALL,
      spent: cowering(0.42),
      peer,
      roar,
      windHigh,
      slam,
    },
  };
}

/** Gaunt and ragged, with a crown of hands, each put out to keep something off. */
export function fear(): Design {
  const body = new Sculpture({ hips: 0.92, chest: 1.15, neck: [0, 1.66, 0.08], shoulder: [0.23, 1.54, 0], arm: 0.46 });
  const { armature } = body;
  const rags = fade(NIGHT, NIGHT, DUSK, REED);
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
    stripes(DUSK, NIGHT),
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
      body.within([0.04, 1.78, -0.04], 1, [-22, 0, degrees], () => {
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
  body.within([0, 1.82, 0.17], 0.18, [0, 0, 0], () => {
    body.bead([0, 0.1, -0.5], 1.08, NIGHT, 'head', 8);
    mask(body, 1.45, 420);
  });
  const stance: Keyed = { chest: [12, 0, 0], head: [-18, 0, 0], ...hands([0.5, -0.45, 0.4]), ...wrists([80, -25, 0]) };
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
    aura: 0x80f0d8,
    gait: { metresPerSecond: 3, stepMetres: 1.6, liftMetres: 0, legRadiusMetres: 0 },
    stance,
    clips: {
      idle,
      walk: gliding(14),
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

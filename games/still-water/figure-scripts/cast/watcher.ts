import { EYE_METRES } from '../../rules/light/gaze.js';
import type { Design } from '../design.js';
import { breathing, FALL, HURT, RISE, walking } from '../moves/common.js';
import { blow, cycle, hands, type Keyed, windUp, wrists } from '../moves/keying.js';
import { bands, fade, mix, shining } from '../paint.js';
import type { Clip } from '../pose.js';
import { type Ring, Sculpture } from '../sculpture.js';
import { bonyLimbs, claw } from './anatomy.js';
import { skirt, streamer } from './cloth.js';
import { BONE, cowering, DUSK, FOXFIRE, LILAC, LIMB, NIGHT, talons, VOID } from './fear-kin.js';

/** A paper lantern with one eye, on a heron's legs. In every move the eye stays behind its light. */
export function watcher(): Design {
  const [hips, sink] = [1.5, 0.07];
  const eye = EYE_METRES + hips * sink;
  const body = new Sculpture({
    hips,
    chest: 1.68,
    neck: [0, eye - 0.25, -0.08],
    shoulder: [0.22, 1.92, -0.08],
    arm: 0.48,
    ankle: [0.14, 0.06],
  });
  const { armature } = body;
  bonyLimbs(body, 'legs', [0.06, 0.05, 0.032], fade(DUSK, LILAC, BONE));
  bonyLimbs(body, 'arms', [0.045, 0.036, 0.026], LIMB);
  talons(body, 0.14, 0.34);
  body.alongArms('hand', 0.135, (side) => claw(body, `hand${side}`, BONE));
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
  const plumage = fade(NIGHT, DUSK, LILAC);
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
    const paper = (depth: number): number => mix(shining(0xf0f8d8, 0.45), DUSK, depth);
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
    ...hands([0.22, -0.25, 0.3]),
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
  // A heron's strike: it draws up on one leg with its wings out, and stamps.
  const windHigh = windUp(
    { hips: [0, -0.1, -0.04], ...hands([0.1, -0.55, 0.3]) },
    {
      hips: [-0.05, 0.04, -0.06],
      chest: [-10, 0, 0],
      ...hands([0.92, 0.3, -0.1]),
      ...wrists([80, -50, 0]),
      footL: [0.05, 0.45, 0.25],
      toes: [50, 0, 12],
    },
    {
      hips: [-0.06, 0.06, -0.12],
      pelvis: [-8, 0, 0],
      head: [-14, 0, 0],
      ...hands([0.68, 0.72, -0.15]),
      ...wrists([80, 20, 0]),
      footL: [0.05, 0.68, 0.42],
      whole: [0, 0.12, 0],
    },
  );
  const slam = blow(
    windHigh,
    { hips: [0, -0.08, -0.14], pelvis: [4, 0, 0], ...hands([0.6, 0.5, 0.6]), footL: [0.08, 0.3, 0.45] },
    {
      hips: [0, -0.32, -0.24],
      pelvis: [14, 0, 0],
      chest: [6, 0, 0],
      head: [12, 0, 0],
      ...hands([0.25, -0.3, 0.92]),
      ...wrists([80, 30, 0]),
      footL: [0.1, 0, 0.38],
    },
    { hips: [0, -0.4, -0.26], ...hands([0.3, -0.8, 0.5]), ...wrists([80, -30, 0]) },
  );
  const leaning = (clip: Clip): Clip =>
    clip.map(([time, pose]) => [
      time,
      (pose.chest?.[0] ?? 0) > 0 ? { ...pose, pelvis: [0, 0, 0], chest: [6, 0, 8] } : pose,
    ]);
  return {
    sculpture: body,
    scale: 1,
    aura: 0xecc0ff,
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

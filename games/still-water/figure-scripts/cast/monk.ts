import type { Design } from '../design.js';
import { breathing } from '../moves/common.js';
import type { Keyed } from '../moves/keying.js';
import { FLOURISHES, PALM, STROKES } from '../moves/staff/blows.js';
import { COLLAPSE, LOTUS, STAGGER } from '../moves/staff/kneeling.js';
import { DASH, RUN } from '../moves/staff/running.js';
import { bands, fade, mix, shining, stripes } from '../paint.js';
import type { Sculpture, Station } from '../sculpture.js';
import { CLOTH, skirt, streamer, wideSleeves } from './cloth.js';
import { collar, face, LINEN, moustache, onHead, onStaff, person, SAFFRON } from './person.js';

const [SKIN, MAROON, OCHRE, WHITE_HAIR, BRASS] = [0xd89c6c, 0x8c2424, 0xd8741a, 0xf4f2ec, shining(0xf0c050, 0.12)];

function robe(body: Sculpture): void {
  const trunk = body.armature.near('hips', 'chest');
  body.lathe(
    [
      [1.45, 0.07],
      [1.41, 0.15, 0.115],
      [1.34, 0.23, 0.15],
      [1.2, 0.225, 0.172],
      [1.07, 0.215, 0.175],
      [1, 0.19, 0.15],
    ],
    SAFFRON,
    trunk,
    { sides: 16, folds: 0.025 },
  );
  collar(body, LINEN);
  body.lathe(
    [
      [1.03, 0.19, 0.15],
      [1.02, 0.215, 0.175],
      [0.92, 0.215, 0.175],
      [0.91, 0.19, 0.15],
    ],
    MAROON,
    'hips',
  );
  skirt(
    body,
    [
      [0.94, 0.195, 0.158],
      [0.8, 0.25, 0.205],
      [0.6, 0.29, 0.25],
      [0.4, 0.32, 0.28],
      [0.33, 0.33, 0.29],
      [0.3, 0.32, 0.28],
    ],
    bands(SAFFRON, SAFFRON, SAFFRON, OCHRE, LINEN),
  );
  wideSleeves(body, SAFFRON, OCHRE, 1.35);
  // The kesa is patched together, and goes over the left shoulder.
  const patches = stripes(MAROON, mix(MAROON, OCHRE, 0.25));
  body.within([0.01, 1.19, 0], 1, [0, 0, 48], () =>
    body.lathe(
      [
        [0.085, 0.245, 0.165],
        [0.065, 0.275, 0.187],
        [-0.06, 0.3, 0.195],
        [-0.08, 0.285, 0.18],
      ],
      bands(BRASS, patches, BRASS),
      trunk,
      { sides: 14 },
    ),
  );
  for (const [i, x] of [-0.04, 0.05].entries())
    streamer(
      body,
      `sash${i}_`,
      'hips',
      [
        [x, 0.98, -0.18, 0.03],
        [1.5 * x, 0.86, -0.25, 0.05],
        [2 * x, 0.7, -0.3, 0.055],
        [2.4 * x, 0.5 + x, -0.34, 0.045],
      ],
      MAROON,
      { spring: { ...CLOTH, hertz: 2, drag: 6, plumb: 0.4 } },
    );
}

function beads(body: Sculpture): void {
  body.chain(
    'beads',
    'chest',
    [
      [0, 1.38, 0.13],
      [0, 1.12, 0.22],
    ],
    { hertz: 3.5, drag: 1, plumb: 0.3 },
  );
  for (let i = 0; i < 15; i++) {
    const [across, front] = [Math.sin((2 * Math.PI * i) / 15), (1 + Math.cos((2 * Math.PI * i) / 15)) / 2];
    const skin = (): Record<string, number> => ({ chest: 1 - front ** 2, beads0: front ** 2 });
    body.bead(
      [0.175 * across, 1.445 - 0.27 * front ** 2.2, -0.14 + 0.365 * front ** 0.85],
      i ? 0.041 : 0.055,
      i ? 0x40221a : 0x38b090,
      skin,
    );
  }
}

/** A pilgrim's, with a ring at its head. */
function staff(body: Sculpture): void {
  const wood = 0x6e4426;
  body.lathe(
    [
      [0.82, 0.02],
      [0.79, 0.042],
      [0.7, 0.034],
      [0.3, 0.027],
      [-0.3, 0.03],
      [-0.9, 0.026],
      [-0.91, 0.036],
      [-1.03, 0.03],
      [-1.05, 0],
    ],
    bands(BRASS, BRASS, wood, wood, wood, BRASS),
    'staff',
    { sides: 6 },
  );
  const loop = Array.from(
    { length: 11 },
    (_, i): Station => [0.115 * Math.sin(0.628 * i), 0.93 - 0.125 * Math.cos(0.628 * i), 0, 0.02],
  );
  body.tube(loop, BRASS, 'staff', { sides: 4, across: [0, 0, 1] });
  body.lathe(
    [
      [1.16, 0],
      [1.06, 0.032],
      [0.98, 0.012],
      [0.82, 0.014],
    ],
    BRASS,
    'staff',
    { sides: 4 },
  );
  streamer(
    body,
    'tassel',
    'staff',
    [
      [0, 0.78, 0, 0.012],
      [0.07, 0.66, 0, 0.018],
      [0.1, 0.57, 0, 0.042],
      [0.11, 0.44, 0, 0.03],
    ],
    fade(MAROON, 0xd83828),
    { flat: 1, spring: { ...CLOTH, plumb: 1 } },
  );
}

export function monk(): Design {
  const body = person(SKIN, MAROON, LINEN, LINEN);
  robe(body);
  beads(body);
  onHead(body, () => {
    face(body, SKIN, WHITE_HAIR, 'elder');
    const beard = body.chain(
      'beard',
      'head',
      [
        [0, -0.7, 0.65],
        [0, -1.6, 1.05],
      ],
      { hertz: 4, drag: 3, plumb: 0.2 },
    );
    body.tube(
      [
        [0, -0.62, 0.5, 0.36],
        [0, -0.92, 0.74, 0.36],
        [0, -1.3, 0.98, 0.2],
        [0, -1.7, 1.1, 0],
      ],
      WHITE_HAIR,
      beard,
      { flat: 0.65 },
    );
    moustache(body, WHITE_HAIR, 0.5);
  });
  onStaff(body, () => staff(body));
  const stance: Keyed = {
    hips: [0, -0.03, 0],
    chest: [6, 0, 0],
    head: [-4, 0, 0],
    handR: [0.4, -0.42, 0.55],
    handL: [-0.2, -0.5, 0.5],
    footL: [0.04, 0, 0.07],
    footR: [0.04, 0, -0.06],
    staff: [-20, 86, 0],
  };
  return {
    sculpture: body,
    scale: 1.2,
    aura: 0xffd9a0,
    gait: { metresPerSecond: 4.6, stepMetres: 1.35, liftMetres: 0.34, legRadiusMetres: 0.165 },
    stance,
    clips: {
      idle: breathing(),
      walk: RUN,
      ...STROKES,
      hurt: STAGGER,
      ...FLOURISHES,
      ...PALM,
      still: LOTUS,
      rush: DASH,
      fall: COLLAPSE,
    },
  };
}

// What each character looks like.
import { BoxGeometry } from 'three';
import type { DemonName } from '../../rules/parts.js';
import { alight, Rig } from './rig.js';

const [SKIN, WOOD] = [0xd9a070, 0x8a5a30];

function person(sleeve: number, trousers: number, wrap: number): Rig {
  const rig = new Rig({ leg: 0.44, back: 0.62, shoulder: 0.24, arm: 0.3 });
  rig.ball('head', SKIN, [0, 0.15, 0.01], [0.15, 0.165, 0.155]).ball('head', SKIN, [0, 0.13, 0.16], 0.03);
  return rig.both((side, x) => {
    rig
      .ball('head', SKIN, [0.15 * x, 0.14, 0], [0.02, 0.045, 0.03])
      .ball('head', 0x201810, [0.06 * x, 0.18, 0.145], [0.025, 0.012, 0.012]);
    rig
      .bar(`arm${side}`, sleeve, [0, 0, 0], [0, -0.28, 0], 0.085)
      .bar(`fore${side}`, wrap, [0, 0, 0], [0, -0.22, 0], 0.052)
      .ball(`fore${side}`, SKIN, [0, -0.3, 0], 0.06);
    rig
      .bar(`leg${side}`, trousers, [0, 0, 0], [0, -0.42, 0], 0.105)
      .bar(`shin${side}`, wrap, [0, -0.05, 0], [0, -0.38, 0], 0.06)
      .ball(`shin${side}`, 0x40301c, [0, -0.41, 0.05], [0.065, 0.04, 0.14]);
  });
}

function monk(): Rig {
  const [saffron, maroon] = [0xf5a623, 0x8c2420];
  const rig = person(saffron, maroon, 0xf0e8d8);
  rig
    .robe(
      'hips',
      saffron,
      [
        [0, -0.4],
        [0.36, -0.45],
        [0.29, -0.15],
        [0.2, 0.2],
      ],
      0.85,
    )
    .robe(
      'hips',
      maroon,
      [
        [0.235, 0.06],
        [0.225, 0.2],
      ],
      0.88,
    );
  rig
    .robe(
      'chest',
      saffron,
      [
        [0.2, 0],
        [0.25, 0.3],
        [0.21, 0.44],
        [0.06, 0.52],
      ],
      0.78,
    )
    .bar('chest', maroon, [0.17, 0.44, 0.08], [-0.15, 0.05, 0.13], 0.06);
  rig.spike('chest', 0xe0c888, [0, 0.24, -0.2], [0, 0.26, -0.36], 0.33);
  for (let i = 0; i < 10; i++)
    rig.ball(
      'chest',
      0x3c2414,
      [0.15 * Math.sin(i * 0.63), 0.44 - 0.07 * Math.cos(i * 0.63), 0.04 + 0.15 * Math.cos(i * 0.63)],
      0.034,
    );
  rig.both((side) =>
    rig.robe(`fore${side}`, saffron, [
      [0, -0.1],
      [0.14, -0.17],
      [0.08, 0.04],
    ]),
  );
  rig.bar('hand', WOOD, [0, 0.65, 0], [0, -1.3, 0], 0.03);
  for (const y of [0.6, -1.2]) rig.bar('hand', 0xffe080, [0, y, 0], [0, y - 0.12, 0], 0.045);
  return rig;
}

/** @param rank 0 has shed his armour, and 2 has the crest and the banner. */
function pastSelf(rank: number): Rig {
  const [iron, cord, cloth] = [0x2c3040, 0xc02828, rank ? 0x39406a : 0xc8d0e0];
  const rig = person(cloth, cloth, rank ? iron : SKIN);
  rig
    .robe(
      'hips',
      cloth,
      [
        [0, -0.2],
        [0.27, -0.22],
        [0.2, 0.2],
      ],
      0.85,
    )
    .robe(
      'chest',
      cloth,
      [
        [0.2, 0],
        [0.23, 0.3],
        [0.2, 0.44],
        [0.06, 0.52],
      ],
      0.75,
    )
    .robe(
      'hips',
      cord,
      [
        [0.25, 0.06],
        [0.24, 0.16],
      ],
      0.9,
    );
  rig
    .bar('hand', 0x401818, [0, 0.65, 0], [0, -1.15, 0], 0.028)
    .spike('hand', alight(0x90b8ff), [0, -1.15, 0], [0, -1.75, 0], 0.06)
    .ball('hand', cord, [0, -1.12, 0], 0.07);
  if (rank === 0)
    return rig
      .ball('head', 0x181418, [0, 0.21, -0.03], [0.16, 0.14, 0.16])
      .bar('head', 0x181418, [0, 0.33, -0.05], [0, 0.36, -0.22], 0.05);
  for (let plate = 0; plate < 3; plate++) {
    const color = plate % 2 ? cord : iron;
    rig.robe(
      'hips',
      color,
      [
        [0.31 + 0.04 * plate, -0.1 - 0.13 * plate],
        [0.25 + 0.04 * plate, 0.05 - 0.13 * plate],
      ],
      0.88,
    );
    rig.robe(
      'chest',
      color,
      [
        [0.27, 0.02 + 0.14 * plate],
        [0.25, 0.17 + 0.14 * plate],
      ],
      0.82,
    );
    rig.both((side, x) =>
      rig.add(
        `arm${side}`,
        color,
        new BoxGeometry(0.04, 0.13, 0.28).rotateZ(0.5 * x).translate((0.07 + 0.04 * plate) * x, 0.06 - 0.1 * plate, 0),
      ),
    );
  }
  rig
    .robe('head', iron, [
      [0, 0.2],
      [0.3, 0.16],
      [0.18, 0.26],
      [0.14, 0.35],
      [0, 0.38],
    ])
    .ball('head', cord, [0, 0.08, 0.07], [0.13, 0.09, 0.11]);
  rig.both((_, x) => rig.ball('head', alight(0x90b8ff), [0.06 * x, 0.165, 0.15], 0.022));
  if (rank === 1) return rig;
  rig.both((_, x) => rig.spike('head', 0xffc840, [0.04 * x, 0.28, 0.16], [0.3 * x, 0.72, 0.16], 0.055));
  return rig
    .bar('chest', WOOD, [0, 0, -0.24], [0, 1.5, -0.36], 0.018)
    .add('chest', cord, new BoxGeometry(0.42, 0.7, 0.02).translate(0.22, 1.12, -0.34));
}

function anger(isBoss: boolean): Rig {
  const [crust, hide, fire, horn] = [0x241c1e, 0x8a2014, alight(0xff5a14), 0xe8d8b8];
  const rig = new Rig({ leg: 0.26, back: 0.72, shoulder: 0.44, arm: 0.36 });
  rig
    .ball('hips', crust, [0, 0.05, 0], [0.3, 0.24, 0.25])
    .ball('chest', hide, [0, 0.28, 0], [0.44, 0.38, 0.33])
    .ball('chest', fire, [0, 0.2, 0.2], [0.2, 0.2, 0.16])
    .ball('chest', crust, [0, 0.42, -0.12], [0.38, 0.28, 0.3]);
  rig.ball('head', hide, [0, -0.03, 0.24], [0.17, 0.16, 0.18]).ball('head', fire, [0, -0.1, 0.36], [0.1, 0.035, 0.06]);
  for (let i = 0; i < (isBoss ? 9 : 5); i++) {
    const [x, y] = [0.25 * Math.sin(i * 2.4), 0.5 + 0.12 * Math.cos(i * 2.4)];
    rig.spike('chest', i % 2 ? crust : fire, [x, y, -0.2], [1.7 * x, y + 0.38, -0.48], 0.085);
  }
  return rig.both((side, x) => {
    rig
      .ball('head', alight(0xffe060), [0.075 * x, 0.02, 0.39], [0.04, 0.022, 0.02])
      .bar('head', horn, [0.13 * x, 0.06, 0.26], [0.3 * x, 0.14, 0.3], 0.05)
      .spike('head', horn, [0.3 * x, 0.13, 0.3], [0.3 * x, isBoss ? 0.55 : 0.38, 0.52], 0.055);
    rig
      .ball(`arm${side}`, crust, [0.03 * x, 0.03, 0], 0.2)
      .bar(`arm${side}`, hide, [0, 0, 0], [0, -0.34, 0], 0.12)
      .ball(`fore${side}`, fire, [0, -0.05, 0], 0.128)
      .ball(`fore${side}`, crust, [0, -0.28, 0], [0.19, 0.25, 0.19]);
    if (isBoss) rig.spike(`arm${side}`, horn, [0.1 * x, 0.12, 0], [0.36 * x, 0.36, 0], 0.07);
    rig
      .bar(`leg${side}`, hide, [0, 0, 0], [0, -0.24, 0], 0.13)
      .ball(`shin${side}`, crust, [0, -0.14, 0.03], [0.14, 0.15, 0.18]);
  });
}

function fear(isBoss: boolean): Rig {
  const [shade, bone, cameraRig] = [isBoss ? 0x4a3880 : 0x8878c0, 0xe8e8f0, alight(0x70ffe8)];
  const rig = new Rig({ leg: 0.5, back: 0.66, shoulder: 0.2, arm: 0.5 });
  rig
    .robe('hips', shade, [
      [0, -0.75],
      [0.16, -0.2],
      [0.1, 0.2],
    ])
    .robe(
      'chest',
      shade,
      [
        [0.1, 0],
        [0.24, 0.36],
        [0.05, 0.55],
      ],
      0.7,
    );
  for (let i = 0; i < 9; i++)
    rig.spike(
      i % 2 ? 'hips' : i % 4 ? 'legLeft' : 'legRight',
      shade,
      [0.08 * Math.sin(i * 0.7), 0.05, 0.08 * Math.cos(i * 0.7)],
      [0.36 * Math.sin(i * 0.7), -0.85, 0.36 * Math.cos(i * 0.7) - 0.2],
      0.1,
    );
  rig
    .ball('head', shade, [0, 0.16, 0.02], [0.17, 0.22, 0.17])
    .ball('head', bone, [0, 0.17, 0.11], [0.14, 0.22, 0.11])
    .ball('head', 0, [0, 0.05, 0.2], [0.035, 0.06, 0.02]);
  return rig.both((side, x) => {
    for (let row = 0; row < (isBoss ? 3 : 1); row++)
      rig.ball('head', cameraRig, [(0.06 + 0.008 * row) * x, 0.2 + 0.06 * row, 0.205 - 0.018 * row * row], 0.03);
    rig
      .bar(`arm${side}`, shade, [0, 0, 0], [0, -0.5, 0], 0.035)
      .bar(`fore${side}`, bone, [0, 0, 0], [0, -0.45, 0], 0.025)
      .spike(`arm${side}`, shade, [0, 0, 0], [0.2 * x, 0.3, -0.1], 0.07);
    for (const finger of [-1, 0, 1]) rig.spike(`fore${side}`, bone, [0, -0.44, 0], [0.12 * finger, -0.85, 0.06], 0.028);
    const tip = isBoss ? 0.85 : 0.55;
    rig.spike('head', bone, [0.07 * x, 0.3, 0], [0.45 * tip * x, tip, -0.1], 0.03);
    if (isBoss)
      for (const y of [0.45, 0.6])
        rig.spike('head', bone, [(0.56 * y - 0.1) * x, y, -0.03], [(y + 0.05) * x, y + 0.08, 0.08], 0.02);
  });
}

function grief(isBoss: boolean): Rig {
  const [vignette, hair, tear] = [0x46608c, 0x101420, alight(0x60b0ff)];
  const rig = new Rig({ leg: 0.34, back: 0.6, shoulder: 0.23, arm: 0.28 });
  rig
    .robe('hips', vignette, [
      [0, -0.5],
      [0.56, -0.66],
      [0.42, -0.5],
      [0.3, -0.1],
      [0.21, 0.22],
    ])
    .ball('chest', vignette, [0, 0.25, -0.02], [0.27, 0.32, 0.24])
    .ball('hips', 0x28385c, [0, -0.6, -0.35], [0.4, 0.09, 0.6]);
  rig
    .ball('head', 0xdfe6f0, [0, 0.04, 0.17], [0.12, 0.15, 0.12])
    .ball('head', hair, [0, 0.1, 0.09], [0.17, 0.17, 0.17]);
  for (let i = 0; i < 9; i++)
    rig.spike(
      'head',
      hair,
      [0.14 * Math.sin(1 + i * 0.535), 0.12, 0.09 + 0.14 * Math.cos(1 + i * 0.535)],
      [0.34 * Math.sin(1 + i * 0.535), -0.62, 0.12 + 0.4 * Math.cos(1 + i * 0.535)],
      0.075,
    );
  rig
    .ball('chest', 0xb8c0c8, [0, 0.02, 0.36], [0.17, 0.19, 0.17])
    .ball('chest', tear, [0, 0.19, 0.36], [0.11, 0.04, 0.11]);
  for (let i = 0; isBoss && i < 9; i++)
    rig.ball(
      'chest',
      tear,
      [0.55 * Math.cos(i * 0.393), 0.5 + 0.55 * Math.sin(i * 0.393), -0.15],
      [0.035, 0.06, 0.035],
    );
  return rig.both((side, x) => {
    rig.bar('head', tear, [0.05 * x, 0.04, 0.275], [0.05 * x, -0.2, 0.28], 0.012);
    rig
      .bar(`arm${side}`, vignette, [0, 0, 0], [0, -0.26, 0], 0.075)
      .robe(`fore${side}`, 0x8ca0c4, [
        [0, -0.3],
        [0.16, -0.42],
        [0.07, 0.02],
      ])
      .ball(`fore${side}`, 0xdfe6f0, [0, -0.4, 0], 0.05);
  });
}

export type BodyName = DemonName | 'monk';

export interface Body {
  readonly rig: Rig;
  readonly scale: number;
  /** How far it stoops, in radians. */
  readonly stoop: number;
}

export function buildBodies(): Record<BodyName, Body> {
  const body = (rig: Rig, scale: number, stoop = 0): Body => ({ rig, scale, stoop });
  return {
    monk: body(monk(), 1.2),
    ember: body(anger(false), 1.05, 0.35),
    grudge: body(anger(true), 1.4, 0.2),
    watcher: body(fear(true), 1.3),
    shroud: body(grief(true), 1.3),
    anger: body(anger(true), 2.3, 0.35),
    lurker: body(fear(false), 1.1, 0.3),
    fear: body(fear(true), 1.9, 0.15),
    mourner: body(grief(false), 1.2, 0.3),
    grief: body(grief(true), 2.5, 0.2),
    soldier: body(pastSelf(1), 1.3),
    captain: body(pastSelf(2), 1.4),
    youth: body(pastSelf(0), 1.12),
  };
}

// What the Grip carries, each about its own middle.
import { Group, PlaneGeometry, TorusGeometry } from 'three';
import { shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import { Model } from '../../shared/art/model.js';
import { bar, block, bolt, chamfered, decal, hose, lathe, plate, stripes } from '../../shared/art/shapes.js';
import { stencil } from '../../shared/art/stencil.js';
import { F } from '../art/finishes.js';
import type { Sheet } from '../rules/parts.js';
import { M, PANES } from './materials.js';
import { addModel, addShapes } from './painted.js';

const SIDES = [-1, 1] as const;
const OUT: Triple = [0, 0, 1];

/** The boss that the Grip takes hold of, which marks what can be lifted. It faces +Z. */
function liftingBoss(radius: number): Model {
  const profile = [1, 0, 1, 0.16, 0.88, 0.28, 0.66, 0.28, 0.58, 0.08].map((value) => value * radius);
  return new Model()
    .add(F.steel, lathe(profile, 12).rotateX(Math.PI / 2))
    .add(F.ink, bar([0, 0, 0], [0, 0, 0.09 * radius], 0.62 * radius, 12))
    .add(
      { color: 0x58d0f0 },
      lathe(
        [0.42, 0.09, 0.38, 0.2, 0, 0.24].map((value) => value * radius),
        12,
      ).rotateX(Math.PI / 2),
    );
}

/** The +Z side of a crate, with the post and the corner castings to its right. */
function crateSide(words: string): Model {
  const model = new Model()
    .add(F.yellow, block([0.445, 0, 0.445], [0.09, 0.72, 0.09], 0.012))
    .add(F.iron, block([0, 0, 0.452], [0.82, 0.2, 0.03], 0.008))
    .include(liftingBoss(0.115), (boss) => boss.translate(0, 0, 0.466))
    .add(F.white, stencil(words, 0.085).translate(0, 0.245, 0.466))
    .add(F.ink, stripes(0.66, 0.062, 6).translate(0, -0.445, 0.494));
  for (const way of SIDES) {
    model
      .add(F.yellow, block([0, 0.445 * way, 0.445], [0.72, 0.09, 0.09], 0.012))
      .add(F.iron, block([0.425, 0.425 * way, 0.425], [0.15, 0.15, 0.15], 0.018))
      .add(F.orange, block([0, 0.245 * way, 0.445], [0.7, 0.19, 0.034], 0.015))
      .add(F.steel, bolt([0.36 * way, 0, 0.467], OUT, 0.022))
      .add(
        F.steel,
        hose(
          [0, 1, 2, 3].map((i) => [0.23 * way, [0.07, 0.055, -0.055, -0.07][i], i % 3 ? 0.488 : 0.46]),
          0.011,
          5,
          1,
        ),
      );
    for (const up of SIDES)
      model.add(F.ink, decal(chamfered(0.065, 0.045, 0.015)).translate(0.425 * way, 0.425 * up, 0.503));
  }
  return model;
}

/** An ore crate: a 1 m cube about its origin. */
export function crateModel(name: string): Group {
  const model = new Model().add({ color: 0x8c4120 }, block([0, 0, 0], [0.9, 0.95, 0.9], 0.005));
  for (let side = 0; side < 4; side++)
    model.include(crateSide(side % 2 ? 'ORE 4-17' : 'MERIDIAN'), (part) => part.rotateY((side * Math.PI) / 2));
  for (const z of [-0.27, -0.09, 0.09, 0.27]) model.add(F.orange, block([0, 0.478, z], [0.72, 0.034, 0.11], 0.014));
  return addModel(new Kit(), model.grime(-0.5, 0.1)).build(name);
}

/** A caged hand lamp, 0.34 m wide and 0.6 m high, round a bulb at y = 0.1. */
export function workLampModel(name: string): Group {
  const base = new Model()
    .add(F.rubber, lathe([0, -0.3, 0.16, -0.3, 0.17, -0.29, 0.17, -0.262, 0.16, -0.25, 0.14, -0.25], 16))
    .add(F.yellow, lathe([0.145, -0.25, 0.145, -0.13, 0.132, -0.115, 0.1, -0.115], 16))
    .add(F.iron, lathe([0.15, -0.125, 0.15, -0.09], 16), lathe([0.1, -0.125, 0.15, -0.125], 16))
    .add(F.brass, bar([0.1, -0.22, -0.1], [0.125, -0.22, -0.125], 0.026, 6))
    .add(F.yellow, lathe([0.15, 0.205, 0.15, 0.22, 0.138, 0.232, 0.07, 0.262, 0.05, 0.262], 16))
    .add(F.iron, lathe([0.05, 0.26, 0.05, 0.272, 0.062, 0.274, 0.055, 0.284, 0, 0.288], 12));
  for (const way of SIDES)
    base
      .include(liftingBoss(0.048), (boss) => boss.translate(0, -0.187, 0.14).rotateY(way > 0 ? 0 : Math.PI))
      .add(F.iron, block([0.145 * way, -0.187, 0], [0.03, 0.09, 0.07], 0.007))
      .add(F.steel, bolt([0.12 * way, 0.238, 0], [0.4 * way, 1, 0], 0.018));
  base
    .add(F.steel, new TorusGeometry(0.12, 0.007, 4, 10, Math.PI).scale(1, 0.8, 1).translate(0, 0.24, 0))
    .add(F.rubber, bar([-0.05, 0.332, 0], [0.05, 0.332, 0], 0.015, 8, 0.004));
  // All that the bulb can see glows by itself.
  const kit = addModel(new Kit(), base.grime(-0.3, -0.12));
  addShapes(kit, M.cage, lathe([0.15, -0.09, 0.07, -0.085, 0.06, -0.055, 0, -0.055]), lathe([0, 0.212, 0.15, 0.205]));
  for (let i = 0; i < 6; i++) {
    const rib = hose(
      [
        [0.125, -0.09, 0],
        [0.148, 0.06, 0],
        [0.125, 0.21, 0],
      ],
      0.006,
      4,
      2,
    );
    kit.add(M.cage, rib.rotateY((i * Math.PI) / 3));
  }
  for (const y of [0.005, 0.115])
    kit.add(M.cage, new TorusGeometry(0.145, 0.005, 3, 12).rotateX(Math.PI / 2).translate(0, y, 0));
  return kit.build(name);
}

const circle = (radius: number): number[] =>
  Array.from({ length: 14 }, (_, i) => [Math.cos(i * 0.4488) * radius, Math.sin(i * 0.4488) * radius]).flat();

/** Each pane's sign, so that colour is not the only one. */
const SYMBOLS: Partial<Record<Sheet, readonly number[]>> = {
  red: [-0.062, -0.048, 0.062, -0.048, 0, 0.06],
  green: circle(0.056),
  blue: [-0.048, -0.048, 0.048, -0.048, 0.048, 0.048, -0.048, 0.048],
};
const FRAMES = {
  white: F.iron,
  netting: F.yellow,
  red: F.red,
  green: { color: 0x3a9e4a, worn: 0xa4d0a0 },
  blue: { color: 0x3668d0, worn: 0xa0b8e0 },
} as const;

/** A foot on two castors, from the floor at y = 0. */
function trolleyFoot(): Model {
  const arch = [
    -0.25, 0.085, 0.25, 0.085, 0.25, 0.115, 0.06, 0.16, 0.035, 0.34, -0.035, 0.34, -0.06, 0.16, -0.25, 0.115,
  ];
  const model = new Model().add(F.iron, plate(arch, 0.05, 0.008).rotateY(Math.PI / 2));
  for (const way of SIDES)
    model
      .add(F.rubber, bar([-0.016, 0.04, 0.2 * way], [0.016, 0.04, 0.2 * way], 0.04, 10))
      .add(F.steel, block([0, 0.06, 0.2 * way], [0.048, 0.055, 0.035], 0.006))
      .add(F.steel, bolt([0.025 * way, 0.15, 0], [way, 0, 0], 0.018));
  return model;
}

/** The frame and trolley of a sheet. */
function sheetFrame(kind: Sheet, halfWidth: number, halfHeight: number): Model {
  const [x, top, bottom] = [halfWidth, halfHeight - 0.02, 0.05 - halfHeight];
  const model = new Model().add(
    FRAMES[kind],
    block([0, top, 0], [2 * x, 0.05, 0.064], 0.008),
    block([0, bottom, 0], [2 * x, 0.1, 0.064], 0.008),
  );
  for (const way of SIDES) {
    const gusset = [0.03, 0.03, -0.16, 0.03, -0.16, -0.03, -0.03, -0.16, 0.03, -0.16];
    const handle = [0.02, 0.085, 0.085, 0.02].map((z, i): Triple => [x * way, [0.16, 0.12, -0.12, -0.16][i], z]);
    model
      .add(FRAMES[kind], block([x * way, (top + bottom) / 2, 0], [0.05, top - bottom, 0.064], 0.008))
      .include(trolleyFoot(), (foot) => foot.translate((x + 0.014) * way, -halfHeight, 0))
      .add(F.yellow, hose(handle, 0.012, 5, 1), hose(handle, 0.012, 5, 1).rotateY(Math.PI))
      .add(
        F.steel,
        plate(gusset, 0.08, 0.006)
          .translate(x, top, 0)
          .rotateY(way > 0 ? 0 : Math.PI),
      );
  }
  const badge = new Model().add(F.iron, plate(chamfered(0.56, 0.19, 0.04), 0.08, 0.008));
  const front = new Model().include(liftingBoss(0.07), (boss) => boss.translate(0, 0, 0.04));
  const symbol = SYMBOLS[kind];
  for (const way of SIDES) {
    const mark = symbol ? decal(symbol) : stripes(0.14, 0.1, 2);
    front.add(symbol ? F.white : F.yellow, mark.translate(0.175 * way, 0, 0.044));
  }
  badge.include(front, (part) => part).include(front, (part) => part.rotateY(Math.PI));
  return model.include(badge, (part) => part.translate(0, top - 0.06, 0)).grime(-halfHeight, 0.5 - halfHeight);
}

/** Upright in its XY plane. Only its face has a say in the light. */
export function sheetModel(name: string, kind: Sheet, halfWidth: number, halfHeight: number): Group {
  const [width, height] = [2 * halfWidth, 2 * halfHeight];
  const face =
    kind === 'white'
      ? new Kit().box(M.reflector, [0, 0, 0], [width, height, 0.04])
      : new Kit().add(kind === 'netting' ? M.netting : PANES[kind], new PlaneGeometry(width, height));
  const frame = addModel(new Kit(), sheetFrame(kind, halfWidth, halfHeight));
  return new Group().add(face.build(`${name} face`), shadowless(frame.build('Trim')));
}

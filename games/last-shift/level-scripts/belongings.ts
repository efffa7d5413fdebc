// What the crew left lying about. Each stands on its place, and all of a chamber's are one draw call. None is solid unless it says so.
import { IcosahedronGeometry, TorusGeometry } from 'three';
import type { Triple } from '../../shared/art/kit.js';
import { type Finish, Model } from '../../shared/art/model.js';
import { aimed, bar, block, hose, lathe, plate } from '../../shared/art/shapes.js';
import { addModel } from './painted.js';
import type { Works } from './works.js';

const TIMBER: Finish = { color: 0x7a5531, worn: 0xb08a58 };
const IRON: Finish = { color: 0x3a3f44, worn: 0x8a9096 };
const RUBBER: Finish = { color: 0x24221f };
const ENAMEL: Finish = { color: 0xe2ddcc, worn: 0x2c3a55 };
const PAPER: Finish = { color: 0xe6dfc8 };
const CLAY: Finish = { color: 0xa8552e };
const LEAF: Finish = { color: 0x4f8f34 };
/** Each of the crew has a colour, and Wren's is the last. */
export const CREW_COLORS = [0xa8352a, 0x2f6f8f, 0x3f8a5a, 0xd07a22, 0x6b4a8c, 0xb9ad8a, 0xe0b422] as const;

const SIDES = [-1, 1];

const MODELS = {
  boots(model: Model): void {
    for (const side of SIDES) {
      const boot = plate([-0.08, 0.03, 0.2, 0.03, 0.19, 0.09, 0.06, 0.14, 0.05, 0.3, -0.08, 0.3], 0.1, 0.02);
      for (const [finish, shape] of [
        [{ color: 0x54361f, worn: 0x8a6540 }, boot],
        [RUBBER, block([0.06, 0.015, 0], [0.3, 0.03, 0.11], 0.008)],
      ] as const)
        model.add(finish, shape.rotateY(side * 0.16 - Math.PI / 2).translate(side * 0.08, 0, 0));
    }
  },
  mug(model: Model, own: Finish): void {
    model.add(own, lathe([0, 0, 0.042, 0, 0.045, 0.1, 0.039, 0.1, 0.038, 0.02, 0, 0.02], 10));
    model.add(own, new TorusGeometry(0.028, 0.007, 4, 8).translate(0.058, 0.052, 0));
  },
  kettle(model: Model): void {
    model.add(ENAMEL, lathe([0, 0, 0.11, 0, 0.12, 0.06, 0.09, 0.15, 0.03, 0.18, 0, 0.21], 12));
    model.add(ENAMEL, bar([0.1, 0.06, 0], [0.19, 0.16, 0], 0.016, 6));
    model.add(RUBBER, new TorusGeometry(0.09, 0.009, 4, 8, Math.PI).translate(0, 0.16, 0));
  },
  helmet(model: Model, own: Finish): void {
    model.add(own, lathe([0.17, 0, 0.17, 0.012, 0.125, 0.03, 0.115, 0.09, 0.07, 0.145, 0, 0.16], 12));
    model.add(IRON, bar([0, 0.085, 0.09], [0, 0.085, 0.15], 0.035, 8, 0.006));
  },
  /** It hangs from its place, against a wall behind it. */
  coat(model: Model, own: Finish): void {
    model.add(IRON, bar([0, 0, 0], [0, 0.03, 0.12], 0.012, 5));
    model.add(
      own,
      plate([-0.05, 0, 0.05, 0, 0.2, -0.17, 0.25, -0.98, 0.02, -1.02, -0.24, -0.96, -0.2, -0.17], 0.12, 0.04).translate(
        0,
        0,
        0.07,
      ),
    );
    for (const side of SIDES)
      model.add(
        own,
        hose(
          [
            [side * 0.17, -0.18, 0.08],
            [side * 0.25, -0.45, 0.12],
            [side * 0.23, -0.76, 0.14],
          ],
          0.055,
          6,
          2,
        ),
      );
    model.add(PAPER, block([0, -0.62, 0.07], [0.47, 0.04, 0.125], 0.005));
    model.add(RUBBER, block([0, -0.55, 0.13], [0.012, 0.85, 0.01], 0.002));
  },
  chair(model: Model, own: Finish): void {
    model.add(own, block([0, 0.45, 0], [0.42, 0.035, 0.42], 0.01), block([0, 0.8, -0.21], [0.42, 0.18, 0.025], 0.008));
    for (const side of SIDES)
      model.add(
        IRON,
        bar([side * 0.2, 0, 0.2], [side * 0.18, 0.44, 0.17], 0.014, 5),
        bar([side * 0.19, 0, -0.2], [side * 0.18, 0.88, -0.23], 0.014, 5),
      );
  },
  /** Its top is at 0.76 m. It is solid. */
  table(model: Model): void {
    for (const z of [-0.27, 0, 0.27]) model.add(TIMBER, block([0, 0.74, z], [1.4, 0.04, 0.26], 0.008));
    for (const x of [-0.58, 0.58])
      for (const side of SIDES) model.add(IRON, bar([x, 0, side * 0.34], [x, 0.72, -side * 0.3], 0.02, 4));
  },
  chess(model: Model): void {
    model.add(PAPER, block([0, 0.008, 0], [0.42, 0.016, 0.42], 0.004));
    for (let square = 0; square < 64; square++) {
      const [x, z] = [(square % 8) - 3.5, Math.floor(square / 8) - 3.5].map((file) => 0.05 * file);
      if ((square + Math.floor(square / 8)) % 2)
        model.add(
          RUBBER,
          plate([-1, -1, 1, -1, 1, 1, -1, 1], 0.04)
            .scale(0.025, 0.025, 0.025)
            .rotateX(Math.PI / 2)
            .translate(x, 0.017, z),
        );
      // The pieces are nuts and bolts.
      if ((square * 7) % 11 < 2)
        model.add(
          z < 0 ? IRON : { color: 0xc79a3a },
          lathe([0.016, 0, 0.016, 0.015, 0.007, 0.015, 0.007, 0.05, 0, 0.05], 6).translate(x, 0.016, z),
        );
    }
  },
  plant(model: Model): void {
    model.add(CLAY, lathe([0, 0, 0.08, 0, 0.11, 0.17, 0.12, 0.17, 0.12, 0.2, 0, 0.19], 10));
    for (let i = 0; i < 11; i++) {
      const [out, y] = [0.17 - 0.01 * i, 0.3 + 0.03 * i];
      const foot: Triple = [0, y - 0.1, 0];
      model.add(
        LEAF,
        aimed(plate([0, 0, 0.045, 0.12, 0, 0.24, -0.045, 0.12], 0.004), foot, [
          out * Math.cos(2.4 * i),
          y,
          out * Math.sin(2.4 * i),
        ]),
      );
    }
    model.add(LEAF, bar([0, 0.19, 0], [0, 0.52, 0], 0.007, 4));
    for (const side of SIDES)
      model.add(
        { color: 0xd8321c },
        new IcosahedronGeometry(0.025, 1).translate(side * 0.05, 0.36 + side * 0.04, 0.04),
      );
  },
  radio(model: Model, own: Finish): void {
    model.add(own, block([0, 0.1, 0], [0.34, 0.2, 0.13], 0.02));
    model.add(
      RUBBER,
      bar([-0.07, 0.1, 0.06], [-0.07, 0.1, 0.07], 0.07, 12),
      bar([0.09, 0.06, 0.06], [0.09, 0.06, 0.085], 0.022, 8),
    );
    model
      .add(PAPER, block([0.09, 0.14, 0.066], [0.11, 0.04, 0.006], 0.002))
      .add(IRON, bar([0.14, 0.2, 0], [0.3, 0.62, -0.03], 0.004, 4));
  },
  books(model: Model): void {
    for (const [i, color] of CREW_COLORS.slice(0, 4).entries()) {
      const [y, turn] = [0.02 + 0.04 * i, 0.3 * Math.sin(5 * i)];
      model.add({ color }, block([0, y, 0], [0.16, 0.04, 0.23], 0.004).rotateY(turn));
      model.add(PAPER, block([0.006, y, 0], [0.152, 0.028, 0.233], 0.002).rotateY(turn));
    }
  },
  /** It leans on a wall behind it. */
  guitar(model: Model): void {
    const half = [0.06, 0, 0.16, 0.05, 0.19, 0.16, 0.12, 0.29, 0.145, 0.39, 0.09, 0.47];
    const outline = [
      ...half,
      ...half.flatMap((_, i) => (i % 2 ? [] : [-half[half.length - 2 - i], half[half.length - 1 - i]])),
    ];
    for (const [finish, shape] of [
      [{ color: 0xc4853a, worn: 0x40260f }, plate(outline, 0.09, 0.012)],
      [TIMBER, block([0, 0.72, 0.035], [0.05, 0.58, 0.03], 0.006)],
      [RUBBER, bar([0, 0.32, 0.04], [0, 0.32, 0.047], 0.045, 10)],
    ] as const)
      model.add(finish, shape.rotateX(-0.22));
  },
  bag(model: Model, own: Finish): void {
    model.add(own, bar([-0.35, 0.17, 0], [0.35, 0.17, 0], 0.17, 10, 0.07));
    for (const side of SIDES) model.add(RUBBER, bar([side * 0.14, 0.17, 0], [side * 0.18, 0.17, 0], 0.175, 10));
  },
  toolbox(model: Model, own: Finish): void {
    model.add(
      { ...own, worn: 0x999999 },
      block([0, 0.09, 0], [0.48, 0.18, 0.22], 0.012),
      block([0, 0.205, 0], [0.49, 0.05, 0.23], 0.018),
    );
    model.add(
      IRON,
      hose(
        [
          [-0.09, 0.22, 0],
          [-0.07, 0.28, 0],
          [0.07, 0.28, 0],
          [0.09, 0.22, 0],
        ],
        0.009,
        4,
        2,
      ),
    );
  },
  /** A made bed, 2 m along z. It is solid. */
  cot(model: Model, own: Finish): void {
    for (const side of SIDES) {
      model.add(IRON, bar([side * 0.42, 0.32, -1], [side * 0.42, 0.32, 1], 0.02, 5));
      for (const end of SIDES)
        model.add(IRON, bar([side * 0.42, 0, end], [side * 0.42, 0.6 - 0.1 * end, end], 0.02, 5));
      model.add(IRON, bar([-0.42, 0.6 - 0.1 * side, side], [0.42, 0.6 - 0.1 * side, side], 0.02, 5));
    }
    model.add(PAPER, block([0, 0.39, 0], [0.8, 0.13, 1.94], 0.04), block([0, 0.5, -0.74], [0.52, 0.11, 0.34], 0.045));
    model.add(own, block([0, 0.38, 0.26], [0.86, 0.2, 1.4], 0.05));
  },
};

const SOLID_HALVES: Partial<Record<keyof typeof MODELS, Triple>> = { table: [0.7, 0.38, 0.4], cot: [0.44, 0.25, 1] };

/** It faces +Z unless turned. @param owner An index into CREW_COLORS. */
export function belonging(
  w: Works,
  kind: keyof typeof MODELS,
  place: Triple,
  turnRadians = 0,
  owner = Math.floor(w.random(0, 6)),
): void {
  const model = new Model();
  MODELS[kind](model, { color: CREW_COLORS[owner] });
  addModel(w.trim, model, place, turnRadians);
  const [[x, y, z], half] = [place, SOLID_HALVES[kind]];
  if (half) w.solid([x - half[0], y, z - half[2]], [x + half[0], y + 2 * half[1], z + half[2]], {}, turnRadians);
}

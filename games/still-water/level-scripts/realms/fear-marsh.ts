import type { Triple } from '../../../shared/art/kit.js';
import type { Random } from '../../../shared/random.js';
import { cloth, F, wood } from '../props/finishes.js';
import { ball, beam, box, CORNERS, crag, fractions, pole, sheet, turned } from '../props/forms.js';
import { LIT_PAPER, room, THATCH, thatch } from '../props/house.js';
import { Prop } from '../props/prop.js';
import { COLOURS, spear } from '../props/war.js';

const CANVAS = cloth(0xe4dcc4);
const CORD = wood(0xd8d4c0);
const BOARDS = wood(0x9c8468);

/** A ridge tent, open toward +Z. */
export function tent(): Prop {
  const row = (x: number, y: number): Triple[] =>
    fractions(2).map((part) => [x, y - (part === 0.5 ? 0.08 * y : 0), 2.6 * (part - 0.5)]);
  const prop = new Prop()
    .add(F.soot, box([0, -0.1, 0], [1.9, 0.13, 2.4]))
    .add(F.timber, beam([0, 1.72, -1.55], [0, 1.72, 1.55], 0.07))
    .add(F.timber, ...[-1.35, 1.35].map((z) => pole([0, 0, z], [0, 1.95, z], 0.05, 0.04, 4)))
    .barBox([0, 0], 2.4, 2.7);
  for (const side of [-1, 1]) {
    const flap: Triple[][] = [[side * 1.2, side * 0.6].map((x) => [x, 0, 1.32]), [0, 0].map((x) => [x, 1.7, 1.3])];
    prop
      .add(COLOURS.indigo, sheet([row(side * 1.25, 0), row(side * 0.92, 0.36)]))
      .add(CANVAS, sheet([row(side * 0.92, 0.36), row(side * 0.42, 1), row(0, 1.7)]), sheet(flap))
      .add(CORD, beam([0, 1.8, 1.35], [side * 0.9, 0, 2.1], 0.025));
  }
  return prop;
}

/** A pot over a fire that nobody has dared to light. */
export function coldHearth(random: Random): Prop {
  const prop = new Prop()
    .add(F.soot, ball([0, 0, 0], [0.5, 0.1, 0.5], 6))
    .add(F.blackLacquer, turned([0, 0.4, 0], [0, 0, 0.24, 0.06, 0.3, 0.28, 0.22, 0.36, 0, 0.3]))
    .barCircle([0, 0], 0.7);
  for (const turn of fractions(8).slice(1))
    prop.add(
      F.darkStone,
      crag(random, [0.17, 0.2, 0.17], 5)
        .translate(0.62, 0, 0)
        .rotateY(6.28 * turn),
    );
  for (const turn of [0, 2.1, 4.2]) prop.add(F.timber, pole([0.8, 0, 0], [-0.12, 1.6, 0], 0.04, 0.03, 4).rotateY(turn));
  return prop;
}

/** It has places for seven, and the sentry has taken his. */
export function spearRack(random: Random): Prop {
  const prop = new Prop()
    .add(F.timber, beam([-1.3, 1.1, 0], [1.3, 1.1, 0], 0.08))
    .add(F.timber, ...[-1.2, 1.2].map((x) => pole([x, 0, 0], [x, 1.25, 0], 0.06, 0.05, 4)))
    .barBox([0, 0.1], 2.5, 0.5);
  for (const place of [0, 1, 2, 3, 5, 6]) prop.include(spear(random), [0.32 * (place - 3), 0, 0.36], { pitch: -0.26 });
  return prop;
}

/** Its floor is at the origin. */
export function stiltHouse(bays: string): Prop {
  const width = 1.25 * bays.length;
  return room([width, 2.2, 2.6], bays, BOARDS).include(thatch([width + 1.1, 1.7, 3.5]), [0, 2.3, -0.15]);
}

/** A paper lantern that hangs from a pile. */
export function pileLantern(): Prop {
  return new Prop()
    .add(F.timber, pole([0, -1, 0], [0.08, 2.5, 0], 0.09, 0.06, 5), beam([-0.15, 2.2, 0], [0.85, 2.4, 0], 0.06))
    .add(LIT_PAPER, ball([0.7, 1.9, 0], [0.23, 0.3, 0.23]))
    .add(F.blackLacquer, pole([0.7, 2.15, 0], [0.7, 2.38, 0], 0.12, 0.01, 6));
}

/** Cords through a grid of knots. */
function netting(knots: Triple[][]): Prop {
  const cords = knots.flatMap((row, i) =>
    row.flatMap((knot, k) =>
      [row[k + 1], knots[i + 1]?.[k]].filter(Boolean).map((to) => pole(knot, to, 0.022, 0.022, 3)),
    ),
  );
  return new Prop().add(CORD, ...cords);
}

/** A net that is hung to dry, along X. */
export function dryingNet(): Prop {
  const knots = fractions(3).map((up) =>
    fractions(8).map((part): Triple => {
      const sag = 0.35 * Math.abs(Math.sin(2 * Math.PI * part));
      return [3.4 * (part - 0.5) * (0.85 + 0.15 * up), 0.7 + 1.4 * up - sag, 0.5 * (1 - up) ** 2];
    }),
  );
  return netting(knots)
    .add(F.timber, ...[-1.7, 0, 1.7].map((x) => pole([x, -1, 0], [x, 2.3, 0], 0.07, 0.05, 5)))
    .add(F.straw, ...knots[0].map((knot) => ball(knot, [0.09, 0.07, 0.07], 4)));
}

/** A square net on four bent canes, which a boom holds over the water toward +X. */
export function liftNet(): Prop {
  const knots = fractions(5).map((row) =>
    fractions(5).map((file): Triple => {
      const [x, z] = [2 * file - 1, 2 * row - 1];
      return [3 + 1.4 * x, 0.3 + 0.35 * (x * x + z * z), 1.4 * z];
    }),
  );
  const prop = netting(knots)
    .add(F.timber, pole([-1.6, 0.3, 0], [3.1, 3, 0], 0.09, 0.05, 5))
    .add(F.timber, ...[-1, 1].map((side) => pole([0, -1, side * 0.8], [0, 1.7, -side * 0.2], 0.08, 0.07, 5)));
  for (const [x, z] of CORNERS) {
    const bend = [3 + 0.9 * x, 2.3, 0.9 * z] as const;
    prop.add(F.straw, pole([3, 2.9, 0], bend, 0.04, 0.04, 3), pole(bend, [3 + 1.4 * x, 1, 1.4 * z], 0.04, 0.03, 3));
  }
  return prop;
}

/** The stakes of a fish weir, along X. */
export function weir(random: Random, length: number): Prop {
  const stakes = fractions(Math.round(length / 0.45)).map((part) => (part - 0.5) * length);
  return new Prop()
    .add(BOARDS, ...stakes.map((x) => pole([x, -0.3, 0], [x + random(-0.1, 0.1), random(0.6, 1.2), 0], 0.05, 0.04, 3)))
    .add(F.straw, beam([-length / 2, 0.4, 0.04], [length / 2, 0.45, 0.04], 0.05));
}

/** Cut reeds, stood up to dry. It is tall enough to hide behind. */
export function reedStook(): Prop {
  return new Prop()
    .add(THATCH, turned([0, 0, 0], [1.05, -0.3, 0.8, 1, 0.88, 0.95, 0.26, 2.2, 0.46, 2.85, 0, 2.7], 9))
    .add(F.charred, turned([0, 2.08, 0], [0.35, 0, 0.31, 0.16], 9))
    .barCircle([0, 0], 0.9);
}

/** A lean-to of thatch, with a mat under it. */
export function hide(): Prop {
  return new Prop()
    .add(THATCH, beam([0, 0.1, -1], [0, 1.6, 0.3], 2.4, 0.2), box([0, 0, 0.4], [1.5, 0.04, 1.1]))
    .add(F.timber, ...[-1.05, 1.05].map((x) => pole([x, 0, 0.4], [x, 1.8, 0.25], 0.05, 0.04, 4)))
    .barBox([0, -0.3], 2.3, 1.2);
}

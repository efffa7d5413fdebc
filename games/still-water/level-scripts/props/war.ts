// What two armies left at Reed Ford.
import { type BufferGeometry, TorusGeometry } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { decal, plate } from '../../../shared/art/shapes.js';
import type { Random } from '../../../shared/random.js';
import { oval } from '../land/outline.js';
import { cloth, F, type Finish, wood } from './finishes.js';
import { ball, beam, box, fractions, pole, sheet, turned } from './forms.js';
import { Prop } from './prop.js';

/** Neither side wears red, which is kept for the marks of attacks. */
export const COLOURS = { indigo: cloth(0x3c5c9c), ochre: cloth(0xe8b040), ink: cloth(0x24242c) };
const WEATHERED = wood(0x8c7460);

const crest = (radius: number): BufferGeometry => decal(oval([0, 0], radius, radius, 8));

/** A tall banner on a pole with a crossbar, burnt ragged at its foot. */
export function banner(random: Random, field: Finish): Prop {
  const [top, length, phase] = [random(3.4, 4), random(1.7, 2.4), random(0, 7)];
  const rows = fractions(3).map((up) =>
    fractions(3).map((across): Triple => {
      const rag = up === 0 ? random(0, 0.6) : 0;
      const billow = up > 0.6 ? 0 : 0.16 * across * Math.sin(phase + 5 * up + 3 * across);
      return [0.05 + 0.75 * across, top - length * (1 - up) + rag, billow];
    }),
  );
  return new Prop()
    .add(F.charred, pole([0, -0.3, 0], [0, top + 0.3, 0], 0.05, 0.035, 4), beam([-0.1, top, 0], [0.9, top, 0], 0.05))
    .add(field, sheet(rows))
    .add(field === COLOURS.ochre ? COLOURS.ink : F.paper, crest(0.21).translate(0.42, top - 0.4, 0.025));
}

export function spear(random: Random): Prop {
  const length = random(1.3, 2.3);
  return new Prop()
    .add(WEATHERED, pole([0, -0.2, 0], [0, length, 0], 0.04, 0.035, 3))
    .add(F.iron, turned([0, length, 0], [0.03, 0, 0.09, 0.12, 0, 0.5], 3));
}

/** Arrows that fell together. */
export function volley(random: Random): Prop {
  const arrow = new Prop()
    .add(F.charred, pole([0, 0, 0], [0, 0.62, 0], 0.02, 0.02, 3))
    .add(F.paper, decal([0, 0.4, 0.07, 0.5, 0.07, 0.68, 0, 0.6, -0.07, 0.68, -0.07, 0.5]));
  const prop = new Prop();
  for (let i = 0; i < 4; i++)
    prop.include(arrow, [random(-0.6, 0.6), 0, random(-0.5, 0.5)], {
      pitch: random(-0.75, -0.4),
      roll: random(-0.6, -0.3),
    });
  return prop;
}

/** A sword driven into the ground. It is 1 m tall. */
export function sword(): Prop {
  return new Prop()
    .add(F.iron, plate([-0.03, -0.2, 0.06, -0.2, 0.03, 0.3, 0.04, 0.72, -0.05, 0.72, -0.06, 0.3], 0.025))
    .add(F.gold, turned([0, 0.71, 0], [0.11, 0, 0.11, 0.03, 0, 0.03], 6))
    .add(F.blackLacquer, beam([0, 0.73, 0], [0.025, 1, 0], 0.055));
}

/** An archer's standing shield. */
export function mantlet(field: Finish): Prop {
  const board = new Prop()
    .add(F.planks, box([0, 0, 0], [0.8, 1.4, 0.07]))
    .add({ ...F.planks, color: field.color }, ...[0.8, 1.08].map((y) => box([0, y, 0.01], [0.81, 0.17, 0.08])));
  return new Prop()
    .include(board, [0, -0.05, 0.2], { pitch: -0.3 })
    .add(F.charred, beam([0, 1, -0.12], [0, 0, -0.7], 0.06))
    .barBox([0, -0.1], 0.8, 0.6);
}

/** Crossed stakes on a log, along X. */
export function barricade(random: Random, length: number): Prop {
  const prop = new Prop().add(F.charred, pole([-length / 2, 0.55, 0], [length / 2, 0.55, 0], 0.12, 0.12, 5));
  for (const [i, part] of fractions(Math.round(length / 0.45)).entries()) {
    const [x, side, reach] = [(part - 0.5) * (length - 0.3), i % 2 ? 1 : -1, random(0.6, 0.9)];
    const tip = [x + random(-0.12, 0.12), 0.55 + reach, side * reach] as const;
    prop.addShaded(WEATHERED, random(0.5, 1), pole([x, -0.1, -side * 0.65], tip, 0.1, 0.035, 4));
  }
  return prop.barBox([0, 0], length, 1);
}

/** Sharpened logs, close enough to stop the sun, along X. */
export function palisade(random: Random, length: number, height: number): Prop {
  const prop = new Prop().barBox([0, 0], length, 0.6);
  for (const part of fractions(Math.round(length / 0.42))) {
    const top = height * random(0.86, 1.04);
    const log = turned(
      [(part - 0.5) * (length - 0.4), 0, random(-0.05, 0.05)],
      [0.28, -0.3, 0.26, top - 0.5, 0, top],
      5,
    );
    prop.addShaded(WEATHERED, random(0.45, 1), log);
  }
  return prop.add(F.charred, ...[0.25, 0.65].map((up) => box([0, up * height, 0.2], [length, 0.16, 0.22])));
}

export function wheel(radius: number): Prop {
  const spokes = [0, 1, 2].map((i) => box([0, -radius, 0], [0.07, 2 * radius, 0.07]).rotateZ((i * Math.PI) / 3));
  return new Prop().add(F.charred, new TorusGeometry(radius, 0.09, 4, 10)).add(WEATHERED, ...spokes);
}

/** An ox cart that has lost a wheel, and spilt its bales. */
export function cart(): Prop {
  const bed = new Prop()
    .add(WEATHERED, box([0, 0, 0], [2.2, 0.1, 1.3]), ...[-0.62, 0.62].map((z) => box([0, 0.25, z], [2.2, 0.22, 0.06])))
    .add(F.charred, ...[-0.5, 0.5].map((z) => beam([-1.1, -0.06, z], [2.5, -0.06, 0.8 * z], 0.11)));
  const bale = new Prop().add(
    F.straw,
    turned([0, -0.42, 0], [0, 0, 0.22, 0, 0.31, 0.2, 0.31, 0.64, 0.22, 0.84, 0, 0.84], 6),
  );
  return new Prop()
    .include(bed, [0, 0.55, 0], { pitch: -0.32, roll: -0.16 })
    .include(wheel(0.72), [-0.1, 0.72, 0.8], { pitch: -0.25 })
    .include(wheel(0.72), [1.2, 0.08, -1.4], { pitch: 1.5 })
    .include(bale, [-0.3, 0.9, -0.2], { roll: 1.45 })
    .include(bale, [-1.5, 0.28, -0.9], { roll: 1.57, turn: 0.8 })
    .barBox([0.2, 0], 2.8, 1.7);
}

/** A general's curtain between poles, along X. */
export function campCurtain(random: Random, length: number, stripe: Finish): Prop {
  const prop = new Prop().barBox([0, 0], length, 0.2);
  const bays = Math.max(1, Math.round(length / 2.4));
  const row = (y: number): Triple[] =>
    fractions(4 * bays).map((part, i) => [(part - 0.5) * length, y - (i % 4 ? 0.12 : 0), i % 2 ? 0.1 : -0.06]);
  const hem = row(0.3).map(([x, y, z]): Triple => [x, y + random(0, 0.35), z]);
  prop.add(F.paper, sheet([hem, row(0.9)]), sheet([row(1.4), row(1.9)])).add(stripe, sheet([row(0.9), row(1.4)]));
  for (const part of fractions(bays))
    prop.add(F.charred, pole([(part - 0.5) * length, -0.2, 0], [(part - 0.5) * length, 2.3, 0], 0.07, 0.05, 4));
  return prop;
}

export function helmet(): Prop {
  return new Prop()
    .add(F.blackLacquer, turned([0, 0, 0], [0.3, 0, 0.19, 0.12, 0.17, 0.24, 0, 0.32], 7))
    .add(
      F.gold,
      plate([0, 0.14, 0.2, 0.3, 0.24, 0.56, 0.11, 0.34, 0, 0.28, -0.11, 0.34, -0.24, 0.56, -0.2, 0.3], 0.02).translate(
        0,
        0,
        0.2,
      ),
    );
}

/** A heap of stones, with a sword and a helmet for a name. */
export function soldiersGrave(): Prop {
  return new Prop()
    .add(F.darkStone, ball([0, 0, 0], [0.5, 0.3, 0.8], 6))
    .include(sword(), [0, 0.1, -0.6], { scale: 1.3, roll: 0.08 })
    .include(helmet(), [0, 0.27, 0.1], { pitch: -0.2 });
}

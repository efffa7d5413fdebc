// The buildings that burned at Reed Ford, and the statue that fell.
import type { BufferGeometry } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { plate } from '../../../shared/art/shapes.js';
import type { Random } from '../../../shared/random.js';
import { F, stone, wood } from '../props/finishes.js';
import { ball, beam, box, CORNERS, fractions, pole, turned } from '../props/forms.js';
import { Prop } from '../props/prop.js';
import { roof } from '../props/roof.js';
import { stoneWall } from '../props/walls.js';
import { wheel } from '../props/war.js';

const SMOKED = stone(0xc8b8a0);
const BOARDS = wood(0x8c7058);
/** Its ridges are bedded in lime, so that its shaded side keeps its shape. */
const ROOF = { eaves: F.lacquer, ridge: SMOKED };
const STATUE = stone(0xa8a494);

/** Upright boards that cover a wall of this width, about the origin. */
function boarding(random: Random, width: number, from: number, to: number, ragMetres: number): Prop {
  const [prop, count] = [new Prop(), Math.round(width / 0.45)];
  for (let i = 0; i < count; i++) {
    const size = [width / count - 0.03, to - from - random(0, ragMetres), 0.1] as const;
    prop.addShaded(BOARDS, random(0.45, 1), box([((i + 0.5) / count - 0.5) * width, from, 0], size));
  }
  return prop;
}

/** A boarded tower on wheels, 2.2 m by 3.6 m, and 4.6 m tall. */
export function siegeTower(random: Random): Prop {
  const prop = new Prop().add(F.charred, box([0, 0, 0], [2, 3.7, 3.4])).barBox([0, 0], 2.5, 3.8);
  for (const side of [-1, 1]) {
    prop
      .include(boarding(random, 3.5, 0.4, 4.6, 0.6), [side * 1.05, 0, 0], { turn: Math.PI / 2 })
      .include(boarding(random, 2.1, 0.4, 4.5, 0.8), [0, 0, side * 1.75]);
    for (const z of [-1.8, 1.8]) prop.add(F.charred, beam([side * 1.15, 0, z], [side * 1.08, 4.9, z], 0.24));
    for (const z of [-1.1, 1.1]) prop.include(wheel(0.6), [side * 1.28, 0.5, z], { turn: Math.PI / 2 });
  }
  return prop
    .add(F.charred, ...[1, 3.3].map((y) => box([0, y, 0], [2.34, 0.18, 3.74])))
    .add(F.charred, beam([-1, 1.1, 1.86], [1, 3.3, 1.86], 0.12), beam([1, 1.1, 1.86], [-1, 3.3, 1.86], 0.12))
    .add(BOARDS, box([0, 3.7, 0], [2, 0.06, 3.4]));
}

/** A storey of plaster and timber on a stone base, under a roof if it still has one. */
export function tower(random: Random, [width, height, depth]: Triple, isRoofed: boolean): Prop {
  const base = 0.45 * height;
  const prop = stoneWall(random, [width, base, depth]);
  const [x, z] = [width / 2 - 0.2, depth / 2 - 0.2];
  for (const [atX, atZ] of CORNERS)
    prop.add(
      F.charred,
      box([atX * x, base, atZ * z], [0.24, height - base + (isRoofed ? 0 : random(-0.2, 0.9)), 0.24]),
    );
  prop.add(F.charred, box([0, base, 0], [2 * x + 0.16, 0.2, 2 * z + 0.16]));
  if (isRoofed)
    return prop
      .add(SMOKED, box([0, base, 0], [2 * x, height - base, 2 * z]))
      .add(F.charred, ...[-0.4, 0, 0.4].map((at) => box([at, base + 0.55, z], [0.2, 0.6, 0.06])))
      .include(roof([Math.max(width, depth) + 1.3, 1.1, Math.min(width, depth) + 1.3], ROOF), [0, height, 0], {
        turn: depth > width ? Math.PI / 2 : 0,
      });
  const broken = (half: number, thickness: number): BufferGeometry => {
    const edge = fractions(5).flatMap((part) => [half * (1 - 2 * part), height - random(0, 0.4) * (height - base)]);
    return plate([-half, base, half, base, ...edge], thickness);
  };
  for (const side of [-1, 1])
    prop.add(SMOKED, broken(x, 0.18).translate(0, 0, side * z)).add(
      SMOKED,
      broken(z, 0.18)
        .rotateY(Math.PI / 2)
        .translate(side * x, 0, 0),
    );
  return prop.add(
    F.charred,
    beam([-x - 0.4, height + 0.3, -0.5 * z], [x, base + 0.4, 0.4 * z], 0.2),
    beam([0.3 * x, height + 0.5, -z - 0.3], [-0.2 * x, base + 0.3, z], 0.18),
  );
}

/** Two towers, 3.8 m apart, with a roofed gate between them whose doors are broken in. */
export function gatehouse(random: Random): Prop {
  const door = boarding(random, 1.7, 0, 2.8, 0.7).add(
    F.iron,
    ...[0.5, 1.7].map((y) => box([0, y, 0.03], [1.7, 0.14, 0.12])),
  );
  return new Prop()
    .include(tower(random, [3, 3.3, 2.8], true), [-3.4, 0, 0])
    .include(tower(random, [3, 3.3, 2.8], false), [3.4, 0, 0])
    .add(F.lacquer, ...[-1.75, 1.75].map((x) => pole([x, 0, 1.2], [x, 2.9, 1.2], 0.2, 0.19, 8)))
    .add(F.lacquer, box([0, 2.55, 1.2], [4, 0.3, 0.3]))
    .include(roof([4.8, 0.7, 1.7], ROOF), [0, 2.9, 1.2])
    .include(door, [-1.7, 0, -0.2], { turn: 1.4, roll: 0.06 })
    .include(door, [0.5, 0.05, -1], { pitch: -1.55, turn: -0.4 });
}

/** A farmhouse's frame, 4.4 m by 3.2 m. */
export function burntHouse(random: Random): Prop {
  const prop = new Prop().add(F.darkStone, box([0, -0.5, 0], [4.7, 0.75, 3.5])).barBox([0, 0], 4.7, 3.5);
  for (const x of [-2.1, 0, 2.1]) {
    const isWhole = x < 1 || random() < 0.4;
    for (const z of [-1.5, 1.5]) {
      prop.add(F.charred, box([x, 0.2, z], [0.2, isWhole ? 2 : random(0.6, 1.5), 0.2]));
      if (isWhole) prop.add(F.charred, beam([x, 2, 1.25 * z], [x, 3.4, -0.1 * z], 0.16));
    }
    if (isWhole) prop.add(F.charred, beam([x, 2.1, -1.6], [x, 2.1, 1.6], 0.16));
  }
  const edge = fractions(5).flatMap((part) => [2.1 - 4.2 * part, 0.5 + 1.6 * part * random(0.6, 1)]);
  return prop
    .add(SMOKED, plate([-2.1, 0.2, 2.1, 0.2, ...edge], 0.14).translate(0, 0, -1.5), box([-2.1, 0.2, 0], [0.14, 1.3, 3]))
    .add(F.charred, beam([-2.5, 3.3, 0], [0.7, 3.3, 0], 0.2), beam([0.4, 3, 0.1], [2.6, 0.3, 0.9], 0.2))
    .add(F.charred, beam([-2.3, 2.15, 1.5], [0.4, 2.15, 1.5], 0.16))
    .add(F.soot, ball([0.6, 0.2, 0], [1.2, 0.35, 0.9], 6));
}

/** The head of a colossal Buddha, 4.4 m tall, with its eyes shut. The origin is its middle. */
export function colossalHead(): Prop {
  const prop = new Prop()
    .add(STATUE, turned([0, 0, 0], [0, -1.85, 0.7, -1.75, 1.3, -1.2, 1.56, -0.3, 1.56, 0.6, 1.3, 1.2], 12))
    .addShaded(STATUE, 0.55, turned([0, 0, -0.1], [1.5, 0.62, 1.72, 0.72, 1.6, 1.35, 0.9, 1.9, 0.75, 2.35, 0, 2.6], 12))
    .add(STATUE, turned([0, -0.72, 1.48], [0, 0, 0.38, 0.06, 0.1, 1.05, 0, 1.1], 4))
    .addShaded(STATUE, 0.8, ball([0, -0.98, 1.3], [0.42, 0.1, 0.2], 6), ball([0, -1.14, 1.24], [0.3, 0.1, 0.2], 6))
    .add(F.gold, ball([0, 0.48, 1.52], [0.1, 0.1, 0.08], 6));
  const onFace = (x: number, y: number): Triple => [x, y, Math.sqrt(1.56 ** 2 - x * x)];
  const stroke = (side: number, line: number[], width: number): BufferGeometry[] =>
    [0, 2].map((i) => beam(onFace(side * line[i], line[i + 1]), onFace(side * line[i + 2], line[i + 3]), width));
  for (const side of [-1, 1])
    prop
      .add(
        STATUE,
        ball([side * 1.62, -0.45, 0.1], [0.2, 1, 0.36], 6),
        ...stroke(side, [0.12, 0.26, 0.6, 0.44, 1.1, 0.28], 0.12),
      )
      .add(F.soot, ...stroke(side, [0.3, -0.02, 0.64, -0.14, 1.02, 0.02], 0.08));
  for (const [y, radius, count] of [
    [0.86, 1.64, 14],
    [1.36, 1.5, 12],
    [1.74, 1.1, 9],
  ])
    for (let i = 0; i < count; i++) {
      const turn = 4.4 * (i / (count - 1) - 0.5);
      const curl = turned(
        [radius * Math.sin(turn), y, radius * Math.cos(turn) - 0.1],
        [0.1, -0.22, 0.27, 0, 0.12, 0.22, 0, 0.24],
        5,
      );
      prop.addShaded(STATUE, 0.6, curl);
    }
  return prop;
}

/** Its hand, 4.5 m tall, still raised to say "do not fear". The fingers are closed, so its shadow is whole. */
export function colossalHand(): Prop {
  const prop = new Prop()
    .addShaded(STATUE, 0.8, turned([0, -0.4, 0], [1.45, 0, 1.5, 0.7, 1.25, 0.8, 1.2, 1.2], 8).scale(1, 1, 0.55))
    .add(STATUE, box([0, 0.6, 0], [2.7, 2.1, 0.95], 0.3), ball([1.2, 1.3, 0.3], [0.7, 0.85, 0.55]))
    .add(STATUE, pole([1.4, 1.4, 0.3], [1.85, 2.7, 0.55], 0.42, 0.33), ball([1.85, 2.7, 0.55], [0.34, 0.36, 0.34], 6))
    .add(
      F.gold,
      turned([0, 0, 0], [0.42, 0, 0.42, 0.04, 0.3, 0.04, 0.3, 0], 10)
        .rotateX(Math.PI / 2)
        .translate(-0.15, 1.7, 0.48),
    )
    .barBox([0.2, 0], 3.4, 1.4);
  for (const [i, length] of [1.45, 1.95, 2.15, 1.9].entries()) {
    const finger = [
      0.4,
      0,
      0.41,
      0.45 * length,
      0.36,
      0.5 * length,
      0.38,
      0.55 * length,
      0.33,
      length - 0.2,
      0,
      length,
    ];
    prop.addShaded(STATUE, i % 2 ? 1 : 0.9, turned([0.64 * (i - 1.5), 2.5, 0], finger, 6));
  }
  return prop;
}

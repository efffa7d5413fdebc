// Houses of timber and paper.
import type { Triple } from '../../../shared/art/kit.js';
import { pairs } from '../../../shared/art/shapes.js';
import { glowing, painted } from '../materials.js';
import { F, type Finish } from './finishes.js';
import { beam, box, fractions, loft, pole } from './forms.js';
import { Prop } from './prop.js';

export const THATCH: Finish = { material: painted('Reed thatch'), color: 0xc4a874 };
/** It glows, and lights nothing. */
export const LIT_PAPER: Finish = { material: glowing('Lit paper', 0xff8c28, 9), color: 0xffffff };

/** A thick, hipped roof in three courses, under a bound ridge. Its eaves are at the origin's height. */
export function thatch([width, height, depth]: Triple): Prop {
  const ring = (up: number, out: number, y = up * height): Triple[] => {
    const [x, z] = [width / 2 - 0.3 * depth * up + out, (depth / 2) * (1 - 0.9 * up) + out];
    const cut = Math.min(0.3, 0.5 * z);
    const half = [-x, z - cut, cut - x, z, x - cut, z, x, z - cut];
    return pairs([...half, ...half.map((metres) => -metres)]).map(([atX, atZ]) => [atX, y, atZ]);
  };
  const [prop, ridge] = [new Prop(), width / 2 - 0.3 * depth];
  for (const [i, up] of [0, 0.33, 0.66].entries())
    prop.addShaded(
      THATCH,
      1 - 0.12 * i,
      loft([ring(up, -0.15, up * height - 0.22), ring(up, 0.1), ring(up + 0.34, 0)]),
    );
  prop.add(F.charred, beam([-ridge - 0.3, height + 0.05, 0], [ridge + 0.3, height + 0.05, 0], 0.4, 0.22));
  for (const x of fractions(3).map((part) => (2 * part - 1) * ridge))
    for (const side of [-1, 1])
      prop.add(F.timber, beam([x, height - 0.35, side * 0.55], [x, height + 0.45, -side * 0.2], 0.09));
  return prop;
}

/**
 * One room on posts, with a veranda along its front, and no roof. Its floor is at the origin.
 * @param bays Along its front: `p` for a paper screen, and `w` for wall.
 */
export function room([width, height, depth]: Triple, bays: string, wall: Finish, paper = LIT_PAPER): Prop {
  const [front, bay] = [depth / 2, width / bays.length];
  const prop = new Prop()
    .add(wall, box([0, 0, 0], [width, height, depth]))
    .add(F.timber, box([0, -0.22, 0.5], [width + 0.5, 0.14, depth + 1.3]))
    .add(F.charred, box([0, height - 0.45, 0], [width + 0.1, 0.12, depth + 0.1]))
    .barBox([0, 0.5], width + 0.6, depth + 1.4, -0.6);
  for (const i of [0, 1, 2])
    prop.addShaded(F.planks, 1 - 0.14 * (i % 2), box([0, -0.08, front + 0.2 + 0.4 * i], [width + 0.6, 0.08, 0.37]));
  for (const x of fractions(bays.length).map((part) => (part - 0.5) * width))
    prop
      .add(F.charred, ...[-front, front].map((z) => box([x, -2, z], [0.17, height + 2, 0.17])))
      .add(F.timber, pole([x, -2, front + 1], [x, -0.1, front + 1], 0.1));
  for (const [i, kind] of [...bays].entries()) {
    const [x, tall] = [(i + 0.5) * bay - width / 2, height - 0.75];
    if (kind !== 'p') continue;
    prop
      .add(paper, box([x, 0.3, front], [bay - 0.2, tall, 0.05]))
      .add(F.charred, ...[-1, 1].map((side) => box([x + (side * bay) / 7, 0.3, front], [0.05, tall, 0.1])))
      .add(F.charred, ...[1, 2].map((row) => box([x, 0.3 + (row * tall) / 3, front], [bay, 0.05, 0.1])));
  }
  return prop;
}

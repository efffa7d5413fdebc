// The gate out of a realm.
import { F, type Finish } from './finishes.js';
import { box, pole, turned } from './forms.js';
import { Prop } from './prop.js';
import { roof } from './roof.js';
import { sacredRope } from './sacred.js';

export const LEAF = { widthMetres: 1.5, heightMetres: 3 };

/** Its doorway is at the origin, and it is 5 m wide between the walls that meet it. It is never walked through. */
export function gateFrame(tiles: Finish = F.tile): Prop {
  const prop = new Prop()
    .add(F.stone, box([0, -0.2, 0], [5.2, 0.24, 2.4]))
    .add(F.lacquer, box([0, 3.05, 0], [5, 0.34, 0.4]), box([0, 3.75, 0], [5.3, 0.2, 1.5]))
    .add(F.plaster, box([0, 3.35, 0], [4.6, 0.45, 0.2]))
    .add(F.blackLacquer, box([0, 3.1, 0.26], [1.1, 0.62, 0.1]))
    .add(F.gold, box([0, 3.2, 0.3], [0.86, 0.42, 0.06]))
    .include(roof([7, 1.3, 2.9], { tiles, eaves: F.lacquer }), [0, 4, -0.15])
    .include(sacredRope([-1.7, 3, 0.4], [1.7, 3, 0.4], 0.2, 0.1))
    .barBox([0, -0.1], 5.2, 0.5);
  for (const side of [-1, 1])
    prop
      .add(F.lacquer, ...[1.72, 2.45].map((x) => pole([side * x, 0, 0], [side * x, 3.8, 0], 0.23, 0.2, 8)))
      .add(F.darkStone, turned([side * 1.72, 0, 0], [0.36, 0, 0.34, 0.25, 0.2, 0.34]))
      .add(F.plaster, box([side * 2.1, 0, 0], [0.6, 3.1, 0.14]));
  return prop;
}

/** Its hinge is at the origin, and it reaches toward +X if `side` is 1. Each has half of a gilt ring, so that they look shut. */
export function gateLeaf(side: number): Prop {
  const { widthMetres, heightMetres } = LEAF;
  const middle = (side * widthMetres) / 2;
  const prop = new Prop().add(F.blackLacquer, box([middle, 0.05, 0], [widthMetres - 0.02, heightMetres, 0.1]));
  for (let i = 0; i < 4; i++)
    prop.addShaded(
      F.lacquer,
      i % 2 ? 0.6 : 0.72,
      box([side * (0.21 + 0.36 * i), 0.1, 0], [0.33, heightMetres - 0.1, 0.15]),
    );
  for (const y of [0.4, 2.5]) {
    prop.add(F.blackLacquer, box([middle, y, 0], [widthMetres - 0.04, 0.2, 0.19]));
    for (let i = 0; i < 4; i++) prop.add(F.gold, box([side * (0.21 + 0.36 * i), y + 0.05, 0], [0.1, 0.1, 0.25]));
  }
  for (let i = 0; i < 6; i++) {
    const piece = box([0, 0.4, 0], [0.29, 0.13, 0.22]).rotateZ((side * Math.PI * (i + 0.5)) / 6);
    prop.add(F.gold, piece.translate(side * widthMetres, 1.55, 0));
  }
  return prop;
}

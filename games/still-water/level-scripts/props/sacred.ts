// What marks a holy place: shrines, gates, ropes and figures of stone.
import type { Triple } from '../../../shared/art/kit.js';
import { hose, plate } from '../../../shared/art/shapes.js';
import { F, type Finish } from './finishes.js';
import { ball, beam, box, fractions, pole, sheet, turned } from './forms.js';
import { Prop } from './prop.js';
import { roof } from './roof.js';

/** A straw rope that sags between two places, hung with zigzags of paper. */
export function sacredRope(from: Triple, to: Triple, sagMetres = 0.25, radius = 0.07): Prop {
  const at = (part: number): Triple => {
    const [x, y, z] = from.map((metres, i) => metres + part * (to[i] - metres));
    return [x, y - 4 * sagMetres * part * (1 - part), z];
  };
  const prop = new Prop().add(F.straw, hose(fractions(3).map(at), radius, 4, 2));
  const count = Math.max(3, Math.round(Math.hypot(to[0] - from[0], to[2] - from[2]) / 0.65));
  for (let i = 0; i < count; i++) {
    const [x, y, z] = at((i + 0.5) / count);
    const rows = [0.07, -0.05, 0.05, 0].map((shift, k) =>
      [-0.065, 0.065].map((edge): Triple => [x + shift + edge, y - 0.15 * (3 - k), z + radius + 0.03 * (3 - k)]),
    );
    prop.add(F.paper, sheet(rows));
  }
  return prop;
}

export function candle(heightMetres: number): Prop {
  return new Prop()
    .add(F.plaster, pole([0, 0, 0], [0, heightMetres, 0], 0.05, 0.05, 5))
    .add(F.flame, turned([0, heightMetres, 0], [0.01, 0, 0.055, 0.07, 0, 0.22], 4));
}

/** A candle in a paper box on a raft, set afloat for one of the dead. */
export function floatingLantern(paper: Finish): Prop {
  return new Prop()
    .add(F.timber, box([0, -0.03, 0], [0.46, 0.08, 0.46]))
    .add(paper, turned([0, 0.05, 0], [0.17, 0, 0.22, 0.32, 0, 0.3], 4));
}

/** Cross-legged, with its hands in its lap. It is 1 m tall. */
export function seatedFigure(finish: Finish): Prop {
  return new Prop().add(
    finish,
    ball([0, 0.11, 0.05], [0.42, 0.13, 0.29]),
    turned([0, 0, 0], [0.27, 0.1, 0.22, 0.36, 0.27, 0.56, 0.2, 0.65, 0.07, 0.69]).scale(1, 1, 0.68),
    ball([0, 0.8, 0.01], [0.13, 0.15, 0.13]),
    ball([0, 0.95, 0], [0.06, 0.06, 0.06], 5),
    ...[-1, 1].map((side) =>
      hose(
        [
          [side * 0.21, 0.6, 0],
          [side * 0.3, 0.36, 0.06],
          [side * 0.01, 0.26, 0.24],
        ],
        0.065,
        5,
        2,
      ),
    ),
  );
}

/** The small stone guardian of travellers and of dead children, in its bib. It is 1 m tall. */
export function jizo(): Prop {
  return new Prop()
    .add(F.darkStone, turned([0, 0, 0], [0.34, -0.2, 0.32, 0.12, 0, 0.12], 6))
    .add(
      F.stone,
      turned([0, 0.1, 0], [0.2, 0, 0.23, 0.3, 0.17, 0.56, 0, 0.62], 7),
      ball([0, 0.84, 0], [0.17, 0.18, 0.17], 7),
    )
    .add(F.bib, turned([0, 0, 0.03], [0.25, 0.44, 0.2, 0.64, 0.1, 0.71], 7))
    .barCircle([0, 0], 0.25);
}

/** An open-fronted hall on a plinth, 4.4 m wide and 3.4 m deep, with a golden figure in it. */
export function shrineHall(tiles: Finish = F.tile): Prop {
  const prop = new Prop()
    .add(F.darkStone, box([0, -0.3, 0], [3.7, 0.62, 2.7], 0.07))
    .add(F.stone, box([0, 0.3, -0.1], [3.2, 0.26, 2.2], 0.05), box([0, -0.1, 1.5], [1.7, 0.27, 0.6], 0.05))
    .add(F.plaster, box([0, 0.55, -0.9], [2.4, 2.1, 0.1]))
    .add(F.blackLacquer, box([0, 0.55, -0.05], [1.3, 0.3, 1.1], 0.04))
    .add(
      F.gold,
      turned([0, 0, 0], [0.5, 0, 0.5, 0.05, 0, 0.05], 12)
        .rotateX(Math.PI / 2)
        .translate(0, 1.7, -0.5),
    )
    .include(seatedFigure(F.gold), [0, 0.85, 0], { scale: 1.15 })
    .add(F.bronze, turned([0, 0.3, 1.1], [0.12, 0, 0.1, 0.1, 0.26, 0.24, 0.22, 0.38, 0.27, 0.42, 0, 0.38]))
    .add(F.lacquer, box([0, 2.5, -0.15], [3, 0.2, 1.8]), box([0, 2.2, 0.6], [3.1, 0.12, 0.1]))
    .include(roof([4.3, 1.15, 2.9], { tiles, eaves: F.lacquer }), [0, 2.72, -0.3])
    .include(sacredRope([-1.2, 2.15, 0.74], [1.2, 2.15, 0.74], 0.16, 0.08))
    .barBox([0, 0], 3.7, 2.8);
  for (const side of [-1, 1]) {
    const x = 1.2 * side;
    prop
      .add(F.plaster, box([x, 0.55, -0.55], [0.08, 2, 0.7]))
      .add(F.lacquer, beam([x, 1.1, -0.9], [x, 1.1, 0.6], 0.1))
      .add(F.flame, ball([1.68 * side, 1.95, 0.75], [0.15, 0.2, 0.15], 6))
      .add(F.blackLacquer, pole([1.68 * side, 2.12, 0.75], [1.68 * side, 2.75, 0.75], 0.07, 0.01, 4));
    for (const z of [-0.9, 0.6]) prop.add(F.lacquer, pole([x, 0.55, z], [x, 2.55, z], 0.11, 0.1, 8));
    for (const [i, height] of [0.3, 0.18, 0.24].entries())
      prop.include(candle(height), [side * (0.75 + 0.3 * i), 0.32, 1.15 + 0.06 * (i % 2)]);
  }
  return prop;
}

/** Two posts, `widthMetres` apart, under a lintel that sweeps up at its ends. */
export function torii(widthMetres: number, finish: Finish = F.lacquer): Prop {
  const half = widthMetres / 2;
  const lintel = (y: number, reach: number, thickness: number): number[] => {
    const edge = (up: number, out: number): number[][] =>
      fractions(8).map((part) => [(2 * part - 1) * out, y + up + 0.3 * Math.abs(2 * part - 1) ** 2.5]);
    return [...edge(0, reach), ...edge(thickness, reach + 0.5 * thickness).reverse()].flat();
  };
  const prop = new Prop()
    .add(finish, plate(lintel(3.5, half + 0.75, 0.22), 0.3), box([0, 2.75, 0], [widthMetres + 1.1, 0.22, 0.14]))
    .add(F.blackLacquer, plate(lintel(3.72, half + 0.95, 0.17), 0.46), box([0, 2.95, 0.04], [0.4, 0.58, 0.16]));
  for (const x of [-half, half])
    prop
      .add(finish, pole([x, 0, 0], [0.93 * x, 3.65, 0], 0.19, 0.16, 8))
      .add(F.blackLacquer, pole([x, -0.3, 0], [0.99 * x, 0.45, 0], 0.26, 0.24, 8))
      .barCircle([x, 0], 0.24);
  return prop;
}

/** A stone tower of little roofs. */
export function stupa(storeys: number): Prop {
  const prop = new Prop().add(F.darkStone, box([0, -0.2, 0], [1.15, 0.55, 1.15], 0.06)).barBox([0, 0], 1.1, 1.1);
  for (let i = 0; i < storeys; i++) {
    const [y, radius] = [0.35 + 0.58 * i, 0.85 - 0.08 * i];
    prop
      .add(F.darkStone, turned([0, y, 0], [0.5 * radius, 0, 0.5 * radius, 0.36], 4))
      .add(F.stone, turned([0, y + 0.32, 0], [0.3, 0, radius, 0.04, radius, 0.12, 0.55 * radius, 0.18, 0, 0.4], 4));
  }
  return prop.add(F.stone, turned([0, 0.35 + 0.58 * storeys, 0], [0.1, 0, 0.07, 0.3, 0.13, 0.42, 0, 0.7], 5));
}

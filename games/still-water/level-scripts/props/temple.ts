// A temple's buildings, in the colours of their realm.
import type { Triple } from '../../../shared/art/kit.js';
import { F, type Finish } from './finishes.js';
import { box, CORNERS, fractions, pole, turned } from './forms.js';
import { Prop } from './prop.js';
import { roof } from './roof.js';

export interface Livery {
  readonly tiles: Finish;
  /** Of its posts too. */
  readonly eaves: Finish;
}

/** Plaster between posts, with a barred window in each bay of its front. */
function storey([width, height, depth]: Triple, bays: number, { eaves }: Livery, window: Finish): Prop {
  const prop = new Prop()
    .add(F.plaster, box([0, 0, 0], [width, height, depth]))
    .add(eaves, box([0, height - 0.3, 0], [width + 0.5, 0.3, depth + 0.5]));
  for (const [i, part] of fractions(bays).entries()) {
    const [x, bay] = [(part - 0.5) * width, width / bays];
    for (const z of [-depth / 2, depth / 2]) prop.add(eaves, pole([x, 0, z], [x, height, z], 0.04 * height + 0.04));
    if (i === 0) continue;
    prop.add(window, box([x - bay / 2, 0.3 * height, depth / 2], [0.4 * bay, 0.36 * height, 0.04]));
    for (const across of [-0.2, -0.07, 0.07, 0.2])
      prop.add(
        F.blackLacquer,
        box([x + (across - 0.5) * bay, 0.28 * height, depth / 2], [0.07 * bay, 0.4 * height, 0.1]),
      );
  }
  return prop;
}

export function pagoda(storeys: number, livery: Livery, window: Finish = F.soot): Prop {
  const prop = new Prop().add(F.stone, box([0, -0.5, 0], [3.4, 0.9, 3.4], 0.08));
  for (let i = 0; i < storeys; i++) {
    const [y, width] = [0.4 + 1.75 * i, 2.2 - 0.3 * i];
    prop
      .include(storey([width, 1.3, width], 1, livery, window), [0, y, 0])
      .include(roof([width + 2, 0.95, width + 2], livery), [0, y + 1.25, 0]);
  }
  const rings = [0, 1, 2, 3].flatMap((i) => [0.05, 0.25 * i, 0.24 - 0.04 * i, 0.25 * i + 0.08]);
  return prop.add(F.gold, turned([0, 1.4 + 1.75 * storeys, 0], [...rings, 0, 1.5], 6));
}

/** It is 14 m wide, and its windows are lit. */
export function mainHall(livery: Livery): Prop {
  return new Prop()
    .add(F.stone, box([0, -0.3, 0], [13, 0.9, 7], 0.1), box([0, 0, 3.7], [4, 0.3, 0.8]))
    .include(storey([10.5, 3, 4.6], 5, livery, F.flame), [0, 0.6, 0])
    .include(roof([14, 2.6, 8], { ...livery, ribMetres: 0.55 }), [0, 3.6, 0]);
}

/** Four posts and a roof, over a bell. */
export function belfry(livery: Livery): Prop {
  return new Prop()
    .add(F.stone, box([0, -0.3, 0], [2.9, 0.55, 2.9], 0.07))
    .add(livery.eaves, box([0, 2.6, 0], [2.3, 0.2, 2.3]))
    .add(livery.eaves, ...CORNERS.map(([x, z]) => pole([1.15 * x, 0.2, 1.15 * z], [x, 2.7, z], 0.11)))
    .include(roof([3.7, 1.1, 3.7], livery), [0, 2.8, 0])
    .add(F.bronze, turned([0, 0.9, 0], [0.62, 0, 0.54, 0.14, 0.5, 0.9, 0.34, 1.2, 0.06, 1.28, 0.06, 1.7], 10))
    .barBox([0, 0], 2.9, 2.9);
}

import type { Triple } from '../../../shared/art/kit.js';
import { F, type Finish } from './finishes.js';
import { beam, box, fractions, pole, sheet } from './forms.js';
import { Prop } from './prop.js';

/** A flat-bottomed ferry, 6 m long, which lies along X with its waterline at the origin. */
export function ferry(hull: Finish = F.timber, awning: Finish | null = F.straw): Prop {
  const stations = fractions(6).map((part) => 2 * part - 1);
  const line = (width: number, y: number): Triple[] =>
    stations.map((along) => [3 * along, y + 0.55 * Math.abs(along) ** 2.5, width * (1 - 0.62 * along ** 2)]);
  const section = [0.5, -0.2, 0.88, 0.4, 0.76, 0.4, 0.5, 0.08];
  const side = (sign: number): Triple[][] => [0, 2, 4, 6].map((i) => line(sign * section[i], section[i + 1]));
  const prop = new Prop()
    .add(hull, sheet(side(1)), sheet(side(-1).reverse()))
    .addShaded(hull, 0.6, sheet([line(0.5, 0.08), line(-0.5, 0.08)]))
    .add(hull, ...[-2.9, 2.9].map((x) => box([x, 0.35, 0], [0.3, 0.62, 0.7])))
    .add(F.planks, ...[-1.9, 1.1, 1.9].map((x) => box([x, 0.36, 0], [0.3, 0.06, 1.25])))
    .add(F.planks, beam([1.4, 0.9, 0.1], [4.4, 0.1, 0.7], 0.07));
  const arch = (x: number): Triple[] =>
    fractions(5).map((part) => [x, 0.4 + 0.95 * Math.sin(Math.PI * part), -0.82 * Math.cos(Math.PI * part)]);
  for (const hoop of [-1.4, -0.5, 0.4].map(arch))
    prop.add(hull, ...hoop.slice(1).map((to, i) => pole(hoop[i], to, 0.05, 0.05, 4)));
  return awning ? prop.add(awning, sheet([arch(-1.5), arch(0.5)]), sheet([arch(0.5), arch(-1.5)])) : prop;
}

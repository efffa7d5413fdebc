import type { Triple } from '../../../shared/art/kit.js';
import type { Random } from '../../../shared/random.js';
import type { Finish } from './finishes.js';
import { column, crag } from './forms.js';
import { Prop } from './prop.js';

/** Lower stones are stepped over. */
const MIN_BARRING_METRES = 0.35;

/** A boulder with these half widths and this height, and two lesser ones at its foot. */
export function boulder(random: Random, finish: Finish, size: Triple): Prop {
  const [halfWidth, height, halfDepth] = size;
  const prop = new Prop().addShaded(finish, random(0.75, 1), crag(random, size, halfWidth > 0.6 ? 6 : 5));
  for (let [i, turn] = [0, random(-1.6, 0)]; i < 2; i++, turn += random(0.8, 1.8)) {
    const half = random(0.25, 0.5) * Math.min(halfWidth, halfDepth, 1.2);
    const shape = crag(random, [half, random(0.8, 1.4) * half, half], 5);
    prop.addShaded(finish, random(0.65, 1), shape.translate(halfWidth * Math.sin(turn), 0, halfDepth * Math.cos(turn)));
  }
  return height < MIN_BARRING_METRES ? prop : prop.barCircle([0, 0], (halfWidth + halfDepth) / 2);
}

/** A stack of basalt columns, with these half widths, tallest in its middle. */
export function basaltStack(
  random: Random,
  finish: Finish,
  [halfWidth, height, halfDepth]: Triple,
  radius = 0.52,
): Prop {
  const prop = new Prop();
  for (let row = -5; row <= 5; row++)
    for (let file = -5; file <= 5; file++) {
      const [x, z] = [(file + (row % 2 ? 0.5 : 0)) * 1.66 * radius, row * 1.44 * radius];
      const out = Math.hypot(x / halfWidth, z / halfDepth);
      if (out > 1) continue;
      const top = height * (1 - 0.3 * out ** 3 - 0.25 * (x / halfWidth) ** 2) * random(0.84, 1);
      prop.addShaded(finish, random(0.7, 1), column(random, x, z, [-0.6, top], radius));
    }
  const outline = new Prop().barCircle([0, 0], 1).colliders[0];
  return prop.bar(outline.scale(halfWidth + 0.7 * radius, 1, halfDepth + 0.7 * radius));
}

// Walls and fences. Each runs along X, to either side of the origin.
import type { Triple } from '../../../shared/art/kit.js';
import { plate } from '../../../shared/art/shapes.js';
import type { Random } from '../../../shared/random.js';
import { F, type Finish } from './finishes.js';
import { beam, box, fractions, pole } from './forms.js';
import { Prop } from './prop.js';

/** Plaster between posts, on a stone footing and under a coping of tiles. */
export function plasterWall(length: number, height = 2.2, tiles: Finish = F.tile): Prop {
  const coping = [-0.62, 0, 0.62, 0, 0.62, 0.08, 0.25, 0.2, 0, 0.38, -0.25, 0.2, -0.62, 0.08];
  const prop = new Prop()
    .add(F.darkStone, box([0, -0.4, 0], [length, 0.95, 0.66]))
    .add(F.plaster, box([0, 0.55, 0], [length, height - 0.55, 0.46]))
    .addShaded(
      tiles,
      0.8,
      plate(coping, length + 0.2)
        .rotateY(Math.PI / 2)
        .translate(0, height, 0),
    )
    .add(F.ridge, box([0, height + 0.3, 0], [length + 0.3, 0.16, 0.18]))
    .add(F.timber, box([0, height - 0.3, 0], [length, 0.12, 0.52]))
    .barBox([0, 0], length, 0.66);
  for (const part of fractions(Math.max(1, Math.round(length / 2))))
    prop.add(F.timber, box([(part - 0.5) * (length - 0.14), 0.55, 0], [0.18, height - 0.55, 0.54]));
  for (const part of fractions(Math.round(length / 0.5))) {
    const x = (part - 0.5) * length;
    prop.add(tiles, beam([x, height + 0.3, 0.05], [x, height + 0.08, 0.64], 0.13, 0.1));
  }
  return prop;
}

/** Courses of great blocks. */
export function stoneWall(random: Random, [length, height, depth]: Triple): Prop {
  const [courses, end] = [Math.round(height / 0.62), length / 2];
  // Its core keeps the sun out of the joints.
  const prop = new Prop()
    .add(F.soot, box([0, -0.1, 0], [length - 0.2, height, 0.7 * depth]))
    .barBox([0, 0], length, depth);
  for (let course = 0; course < courses; course++)
    for (let x = -end; x < end - 0.01; ) {
      const wanted = random(0.8, 1.5);
      const width = end - x - wanted < 0.5 ? end - x : wanted;
      const size = [width - 0.04, height / courses - 0.03, depth * (1 - 0.025 * course) + random(-0.08, 0.08)] as const;
      prop.addShaded(F.darkStone, random(0.6, 1), box([x + width / 2, (course * height) / courses, 0], size));
      x += width;
    }
  return prop;
}

/** Two rails on leaning posts. */
export function fence(random: Random, length: number, finish: Finish = F.timber): Prop {
  const prop = new Prop().barBox([0, 0], length, 0.12);
  const posts = fractions(Math.max(1, Math.round(length / 1.6))).map((part) => (part - 0.5) * length);
  for (const [i, x] of posts.entries()) {
    prop.add(
      finish,
      pole([x, -0.3, 0], [x + random(-0.06, 0.06), random(0.95, 1.15), random(-0.06, 0.06)], 0.08, 0.07, 5),
    );
    for (const y of i > 0 ? [0.4, 0.8] : [])
      prop.add(finish, beam([posts[i - 1] - 0.1, y + random(-0.05, 0.05), 0.07], [x + 0.1, y, 0.07], 0.06, 0.09));
  }
  return prop;
}

// The graves, the bell and the watchtower.
import type { Triple } from '../../../shared/art/kit.js';
import { pairs } from '../../../shared/art/shapes.js';
import type { Random } from '../../../shared/random.js';
import { glowing } from '../materials.js';
import { F, type Finish, stone, wood } from '../props/finishes.js';
import { ball, beam, box, crag, fractions, pole, turned } from '../props/forms.js';
import { LIT_PAPER, THATCH, thatch } from '../props/house.js';
import { Prop } from '../props/prop.js';
import { candle, sacredRope } from '../props/sacred.js';
import { spear } from '../props/war.js';

const TOMBSTONE = stone(0xf4f0e8);
const NEW_WOOD = wood(0xecdcb8);
const FOXFIRE: Finish = { material: glowing('Foxfire', 0x40c8ff, 3.5, 0xffe0a0), color: 0xffffff };

/** A pillar on a step, and behind it the slats that prayers are written on. */
export function grave(random: Random): Prop {
  const height = random(0.8, 1.35);
  const prop = new Prop()
    .add(F.darkStone, box([0, -0.1, 0], [0.8, 0.32, 0.7]))
    .addShaded(TOMBSTONE, random(0.75, 1), turned([0, 0.2, 0], [0.28, 0, 0.27, height - 0.3, 0, height - 0.18], 4))
    .add(F.soot, box([0, 0.4, 0.19], [0.07, height - 0.65, 0.03]))
    .barBox([0, 0], 0.8, 0.7);
  for (let x = -0.25; x < 0.4 && random() < 0.65; x += 0.22)
    prop.add(NEW_WOOD, beam([x, 0, -0.4], [1.6 * x + random(-0.1, 0.1), random(1.3, 1.9), -0.5], 0.13, 0.03));
  return random() < 0.4 ? prop.include(candle(0.14), [0.28, 0.22, 0.28]) : prop;
}

/** A tomb of five stones: earth, water, fire, wind and the void. It is 1.9 m tall. */
export function gorinto(): Prop {
  return new Prop()
    .add(F.darkStone, box([0, -0.1, 0], [0.8, 0.55, 0.8]))
    .add(TOMBSTONE, ball([0, 0.74, 0], [0.38, 0.33, 0.38], 7))
    .add(TOMBSTONE, turned([0, 1, 0], [0.2, 0, 0.62, 0.04, 0.64, 0.18, 0.3, 0.28, 0.16, 0.48], 4))
    .add(TOMBSTONE, turned([0, 1.45, 0], [0.08, 0, 0.2, 0.16, 0.08, 0.18, 0.17, 0.3, 0, 0.48], 6))
    .barBox([0, 0], 0.85, 0.85);
}

/** A lookout on four braced legs, 3.4 m across at its foot. */
export function watchtower(): Prop {
  const floor = 3.7;
  const prop = new Prop()
    .add(F.planks, box([0, floor, 0], [3.1, 0.14, 3.1]))
    .include(thatch([3.5, 1.2, 3.2]), [0, floor + 2.2, -0.2])
    .add(F.bronze, turned([1, floor + 1.3, 1.3], [0.24, 0, 0.18, 0.4, 0, 0.5]))
    .include(lanternString(3.3), [0, floor - 0.1, 1.75])
    .barBox([0, 0], 3.4, 3.4);
  const side = new Prop()
    .add(F.planks, pole([1.6, -0.3, 1.6], [1.15, floor + 2.2, 1.15], 0.17, 0.11))
    .add(F.planks, ...[-1, 1].map((way) => beam([way * 1.55, 0.4, 1.58], [-way * 1.32, floor - 0.2, 1.36], 0.11)));
  for (let i = 0; i < 7; i++)
    side.addShaded(F.planks, 0.6 + 0.13 * ((5 * i) % 4), box([0.42 * (i - 3), floor, 1.5], [0.38, 0.85, 0.06]));
  for (const quarter of [0, 1, 2, 3]) prop.include(side, [0, 0, 0], { turn: (quarter * Math.PI) / 2 });
  for (const x of [0.2, 0.9]) prop.add(NEW_WOOD, beam([x, 0, 2.1], [x, floor + 0.9, 1.58], 0.08));
  for (const up of fractions(9).slice(1))
    prop.add(NEW_WOOD, box([0.55, up * floor, 2.1 - 0.42 * up], [0.8, 0.06, 0.06]));
  return prop;
}

/** A standing stone that a god lives in, with a rope round it. */
export function ropedRock(random: Random): Prop {
  const prop = new Prop().add(F.stone, crag(random, [1.05, 2.4, 0.8], 7, 0.5));
  const knots = pairs([-1.15, -0.2, -0.6, 0.9, 0.6, 0.9, 1.15, -0.2]);
  for (const [i, [x, z]] of knots.slice(1).entries())
    prop.include(sacredRope([knots[i][0], 1.4, knots[i][1]], [x, 1.4, z], 0.06, 0.09));
  return prop;
}

/** A boy's straw hat, and the spear that was dropped beside it. */
export function hatAndSpear(random: Random): Prop {
  return new Prop()
    .add(THATCH, turned([0, 0.03, 0], [0.55, 0, 0.1, 0.24, 0, 0.32], 10).rotateX(0.16))
    .include(spear(random), [-0.9, 0.08, 0.9], { pitch: 1.55, turn: 1.8, scale: 1.2 });
}

/** A troop of toadstools that glow, and light nothing. */
export function foxfire(random: Random): Prop {
  const prop = new Prop();
  for (const scale of [1, 0.7, 0.5]) {
    const cap = [0.04, 0, 0.04, 0.2, 0.17, 0.2, 0, 0.33].map((metres) => metres * scale);
    prop.add(FOXFIRE, turned([random(-0.3, 0.3), 0, random(-0.3, 0.3)], cap, 5));
  }
  return prop;
}

/** Paper lanterns on a cord that sags along X. Its ends are at the origin's height. */
export function lanternString(length: number): Prop {
  const knots = fractions(Math.round(length / 1.1)).map(
    (part): Triple => [(part - 0.5) * length, -0.3 * length * part * (1 - part), 0],
  );
  return new Prop()
    .add(F.charred, ...knots.slice(1).map((to, i) => pole(knots[i], to, 0.02, 0.02, 3)))
    .add(LIT_PAPER, ...knots.slice(1, -1).map(([x, y]) => ball([x, y - 0.22, 0], [0.14, 0.19, 0.14], 6)));
}

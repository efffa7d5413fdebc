// One for each realm. They are far larger than life, so that the game's camera can tell what they are.
import { TorusGeometry } from 'three';
import { plate } from '../../../shared/art/shapes.js';
import { F, wood } from './finishes.js';
import { ball, fractions, turned } from './forms.js';
import { Prop } from './prop.js';

const PAPER = wood(0xfffaf0);

/** A dark tray with a gilt edge, against which a pale thing shows. */
function onTray(thing: Prop): Prop {
  return new Prop()
    .add(F.gold, turned([0, 0, 0], [0.8, 0, 0.98, 0.3, 0.88, 0.3], 12))
    .add(wood(0x1c1830), turned([0, 0.3, 0], [0.88, 0, 0, 0], 12))
    .include(thing, [0, 0.3, 0]);
}

/** There is tea in it, and a chip out of its rim. */
export function chippedCup(): Prop {
  const bowl = turned([0, 0, 0], [0.26, 0, 0.24, 0.12, 0.46, 0.3, 0.54, 0.62, 0.56, 0.95, 0.48, 0.95, 0.44, 0.58], 12);
  const { position } = bowl.attributes;
  for (let i = 0; i < position.count; i++)
    if (position.getY(i) > 0.9 && position.getZ(i) > 0.4 && position.getX(i) > 0) position.setY(i, 0.66);
  return onTray(
    new Prop()
      .add(wood(0xb8f4e8), bowl)
      .add(wood(0x2c58a8), turned([0, 0, 0], [0.5, 0.38, 0.545, 0.55], 12))
      .add(wood(0x587020), turned([0, 0.6, 0], [0.46, 0, 0, 0], 12)),
  );
}

/** A flint, the steel that strikes it, and a spark between them. */
export function flint(): Prop {
  const spark = fractions(9).flatMap((part, i) => {
    const [turn, reach] = [1.8 * Math.PI * part, i % 2 ? 0.1 : 0.36];
    return [reach * Math.sin(turn), reach * Math.cos(turn)];
  });
  const steel = new Prop().add(
    wood(0xc8e0ff),
    new TorusGeometry(0.27, 0.06, 4, 8, Math.PI).translate(0, 0.1, 0),
    plate([-0.46, 0.12, -0.36, -0.1, 0.36, -0.1, 0.46, 0.12], 0.1),
  );
  return onTray(
    new Prop()
      .add(PAPER, turned([-0.42, 0, 0.1], [0.2, 0, 0.42, 0.26, 0.24, 0.56, 0, 0.7], 5))
      .include(steel, [0.3, 0.35, 0.15], { pitch: -0.9, roll: -1.1, scale: 1.25 })
      .include(new Prop().add(F.gold, plate(spark, 0.04)), [0, 0.85, -0.1], { pitch: -0.9 }),
  );
}

/** Seven loaves, with their cloth turned back. */
export function breadBasket(): Prop {
  const loaves = [[0, 0], ...fractions(5).map((part) => [0.4 * Math.sin(5.24 * part), 0.4 * Math.cos(5.24 * part)])];
  return onTray(
    new Prop()
      .add(F.planks, turned([0, 0, 0], [0.45, 0, 0.64, 0.4, 0.72, 0.42, 0.64, 0.5], 10))
      .add(F.timber, turned([0, 0.4, 0], [0.64, 0.1, 0, 0], 10))
      .add(F.planks, new TorusGeometry(0.66, 0.05, 3, 8, Math.PI).scale(1, 1.3, 1).translate(0, 0.45, 0))
      .add(wood(0xffdc9c), ...loaves.map(([x, z]) => ball([x, 0.55, z], [0.19, 0.14, 0.19], 6)))
      .add(wood(0x6c90d0), ball([0, 0.5, -0.58], [0.55, 0.2, 0.2], 6)),
  );
}

/** It is folded from one sheet, with a peak in its middle. It leans back, to show its side. */
export function paperBoat(): Prop {
  const boat = new Prop()
    .addShaded(PAPER, 0.7, plate([-0.5, 0.3, 0, 0.3, 0, 1.1], 0.1))
    .add(PAPER, plate([0.5, 0.3, 0, 0.3, 0, 1.1], 0.1), plate([-0.52, 0, 0.52, 0, 0, 0.36], 0.3))
    .addShaded(PAPER, 0.85, ...[-1, 1].map((side) => plate([0.52 * side, 0, 1.05 * side, 0.62, 0, 0.36], 0.3)));
  return onTray(new Prop().include(boat, [0, 0.15, 0.35], { pitch: -0.6 }));
}

import { decal } from '../../../shared/art/shapes.js';
import type { Random } from '../../../shared/random.js';
import { surface } from '../materials.js';
import { F, type Finish, stone, wood } from '../props/finishes.js';
import { ball, beam, box, CORNERS, fractions, pole, turned } from '../props/forms.js';
import { room, thatch } from '../props/house.js';
import { Prop } from '../props/prop.js';
import { roof } from '../props/roof.js';

function faded(name: string, grey: number, color: number): Finish {
  return { material: Object.assign(surface(name, grey, color, 0.55), { vertexColors: true }), color: 0xffffff };
}

/** These have their colour again once the realm is mastered. */
export const FADED = {
  lacquer: faded('Faded wood', 0xa86c68, 0xe04824),
  tiles: faded('Faded tile', 0x687484, 0x309888),
};

const CANE = wood(0xb4ac78);
export const ROOF = { tiles: FADED.tiles, eaves: FADED.lacquer };

/** It is 12 m wide, and shut. Its floor is at the origin. */
export function templeHall(): Prop {
  return room([12, 2.7, 3.6], 'wppwppw', F.plaster, stone(0xb8b8b0))
    .add(FADED.lacquer, ...fractions(4).map((part) => pole([12 * part - 6, 0, 2.7], [12 * part - 6, 2.9, 2.7], 0.14)))
    .add(F.stone, box([0, -0.7, 3.3], [2.2, 0.35, 0.7], 0.06))
    .include(roof([14.4, 2, 6.2], { ...ROOF, ribMetres: 0.5 }), [0, 2.95, 0]);
}

/** Somebody is still keeping its lamp. Its floor is at the origin. */
export function teaHouse(): Prop {
  return room([4.8, 2.2, 3], 'ppw', stone(0xd0bc98))
    .include(thatch([6, 1.9, 4]), [0, 2.3, -0.2])
    .include(room([2.4, 1.8, 2.2], 'wp', stone(0xd0bc98)), [3.6, 0, -0.6])
    .include(roof([3.4, 0.7, 3], ROOF), [3.7, 1.9, -0.6])
    .add(F.blackLacquer, ball([-1.2, 0.15, 2.1], [0.2, 0.16, 0.2], 6))
    .add(FADED.lacquer, box([0, 0, 2.1], [1.5, 0.03, 0.8]));
}

/** An open shelter on four posts. */
export function pavilion(): Prop {
  return new Prop()
    .add(FADED.lacquer, ...CORNERS.map(([x, z]) => pole([1.2 * x, -1, 1.2 * z], [1.2 * x, 2.3, 1.2 * z], 0.11)))
    .add(FADED.lacquer, box([0, 2.05, 0], [2.7, 0.16, 2.7]), box([0, 0.7, -1.2], [2.4, 0.1, 0.1]))
    .add(F.planks, box([0, 0.1, 0], [2.8, 0.12, 2.8]))
    .include(roof([3.7, 1.2, 3.7], ROOF), [0, 2.3, 0]);
}

/** A low lantern on three legs, whose wide cap is meant to catch the snow. It is out. */
export function snowLantern(): Prop {
  return new Prop()
    .add(F.stone, ...[0.5, 2.6, 4.7].map((turn) => beam([0.5, -0.5, 0], [0.22, 0.6, 0], 0.15).rotateY(turn)))
    .add(F.stone, turned([0, 0.55, 0], [0.2, 0, 0.42, 0.04, 0.42, 0.14, 0, 0.14], 6))
    .add(F.soot, turned([0, 0.68, 0], [0.27, 0, 0.27, 0.36], 6))
    .add(F.stone, turned([0, 1, 0], [0.2, 0, 0.82, 0.02, 0.8, 0.1, 0.3, 0.3, 0.08, 0.34, 0.13, 0.45, 0, 0.58], 6))
    .barCircle([0, 0], 0.55);
}

/** Guests wash their hands at it. It is brim full. */
export function waterBasin(): Prop {
  return new Prop()
    .add(F.stone, turned([0, 0, 0], [0.42, -0.1, 0.58, 0.3, 0.5, 0.58, 0.36, 0.58, 0.34, 0.5]))
    .add(wood(0x38546c), turned([0, 0.52, 0], [0.37, 0, 0, 0]))
    .add(CANE, pole([0.6, 0, -0.5], [0.6, 1.15, -0.5], 0.07), pole([0.65, 1, -0.55], [0.15, 0.88, -0.1], 0.045))
    .add(CANE, beam([-0.6, 0.62, 0.2], [0.3, 0.62, 0.3], 0.04), turned([0.3, 0.58, 0.3], [0.08, 0, 0.08, 0.12], 6))
    .barCircle([0, 0], 0.55);
}

/** An open lattice of canes, along X. */
export function caneFence(length: number): Prop {
  const canes = fractions(Math.round(length / 0.4)).map((part, i) => {
    const x = (part - 0.5) * length;
    return pole([x, -0.1, 0], [x, i % 2 ? 0.85 : 1.05, 0], i % 4 ? 0.035 : 0.06, 0.035, 3);
  });
  return new Prop()
    .add(CANE, ...canes, ...[0.3, 0.7].map((y) => pole([-length / 2, y, 0.05], [length / 2, y, 0.05], 0.035, 0.035, 3)))
    .barBox([0, 0], length, 0.1);
}

/** Pebbles, piled one on another for a dead child. */
export function cairn(random: Random): Prop {
  const prop = new Prop();
  for (let [y, radius] = [0.08, random(0.26, 0.36)]; radius > 0.11; y += 0.78 * radius, radius *= 0.76) {
    const pebble = turned(
      [random(-0.03, 0.03), y, 0],
      [0.6, -0.45, 1, 0, 0.6, 0.45, 0, 0.5].map((part) => part * radius),
      5,
    );
    prop.addShaded(F.stone, random(0.6, 1), pebble.rotateY(random(0, 6)));
  }
  return prop;
}

export function pinwheel(random: Random): Prop {
  const [height, turn] = [random(0.7, 1.1), random(0, 2)];
  const wheel = new Prop();
  for (const i of [0, 1, 2, 3])
    wheel.add(i % 2 ? F.paper : FADED.lacquer, decal([0, 0, 0.16, 0, 0.22, 0.24, 0, 0.16]).rotateZ(turn + 1.57 * i));
  return new Prop()
    .add(CANE, pole([0, -0.1, 0], [0, height, 0], 0.02, 0.02, 3))
    .include(wheel, [0, height, 0.04], { pitch: -0.5 });
}

// The temple on the mountain's top, and what stands about its lake.
import type { BufferGeometry } from 'three';
import { decal, plate } from '../../../shared/art/shapes.js';
import { oval } from '../land/outline.js';
import { F, stone, tile, wood } from '../props/finishes.js';
import { ball, beam, box, fractions, pole, turned } from '../props/forms.js';
import { Prop } from '../props/prop.js';
import { roof } from '../props/roof.js';
import { plasterWall } from '../props/walls.js';

export const JADE = tile(0x4c8c84);
export const MARBLE = stone(0xdcd8d4);
export const ROOF = { tiles: JADE, eaves: F.lacquer };
const PAPER = wood(0xfffaf0);

/** A wall 6 m long with a round doorway, which a walker just fits. */
export function moonGate(): Prop {
  const [radius, middle, height] = [1.6, 1.25, 3.3];
  const sill = Math.asin(middle / radius);
  const onRing = (side: number, part: number, out = 0): [number, number] => {
    const turn = part * (Math.PI / 2 + sill) - sill;
    return [side * (radius + out) * Math.cos(turn), middle + (radius + out) * Math.sin(turn)];
  };
  const prop = new Prop().include(roof([6.6, 0.45, 1.05], { ...ROOF, eaves: F.timber }), [0, height + 0.05, 0]);
  for (const side of [-1, 1]) {
    const opening = fractions(8).flatMap((part) => onRing(side, 1 - part, 0.02));
    prop
      .add(F.plaster, plate([side * 3, 0, side * 3, height, 0, height, ...opening], 0.46))
      .add(F.darkStone, box([side * 2.25, -0.3, 0], [1.6, 0.75, 0.6]))
      .barBox([side * 2.15, 0], 1.9, 0.6);
    for (let i = 0; i < 8; i++) {
      const [near, far] = [i / 8, (i + 0.96) / 8];
      const voussoir = [onRing(side, near), onRing(side, far), onRing(side, far, 0.26), onRing(side, near, 0.26)];
      prop.addShaded(F.darkStone, i % 2 ? 1 : 0.8, plate(voussoir.flat(), 0.62));
    }
  }
  return prop;
}

/** Low marble panels between posts, along X. */
export function balustrade(length: number): Prop {
  const prop = new Prop()
    .addShaded(MARBLE, 0.75, box([0, 0, 0], [length, 0.34, 0.12]))
    .add(MARBLE, box([0, 0.52, 0], [length, 0.11, 0.16]))
    .barBox([0, 0], length, 0.2);
  for (const part of fractions(Math.max(1, Math.round(length / 1.7))))
    prop.add(MARBLE, turned([(part - 0.5) * length, 0, 0], [0.17, 0, 0.17, 0.72, 0.08, 0.78, 0.16, 0.9, 0, 1.08], 4));
  return prop;
}

/** A flower of flat stones, 5 m across, set into the floor. */
export function lotusInlay(): Prop {
  const prop = new Prop();
  const flat = (outline: number[], y: number, turn = 0): BufferGeometry =>
    decal(outline)
      .rotateX(-Math.PI / 2)
      .rotateY(turn)
      .translate(0, y, 0);
  const petal = [0, 0.28, 0.2, 0.55, 0.19, 0.78, 0, 1, -0.19, 0.78, -0.2, 0.55];
  for (let i = 0; i < 16; i++) {
    const [metres, y] = i % 2 ? [2.6, 0.008] : [2.1, 0.016];
    const outline = petal.map((part) => part * metres);
    prop.addShaded(MARBLE, i % 2 ? 0.62 : 0.95, flat(outline, y, (i * Math.PI) / 8));
  }
  return prop.add(stone(0xc8b078), flat(oval([0, 0], 0.7, 0.7, 16), 0.024));
}

/** It keeps off evil, and the sun. It is 4 m long. */
export function spiritScreen(): Prop {
  const disc = (radius: number, thickness: number): BufferGeometry =>
    turned([0, -thickness / 2, 0], [0, 0, radius, 0, radius, thickness, 0, thickness], 12)
      .rotateX(Math.PI / 2)
      .translate(0, 2.1, 0);
  return plasterWall(4, 3.8, JADE)
    .add(MARBLE, box([0, 0, 0], [4.3, 0.6, 1.1], 0.1))
    .add(F.gold, disc(0.72, 0.54))
    .add(JADE, disc(0.58, 0.6))
    .barBox([0, 0], 4.3, 1.1);
}

/** A tablet 3 m wide, on the back of a tortoise. */
export function tortoiseStele(): Prop {
  const crown = fractions(6).flatMap((part) => [1.65 * Math.cos(Math.PI * part), 3.7 + 0.8 * Math.sin(Math.PI * part)]);
  const prop = new Prop()
    .add(F.darkStone, ball([0, 0.3, 0], [1.8, 0.75, 1.15], 10), pole([0, 0.4, 0.8], [0, 0.8, 1.45], 0.3, 0.24))
    .add(F.darkStone, ball([0, 0.86, 1.55], [0.3, 0.26, 0.4], 6))
    .add(MARBLE, box([0, 0.6, 0], [3, 3.1, 0.55], 0.08), plate(crown, 0.7, 0.1))
    .add(F.soot, box([0, 1.3, 0], [2.2, 2.1, 0.6]))
    .barBox([0, 0.1], 3.5, 2.3);
  for (const x of [-1.3, 1.3]) prop.add(F.darkStone, ball([x, 0.1, 0.85], [0.36, 0.3, 0.42], 6));
  for (const [i, x] of [-0.75, -0.25, 0.25, 0.75].entries())
    for (let line = 0; line < 5 - (i % 3); line++) prop.add(F.gold, box([x, 3 - 0.38 * line, 0], [0.2, 0.24, 0.63]));
  return prop;
}

export function broom(): Prop {
  return new Prop()
    .add(F.straw, turned([0, 0, 0], [0.3, 0, 0.18, 0.4, 0.05, 0.62], 7).scale(1, 1, 0.5))
    .add(F.planks, pole([0, 0.5, 0], [0, 1.9, 0], 0.035));
}

/** It stands on one leg, and looks into the water. */
export function heron(): Prop {
  return new Prop()
    .add(F.blackLacquer, beam([0, -0.3, 0], [0, 0.7, 0], 0.035), beam([0.08, 0.7, 0], [0.08, 0.42, 0.2], 0.03))
    .add(PAPER, ball([0, 0, 0], [0.17, 0.18, 0.42], 6).rotateX(-0.4).translate(0, 0.85, 0))
    .add(
      PAPER,
      pole([0, 0.95, 0.28], [0, 1.2, 0.24], 0.07, 0.045, 5),
      pole([0, 1.18, 0.23], [0, 1.42, 0.4], 0.045, 0.06, 5),
    )
    .add(F.gold, pole([0, 1.41, 0.38], [0, 1.28, 0.72], 0.045, 0.005, 4));
}

// The stone and bronze of the lights that the rules work.
import { TorusGeometry } from 'three';
import { plate } from '../../../shared/art/shapes.js';
import { FLAME_METRES, MIRROR } from '../lights.js';
import { F, wood } from './finishes.js';
import { box, pole, turned } from './forms.js';
import { Prop } from './prop.js';

/** Its firebox is open, and its cap small, so that the flame shows from above. */
export function stoneLantern(): Prop {
  const y = FLAME_METRES;
  const prop = new Prop()
    .add(F.darkStone, turned([0, 0, 0], [0.5, -0.2, 0.48, 0.12, 0.36, 0.2, 0, 0.22], 6))
    .add(F.stone, turned([0, 0, 0], [0.3, 0.2, 0.17, 0.34, 0.15, 0.55, 0.2, 0.6, 0.15, 0.65, 0.16, y - 0.45], 6))
    .add(F.stone, turned([0, y, 0], [0.16, -0.46, 0.42, -0.3, 0.42, -0.2, 0, -0.2], 6))
    .add(F.stone, turned([0, y, 0], [0, 0.36, 0.5, 0.38, 0.52, 0.46, 0.28, 0.53, 0.1, 0.72], 6))
    .add(F.stone, turned([0, y + 0.7, 0], [0.07, 0, 0.14, 0.1, 0.1, 0.2, 0, 0.32], 6));
  for (const x of [-0.23, 0.23])
    for (const z of [-0.17, 0.17]) prop.add(F.stone, box([x, y - 0.2, z], [0.08, 0.58, 0.08]));
  return prop;
}

/** One that always burns, and is only scenery: it lights nothing. */
export function votiveLantern(): Prop {
  return stoneLantern()
    .add(F.flame, box([0, FLAME_METRES - 0.2, 0], [0.3, 0.42, 0.24]))
    .barCircle([0, 0], 0.42);
}

/** A disc that leans back on a crest of clouds, on a post. */
export function bronzeMirror(): Prop {
  const y = MIRROR.faceMetres;
  const face = new Prop()
    .add(wood(0xfff0c4), turned([0, 0, 0], [0, -0.1, 0.6, -0.03, 0.6, 0.03, 0, 0.03], 16).rotateX(Math.PI / 2))
    .add(F.gold, new TorusGeometry(0.61, 0.065, 4, 16));
  const half = [0.12, -0.42, 0.42, -0.3, 0.66, -0.28, 0.86, -0.05, 0.8, 0.26, 0.68, 0.08, 0.52, 0.12, 0.36, -0.06];
  const cloud = [0, Math.PI].map((turn) => plate([0, -0.45, ...half, 0, -0.1], 0.2).rotateY(turn));
  return new Prop()
    .add(F.darkStone, turned([0, 0, 0], [0.5, -0.2, 0.5, 0.2, 0.4, 0.28, 0, 0.28], 10))
    .add(F.stone, turned([0, 0.28, 0], [0.26, 0, 0.42, 0.26, 0.3, 0.32, 0, 0.34], 10))
    .add(F.lacquer, pole([0, 0.6, 0], [0, y - 0.8, 0], 0.13, 0.1, 8))
    .add(F.gold, turned([0, 1.15, 0], [0.12, 0, 0.2, 0.08, 0.12, 0.16]))
    .add(F.bronze, ...cloud.map((shape) => shape.translate(0, y - 0.5, 0.1)))
    .include(face, [0, y, 0], { pitch: -0.45 });
}

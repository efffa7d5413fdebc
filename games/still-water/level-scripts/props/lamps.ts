// The stone and bronze of the lights that the rules work.
import type { BufferGeometry } from 'three';
import { decal, plate } from '../../../shared/art/shapes.js';
import { oval } from '../land/outline.js';
import { FLAME_METRES } from '../lights.js';
import { glowing } from '../materials.js';
import { F, type Finish, wood } from './finishes.js';
import { ball, box, CORNERS, fractions, pole, turned } from './forms.js';
import { LIT_PAPER } from './house.js';
import { Prop } from './prop.js';

/** A mirror stands in ten times the day's light, so its colours are dark. */
const BRONZE = { rim: wood(0xa06c24), face: wood(0x74745c), back: wood(0x385c4c), frame: wood(0x6c2414) };
const POLISH: Finish = { material: glowing('Polish', 0xffb43c, 7), color: 0xffffff };
const FACE_RADIUS_METRES = 0.68;
const FACE = oval([0, 0], FACE_RADIUS_METRES, FACE_RADIUS_METRES, 16);
/** Where a mirror's disc is, on its stand. */
export const DISC = { place: [0, 2.35, 0], pitch: -0.2 } as const;

/** Its firebox is dark. So is its foot, which the flame would otherwise burn out of the picture. */
export function stoneLantern(stem: Finish = F.stone, cap: Finish = stem): Prop {
  const y = FLAME_METRES;
  return new Prop()
    .add(F.soot, turned([0, 0, 0], [0.5, -0.2, 0.48, 0.12, 0.36, 0.2, 0, 0.22], 6))
    .add(stem, turned([0, 0, 0], [0.3, 0.2, 0.2, 0.36, 0.19, y - 0.55], 6))
    .add(stem, turned([0, y, 0], [0.2, -0.58, 0.46, -0.4, 0.46, -0.28], 4))
    .add(F.soot, turned([0, y, 0], [0.46, -0.28, 0.33, -0.26, 0.33, 0.32], 4))
    .add(stem, ...CORNERS.map(([x, z]) => box([0.24 * x, y - 0.28, 0.24 * z], [0.1, 0.6, 0.1])))
    .add(cap, turned([0, y, 0], [0, 0.3, 0.56, 0.3, 0.6, 0.38, 0.3, 0.47, 0.08, 0.66, 0.15, 0.76, 0, 0.96], 4));
}

/** A lit lantern's windows. Their origin is the flame. */
export function litWindows(): Prop {
  return new Prop().add(LIT_PAPER, turned([0, 0, 0], [0.36, -0.26, 0.36, 0.3], 4));
}

/** One that always burns, and is only scenery: it lights nothing. */
export function votiveLantern(): Prop {
  return stoneLantern().include(litWindows(), [0, FLAME_METRES, 0]).barCircle([0, 0], 0.42);
}

/** Turned about +Z. */
const dished = (profile: number[], sides: number): BufferGeometry =>
  turned([0, 0, 0], profile, sides).rotateX(Math.PI / 2);

/** A misted disc with eight lobes, which hangs in a yoke. Its back is green, and has a boss. */
export function bronzeMirror(): Prop {
  const radius = FACE_RADIUS_METRES;
  const lobes = fractions(32)
    .slice(1)
    .flatMap((part) => {
      const [turn, reach] = [2 * Math.PI * part, radius + 0.08 + 0.13 * Math.abs(Math.sin(8 * Math.PI * part))];
      return [reach * Math.sin(turn), reach * Math.cos(turn)];
    });
  const streak = (x: number, width: number, half: number): BufferGeometry =>
    plate([x, -half, x + width, -half, x + width, half, x, half], 0.16).rotateZ(-0.7);
  const disc = new Prop()
    .add(BRONZE.rim, plate(lobes, 0.12), dished([0, -0.42, 0.16, -0.38, 0.2, -0.2], 6))
    .add(BRONZE.back, dished([0, -0.28, 0.45, -0.22, radius + 0.04, -0.06], 12))
    .add(BRONZE.face, decal(FACE).translate(0, 0, 0.07))
    .addShaded(BRONZE.face, 2.2, streak(-0.32, 0.17, 0.5), streak(-0.07, 0.07, 0.58));
  const yoke = [
    0, 1, 0.5, 1.1, 0.95, 1.5, 1.14, 2.1, 1.12, 2.5, 1.24, 2.75, 0.96, 2.55, 0.92, 2.1, 0.76, 1.62, 0.4, 1.34, 0, 1.28,
  ];
  const prop = new Prop()
    .add(F.darkStone, turned([0, 0, 0], [0.55, -0.2, 0.55, 0.2, 0.42, 0.3, 0, 0.3]))
    .add(BRONZE.back, turned([0, 0.3, 0], [0.38, 0, 0.16, 0.26, 0.14, 0.55, 0.3, 0.78]))
    .include(disc, DISC.place, DISC);
  for (const side of [-1, 1])
    prop
      .add(BRONZE.frame, plate(yoke, 0.2).rotateY(side > 0 ? 0 : Math.PI))
      .add(
        BRONZE.rim,
        pole([0.8 * side, 2.35, 0], [1.24 * side, 2.35, 0], 0.08),
        ball([1.26 * side, 2.35, 0], [0.11, 0.11, 0.11], 5),
      );
  return prop;
}

/** What the mist leaves clear of a mirror's face. Its origin is the disc's middle. */
export function polish(): Prop {
  return new Prop().add(POLISH, decal(FACE).translate(0, 0, 0.09));
}

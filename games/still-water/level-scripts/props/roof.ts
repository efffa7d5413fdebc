import { type BufferGeometry, MathUtils } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { plate } from '../../../shared/art/shapes.js';
import { F, type Finish } from './finishes.js';
import { beam, box, fractions, sheet, turned } from './forms.js';
import { Prop } from './prop.js';

interface RoofOptions {
  readonly tiles?: Finish;
  readonly ridge?: Finish;
  readonly eaves?: Finish;
  /** Between the rolls of tile. */
  readonly ribMetres?: number;
}

/** A hipped roof that sags, and lifts at its corners. Its eaves are at the origin's height, and it is no deeper than it is wide. */
export function roof([width, height, depth]: Triple, options: RoofOptions = {}): Prop {
  const { tiles = F.tile, ridge = F.ridge, eaves = F.timber, ribMetres = 0.42 } = options;
  const prop = new Prop();
  const [halfX, halfZ] = [width / 2, depth / 2];
  const ridgeHalf = halfX === halfZ ? 0 : Math.max(0.1, halfX - 0.72 * halfZ);
  const trim = Math.min(0.2, 0.07 * depth + 0.02);
  for (const side of [0, 1, 2, 3]) {
    const [long, longTop, out, outTop] = side % 2 ? [halfZ, 0, halfX, ridgeHalf] : [halfX, ridgeHalf, halfZ, 0];
    const halfAt = (up: number): number => MathUtils.lerp(long, longTop, up);
    const at = (across: number, up: number, above = 0): Triple => [
      across * halfAt(up),
      height * (0.4 * up + 0.6 * up ** 2) + 0.2 * halfZ * Math.abs(across) ** 3 * (1 - up) ** 2 + above,
      MathUtils.lerp(out, outTop, up),
    ];
    const facing = (shape: BufferGeometry): BufferGeometry => shape.rotateY((side * Math.PI) / 2);
    const acrosses = [-1, -0.8, -0.5, 0.5, 0.8, 1];
    const row = (up: number, above = 0): Triple[] => acrosses.map((across) => at(across, up, above));
    const soffit = acrosses.map((across): Triple => [0.5 * across * long, -trim, 0.5 * out]);
    prop
      .addShaded(tiles, 0.8, facing(sheet(fractions(3).map((up) => row(up)))))
      .add(eaves, facing(sheet([soffit, row(0, -trim), row(0)])));
    const ribs = side !== 2 ? Math.floor(long / ribMetres - 0.4) : -1;
    for (let rib = -ribs; rib <= ribs; rib++) {
      const reach = Math.min(1, (long - Math.abs(rib * ribMetres)) / (long - longTop)) * 0.98;
      const rows = fractions(reach > 0.5 ? 3 : 1).map((part) => {
        const [x, y, z] = at((rib * ribMetres) / halfAt(part * reach), part * reach);
        return [-1, 0, 1].map((edge): Triple => [x + 0.1 * edge, y + (edge ? -0.01 : 0.1), z]);
      });
      prop.add(tiles, facing(sheet(rows)));
    }
    const hip = [at(1, -0.06, 1.1 * trim), ...[0.12, 0.36, 0.68, 1].map((up) => at(1, up, 0.3 * trim))];
    prop.add(ridge, ...hip.slice(1).map((to, i) => facing(beam(hip[i], to, trim))));
  }
  if (ridgeHalf === 0) {
    const jewel = [2, -1, 1.6, 0.8, 0.6, 1.2, 1.2, 2.2, 0.8, 3.1, 0, 4.2].map((part) => part * trim);
    return prop.add(ridge, turned([0, height, 0], jewel, 6));
  }
  const horn = [-1.6, 0, 1, -0.5, 1.7, 1.4, 1.3, 3, 0.2, 3.8, 0.4, 2.4, -0.3, 1.5].map((part) => part * trim);
  return prop
    .add(ridge, box([0, height - trim, 0], [2 * ridgeHalf + trim, 2.3 * trim, 1.3 * trim]))
    .add(ridge, ...[0, Math.PI].map((turn) => plate(horn, trim).translate(ridgeHalf, height, 0).rotateY(turn)));
}

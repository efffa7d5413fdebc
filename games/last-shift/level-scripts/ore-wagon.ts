// The works' railway.
import { lump } from '../../../scripts/authoring/lump.js';
import type { Spot } from '../../../scripts/authoring/nodes.js';
import { Model } from '../../shared/art/model.js';
import { bar, block, plate } from '../../shared/art/shapes.js';
import { stencil } from '../../shared/art/stencil.js';
import { along } from './architecture.js';
import { M } from './materials.js';
import { addModel } from './painted.js';
import type { Works } from './works.js';

const HALF_GAUGE_METRES = 0.6;
const IRON = { color: 0x2b2d2f, worn: 0x6a6460 };

/** Rails, sunk almost flush. */
export function track(w: Works, from: Spot, to: Spot): void {
  along(w, from, to, (length) => {
    for (const side of [-1, 1])
      w.trim.box(M.white, [length / 2, 0.025, side * HALF_GAUGE_METRES], [length, 0.05, 0.06]);
    for (let x = 0.4; x < length; x += 0.9) w.trim.box(M.wood, [x, 0.004, 0], [0.22, 0.016, 1.8]);
  });
}

/** A loaded hopper, 3 m long along z, and too high to climb. */
export function oreWagon(w: Works, [x, z]: Spot, color: number, number: string, turnDegrees = 0): void {
  w.within({ at: [x, 0, z], turnDegrees }, () => {
    const paint = { color, worn: 0x9a7a58 };
    const model = new Model().add(IRON, block([0, 0.55, 0], [1.1, 0.16, 3], 0.02));
    model.add(paint, plate([-0.45, 0.62, 0.45, 0.62, 0.9, 1.2, 0.9, 1.8, -0.9, 1.8, -0.9, 1.2], 2.5, 0.03));
    for (const end of [-1, 0, 1])
      model.add(
        IRON,
        plate([-0.5, 0.6, 0.5, 0.6, 0.95, 1.18, 0.95, 1.84, -0.95, 1.84, -0.95, 1.18], 0.08).translate(
          0,
          0,
          1.12 * end,
        ),
      );
    for (const side of [-1, 1]) {
      for (const end of [-0.9, 0.9]) model.add(IRON, bar([side * 0.55, 0.38, end], [side * 0.66, 0.38, end], 0.33, 12));
      const turn = side > 0 ? 0 : Math.PI;
      model.add({ color: 0xe6dcc0 }, stencil(number, 0.3).translate(0, 1.42, 1.26).rotateY(turn));
    }
    addModel(w.trim, model.grime(0.3, 1.6));
    w.mass.box(M.soot, [0, 1.45, 0], [1.7, 0.6, 2.4]).box(M.soot, [0, 0.9, 0], [0.85, 0.5, 2.4]);
    w.trim.add(M.rock, lump(w.random, [0, 1.78, 0], [0.8, 0.45, 1.15]));
    w.solid([-0.95, 0, -1.5], [0.95, 2.4, 1.5]);
  });
}

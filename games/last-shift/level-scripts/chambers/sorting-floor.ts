// A searchlight lays a path. The third stands in the dark behind a bin, and is turned from the end of the second's beam.

import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { log, swivel } from '../devices.js';
import { hall } from '../hall.js';
import { accent, pool } from '../lamps.js';
import { M } from '../materials.js';
import { camp, conveyor, drums, orePile } from '../props.js';
import { Works } from '../works.js';

/** An ore bin, too high to climb or to shine over. */
function bin(w: Works, [x0, z0]: Spot, [x1, z1]: Spot, label: string): void {
  w.block(M.rust, [x0, 0, z0], [x1, 2.3, z1]);
  w.trim.slab(M.yellow, [x0 - 0.06, 2.2, z0 + 0.06], [x1 + 0.06, 2.36, z1 - 0.06]);
  for (let x = x0; x <= x1 + 0.01; x += (x1 - x0) / Math.round((x1 - x0) / 1.4))
    w.trim.slab(M.steel, [x - 0.07, 0, z0 + 0.07], [x + 0.07, 2.2, z1 - 0.07]);
  w.sign(label, [(x0 + x1) / 2, 1.6, z0 + 0.09], 1.2);
}

export function build(): Works {
  const w = new Works('Sorting Floor', 26, 38, 10);
  hall(w, { exit: { x: 6 } });
  pool(w, 'Entry lamp', [0, -2.6], 3.3);
  pool(w, 'Assay lamp', [-8, -15.3], 2.1, { isWarm: true, height: 3.6 });
  swivel(w, 'Swivel 1', [0.6, -4.9], -75);
  swivel(w, 'Swivel 2', [-7, -16.6], 60);
  swivel(w, 'Swivel 3', [7, -22.8], -80);
  log(w, 'assay', [-9.3, -14.6]);
  w.prompt('swivel', [0, -2.6], 2.6);
  w.sign('you need not reach it. only get near', [-7.9, 0.01, -15.2], 2.6, 'chalk')
    .rotateX(-Math.PI / 2)
    .rotateZ(-0.9);

  bin(w, [-0.5, -11], [13, -13], 'GRADE A');
  bin(w, [2.2, -19.2], [5, -21.4], 'GRADE B');
  bin(w, [-13, -27], [2.6, -29], 'TAILINGS');
  for (const [x, z] of [
    [3.6, -20.3],
    [-5, -28],
    [9, -12],
  ] as const) {
    w.trim
      .turned(
        M.teal,
        [x, 4, z],
        [
          [0.3, 0],
          [0.35, 0.6],
          [1.9, 2.6],
          [1.9, 4.4],
          [2, 4.5],
          [0, 4.5],
        ],
        8,
      )
      .rod(M.hazard, [x, 3.8, z], [x, 4.1, z], 0.42, 8);
    for (const side of [-1.4, 1.4]) w.trim.rod(M.steel, [x + side, 8.4, z], [x + side, 10, z], 0.06, 4);
    accent(w, [x - 2, 4.2, z + 6], [x, 6.2, z], 15, 0.45);
  }
  w.sign('WAY OUT', [6.6, 5.3, -37.8], 4);
  for (const side of [-1, 1])
    for (const y of [6.1, 6.7]) w.trim.rod(M.greenGlow, [6, y, -37.8], [6 + side * 0.8, y + 0.7, -37.8], 0.06, 4);
  conveyor(w, [-13, 4.6, -9], [2, 8.6, -19.6]);
  conveyor(w, [13, 5.4, -31], [-3.4, 8.7, -28]);
  camp(w, [-10.4, -16.6], -1);
  for (const [x, z, radius] of [
    [9.5, -5, 2.2],
    [-9.5, -4.5, 1.8],
    [-9.5, -23, 2],
    [-6, -34, 2.6],
    [11, -34.5, 1.5],
  ])
    orePile(w, [x, z], radius);
  drums(w, [-4.6, -1.2], 3);
  return w;
}

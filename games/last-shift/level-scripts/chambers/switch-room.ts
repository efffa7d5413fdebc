// A charge opens a gate and is drawn back through it. Then two must leapfrog down three lamps and into a door.

import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { exitTerminal, gate, log, socket } from '../devices.js';
import { hall } from '../hall.js';
import { accent, pool } from '../lamps.js';
import { M } from '../materials.js';
import { boxes, cabinets, drums, lane } from '../props.js';
import { Works } from '../works.js';

function transformer(w: Works, [x, z]: Spot): void {
  w.block(M.teal, [x - 1.1, 0, z - 1.5], [x + 1.1, 3, z + 1.5]);
  w.trim
    .box(M.steel, [x, 3.08, z], [2.5, 0.16, 3.3])
    .rod(M.teal, [x - 0.6, 3.9, z - 1.2], [x - 0.6, 3.9, z + 1.2], 0.4, 12);
  for (let along = -1.3; along < 1.4; along += 0.22) w.trim.box(M.steel, [x + 1.3, 1.6, z + along], [0.45, 2.2, 0.05]);
  for (const along of [-1, 0, 1]) {
    const ribs = Array.from({ length: 14 }, (_, i) => [i % 2 ? 0.1 : 0.24 - i * 0.006, i * 0.13] as const);
    w.trim
      .turned(M.white, [x + 0.5, 3.15, z + along], ribs, 10)
      .rod(M.coldGlow, [x + 0.5, 4.85, z + along], [x + 0.5, 5.05, z + along], 0.1, 8);
    w.trim.rod(M.rust, [x + 0.5, 5.05, z + along], [x + 0.5 + along * 0.6, 6.4, z + along], 0.03, 5);
  }
  w.sign('11 kV', [x, 2.2, z + 1.52], 1.2, 'warning');
}

export function build(): Works {
  const w = new Works('Switch Room', 17, 32, 8);
  hall(w, { exit: { needs: ['Door socket'] } });
  pool(w, 'Entry lamp', [0, -2.9], 3.5);
  pool(w, 'Gate lamp', [0, -8.3], 2.9);
  socket(
    w,
    'Spare socket',
    [-1.7, -4.4],
    'Locker lamp',
    [pool(w, 'Locker lamp', [-6, -3], 1.7, { needs: ['Spare socket'] })],
    true,
  );
  socket(w, 'Gate socket', [2.2, -5.2], 'Gate', [gate(w, -6, 'Gate socket')]);
  socket(w, 'Socket A', [2.6, -14.4], 'Lamp A', [
    pool(w, 'Lamp A', [0.3, -15], 4.3, { needs: ['Socket A'], height: 6.6 }),
  ]);
  socket(w, 'Socket B', [3.2, -22], 'Lamp B', [pool(w, 'Lamp B', [5, -21], 3.6, { needs: ['Socket B'] })], true);
  socket(w, 'Socket C', [2.9, -24.6], 'Lamp C', [
    pool(w, 'Lamp C', [0, -26.6], 4.4, { needs: ['Socket C'], height: 6.6 }),
  ]);
  socket(w, 'Door socket', [-2.6, -31.2], 'Exit', [exitTerminal(w, -1)]);
  log(w, 'rationing', [-1.9, -8.9]);
  w.prompt('charge', [0, -2], 2.6);
  w.sign('it comes back through the bars', [0, 0.01, -9.6], 2.6, 'chalk').rotateX(-Math.PI / 2);
  lane(w, 0, -0.5, -11);

  for (const z of [-13, -18.5, -24]) transformer(w, [-6.2, z]);
  for (const x of [-6.3, -5.7, -5.1]) w.trim.rod(M.rust, [x, 6.4, 0], [x, 6.4, -32], 0.05, 4);
  for (const z of [-13, -18.5, -24]) accent(w, [-2.6, 3.4, z + 3], [-6, 4.2, z], 13, 0.42);
  cabinets(w, -1, -1, 5, M.white);
  cabinets(w, 1, -7, 10, M.white);
  cabinets(w, 1, -25.5, 7, M.teal);
  drums(w, [5.6, -2], 4);
  boxes(w, [-6.6, -28.5], 3);
  w.sign('ONE CELL, ONE JOB', [8.1, 5.1, -16], 5, 'company', -Math.PI / 2);
  return w;
}

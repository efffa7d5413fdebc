// No lamp here is safe alone. Two make a crossing; then two charges serve three lamps, and the last pair fills a photocell.

import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { exitTerminal, log, photocell, socket } from '../devices.js';
import { hall } from '../hall.js';
import { accent, pool, weakLamp } from '../lamps.js';
import { M } from '../materials.js';
import { bunting, drums, fan, lane } from '../props.js';
import { Works } from '../works.js';

function cell(w: Works, [x, z]: Spot, number: number): void {
  w.mass.turned(
    M.teal,
    [x, 0, z],
    [
      [2.2, 0],
      [2.2, 0.3],
      [2.5, 0.7],
      [2.5, 3],
      [2.7, 3.1],
      [2.7, 3.3],
      [2.3, 3.3],
      [2.3, 3],
      [0, 3],
    ],
    24,
  );
  w.post([x, z], 2.5, 3.3);
  w.trim
    .rod(M.greenGlow, [x, 2.55, z], [x, 2.6, z], 2.52, 24)
    .rod(M.steel, [x, 3, z], [x, 7.2, z], 0.16, 10)
    .rod(M.yellow, [x, 7, z], [x, 8.4, z], 0.6, 12);
  w.trim.box(M.steel, [x + Math.sign(x) * 1.4, 6.9, z], [4.4, 0.3, 0.9]);
  for (let i = 0; i < 12; i++)
    w.trim.box(
      M.steel,
      [x + 2.52 * Math.cos(i * 0.5236), 1.8, z + 2.52 * Math.sin(i * 0.5236)],
      [0.12, 2.4, 0.12],
      -i * 0.5236,
    );
  fan(w, `Paddle ${number}`, [x, 4.3, z], 2.1, number % 2 ? 0.05 : -0.04, 4).rotateX(-Math.PI / 2);
}

export function build(): Works {
  const w = new Works('Flotation', 22, 40, 13);
  hall(w, { exit: { needs: ['Eye'] } });
  pool(w, 'Entry lamp', [0, -2.6], 3.2);
  socket(w, 'Spare socket', [-2.2, -3.6], 'Spare', [], true);
  socket(w, 'Socket A', [-1.6, -10], 'Lamp A', [weakLamp(w, 'Lamp A', [-1.3, -10], 6, 'Socket A')], true);
  socket(w, 'Socket B', [1.6, -10], 'Lamp B', [weakLamp(w, 'Lamp B', [1.3, -10], 6, 'Socket B')]);
  pool(w, 'Island lamp', [0, -17], 2.7, { isWarm: true, height: 4.2 });
  log(w, 'sums', [-1.8, -17.2]);
  socket(w, 'Socket C', [1.6, -24.4], 'Near lamp', [weakLamp(w, 'Near lamp', [0.8, -23.6], 5.6, 'Socket C')]);
  socket(w, 'Socket D', [-1.6, -24.4], 'Long lamp', [weakLamp(w, 'Long lamp', [-0.6, -29.4], 12.6, 'Socket D')]);
  pool(w, 'Halfway lamp', [0, -29], 1.3, { isWarm: true, height: 3.2 });
  socket(w, 'Socket E', [1.6, -32.4], 'Far lamp', [weakLamp(w, 'Far lamp', [0.8, -35.2], 6.8, 'Socket E')]);
  photocell(w, 'Eye', [2.4, -37.7], { lux: 10 }, [exitTerminal(w, 1)]);
  w.prompt('sum', [0, -4], 2);
  w.sign('7 + 6 = enough', [0, 0.01, -4.9], 1.7, 'chalk').rotateX(-Math.PI / 2);
  lane(w, 0, -6, -39);

  for (const [i, z] of [-8, -20, -32].entries()) {
    for (const side of [-1, 1]) cell(w, [side * 7.6, z], 2 * i + (side + 3) / 2);
    accent(w, [2, 5, z + 4], [7.6, 6.6, z], 12, 0.42);
    accent(w, [-2, 5, z + 4], [-7.6, 6.6, z], 12, 0.42);
  }
  bunting(w, [-5.3, 3.4, -19], [5.3, 3.4, -19]);
  drums(w, [1.6, -16.2], 1);
  drums(w, [-9.4, -13.4], 4);
  w.sign('9 LUX MEETS THE STANDARD', [0, 8, -39.85], 9);
  return w;
}

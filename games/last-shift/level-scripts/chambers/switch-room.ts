// A charge opens a gate and is drawn back through it. Then two must leapfrog down three lamps, round the transformer, and
// into a door that was in sight from the start.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { gate, log, socket } from '../devices.js';
import { pool } from '../lamps.js';
import { Works } from '../works.js';
import { BARRIER_Z, dressSwitchRoom, EXIT_Z, HALF_METRES, ISLAND_METRES } from './switch-room-scenery.js';

const GATE_X = 4.6;

export function build(): Works {
  const w = new Works('Switch Room', 2 * HALF_METRES, 26, 5.4);
  const lamp = (name: string, spot: Spot, radius: number, needs?: string): Triple =>
    pool(w, name, spot, radius, { height: 4.8, lux: 44, ...(needs && { needs: [needs] }) });
  /** It is turned to show its caption to one who comes round the horseshoe. */
  const turnedSocket = (name: string, [x, z]: Spot, turnDegrees: number, caption: string, feeds: Triple): void =>
    w.within({ at: [x, 0, z], turnDegrees }, () => socket(w, name, [0, 0], caption, [feeds], name === 'Socket B'));

  entrance(w);
  const [, door] = exit(
    w,
    'switch-room',
    { at: [-HALF_METRES, 0, EXIT_Z], turnDegrees: 90 },
    { needs: ['Door socket'] },
  );
  lamp('Entry lamp', [0.6, -3.4], 4.1);
  lamp('Gate lamp', [GATE_X, -8.3], 3);
  const bench = pool(w, 'Bench lamp', [-5, -5.8], 1.6, { isWarm: true, height: 3.1, needs: ['Spare socket'] });
  socket(w, 'Spare socket', [-1.9, -5.2], 'Bench lamp', [bench], true);
  const latch = w.within({ at: [GATE_X, 0, 0] }, () =>
    gate(w, BARRIER_Z, 'Gate socket', [ISLAND_METRES - GATE_X, HALF_METRES - GATE_X]),
  );
  socket(w, 'Gate socket', [2.4, -6.7], 'Gate', [latch]);
  w.prompt('charge', [0, -2], 2.6);

  w.checkpoint([4.7, -9.3], 1.6);
  w.prompt('ask', [4.7, -9.8], 1.5);
  log(w, 'rationing', [6.4, -9.8]);
  turnedSocket('Socket A', [5.9, -15.2], -10, 'Lamp A', lamp('Lamp A', [5, -15.1], 4.5, 'Socket A'));
  turnedSocket('Socket B', [0, -22.4], 35, 'Lamp B', lamp('Lamp B', [1.6, -21.4], 3.4, 'Socket B'));
  turnedSocket('Socket C', [-3.8, -21], 75, 'Lamp C', lamp('Lamp C', [-4.6, -17.8], 4.7, 'Socket C'));
  turnedSocket('Door socket', [-8.2, -17], 90, 'Exit', door);
  dressSwitchRoom(w);
  w.toxin([-HALF_METRES - 0.25, 0, 0.25], [HALF_METRES + 0.25, 6, -26.25]);
  return w;
}

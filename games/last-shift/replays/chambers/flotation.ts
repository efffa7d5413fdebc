import type { Pilot, Script } from '../pilot.js';

export function* flotation(p: Pilot): Script {
  yield* p.walk([[0, -5.1]]);
  yield* p.moveCharge('Spare socket', 'Socket B');
  yield* p.walk([[0, -15]]);
  yield* p.use('Log sums');
  yield* p.use('Socket A');
  yield* p.walk([[-0.4, -17.4]]);
  yield* p.use('Socket C');
  yield* p.walk([[0, -15]]);
  yield* p.use('Socket B');
  yield* p.walk([[-0.8, -16.6]]);
  yield* p.use('Socket D');
  yield* p.walk([
    [-2.8, -17.8],
    [-4.7, -19.8],
    [-5.4, -22.5],
    [-4.3, -25],
  ]);
  yield* p.moveCharge('Socket C', 'Socket E');
  yield* p.walk([
    [-2.7, -27.2],
    [0, -27.9],
    [2.7, -27.2],
    [5.4, -26.6],
    [5.6, -34],
  ]);
  yield* p.leave();
}

import type { Pilot, Script } from '../pilot.js';

export function* switchRoom(p: Pilot): Script {
  yield* p.walk([[0, -3]]);
  yield* p.moveCharge('Spare socket', 'Gate socket');
  yield* p.walk([[0, -8.3]]);
  yield* p.use('Log rationing');
  yield* p.walk([[0.6, -10.2]]);
  yield* p.moveCharge('Gate socket', 'Socket A');
  yield* p.walk([
    [1, -14],
    [3.8, -17.2],
    [4.2, -19.2],
  ]);
  yield* p.moveCharge('Socket A', 'Socket C');
  yield* p.walk([
    [4.6, -22.5],
    [1.2, -24.6],
    [0.6, -27],
  ]);
  yield* p.moveCharge('Socket B', 'Door socket');
  yield* p.leave();
}

import type { Pilot, Script } from '../pilot.js';

export function* switchRoom(p: Pilot): Script {
  yield* p.walk([[0, -3]]);
  yield* p.moveCharge('Spare socket', 'Gate socket');
  yield* p.walk([
    [3.4, -5.4],
    [4.5, -6.8],
    [4.7, -9.4],
  ]);
  yield* p.use('Log rationing');
  yield* p.walk([[4.8, -10.3]]);
  yield* p.moveCharge('Gate socket', 'Socket A');
  yield* p.walk([
    [4.4, -16],
    [3, -19.6],
  ]);
  yield* p.use('Socket A');
  yield* p.walk([[0.4, -20.6]]);
  yield* p.use('Socket C');
  yield* p.wait(0.4);
  yield* p.walk([[-3.4, -19]]);
  yield* p.use('Socket B');
  yield* p.walk([[-6, -16.6]]);
  yield* p.use('Door socket');
  yield* p.leave();
}

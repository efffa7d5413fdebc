import type { Pilot, Script } from '../pilot.js';

export function* oldDrift(p: Pilot): Script {
  yield* p.walk([[0, -2.6]]);
  yield* p.use('Log drift');
  yield* p.use('Work lamp 1');
  yield* p.walk([[0.4, -13.4]], { facing: [0.4, -30] });
  yield* p.setDown();
  yield* p.walk([[-2.2, -14]]);
  yield* p.use('Pump socket');
  yield* p.walk([[2.2, -15.6]]);
  yield* p.use('Reel socket');
  yield* p.walk([
    [0.4, -17.2],
    [0.6, -18.6],
  ]);
  yield* p.use('Work lamp 2');
  yield* p.walk([
    [0, -24],
    [-1.6, -28.4],
  ]);
  yield* p.setDown();
  yield* p.use('Log bunk');
  yield* p.use('Work lamp 2');
  yield* p.walk([[0.4, -35.6]], { facing: [0.4, -60] });
  yield* p.setDown();
  yield* p.leave();
}

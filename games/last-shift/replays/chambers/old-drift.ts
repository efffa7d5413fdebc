import type { Pilot, Script, Spot } from '../pilot.js';

/** From the pump, round the hairpin, to the foot of the bunk. */
// biome-ignore format: a row
const DRIFT: readonly Spot[] = [[-13.4, -2.6], [-15.2, -5], [-15.2, -11], [-13.2, -12.8], [-9.6, -12.6], [-7.2, -12.2]];

export function* oldDrift(p: Pilot): Script {
  yield* p.walk([[0, -1.8]]);
  yield* p.use('Log drift');
  yield* p.use('Work lamp');
  yield* p.walk([[-8.9, -2.4]], { facing: [-30, -2.4] });
  yield* p.setDown();
  yield* p.walk([[-8.2, -1.2]]);
  yield* p.use('Pump socket');
  yield* p.walk([[-12.4, -2.6]]);
  yield* p.use('Drift socket');

  yield* p.use('Work lamp');
  yield* p.walk([[0, -2]], { run: true });
  yield* p.walk([[0, -3.4]], { facing: [0, -30] });
  yield* p.setDown();
  yield* p.walk([[-2.4, -2.2], ...DRIFT], { run: true });
  yield* p.use('Log bunk');
  yield* p.walk([
    [-6.4, -11.2],
    [-3, -9],
    [-1.4, -7],
  ]);
  yield* p.use('Work lamp');
  yield* p.walk([[7, -16.4]]);
  yield* p.setDown();
  yield* p.leave();
}

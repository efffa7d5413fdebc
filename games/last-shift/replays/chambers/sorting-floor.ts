import type { Pilot, Script } from '../pilot.js';

export function* sortingFloor(p: Pilot): Script {
  yield* p.walk([[0, -3.2]]);
  yield* p.swivel('Swivel 1', [-8, -15]);
  yield* p.walk([
    [-0.9, -4.6],
    [-1.4, -7.6],
    [-7.6, -14.6],
  ]);
  yield* p.use('Log assay');
  yield* p.walk([[-7.6, -15.6]]);
  yield* p.swivel('Swivel 2', [5, -25]);
  yield* p.walk([
    [-6.6, -15.9],
    [-4.4, -18.4],
    [4.6, -24.7],
  ]);
  yield* p.swivel('Swivel 3', [6, -37]);
  yield* p.walk([
    [6.7, -26.2],
    [6, -36],
  ]);
  yield* p.leave();
}

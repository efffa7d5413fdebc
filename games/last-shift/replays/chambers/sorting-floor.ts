import type { Pilot, Script, Spot } from '../pilot.js';

const [NEAR, FAR]: Spot[] = [
  [-5.6, -26.4],
  [8, -25.9],
];

export function* sortingFloor(p: Pilot): Script {
  yield* p.walk([[0.2, -3.6]]);
  yield* p.swivel('Swivel 1', [-10, -11.6]);
  yield* p.walk([
    [-1.6, -4.3],
    [-3.4, -6.5],
    [-10, -11.6],
    [-10, -18.2],
  ]);
  yield* p.use('Log assay');
  yield* p.walk([[-6.4, -18.8], [-6.4, -25.4], NEAR]);
  yield* p.swivel('Swivel 2', [8, -26.6]);
  yield* p.walk([[-3.4, -27.4], [5.6, -26.8], FAR], { run: true });
  yield* p.swivel('Swivel 3', [-5.6, -27]);
  yield* p.walk([[6, -27], [-3.4, -27], NEAR], { run: true });
  yield* p.swivel('Swivel 2', [-6, -37.6]);
  yield* p.walk([[-3.4, -27], [6, -27], FAR], { run: true });
  yield* p.swivel('Swivel 3', [8, -40]);
  yield* p.walk(
    [
      [8.5, -27.2],
      [7.7, -29],
    ],
    { run: true },
  );
  yield* p.leave();
}

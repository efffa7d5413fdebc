import type { Pilot, Script, Spot } from '../pilot.js';

/** From the tree to the foot of the table, and from there to the landing. */
const PAST_TABLE: Spot[] = [
  [2.1, -10.6],
  [2.1, -3.9],
];
const UPSTAIRS: Spot[] = [
  [-0.6, -2.6],
  [-2.6, -2.8],
  [-4, -4],
  [-4, -13],
];

export function* quarters(p: Pilot): Script {
  yield* p.walk([[0.4, -2.8]]);
  yield* p.use('Log table');
  // The work lamp goes to its own eye, and a step on the plate lights it for good.
  yield* p.use('Work lamp');
  yield* p.walk(PAST_TABLE.toReversed(), { run: true, facing: [1.2, -13] });
  yield* p.setDown();
  yield* p.walk([...PAST_TABLE, [3.4, -3]], { run: true });
  yield* p.wait(1);
  yield* p.use('Tree socket');
  yield* p.walk(UPSTAIRS, { run: true });

  yield* p.use('Door socket');
  yield* p.use('Crate');
  yield* p.walk([[-3.9, -12.8]], { facing: [9, -12.8] });
  yield* p.walk([[-2.2, -12.6]], { facing: [9, -9] });
  yield* p.walk([[-1, -11], ...PAST_TABLE.slice(0, 1), [2.1, -5.6], [2.7, -4.5]]);
  yield* p.lookAt(() => p.placeOf('Plate'));
  yield* p.setDown();
  yield* p.walk(PAST_TABLE.slice(0, 1), { run: true });
  yield* p.use('Work lamp');
  yield* p.walk([[1.9, -4.2], ...UPSTAIRS], { run: true });
  yield* p.walk([
    [-4, -17.2],
    [4.05, -17.2],
    [4.05, -7.6],
    [6.4, -7.6],
    [6.6, -16.2],
  ]);
  yield* p.setDown();
  yield* p.use('Log made-up');
  yield* p.walk(
    [
      [5.6, -17.2],
      [0.6, -17.2],
    ],
    { run: true },
  );
  yield* p.leave();
}

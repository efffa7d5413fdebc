import type { Pilot, Script } from '../pilot.js';

export function* windingShaft(p: Pilot): Script {
  const { player } = p.chamber;
  yield* p.walk([
    [0, -3],
    [-1.4, -8],
    [-0.6, -11.6],
  ]);
  yield* p.use('Lower socket');
  yield* p.walk([
    [-0.2, -13.8],
    [10.6, -14.6],
    [11.2, -16],
    [11.2, -20.8],
    [9.2, -20.8],
    [9.2, -14.6],
  ]);
  yield* p.use('Log pedal');

  yield* p.walk([[8.4, -14]]);
  yield* p.use('Upper socket');
  yield* p.wait(1);
  yield* p.walk([[-0.2, -13.9]]);
  // The charge goes down before the crate goes out.
  yield* p.moveCharge('Upper socket', 'Lower socket');
  yield* p.use('Crate');
  yield* p.wait(0.4);
  yield* p.walk([[4.7, -14.4]], { facing: [30, -14.4] });
  yield* p.setDown();
  yield* p.walk([
    [0.1, -13.8],
    [0, -12],
  ]);
  yield* p.until(() => player.isOnGround && player.feet.y < 0.1);
  yield* p.walk([
    [-1.4, -10],
    [-4.2, -9.6],
    [-4.2, -11.8],
  ]);
  yield* p.use('Lower socket');
  yield* p.until(() => player.feet.y > 10);
  yield* p.walk([
    [-4.2, -14.3],
    [3.6, -14.4],
  ]);
  yield* p.use('Door socket');
  yield* p.walk([[4.3, -15]]);
  yield* p.leave();
}

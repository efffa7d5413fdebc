import type { Pilot, Script } from '../pilot.js';

const CATWALK_Z = -19;

/** Keeps a moving thing in the sights. */
function watch(p: Pilot, name: string, isDone: () => boolean): Script {
  return p.until(isDone, () => p.steer(p.chamber.player.feet, p.placeOf(name)));
}

export function* craneBay(p: Pilot): Script {
  yield* p.walk([[0, -3.2]]);
  yield* p.use('Log crane');
  yield* p.moveCharge('Spare socket', 'Hoist socket');
  const hoist = () => p.placeOf('Hoist');
  yield* p.keepUp(hoist, () => hoist().z < -24.5);
  yield* p.walk([[-1.2, -27]]);
  yield* p.use('Hoist socket');
  yield* p.walk([
    [-1.2, -29],
    [5, -29],
    [5, -22],
  ]);

  // Back goes the hoist, as far as the catwalk.
  yield* p.use('Hoist socket');
  yield* watch(p, 'Hoist socket', () => hoist().z > CATWALK_Z - 0.5);
  yield* p.press('grip');
  yield* p.walk([[5, -23.5]]);
  yield* p.use('Gantry drive socket');
  yield* p.walk(
    [
      [5, CATWALK_Z],
      [-12.2, CATWALK_Z],
      [-12.2, -22.4],
    ],
    { run: true },
  );

  yield* watch(p, 'Gantry drive socket', () => p.placeOf('Gantry').x < -12.1);
  yield* p.moveCharge('Gantry drive socket', 'Gantry lamp socket');
  yield* p.walk([[-12.2, -31.6]]);
  yield* p.moveCharge('Gantry lamp socket', 'Door socket');
  yield* p.use('Log recall');
  yield* p.leave();
}

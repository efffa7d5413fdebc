import type { Pilot, Script } from '../pilot.js';

const [CATWALK_Z, JETTY_Z] = [-35, -21];

/** Keeps a moving thing in the sights. */
function watch(p: Pilot, name: string, isDone: () => boolean): Script {
  return p.until(isDone, () => p.steer(p.chamber.player.feet, p.placeOf(name)));
}

export function* craneBay(p: Pilot): Script {
  yield* p.walk([[0, -3.2]]);
  yield* p.use('Log crane');
  yield* p.moveCharge('Spare socket', 'Hoist socket');
  const hoist = () => p.placeOf('Hoist');
  yield* p.keepUp(hoist, () => hoist().z < -29.5);
  yield* p.walk([
    [-1.4, -32.2],
    [5, -32.2],
    [4.3, CATWALK_Z],
  ]);
  yield* watch(p, 'Hoist socket', () => hoist().z < CATWALK_Z + 0.1);
  yield* p.use('Hoist socket');
  yield* p.walk([
    [-5.4, CATWALK_Z],
    [-5, -34],
  ]);
  yield* p.use('Hoist socket');
  yield* p.walk([[-5.1, -29]]);

  // Back goes the hoist, until it halts with its light under the jetty's tip.
  yield* watch(p, 'Hoist socket', () => hoist().z > -25.1);
  yield* p.press('grip');
  yield* p.walk(
    [
      [-13.4, -29],
      [-13.4, -24],
    ],
    { run: true },
  );
  yield* p.use('Gantry socket');
  yield* p.walk([[-13.4, JETTY_Z]]);
  const gantry = () => p.placeOf('Gantry').setY(p.chamber.player.feet.y);
  yield* p.until(
    () => gantry().x > -3.1,
    () => p.steer(gantry(), p.placeOf('Jetty eye')),
  );
  yield* p.use('Gantry socket');

  yield* p.walk([
    [-1.2, JETTY_Z],
    [0, -24],
    [0, -29.4],
    [-1.4, -31],
    [-1, -35.4],
  ]);
  yield* p.use('Log recall');
  yield* p.use('Door socket');
  yield* p.leave();
}

import type { Pilot, Script } from '../pilot.js';

function* pullTwice(p: Pilot, lever: string): Script {
  yield* p.use(lever);
  yield* p.use(lever);
  yield* p.wait(1.6);
}

export function* kiln(p: Pilot): Script {
  yield* p.walk([[0.3, -2.4]]);
  yield* pullTwice(p, 'Open 1');
  yield* p.walk([
    [0.5, -5.4],
    [5.6, -8.8],
  ]);
  yield* p.use('Far socket');
  yield* p.walk([[0.4, -6.6]]);
  yield* pullTwice(p, 'Close 1');
  yield* p.walk([
    [0, -14],
    [-1.9, -16.8],
  ]);
  yield* p.use('Log vote');
  yield* p.use('Hood socket');
  yield* pullTwice(p, 'Near lever 2');
  yield* p.walk([
    [3.2, -22],
    [7.6, -25.4],
    [7.8, -28.6],
  ]);
  yield* pullTwice(p, 'Far lever 3');
  yield* p.walk([
    [4.6, -30.2],
    [-1.2, -26],
  ]);
  yield* p.use('Hood socket');
  yield* p.walk([
    [4.6, -29.8],
    [6.8, -29.6],
  ]);
  yield* pullTwice(p, 'Far lever 2');
  yield* p.walk([
    [4.9, -29.1],
    [1.6, -31.7],
    [-1, -35],
  ]);
  yield* p.leave();
}

import type { Pilot, Script } from '../pilot.js';

function* pullTimes(p: Pilot, lever: string, times: number): Script {
  for (let i = 0; i < times; i++) yield* p.use(lever);
  yield* p.wait(2);
}

export function* kiln(p: Pilot): Script {
  yield* p.walk([[0, -3]]);
  yield* pullTimes(p, 'Hood 1 wider', 3);
  yield* p.walk([
    [0, -7],
    [-5.6, -11],
  ]);
  yield* p.use('Far socket');
  yield* p.walk([
    [0, -15],
    [0, -17.6],
  ]);
  yield* p.use('Hood socket');
  yield* p.use('Log vote');
  yield* pullTimes(p, 'Hood 2 wider', 3);
  yield* p.walk([
    [0.2, -20.4],
    [4.7, -21.2],
    [4.7, -27.8],
    [0, -29.6],
  ]);
  yield* pullTimes(p, 'Hood 2 narrower again', 3);
  yield* p.leave();
}

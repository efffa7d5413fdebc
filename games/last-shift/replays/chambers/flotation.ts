import type { Pilot, Script } from '../pilot.js';

export function* flotation(p: Pilot): Script {
  yield* p.walk([[0, -4.9]]);
  yield* p.moveCharge('Spare socket', 'Socket B');
  yield* p.walk([[0, -16.8]]);
  yield* p.use('Log sums');
  for (const [from, to] of [
    ['Socket A', 'Socket C'],
    ['Socket B', 'Socket D'],
  ]) {
    yield* p.walk([[0, -14.9]]);
    yield* p.use(from);
    yield* p.walk([[0, -19.2]]);
    yield* p.use(to);
  }
  yield* p.wait(0.5);
  yield* p.walk([[0, -28.6]]);
  yield* p.moveCharge('Socket C', 'Socket E');
  yield* p.wait(1);
  yield* p.leave();
}

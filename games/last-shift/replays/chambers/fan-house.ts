import type { Pilot, Script } from '../pilot.js';

export function* fanHouse(p: Pilot): Script {
  yield* p.leave();
}

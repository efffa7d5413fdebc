import type { Pilot, Script } from '../pilot.js';

export function* quarters(p: Pilot): Script {
  yield* p.leave();
}

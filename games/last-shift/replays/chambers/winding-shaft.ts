import type { Pilot, Script } from '../pilot.js';

export function* windingShaft(p: Pilot): Script {
  yield* p.leave();
}

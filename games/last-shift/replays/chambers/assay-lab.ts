import type { Pilot, Script } from '../pilot.js';

export function* assayLab(p: Pilot): Script {
  yield* p.leave();
}

import type { Pilot, Script } from '../pilot.js';

export function* paintShop(p: Pilot): Script {
  yield* p.leave();
}

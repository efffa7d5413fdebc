import { idling, playThrough, type ReplayResult } from '../../shared/replay.js';
import type { Input } from '../rules/input.js';
import { Journey, loadLands } from '../rules/journey.js';
import { REALM_NAMES } from '../rules/progress.js';
import type { Land } from '../rules/realm.js';
import { Reflexes } from './reflexes.js';
import { walkthrough } from './walkthrough.js';

export function loadLandsHere(): Promise<Land[]> {
  return loadLands((name) => new URL(`../levels/${name}.glb`, import.meta.url));
}

/** The walkthrough of the realm that the journey is in. It ends when that try does. */
export function* stageScript(journey: Journey, reflexes = new Reflexes()): Generator<Input> {
  const { realm } = journey;
  for (const input of walkthrough(realm, reflexes)) {
    yield input;
    if (journey.realm !== realm || journey.isWon) return;
  }
}

export async function replay(isIdle: boolean): Promise<ReplayResult> {
  const journey = new Journey(await loadLandsHere());
  return playThrough<Input>(journey, REALM_NAMES, () => (isIdle ? idling({}) : stageScript(journey)));
}

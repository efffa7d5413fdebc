import { idling, playThrough, type ReplayResult } from '../../shared/replay.js';
import { NO_INPUT } from '../rules/input.js';
import { Journey, loadPlaces, type Place } from '../rules/journey.js';
import { CHAMBER_NAMES } from '../rules/progress.js';
import { Pilot, type Script } from './pilot.js';
import { WALKTHROUGH } from './walkthrough.js';

export function loadPlacesHere(): Promise<Place[]> {
  return loadPlaces((name) => new URL(`../levels/${name}.glb`, import.meta.url));
}

/** The walkthrough of the chamber that the journey is in. It ends when that try does. */
export function* stageScript(journey: Journey): Script {
  const { chamber } = journey;
  for (const input of WALKTHROUGH[CHAMBER_NAMES[journey.progress.stage]](new Pilot(journey))) {
    yield input;
    if (journey.chamber !== chamber) return;
  }
}

export async function replay(isIdle: boolean): Promise<ReplayResult> {
  const journey = new Journey(await loadPlacesHere());
  return playThrough(journey, CHAMBER_NAMES, () => (isIdle ? idling(NO_INPUT) : stageScript(journey)));
}

import { onTestFinished } from 'vitest';
import { Pilot } from '../../games/last-shift/replays/pilot.ts';
import { loadPlacesHere, stageScript } from '../../games/last-shift/replays/replay.ts';
import { Journey } from '../../games/last-shift/rules/journey.ts';
import { CHAMBER_NAMES, NEW_GAME } from '../../games/last-shift/rules/progress.ts';

export const places = await loadPlacesHere();

/** A journey at the start of a chamber, and ways to play it. */
export function inChamber(name) {
  const index = CHAMBER_NAMES.indexOf(name);
  const journey = new Journey(places, { ...NEW_GAME, stage: index });
  onTestFinished(() => journey.dispose());
  /** Plays inputs until they end, the player dies, or `each` returns true. Returns the kinds of thing that happened. */
  const play = (inputs, each) => {
    const types = [];
    for (const input of inputs) {
      types.push(...journey.step(input).map(({ type }) => type));
      if (each?.(input) === true || journey.chamber.vitals.health === 0) break;
    }
    return types;
  };
  return {
    journey,
    play,
    p: new Pilot(journey),
    walkThrough: (each) => play(stageScript(journey), each),
    isWon: () => journey.isWon || journey.progress.stage > index,
  };
}

/** Holds an input for a time. */
export function hold(pilot, seconds, input) {
  const end = pilot.chamber.ticks + 60 * seconds;
  return pilot.until(() => pilot.chamber.ticks >= end, typeof input === 'function' ? input : () => input);
}

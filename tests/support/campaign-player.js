import { onTestFinished } from 'vitest';
import { Pilot } from '../../games/last-shift/replays/pilot.ts';
import { stageScript } from '../../games/last-shift/replays/replay.ts';
import { Campaign } from '../../games/last-shift/rules/campaign.ts';
import { NEW_GAME } from '../../games/last-shift/rules/progress.ts';

/** A campaign at the start of one of these chambers, and ways to play it. */
export function playing(chambers, index = 0) {
  const campaign = new Campaign(chambers, { ...NEW_GAME, stage: index });
  onTestFinished(() => campaign.dispose());
  /** Plays inputs until they end, the player dies, or `each` returns true. Returns the types of the events. */
  const play = (inputs, each) => {
    const types = [];
    for (const input of inputs) {
      types.push(...campaign.step(input).map(({ type }) => type));
      if (each?.(input) === true || campaign.chamber.vitals.health === 0 || campaign.isWaiting) break;
    }
    return types;
  };
  return {
    campaign,
    play,
    p: new Pilot(campaign),
    walkThrough: (each) => play(stageScript(campaign), each),
    isWon: () => campaign.isWon || campaign.isWaiting || campaign.progress.stage > index,
  };
}

/** Holds an input for a time. */
export function hold(pilot, seconds, input) {
  const end = pilot.chamber.ticks + 60 * seconds;
  return pilot.until(() => pilot.chamber.ticks >= end, typeof input === 'function' ? input : () => input);
}

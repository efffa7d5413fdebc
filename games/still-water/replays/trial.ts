// One fight, played until it is won by a script with a person's delay and aim.
import type { RealmAssets } from '../rules/assets.js';
import { Campaign } from '../rules/campaign.js';
import { NEW_GAME } from '../rules/progress.js';
import { Hand } from './hand.js';
import { Reflexes } from './reflexes.js';
import { approach, fight } from './walkthrough.js';

const MAX_TRIES = 6;
/** One reaction in six takes 1.4 times as long as the median, or more. */
const UNSTEADINESS = 0.35;

export interface Trial {
  readonly stage: number;
  readonly glades: number;
  readonly seed: number;
  /** Until a telegraph is noticed, and between changes of plan. */
  readonly reactionTicks: number;
  readonly isGentle?: boolean;
}

export interface Outcome {
  readonly isWon: boolean;
  readonly deaths: number;
  /** In the fight itself, over all tries. */
  readonly ticks: number;
  readonly healthLost: number;
}

/** It holds no boon and no keepsake. */
export function playTrial(realms: readonly RealmAssets[], trial: Trial): Outcome {
  const { stage, glades, seed } = trial;
  const firstDeaths = MAX_TRIES * seed;
  const campaign = new Campaign(realms, { ...NEW_GAME, stage, glades, deaths: firstDeaths });
  campaign.isGentle = Boolean(trial.isGentle);
  const [reflexes, hand] = [new Reflexes(trial.reactionTicks, seed, UNSTEADINESS), new Hand(seed)];
  let [ticks, healthLost] = [0, 0];
  for (let tries = 0; tries < MAX_TRIES && campaign.progress.glades === glades; tries++) {
    if (tries > 0) campaign.step({ retry: true });
    const { realm } = campaign;
    const { monk } = realm;
    for (const input of approach(realm)) campaign.step(input);
    for (const wish of fight(realm, reflexes, trial.reactionTicks)) {
      const { health } = monk;
      campaign.step(hand.aim(wish, realm));
      [ticks, healthLost] = [ticks + 1, healthLost + Math.max(0, health - monk.health)];
      if (monk.isDown) break;
    }
    if (realm.fight && !monk.isDown) break;
  }
  campaign.dispose();
  return {
    isWon: campaign.progress.glades > glades,
    deaths: campaign.progress.deaths - firstDeaths,
    ticks,
    healthLost,
  };
}

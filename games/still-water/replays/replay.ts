import { idling, playThrough, type ReplayResult } from '../../shared/replay.js';
import { loadRealms, type RealmAssets } from '../rules/assets.js';
import { Campaign } from '../rules/campaign.js';
import type { Input } from '../rules/input.js';
import { REALM_NAMES } from '../rules/progress.js';
import { Reflexes } from './reflexes.js';
import { walkthrough } from './walkthrough.js';

export function loadRealmsFromDisk(): Promise<RealmAssets[]> {
  return loadRealms((name) => new URL(`../levels/${name}.glb`, import.meta.url));
}

/** The walkthrough of the realm that the campaign is in. It ends when that try does. */
export function* stageScript(campaign: Campaign, reflexes = new Reflexes()): Generator<Input> {
  const { realm } = campaign;
  for (const input of walkthrough(realm, reflexes)) {
    yield input;
    if (campaign.realm !== realm || campaign.isWon) return;
  }
}

export async function replay(isIdle: boolean): Promise<ReplayResult> {
  const campaign = new Campaign(await loadRealmsFromDisk());
  return playThrough<Input>(campaign, REALM_NAMES, () => (isIdle ? idling({}) : stageScript(campaign)));
}

import { idling, playThrough, type ReplayResult } from '../../shared/replay.js';
import { Campaign } from '../rules/campaign.js';
import { type ChamberAssets, loadChamber } from '../rules/chamber-assets.js';
import { NO_INPUT } from '../rules/input.js';
import { CHAMBER_NAMES, type ChamberName } from '../rules/progress.js';
import { Pilot, type Script } from './pilot.js';
import { WALKTHROUGH } from './walkthrough.js';

export function loadChamberFromDisk(name: ChamberName): Promise<ChamberAssets> {
  return loadChamber(name, new URL(`../levels/${name}.glb`, import.meta.url));
}

export function loadChambersFromDisk(): Promise<ChamberAssets[]> {
  return Promise.all(CHAMBER_NAMES.map(loadChamberFromDisk));
}

/** The walkthrough of the chamber that the campaign is in. It ends when that try does. */
export function* stageScript(campaign: Campaign): Script {
  const { chamber } = campaign;
  for (const input of WALKTHROUGH[CHAMBER_NAMES[campaign.progress.stage]](new Pilot(campaign))) {
    yield input;
    if (campaign.chamber !== chamber) return;
  }
}

export async function replay(isIdle: boolean): Promise<ReplayResult> {
  const campaign = new Campaign(await loadChambersFromDisk());
  return playThrough(campaign, CHAMBER_NAMES, () => (isIdle ? idling(NO_INPUT) : stageScript(campaign)));
}

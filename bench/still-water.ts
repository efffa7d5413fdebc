import { Vector3 } from 'three';
import { seededRandom } from '../games/shared/random.js';
import { loadRealmsFromDisk } from '../games/still-water/replays/replay.js';
import { Campaign } from '../games/still-water/rules/campaign.js';
import { NEW_GAME, REALM_NAMES } from '../games/still-water/rules/progress.js';
import { benchGameFrames } from './game-frames.js';
import { type Job, microseconds, repeated, reportRatio } from './timing.js';

/** Ticks of a monk who walks round a glade among its walls, chased by demons that each read the meter. */
async function chase(count: number): Promise<Job> {
  const campaign = new Campaign(await loadRealmsFromDisk(), { ...NEW_GAME, glades: 3 });
  const { realm } = campaign;
  const { centre, spots } = realm.assets.arenas[1];
  const random = seededRandom(1);
  realm.monk.position.copy(centre);
  for (let i = 0; i < count; i++) realm.spawn('ember', spots[Math.floor(random(0, spots.length))]);
  return repeated(120, () => {
    realm.monk.invulnerableTicks = 2;
    campaign.step({ point: new Vector3().setFromCylindricalCoords(6, realm.ticks / 120, 0).add(centre), hold: true });
  });
}

export async function benchStillWater(): Promise<void> {
  const { few, many } = await microseconds({ few: await chase(50), many: await chase(500) });
  reportRatio('A tick with 500 demons, over one with 50', many, few, { atMost: 10 });
  await benchGameFrames('still-water', REALM_NAMES, 150);
}

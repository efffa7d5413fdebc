// Still Water, heard through its rules.
import { PerspectiveCamera } from 'three';
import { TICK_SECONDS } from '../../games/shared/ticks.js';
import { loadRealmsFromDisk, stageScript } from '../../games/still-water/replays/replay.js';
import type { RealmAssets } from '../../games/still-water/rules/assets.js';
import { Campaign } from '../../games/still-water/rules/campaign.js';
import { NEW_GAME, type Progress } from '../../games/still-water/rules/progress.js';
import { GameAudio } from '../../games/still-water/view/audio.js';
import { Characters } from '../../games/still-water/view/characters/characters.js';
import { loadFigures } from '../../games/still-water/view/characters/figure.js';
import type { Channels } from './filters.js';
import type { Mark } from './spectrogram.js';
import { record } from './take.js';

const MARKED = ['hurt', 'death', 'roar', 'open', 'alarm', 'parry', 'phase', 'gladeWon', 'mastery', 'shrine'];
const TICKS_PER_FRAME = 2;
const MAX_APPROACH_TICKS = 2 * 60 * 60;

let realms: Promise<RealmAssets[]> | undefined;

export async function campaignAt(progress: Partial<Progress>): Promise<Campaign> {
  realms ??= loadRealmsFromDisk();
  return new Campaign(await realms, { ...NEW_GAME, ...progress });
}

/** A minute of the walkthrough, from the start of its next fight. */
export async function recordFight(progress: Partial<Progress>, marks: Mark[]): Promise<Channels> {
  const campaign = await campaignAt(progress);
  const script = (function* () {
    while (!campaign.isWon) yield* stageScript(campaign);
  })();
  while (!campaign.realm.fight) {
    if (campaign.progress.ticks > MAX_APPROACH_TICKS) throw new Error('The walkthrough reached no fight.');
    campaign.step(script.next().value ?? {});
  }
  const characters = new Characters(await loadFigures());
  const frameSeconds = TICKS_PER_FRAME * TICK_SECONDS;
  return record({ seconds: 60, framesPerSecond: 1 / frameSeconds }, (sound) => {
    const audio = new GameAudio(sound, new PerspectiveCamera());
    return (seconds) => {
      for (let tick = 0; tick < TICKS_PER_FRAME; tick++) {
        for (const event of campaign.step(script.next().value ?? {})) {
          audio.onEvent(event, campaign.realm);
          if (MARKED.includes(event.type)) marks.push({ seconds, text: event.type });
        }
        const { realm } = campaign;
        characters.step(realm);
        for (const footfall of characters.footfallsOf(realm.monk)) audio.onFootfall(footfall, realm);
      }
      audio.update(campaign, frameSeconds);
    };
  }).finally(() => campaign.dispose());
}

/** At a shrine, without the music or any danger. */
export async function recordPlace(progress: Partial<Progress>): Promise<Channels> {
  const campaign = await campaignAt(progress);
  return record({ seconds: 9, framesPerSecond: 3 }, (sound) => {
    const audio = new GameAudio(sound, new PerspectiveCamera());
    for (const bus of ['music', 'danger'] as const) sound.mixer.setGain(bus, 0, 0);
    return () => audio.update(campaign, 1 / 3);
  }).finally(() => campaign.dispose());
}

export async function recordEnding(progress: Partial<Progress>): Promise<Channels> {
  const campaign = await campaignAt(progress);
  const { realm } = campaign;
  return record({ seconds: 58, framesPerSecond: 8 }, (sound) => {
    const audio = new GameAudio(sound, new PerspectiveCamera());
    return (seconds) => {
      if (seconds > 0 && !campaign.isWon) {
        realm.monk.position.copy(realm.gate);
        for (const event of campaign.step({})) audio.onEvent(event, realm);
      }
      audio.update(campaign, 1 / 8);
    };
  }).finally(() => campaign.dispose());
}

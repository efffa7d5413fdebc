import { PerspectiveCamera } from 'three';
import { Music } from '../../games/shared/sound/music.js';
import { TICK_SECONDS } from '../../games/shared/ticks.js';
import { loadRealmsFromDisk, stageScript } from '../../games/still-water/replays/replay.js';
import { Campaign } from '../../games/still-water/rules/campaign.js';
import { NEW_GAME, REALM_NAMES } from '../../games/still-water/rules/progress.js';
import type { RealmAssets } from '../../games/still-water/rules/assets.js';
import { GameAudio } from '../../games/still-water/view/audio.js';
import { CUES, MORNING_SCORE, SCORES } from '../../games/still-water/view/cues.js';
import { FollowCamera } from '../../games/still-water/view/follow-camera.js';
import type { Channels } from './filters.js';
import type { Mark } from './spectrogram.js';
import { record, recordCue, stageNamed, type Take } from './take.js';

const IMPORTANT = [
  'telegraph',
  'hurt',
  'parry',
  'death',
  'hit',
  'heavyHit',
  'glance',
  'refusal',
  'open',
  'rush',
  'wave',
];
const MARKED = ['hurt', 'death', 'roar', 'gladeWon', 'shrine'];
const TICKS_PER_FRAME = 2;

let realms: Promise<RealmAssets[]> | undefined;

async function campaignAt(stage: number): Promise<Campaign> {
  realms ??= loadRealmsFromDisk();
  return new Campaign(await realms, { ...NEW_GAME, stage });
}

export function takes(stage: string = REALM_NAMES[0]): Take[] {
  const fights = Object.entries(SCORES).map(([name, [, fight]]) => [`${name}-fight`, fight] as const);
  const marks: Mark[] = [];
  return [
    ...Object.entries(CUES).map(
      ([name, notes]): Take => ({
        name,
        kind: 'cue',
        isImportant: IMPORTANT.includes(name),
        render: () => recordCue(notes),
      }),
    ),
    ...REALM_NAMES.map((name, i): Take => ({ name, kind: 'place', render: () => recordWeather(i) })),
    ...[...fights, ['morning', MORNING_SCORE] as const].map(
      ([name, score]): Take => ({
        name,
        kind: 'music',
        render: () =>
          record({ seconds: 12, framesPerSecond: 10 }, (sound) => {
            const music = new Music(sound);
            return () => music.play(score);
          }),
      }),
    ),
    { name: stage, kind: 'play', marks, render: () => recordPlay(stageNamed(stage, REALM_NAMES), marks) },
  ];
}

async function recordWeather(stage: number): Promise<Channels> {
  const campaign = await campaignAt(stage);
  return record({ seconds: 8, framesPerSecond: 10 }, (sound) => {
    const audio = new GameAudio(sound, new PerspectiveCamera());
    sound.setVolume(1, 0);
    return () => audio.update(campaign.realm, REALM_NAMES[stage]);
  }).finally(() => campaign.dispose());
}

async function recordPlay(stage: number, marks: Mark[]): Promise<Channels> {
  const campaign = await campaignAt(stage);
  const script = (function* () {
    while (!campaign.isWon) yield* stageScript(campaign);
  })();
  return record({ seconds: 60, framesPerSecond: 1 / (TICKS_PER_FRAME * TICK_SECONDS) }, (sound) => {
    const camera = new PerspectiveCamera();
    const [audio, rig] = [new GameAudio(sound, camera), new FollowCamera(camera)];
    return (seconds) => {
      for (let tick = 0; tick < TICKS_PER_FRAME; tick++) {
        rig.step(campaign.realm, TICK_SECONDS, false, true);
        for (const event of campaign.step(script.next().value ?? {})) {
          audio.onEvent(event, campaign.realm);
          if (MARKED.includes(event.type)) marks.push({ seconds, text: event.type });
        }
      }
      audio.update(campaign.realm, REALM_NAMES[campaign.progress.stage]);
    };
  });
}

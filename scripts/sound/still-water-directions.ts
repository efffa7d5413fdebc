// Proves that each of Still Water's dangers has a direction. All that the player hears but the music is measured.
import { PerspectiveCamera, Vector3 } from 'three';
import { telegraph } from '../../games/still-water/rules/ai/moves.js';
import type { AttackSpec } from '../../games/still-water/rules/attack.js';
import { RISE_TICKS } from '../../games/still-water/rules/demon.js';
import { GameAudio } from '../../games/still-water/view/audio.js';
import { type Heard, heardOf } from './bearings.js';
import { SAMPLE_RATE } from './filters.js';
import { campaignAt } from './still-water-play.js';
import { record } from './take.js';

/** From the monk: left, right, up the screen and down it. */
const OFFSETS = [new Vector3(-4, 0, 0), new Vector3(4, 0, 0), new Vector3(0, 0, -4), new Vector3(0, 0, 4)];
/** Each side is held this long, and the start of that is left for the sound to turn. */
const [SIDE_SECONDS, TURN_SECONDS] = [1.25, 0.25];
const FRAMES_PER_SECOND = 8;
const ATTACK = { metres: 6, half: 0.7, windupTicks: 50, damage: 1 };
/** An attack is heard this many ticks before it lands. */
const TICKS_LEFT = 10;

async function hear(name: string, shape?: AttackSpec['shape']): Promise<Heard> {
  const campaign = await campaignAt({});
  const { realm } = campaign;
  const { monk } = realm;
  const demon = Object.assign(realm.spawn(shape ? 'grudge' : 'watcher', monk.position), { ageTicks: RISE_TICKS });
  if (demon.gaze) demon.gaze.watcher = { ...demon.gaze.watcher, awareness: 0.8 };
  const seconds = OFFSETS.length * SIDE_SECONDS;
  const channels = await record({ seconds, framesPerSecond: FRAMES_PER_SECOND }, (sound) => {
    const audio = new GameAudio(sound, new PerspectiveCamera());
    sound.mixer.setGain('music', 0, 0);
    return (now) => {
      demon.position.addVectors(monk.position, OFFSETS[Math.floor(now / SIDE_SECONDS)]);
      if (shape && now % SIDE_SECONDS === 0) {
        realm.attacks = [];
        telegraph(demon, realm, { ...ATTACK, shape }).ticks = ATTACK.windupTicks - TICKS_LEFT;
      }
      audio.update(campaign, 1 / FRAMES_PER_SECOND);
    };
  }).finally(() => campaign.dispose());
  const sides = OFFSETS.map((_, i) =>
    channels.map((samples) =>
      samples.subarray((i * SIDE_SECONDS + TURN_SECONDS) * SAMPLE_RATE, (i + 1) * SIDE_SECONDS * SAMPLE_RATE),
    ),
  );
  return heardOf(name, sides);
}

export async function hearDangers(): Promise<Heard[]> {
  const heard: Heard[] = [];
  for (const shape of ['circle', 'cone', 'lane', 'ring'] as const) heard.push(await hear(`a ${shape}`, shape));
  return [...heard, await hear("a watcher's stare")];
}

import { Sound } from '../../../games/shared/sound/sound.ts';

async function render(notes, muffling = 0) {
  const context = new OfflineAudioContext(2, 22_050 * 2, 44_100);
  const sound = new Sound(context);
  sound.muffling = muffling;
  sound.play(notes);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The loudest sample in the first second of each of a game's sounds. */
export async function peaks(game) {
  const { CUES } = await import(`../../../games/${game}/view/cues.ts`);
  const found = {};
  for (const [name, notes] of Object.entries(CUES)) found[name] = peakOf(await render(notes));
  return found;
}

export async function muffledShare() {
  const notes = [{ wave: 'sine', hz: 3200, seconds: 0.3, gain: 0.1, delaySeconds: 0.6 }];
  return peakOf(await render(notes, 1)) / peakOf(await render(notes));
}

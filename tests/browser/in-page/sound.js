import { HeadPanner } from '../../../games/shared/sound/head-panner.ts';
import { Sound } from '../../../games/shared/sound/sound.ts';
import { SAMPLE_RATE } from '../../../scripts/sound/filters.ts';
import { clicksIn } from '../../../scripts/sound/measure.ts';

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

/** When a steady tone clicks, as it is turned from the left to the right. */
export async function clicksOfATurn() {
  const context = new OfflineAudioContext(2, SAMPLE_RATE / 2, SAMPLE_RATE);
  const panner = new HeadPanner(context, { right: -1, behind: 0 });
  const tone = new OscillatorNode(context, { frequency: 900 });
  tone.connect(new GainNode(context, { gain: 0.4 })).connect(panner.input);
  panner.output.connect(context.destination);
  tone.start();
  context.suspend(0.1).then(() => {
    panner.turnTo({ right: 1, behind: 0 });
    return context.resume();
  });
  const buffer = await context.startRendering();
  return clicksIn([0, 1].map((channel) => buffer.getChannelData(channel)));
}

export async function muffledShare() {
  const notes = [{ wave: 'sine', hz: 3200, seconds: 0.3, gain: 0.1, delaySeconds: 0.6 }];
  return peakOf(await render(notes, 1)) / peakOf(await render(notes));
}

import { ease } from './ease.js';

/** Where a sound is, from the listener's head. Straight ahead and overhead are both 0 and 0. */
export interface Bearing {
  /** From -1, left, to 1. */
  readonly right: number;
  /** From 0, in front, to 1. */
  readonly behind: number;
}

/** A sound from the side is about 14 dB weaker in the far ear, and this late. */
const [MAX_PAN, MAX_ITD_SECONDS] = [0.75, 0.0006];
/** The outer ear shades what is behind. This is more than a real one does, so that loudspeakers tell it too. */
const BEHIND = { shelfHz: 1400, shelfDecibels: -13, gain: 0.85 };
const TURN_SECONDS = 0.03;
/** Chromium cuts short a glide to exactly 0 while a delay is still samples long, with a click. */
const MIN_LAG_SECONDS = 1e-8;

/** Gives a sound a direction by level, time of arrival and tone. It is the same in every browser, unlike an HRTF panner. */
export class HeadPanner {
  readonly input: GainNode;
  readonly output: ChannelMergerNode;
  private readonly params: AudioParam[];

  constructor(
    private readonly context: BaseAudioContext,
    bearing: Bearing,
  ) {
    this.input = new GainNode(context, { channelCount: 1, channelCountMode: 'explicit' });
    this.output = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const [front, back, left, right] = [0, 1, 2, 3].map(() => new GainNode(context));
    const { shelfHz, shelfDecibels } = BEHIND;
    this.input.connect(front);
    this.input
      .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: shelfHz, gain: shelfDecibels }))
      .connect(back);
    const delays = [left, right].map((ear, channel) => {
      const delay = new DelayNode(context, { maxDelayTime: 0.01 });
      for (const side of [front, back]) side.connect(ear);
      ear.connect(delay).connect(this.output, 0, channel);
      return delay.delayTime;
    });
    this.params = [front.gain, back.gain, left.gain, right.gain, ...delays];
    for (const [i, value] of valuesFor(bearing).entries()) this.params[i].value = value;
  }

  turnTo(bearing: Bearing): void {
    for (const [i, value] of valuesFor(bearing).entries()) ease(this.context, this.params[i], value, TURN_SECONDS);
  }
}

function valuesFor({ right, behind }: Bearing): number[] {
  const angle = ((1 + MAX_PAN * right) * Math.PI) / 4;
  const lags = [right, -right].map((away) => Math.max(MIN_LAG_SECONDS, MAX_ITD_SECONDS * away));
  return [1 - behind, BEHIND.gain * behind, Math.cos(angle), Math.sin(angle), ...lags];
}

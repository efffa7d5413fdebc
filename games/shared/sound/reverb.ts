import { seededRandom } from '../random.js';
import { ease } from './ease.js';

export interface Room {
  /** RT60: how long an echo takes to fall by 60 dB. */
  readonly decaySeconds: number;
  /** Of the echo, against the sound itself. */
  readonly gain: number;
  /** The distances between facing walls, which time the first reflections. */
  readonly spansMetres: readonly number[];
}

const SOUND_METRES_PER_SECOND = 343;
/** Air and walls take the treble first, so the echo's cutoff falls from one to the other. */
const CUTOFF_HZ = { from: 4500, to: 900 };
/** Bass in an echo only muddies. */
const HIGHPASS_HZ = 110;
const BUILD_UP_SECONDS = 0.035;
const REFLECTION = { orders: 3, gain: 0.28 };
const CROSSFADE_SECONDS = 0.2;

/** Sabine's formula for a box, whose surfaces absorb this fraction of what meets them. */
export function sabineSeconds([x, y, z]: readonly number[], absorption: number): number {
  return (0.161 * x * y * z) / (2 * (x * y + y * z + z * x) * absorption);
}

/** A convolution reverb, whose room can be changed while it sounds. */
export class Reverb {
  readonly input: BiquadFilterNode;
  readonly output: GainNode;
  private send: GainNode | undefined;

  constructor(private readonly context: BaseAudioContext) {
    this.input = new BiquadFilterNode(context, { type: 'highpass', frequency: HIGHPASS_HZ, Q: -3 });
    this.output = new GainNode(context);
  }

  enter(room: Room): void {
    const { context, input, send: old } = this;
    this.send = new GainNode(context, { gain: old ? 0 : 1 });
    input
      .connect(this.send)
      .connect(new ConvolverNode(context, { disableNormalization: true, buffer: impulseOf(room, context.sampleRate) }))
      .connect(this.output);
    if (!old) return;
    ease(context, this.send.gain, 1, CROSSFADE_SECONDS / 8);
    ease(context, old.gain, 0, CROSSFADE_SECONDS / 8);
    // The old room rings out by itself. This source is a timer on the audio clock.
    const timer = new ConstantSourceNode(context, { offset: 0 });
    timer.connect(old);
    timer.onended = () => input.disconnect(old);
    timer.start();
    timer.stop(context.currentTime + CROSSFADE_SECONDS);
  }
}

function impulseOf({ decaySeconds, gain, spansMetres }: Room, sampleRate: number): AudioBuffer {
  const random = seededRandom(11);
  const length = Math.round(decaySeconds * sampleRate);
  const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate });
  const decay = 0.001 ** (1 / length);
  const darkening = (CUTOFF_HZ.to / CUTOFF_HZ.from) ** (1 / length);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    // This gives the noise an energy of 1.
    let envelope = Math.sqrt(3 * (1 - decay ** 2));
    for (let i = 0; i < length; i++, envelope *= decay)
      samples[i] = random(-1, 1) * envelope * Math.min(1, i / (BUILD_UP_SECONDS * sampleRate));
    for (const metres of spansMetres)
      for (let order = 1; order <= REFLECTION.orders; order++) {
        const i = Math.round((random(0.9, 1.1) * order * metres * sampleRate) / SOUND_METRES_PER_SECOND);
        if (i < length) samples[i] += (Math.sign(random(-1, 1)) * REFLECTION.gain * decay ** i) / order;
      }
    let [radians, once, twice] = [(2 * Math.PI * CUTOFF_HZ.from) / sampleRate, 0, 0];
    for (let i = 0; i < length; i++, radians *= darkening) {
      const fraction = radians / (1 + radians / 2);
      once += fraction * (samples[i] - once);
      twice += fraction * (once - twice);
      samples[i] = gain * twice;
    }
  }
  return buffer;
}

// The synthesiser's voice: what a sound is described by, and the nodes that play it.
import { type Random, seededRandom } from '../random.js';

/** One oscillator, or a band of noise. Crackle is noise in separate grains, for grit, sparks and fizz. */
export interface Tone {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise' | 'crackle';
  readonly hz: number;
  readonly gain: number;
  /** How narrow the band of a noise is. */
  readonly q?: number;
  readonly lowpassHz?: number;
  /** Its gain dips by this fraction, this often. */
  readonly tremolo?: { readonly hz: number; readonly depth: number };
  readonly vibrato?: { readonly hz: number; readonly cents: number };
}

/** A tone that swells and dies away. */
export interface Note extends Tone {
  /** Where its pitch ends. */
  readonly toHz?: number;
  /** How soon it gets there. Default: as it ends. */
  readonly glideSeconds?: number;
  readonly seconds: number;
  readonly attackSeconds?: number;
  /** How long it stays at its gain, after the attack. */
  readonly holdSeconds?: number;
  readonly delaySeconds?: number;
}

/** A tone that is sounding. */
export interface Voice {
  readonly output: AudioNode;
  readonly frequency: AudioParam;
  readonly rates: { tremolo?: AudioParam; vibrato?: AudioParam };
  readonly sources: readonly AudioScheduledSourceNode[];
}

/** Long enough that the ear does not find the loop. */
const NOISE_SECONDS = 5;
const GRAINS_PER_SECOND = 600;
/** A grain is a Gaussian pulse. At this width it has nothing above 12 kHz, so it is no digital click. */
const GRAIN_SIGMA_SECONDS = 45e-6;
const MAX_GRAIN = 2.8;

export function isNoise(wave: Tone['wave']): wave is 'noise' | 'crackle' {
  return wave === 'noise' || wave === 'crackle';
}

export class Voices {
  private readonly random = seededRandom(7);
  private readonly buffers: Record<'noise' | 'crackle', AudioBuffer>;

  constructor(private readonly context: BaseAudioContext) {
    this.buffers = { noise: this.stereoBuffer(fillWithNoise), crackle: this.stereoBuffer(fillWithGrains) };
  }

  /** Starts a tone at a gain of 1. */
  start({ wave, hz, q = 1, lowpassHz, tremolo, vibrato }: Omit<Tone, 'gain'>, startSeconds: number): Voice {
    const { context } = this;
    const sources: AudioScheduledSourceNode[] = [];
    const rates: Voice['rates'] = {};
    const oscillator = (options: OscillatorOptions): OscillatorNode => {
      const source = new OscillatorNode(context, options);
      source.start(startSeconds);
      sources.push(source);
      return source;
    };
    const modulate = (param: AudioParam, rateHz: number, amount: number): AudioParam => {
      const lfo = oscillator({ frequency: rateHz });
      lfo.connect(new GainNode(context, { gain: amount })).connect(param);
      return lfo.frequency;
    };

    let pitched: OscillatorNode | BiquadFilterNode;
    if (isNoise(wave)) {
      const source = new AudioBufferSourceNode(context, { buffer: this.buffers[wave], loop: true });
      source.start(startSeconds, this.random(0, NOISE_SECONDS));
      sources.push(source);
      pitched = source.connect(
        new BiquadFilterNode(context, { type: 'bandpass', frequency: hz, Q: q }),
      ) as BiquadFilterNode;
      // A filter that moves on every sample costs many times as much, and noise hides the steps.
      pitched.frequency.automationRate = pitched.detune.automationRate = 'k-rate';
    } else pitched = oscillator({ type: wave, frequency: hz });
    if (vibrato) rates.vibrato = modulate(pitched.detune, vibrato.hz, vibrato.cents);

    let output: AudioNode = pitched;
    if (lowpassHz) output = output.connect(new BiquadFilterNode(context, { frequency: lowpassHz, Q: -3 }));
    if (tremolo) {
      const level = new GainNode(context, { gain: 1 - tremolo.depth / 2 });
      rates.tremolo = modulate(level.gain, tremolo.hz, tremolo.depth / 2);
      output = output.connect(level);
    }
    return { output, frequency: pitched.frequency, rates, sources };
  }

  private stereoBuffer(fill: (samples: Float32Array, random: Random, sampleRate: number) => void): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: NOISE_SECONDS * sampleRate, sampleRate });
    for (const channel of [0, 1]) fill(buffer.getChannelData(channel), this.random, sampleRate);
    return buffer;
  }
}

function fillWithNoise(samples: Float32Array, random: Random): void {
  for (let i = 0; i < samples.length; i++) samples[i] = random(-1, 1);
}

function fillWithGrains(samples: Float32Array, random: Random, sampleRate: number): void {
  const sigma = GRAIN_SIGMA_SECONDS * sampleRate;
  const reach = Math.ceil(5 * sigma);
  for (let grain = 0; grain < GRAINS_PER_SECOND * NOISE_SECONDS; grain++) {
    const centre = Math.floor(random(reach, samples.length - reach));
    const height = MAX_GRAIN * random(-1, 1) * random(0.3, 1);
    for (let i = -reach; i <= reach; i++) samples[centre + i] += height * Math.exp(-0.5 * (i / sigma) ** 2);
  }
}

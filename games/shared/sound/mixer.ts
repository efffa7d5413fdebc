import { ease } from './ease.js';
import { Reverb } from './reverb.js';

/** Danger is never muffled, so that a hurt player can still hear the way out. */
export type BusName = 'effects' | 'danger' | 'ambience' | 'music';

export interface Bus {
  readonly dry: GainNode;
  /** To the reverb. */
  readonly wet: GainNode;
}

const [CLEAR_HZ, MUFFLED_HZ] = [18_000, 320];
/** Under this is only DC and rumble, which would use up headroom. */
const HIGHPASS_HZ = 28;
const LIMITER = { threshold: -7, knee: 4, ratio: 20, attack: 0.001, release: 0.15 };
/** Takes back part of the make-up gain that a compressor node always adds. */
const TRIM = 0.8;
/** A filter whose count of channels changes starts again, with a click. */
const STEREO = { channelCount: 2, channelCountMode: 'explicit' } as const;

/** Buses, into a reverb and a muffling filter, into a limiter. */
export class Mixer {
  readonly buses: Readonly<Record<BusName, Bus>>;
  readonly reverb: Reverb;
  readonly master: GainNode;
  private readonly lowpass: BiquadFilterNode;
  /** What the music and the ambience both go through. */
  private readonly bed: Bus;

  constructor(private readonly context: BaseAudioContext) {
    this.master = new GainNode(context);
    this.lowpass = new BiquadFilterNode(context, { ...STEREO, frequency: CLEAR_HZ });
    this.reverb = new Reverb(context);
    const busInto = (next: AudioNode, send: AudioNode = this.reverb.input): Bus => {
      const [dry, wet] = [new GainNode(context, STEREO), new GainNode(context, STEREO)];
      dry.connect(next);
      wet.connect(send);
      return { dry, wet };
    };
    const { lowpass, master } = this;
    this.bed = busInto(lowpass);
    this.buses = {
      effects: busInto(lowpass),
      danger: busInto(master),
      ambience: busInto(this.bed.dry, this.bed.wet),
      music: busInto(this.bed.dry, this.bed.wet),
    };
    this.reverb.output
      .connect(lowpass)
      .connect(master)
      .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: HIGHPASS_HZ, Q: -3 }))
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new GainNode(context, { gain: TRIM }))
      .connect(context.destination);
  }

  /** @param seconds The time constant, or 0 for at once. */
  setGain(name: BusName, gain: number, seconds?: number): void {
    for (const node of Object.values(this.buses[name]) as GainNode[])
      if (seconds === 0) node.gain.value = gain;
      else ease(this.context, node.gain, gain, seconds);
  }

  /** Turns the music and the ambience down to this gain, or back up to 1, with a time constant. */
  duck(gain: number, seconds: number): void {
    for (const node of [this.bed.dry, this.bed.wet]) ease(this.context, node.gain, gain, seconds);
  }

  /** From 0 to 1. */
  set muffling(fraction: number) {
    ease(this.context, this.lowpass.frequency, CLEAR_HZ * (MUFFLED_HZ / CLEAR_HZ) ** fraction);
  }
}

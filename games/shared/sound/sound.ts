import { seededRandom } from '../random.js';

/** One oscillator, or noise through a band, that swells and dies away. */
export interface Note {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  readonly hz: number;
  /** Where its pitch ends. */
  readonly toHz?: number;
  readonly seconds: number;
  /** From 0 to 1. */
  readonly gain: number;
  readonly attackSeconds?: number;
  readonly delaySeconds?: number;
  /** How narrow the band of a noise is. */
  readonly q?: number;
}

export interface PlayOptions {
  readonly gain?: number;
  /** From -1, left, to 1. */
  readonly pan?: number;
  /** Multiplies every frequency. */
  readonly pitch?: number;
  readonly isMusic?: boolean;
}

/** A sound that goes on, and is turned up and down. */
export type Drone = (gain: number, pitch?: number) => void;

const CLEAR_HZ = 18_000;
const MUFFLED_HZ = 320;
const REVERB_SECONDS = 2.4;
const CLICK: Note = { wave: 'triangle', hz: 660, toHz: 880, seconds: 0.07, gain: 0.12 };
/** A note dies away to this fraction of its gain, as an exponential ramp cannot reach 0. */
const RELEASE_FRACTION = 0.002;
const DEFAULT_ATTACK_SECONDS = 0.004;
const MIN_AUDIBLE_GAIN = 0.01;
/** The time constant by which a drone or a filter follows its goal. */
const SMOOTHING_SECONDS = 0.07;

/** A small synthesiser in an echoing room. */
export class Sound {
  private readonly random = seededRandom(7);
  private readonly master: GainNode;
  private readonly lowpass: BiquadFilterNode;
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly noise: AudioBuffer;

  constructor(readonly context: BaseAudioContext) {
    this.master = new GainNode(context);
    this.lowpass = new BiquadFilterNode(context, { frequency: CLEAR_HZ });
    [this.effects, this.music] = [new GainNode(context), new GainNode(context)];
    this.noise = this.noiseBuffer(3, () => 1);
    const reverb = new ConvolverNode(context, {
      buffer: this.noiseBuffer(REVERB_SECONDS, (fraction) => (1 - fraction) ** 4),
    });
    for (const bus of [this.effects, this.music]) bus.connect(this.lowpass);
    this.lowpass.connect(this.master);
    this.lowpass
      .connect(reverb)
      .connect(new BiquadFilterNode(context, { frequency: 2600 }))
      .connect(new GainNode(context, { gain: 0.7 }))
      .connect(this.master);
    this.master
      .connect(new DynamicsCompressorNode(context, { threshold: -12, ratio: 10 }))
      .connect(context.destination);
  }

  /** Each from 0 to 1. */
  setVolume(volume: number, music: number): void {
    [this.master.gain.value, this.music.gain.value] = [volume ** 2, music ** 2];
  }

  /** Only the music goes on. */
  set mutesEffects(mutesEffects: boolean) {
    this.ease(this.effects.gain, Number(!mutesEffects));
  }

  /** From 0 to 1. */
  set muffling(fraction: number) {
    this.ease(this.lowpass.frequency, CLEAR_HZ * (MUFFLED_HZ / CLEAR_HZ) ** fraction);
  }

  /** A page is silent until a click or a key calls this, and in Safari again after any interruption. */
  unlock(): Promise<void> {
    // It is refused where there is nothing to play on, and the game goes on without.
    return (this.context as AudioContext).resume().catch(() => undefined);
  }

  click(): void {
    this.unlock().then(() => this.play([CLICK]));
  }

  play(notes: readonly Note[], { gain = 1, pan = 0, pitch = 1, isMusic = false }: PlayOptions = {}): void {
    const { context } = this;
    // Notes given to a sleeping page would all sound at once when it woke.
    if (gain < MIN_AUDIBLE_GAIN || (context instanceof AudioContext && context.state !== 'running')) return;
    const out = new StereoPannerNode(context, { pan });
    out.connect(isMusic ? this.music : this.effects);
    for (const note of notes) {
      const start = context.currentTime + (note.delaySeconds ?? 0);
      const end = start + note.seconds;
      const { source, frequency, output } = this.voice(note, start);
      frequency
        .setValueAtTime(note.hz * pitch, start)
        .exponentialRampToValueAtTime((note.toHz ?? note.hz) * pitch, end);
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(note.gain * gain, start + (note.attackSeconds ?? DEFAULT_ATTACK_SECONDS))
        .exponentialRampToValueAtTime(note.gain * gain * RELEASE_FRACTION, end);
      output.connect(envelope).connect(out);
      source.stop(end);
    }
  }

  drone(note: Pick<Note, 'wave' | 'hz' | 'q'>): Drone {
    const { frequency, output } = this.voice(note, 0);
    const level = new GainNode(this.context, { gain: 0 });
    output.connect(level).connect(this.effects);
    return (gain, pitch = 1) => {
      this.ease(level.gain, gain);
      this.ease(frequency, note.hz * pitch);
    };
  }

  private readonly goals = new WeakMap<AudioParam, number>();

  private ease(param: AudioParam, goal: number): void {
    if (Math.abs(goal - (this.goals.get(param) ?? Infinity)) <= 0.02 * goal) return;
    this.goals.set(param, goal);
    param
      .cancelScheduledValues(this.context.currentTime)
      .setTargetAtTime(goal, this.context.currentTime, SMOOTHING_SECONDS);
  }

  private voice(
    { wave, hz, q = 1 }: Pick<Note, 'wave' | 'hz' | 'q'>,
    start: number,
  ): { source: AudioScheduledSourceNode; frequency: AudioParam; output: AudioNode } {
    if (wave !== 'noise') {
      const source = new OscillatorNode(this.context, { type: wave, frequency: hz });
      source.start(start);
      return { source, frequency: source.frequency, output: source };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const band = new BiquadFilterNode(this.context, { type: 'bandpass', frequency: hz, Q: q });
    source.connect(band);
    source.start(start, this.random(0, this.noise.duration));
    return { source, frequency: band.frequency, output: band };
  }

  private noiseBuffer(seconds: number, gainAt: (fraction: number) => number): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: seconds * sampleRate, sampleRate });
    for (const channel of [0, 1])
      buffer.copyToChannel(
        new Float32Array(buffer.length).map((_, i) => this.random(-1, 1) * gainAt(i / buffer.length)),
        channel,
      );
    return buffer;
  }
}

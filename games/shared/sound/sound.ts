import { type Bearing, HeadPanner } from './head-panner.js';
import { type BusName, Mixer } from './mixer.js';
import type { Room } from './reverb.js';
import { isNoise, type Note, type Tone, Voices } from './tone.js';

export type { Note } from './tone.js';

export interface PlayOptions {
  readonly gain?: number;
  /** From -1, left, to 1. Ignored with a `bearing`. */
  readonly pan?: number;
  readonly bearing?: Bearing;
  /** Multiplies every frequency. */
  readonly pitch?: number;
  /** Multiplies what is sent to the reverb. */
  readonly echo?: number;
  /** Default: effects. */
  readonly bus?: BusName;
}

/** The way from a sound's voices to its bus. */
export interface Route {
  readonly input: AudioNode;
  readonly panner: HeadPanner | undefined;
  readonly send: GainNode;
  disconnect(): void;
}

const DEFAULT_ROOM: Room = { decaySeconds: 2.4, gain: 0.33, spansMetres: [] };
const CLICK: Note = { wave: 'triangle', hz: 660, toHz: 880, seconds: 0.07, gain: 0.12 };
/** A note dies away to this fraction of its gain, as an exponential ramp cannot reach 0, and is then faded out. */
const [RELEASE_FRACTION, FADE_SECONDS] = [0.002, 0.005];
const DEFAULT_ATTACK_SECONDS = 0.004;
/** Notes start this far ahead. The audio thread may be past `currentTime` already, and would cut into their attack. */
const LEAD_SECONDS = 0.012;
export const MIN_AUDIBLE_GAIN = 0.01;

/** A small synthesiser in an echoing room. */
export class Sound {
  readonly mixer: Mixer;
  readonly voices: Voices;

  constructor(
    readonly context: BaseAudioContext,
    room = DEFAULT_ROOM,
  ) {
    this.mixer = new Mixer(context);
    this.voices = new Voices(context);
    this.mixer.reverb.enter(room);
  }

  /** Each from 0 to 1. */
  setVolume(volume: number, music: number): void {
    this.mixer.master.gain.value = volume ** 2;
    this.mixer.setGain('music', music ** 2, 0);
  }

  /** Only the music goes on. */
  set mutesEffects(mutesEffects: boolean) {
    for (const bus of ['effects', 'danger', 'ambience'] as const) this.mixer.setGain(bus, Number(!mutesEffects));
  }

  /** From 0 to 1. */
  set muffling(fraction: number) {
    this.mixer.muffling = fraction;
  }

  /** What is given to a sleeping page would all sound at once when it woke. */
  get isAsleep(): boolean {
    return this.context instanceof AudioContext && this.context.state !== 'running';
  }

  /** A page is silent until a click or a key calls this, and in Safari again after any interruption. */
  unlock(): Promise<void> {
    // It is refused where there is nothing to play on, and the game goes on without.
    return (this.context as AudioContext).resume().catch(() => undefined);
  }

  click(): void {
    this.unlock().then(() => this.play([CLICK]));
  }

  play(notes: readonly Note[], options: PlayOptions = {}): void {
    const { context } = this;
    const { gain = 1, pitch = 1 } = options;
    if (gain < MIN_AUDIBLE_GAIN || notes.length === 0 || this.isAsleep) return;
    const route = this.route(notes, options);
    const now = context.currentTime + LEAD_SECONDS;
    let sounding = notes.length;
    for (const note of notes) {
      const start = now + (note.delaySeconds ?? 0);
      const full = start + (note.attackSeconds ?? DEFAULT_ATTACK_SECONDS);
      const end = start + note.seconds;
      const { sources, frequency, output } = this.voices.start({ ...note, hz: note.hz * pitch }, start);
      if (note.toHz)
        frequency
          .setValueAtTime(note.hz * pitch, start)
          .exponentialRampToValueAtTime(note.toHz * pitch, start + (note.glideSeconds ?? note.seconds));
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(note.gain * gain, full)
        .setValueAtTime(note.gain * gain, full + (note.holdSeconds ?? 0))
        .exponentialRampToValueAtTime(note.gain * gain * RELEASE_FRACTION, end)
        .linearRampToValueAtTime(0, end + FADE_SECONDS);
      output.connect(envelope).connect(route.input);
      for (const source of sources) source.stop(end + 2 * FADE_SECONDS);
      sources[0].onended = () => --sounding === 0 && route.disconnect();
    }
  }

  route(tones: readonly Tone[], { pan = 0, bearing, echo = 1, bus = 'effects' }: PlayOptions): Route {
    const { context } = this;
    const { dry, wet } = this.mixer.buses[bus];
    const panner = bearing && new HeadPanner(context, bearing);
    // Noise is stereo. Left to itself, the panner would change its law as the noise ended, with a click.
    const channelCount = tones.some(({ wave }) => isNoise(wave)) ? 2 : 1;
    const input = panner?.input ?? new StereoPannerNode(context, { pan, channelCount, channelCountMode: 'explicit' });
    const output = panner?.output ?? input;
    const send = new GainNode(context, { gain: echo });
    output.connect(dry);
    output.connect(send).connect(wet);
    const disconnect = (): void => {
      output.disconnect();
      send.disconnect();
    };
    return { input, panner, send, disconnect };
  }
}

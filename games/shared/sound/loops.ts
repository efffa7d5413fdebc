import { ease } from './ease.js';
import { MIN_AUDIBLE_GAIN, type PlayOptions, type Route, type Sound } from './sound.js';
import type { Tone, Voice } from './tone.js';

export interface LoopOptions extends Omit<PlayOptions, 'pan'> {
  /** Multiplies the rates of tremolo and vibrato. */
  readonly rate?: number;
  /** The time constant by which it follows its gain, and fades at the end. */
  readonly smoothingSeconds?: number;
}

interface Loop {
  readonly route: Route;
  readonly level: GainNode;
  readonly voices: readonly Voice[];
  readonly smoothingSeconds: number;
  isHeld: boolean;
}

/** After this many time constants, a fade is 70 dB down. */
const FADE_TIME_CONSTANTS = 8;
const PITCH_TOLERANCE = 0.003;

/** Sounds that last as long as they are asked for in every frame. One that is not sounding costs nothing. */
export class Loops {
  private readonly byTones = new Map<readonly Tone[], Map<unknown, Loop>>();

  constructor(private readonly sound: Sound) {}

  /** @param owner Tells apart those that have the same tones. */
  hold(tones: readonly Tone[], options: LoopOptions, owner?: unknown): void {
    const { context, isAsleep } = this.sound;
    const { gain = 1, pitch = 1, rate = 1, echo = 1, bearing } = options;
    if (gain < MIN_AUDIBLE_GAIN || isAsleep) return;
    const loops = this.byTones.get(tones) ?? new Map<unknown, Loop>();
    const loop = loops.get(owner) ?? this.start(tones, options);
    this.byTones.set(tones, loops.set(owner, loop));
    loop.isHeld = true;
    ease(context, loop.level.gain, gain, loop.smoothingSeconds);
    ease(context, loop.route.send.gain, echo);
    if (bearing) loop.route.panner?.turnTo(bearing);
    for (const [i, { hz, vibrato, tremolo }] of tones.entries()) {
      const { frequency, rates } = loop.voices[i];
      ease(context, frequency, hz * pitch, undefined, PITCH_TOLERANCE);
      if (vibrato && rates.vibrato) ease(context, rates.vibrato, vibrato.hz * rate);
      if (tremolo && rates.tremolo) ease(context, rates.tremolo, tremolo.hz * rate);
    }
  }

  /** Call it at the end of a frame. It fades out those that were not held. */
  release(): void {
    for (const loops of this.byTones.values())
      for (const [owner, loop] of loops) {
        if (!loop.isHeld) {
          this.stop(loop);
          loops.delete(owner);
        }
        loop.isHeld = false;
      }
  }

  private start(tones: readonly Tone[], options: LoopOptions): Loop {
    const { sound } = this;
    const { context } = sound;
    const { pitch = 1, smoothingSeconds = 0.05 } = options;
    const route = sound.route(tones, options);
    const level = new GainNode(context, { gain: 0 });
    level.connect(route.input);
    const voices = tones.map((tone) => {
      const voice = sound.voices.start({ ...tone, hz: tone.hz * pitch }, context.currentTime);
      voice.output.connect(new GainNode(context, { gain: tone.gain })).connect(level);
      return voice;
    });
    return { route, level, voices, smoothingSeconds, isHeld: true };
  }

  private stop({ route, level, voices, smoothingSeconds }: Loop): void {
    const { context } = this.sound;
    ease(context, level.gain, 0, smoothingSeconds);
    const sources = voices.flatMap((voice) => voice.sources);
    for (const source of sources) source.stop(context.currentTime + FADE_TIME_CONSTANTS * smoothingSeconds);
    sources[0].onended = route.disconnect;
  }
}

// Renders a game's own sound code offline, in a page.
import { type LoopOptions, Loops } from '../../games/shared/sound/loops.js';
import type { Room } from '../../games/shared/sound/reverb.js';
import { type Note, type PlayOptions, Sound } from '../../games/shared/sound/sound.js';
import type { Tone } from '../../games/shared/sound/tone.js';
import { type Channels, SAMPLE_RATE } from './filters.js';
import type { Mark } from './spectrogram.js';

/** Full volume is the worst case for clipping. The music is as a new player has it. */
const [VOLUME, MUSIC] = [1, 0.7];
/** The limiter starts clamped, and takes this long to open. It is cut from the take. */
const SETTLE_SECONDS = 0.32;

/** One recording to be made. */
export interface Take {
  readonly name: string;
  /** A cue is played once, a loop goes on, and a place and its music are the bed that both must be heard over. */
  readonly kind: 'cue' | 'loop' | 'place' | 'music' | 'play';
  /** Whether the player must not miss it. */
  readonly isImportant?: boolean;
  /** Filled as it renders. */
  readonly marks?: Mark[];
  render(): Promise<Channels>;
}

/** Called in each frame, with the time since the start. */
export type Frame = (seconds: number) => void;

export interface Recording {
  readonly seconds: number;
  readonly room?: Room;
  readonly framesPerSecond?: number;
}

/** The audio clock is stopped for each frame, so the game's code sees it as it would in play. */
export async function record(
  { seconds, room, framesPerSecond = 1 / seconds }: Recording,
  begin: (sound: Sound) => Frame,
): Promise<Channels> {
  const context = new OfflineAudioContext(2, Math.round((SETTLE_SECONDS + seconds) * SAMPLE_RATE), SAMPLE_RATE);
  const sound = new Sound(context, room);
  sound.setVolume(VOLUME, MUSIC);
  const frame = begin(sound);
  const frames = Array.from({ length: Math.round(seconds * framesPerSecond) }, async (_, i) => {
    await context.suspend(SETTLE_SECONDS + i / framesPerSecond);
    frame(i / framesPerSecond);
    await context.resume();
  });
  const [buffer] = await Promise.all([context.startRendering(), ...frames]);
  return [0, 1].map((channel) => buffer.getChannelData(channel).subarray(Math.round(SETTLE_SECONDS * SAMPLE_RATE)));
}

export function recordCue(notes: readonly Note[], options: PlayOptions = {}, room?: Room): Promise<Channels> {
  const seconds = 0.6 + Math.max(...notes.map((note) => note.seconds + (note.delaySeconds ?? 0)));
  return record({ seconds, room }, (sound) => () => sound.play(notes, options));
}

/** Held for two seconds, and then let go. */
export function recordLoop(tones: readonly Tone[], options: LoopOptions): Promise<Channels> {
  return record({ seconds: 2.5, framesPerSecond: 2 }, (sound) => {
    const loops = new Loops(sound);
    return (seconds) => {
      if (seconds < 2) loops.hold(tones, { ...options, echo: 0.3 });
      loops.release();
    };
  });
}

export function stageNamed(name: string, names: readonly string[]): number {
  if (!names.includes(name)) throw new Error(`There is no stage "${name}". Choose from ${names.join(', ')}.`);
  return names.indexOf(name);
}

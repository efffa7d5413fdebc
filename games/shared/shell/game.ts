// What a game gives the shell, and what it gets.
import type { Object3D } from 'three';
import type { Graphics } from '../graphics/graphics.js';
import type { StoredSchema } from '../progress.js';
import type { Sound } from '../sound/sound.js';
import type { Keys } from './keys.js';
import type { CommonSettings, SettingsOf } from './settings.js';

export type Mode = 'title' | 'playing' | 'paused' | 'ending';

export interface Services<OwnSettings> {
  readonly graphics: Graphics;
  readonly sound: Sound;
  readonly keys: Keys;
  /** Always current. */
  readonly settings: Readonly<CommonSettings & OwnSettings>;
}

export interface Game<Progress> {
  /** What a save keeps. */
  readonly progress: Progress;
  /** It changes whenever the progress should be saved. */
  readonly checkpoint: string;
  readonly isWon: boolean;
  /** The player is down, so a retry loses nothing. */
  readonly isLost: boolean;
  /** What the pause screen is headed. */
  readonly levelName: string;
  /** Of the level being played. The light panel tunes it. */
  readonly levelScene: Object3D;
  /** It also undoes whatever the light panel has changed. */
  begin(progress: Progress): void;
  /** Plays one tick by the keys and the mouse. */
  tick(): void;
  retry(): void;
  /** @param blend How far the picture is between the last two ticks. */
  draw(seconds: number, blend: number, mode: Mode): void;
  /** What has been read so far, for the pause screen. */
  journal(): readonly (readonly [heading: string, text: string])[];
  ending(): { readonly heading: string; readonly paragraphs: readonly string[]; readonly figures: string };
}

export interface GameDefinition<Progress, OwnSettings, Running extends Game<Progress>> {
  /** What its saves are kept under. */
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly journalTitle: string;
  /** Where a retry goes back to, such as "the last shrine". */
  readonly checkpointName: string;
  readonly controls: readonly (readonly [keys: string, does: string])[];
  readonly locksPointer: boolean;
  readonly settings: SettingsOf<OwnSettings>;
  readonly newGame: Progress;
  readonly progressSchema: StoredSchema<Progress>;
  /** @param onProgress From 0 to 1. */
  load(services: Services<OwnSettings>, onProgress: (fraction: number) => void): Promise<Running>;
}

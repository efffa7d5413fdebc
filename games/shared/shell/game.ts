// What a game gives the shell, and what it gets.
import type { Object3D } from 'three';
import type { Graphics } from '../graphics/graphics.js';
import type { PlayerInput } from '../input/input.js';
import type { Scheme } from '../input/scheme.js';
import type { StoredSchema } from '../progress.js';
import type { Sound } from '../sound/sound.js';
import type { CommonSettings, SettingsOf } from './settings.js';

export type Mode = 'title' | 'playing' | 'paused' | 'ending';

export interface Services<OwnSettings> {
  readonly graphics: Graphics;
  readonly sound: Sound;
  readonly input: PlayerInput;
  /** Always current. */
  readonly settings: Readonly<CommonSettings & OwnSettings>;
}

/** For the part of the level that the player is in. Each gives away more than the last. */
export interface Hints {
  /** They may name actions. */
  readonly given: readonly string[];
  readonly total: number;
  ask(): void;
}

/** A level that has been reached, and the progress that plays it again. */
export interface Stage<Progress> {
  readonly name: string;
  readonly progress: Progress;
  readonly isCurrent: boolean;
}

export interface Game<Progress> {
  /** What a save keeps. */
  readonly progress: Progress;
  /** It changes whenever the progress should be saved. */
  readonly checkpoint: string;
  readonly isWon: boolean;
  /** The player is down, so a retry loses nothing. */
  readonly isLost: boolean;
  /** It is loading between frames, so they say little of what the picture costs. */
  readonly isBusy?: boolean;
  /** What the pause screen is headed. */
  readonly levelName: string;
  /** Of the level being played. The light panel tunes it. */
  readonly levelScene: Object3D;
  readonly hints?: Hints;
  /** In order, for a game whose levels can be chosen again. */
  stages?(): readonly Stage<Progress>[];
  /** It also undoes whatever the light panel has changed. */
  begin(progress: Progress): void;
  /** Plays one tick by the player's actions. */
  tick(): void;
  retry(): void;
  /** @param blend How far the picture is between the last two ticks. */
  draw(seconds: number, blend: number, mode: Mode): void;
  /** What has been read so far, for the pause screen. */
  journal(): readonly (readonly [heading: string, text: string])[];
  /** What the player holds, for the pause screen to show. */
  inventory?(): Node;
  /** For an ending that is watched before it is read. */
  readonly film?: { readonly isOver: boolean; skip(): void };
  ending(): { readonly heading: string; readonly paragraphs: readonly string[]; readonly figures: string };
}

export interface GameDefinition<Progress, OwnSettings, Running extends Game<Progress>> {
  /** What its saves are kept under. */
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly journalTitle: string;
  /** What its levels are called in a menu, if it has `stages`. */
  readonly stagesTitle?: string;
  /** Where a retry goes back to, such as "the last shrine". */
  readonly checkpointName: string;
  readonly scheme: Scheme;
  readonly settings: SettingsOf<OwnSettings>;
  readonly newGame: Progress;
  readonly progressSchema: StoredSchema<Progress>;
  /** @param onProgress From 0 to 1. */
  load(services: Services<OwnSettings>, onProgress: (fraction: number) => void): Promise<Running>;
}

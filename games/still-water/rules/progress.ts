import * as v from 'valibot';
import { countUpTo } from '../../shared/progress.js';

/** In the order that they are played. Each is levels/NAME.glb. */
export const REALM_NAMES = ['anger', 'fear', 'grief', 'self'] as const;

/** All that a save keeps. */
export interface Progress {
  readonly stage: number;
  /** How many of that realm's glades are won. The monk wakes at the shrine after the last of them. */
  readonly glades: number;
  readonly ticks: number;
  readonly deaths: number;
}

export const NEW_GAME: Progress = { stage: 0, glades: 0, ticks: 0, deaths: 0 };

export const PROGRESS_SCHEMA: v.GenericSchema<unknown, Progress> = v.object({
  stage: countUpTo(REALM_NAMES.length - 1),
  glades: countUpTo(),
  ticks: countUpTo(),
  deaths: countUpTo(),
});

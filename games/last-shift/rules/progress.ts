import * as v from 'valibot';
import { countUpTo } from '../../shared/progress.js';

/** In the order that they are played. Each is levels/NAME.glb. */
export const CHAMBER_NAMES = [
  'intake',
  'switch-room',
  'sorting-floor',
  'weighbridge',
  'old-drift',
  'flotation',
  'kiln',
  'crane-bay',
  'launch-hall',
] as const;

/** All that a save keeps. */
export interface Progress {
  readonly stage: number;
  readonly ticks: number;
  readonly deaths: number;
  readonly logs: readonly string[];
}

export const NEW_GAME: Progress = { stage: 0, ticks: 0, deaths: 0, logs: [] };

export const PROGRESS_SCHEMA: v.GenericSchema<unknown, Progress> = v.object({
  stage: countUpTo(CHAMBER_NAMES.length - 1),
  ticks: countUpTo(),
  deaths: countUpTo(),
  logs: v.array(v.string()),
});

import * as v from 'valibot';
import { countUpTo, type Versions } from '../../shared/progress.js';
import { BOON_NAMES, type Boon } from './techniques.js';

/** In the order that they are played. Each is levels/NAME.glb. */
export const REALM_NAMES = ['anger', 'fear', 'grief', 'self'] as const;

export type RealmName = (typeof REALM_NAMES)[number];

/** How far one realm has been played, and what the monk carries. */
export interface Journey {
  /** How many of the realm's glades are won. The monk wakes at the shrine after the last of them. */
  readonly glades: number;
  /** The phase that the next fight starts in. */
  readonly wave: number;
  /** From earlier shrines. */
  readonly boons: readonly Boon[];
  /** From this shrine. It can be changed until the fight after it is won. */
  readonly choice?: Boon;
  readonly keepsakes: readonly string[];
}

/** All that a save keeps. */
export interface Progress extends Journey {
  readonly stage: number;
  readonly ticks: number;
  readonly deaths: number;
}

export const NEW_GAME: Progress = { stage: 0, glades: 0, wave: 0, boons: [], keepsakes: [], ticks: 0, deaths: 0 };

const VERSION_1 = {
  stage: countUpTo(REALM_NAMES.length - 1),
  glades: countUpTo(),
  ticks: countUpTo(),
  deaths: countUpTo(),
};
const BOON = v.picklist(BOON_NAMES);

export const PROGRESS_SCHEMA: Versions<Progress> = {
  schemas: [
    v.pipe(
      v.object(VERSION_1),
      v.transform((saved) => ({ ...NEW_GAME, ...saved })),
    ),
    v.object({
      ...VERSION_1,
      wave: countUpTo(),
      boons: v.array(BOON),
      choice: v.optional(BOON),
      keepsakes: v.array(v.string()),
    }),
  ],
  toStored: (progress) => progress,
};

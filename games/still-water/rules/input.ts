import type { Vector3Like } from 'three';

export type Skill = 'dash' | 'palm' | 'stillness';

/** What the player asks for in one tick. */
export interface Input {
  /** The ground under the cursor. */
  readonly point?: Vector3Like;
  /** The id of the demon or lantern under the cursor. */
  readonly target?: number;
  /** These are true while they are held. */
  readonly hold?: boolean;
  readonly stillness?: boolean;
  /** These are true only on the tick of the press. */
  readonly click?: boolean;
  readonly dash?: boolean;
  readonly palm?: boolean;
  readonly retry?: boolean;
}

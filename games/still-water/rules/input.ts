import type { Vector3Like } from 'three';

export type Skill = 'dash' | 'palm' | 'stillness';

/** What the player asks for in one tick. */
export interface Input {
  /** A stick: the way to walk, and by its length, up to 1, how fast. It goes round no obstacle. */
  readonly move?: Vector3Like;
  /** The ground under the cursor, or wherever else a skill is aimed. */
  readonly point?: Vector3Like;
  /** The id of the demon or lantern that is aimed at. */
  readonly target?: number;
  /** These are true while they are held. */
  readonly hold?: boolean;
  readonly stillness?: boolean;
  /** These are true only on the tick of the press. */
  readonly click?: boolean;
  /** A strike at nothing, the way that the monk faces. */
  readonly swing?: boolean;
  readonly dash?: boolean;
  readonly palm?: boolean;
  readonly retry?: boolean;
}

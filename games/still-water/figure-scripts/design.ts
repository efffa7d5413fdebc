import type { Action } from '../rules/fighter.js';
import type { Traits } from '../view/characters/figure.js';
import type { Clip, Pose } from './pose.js';
import type { Sculpture } from './sculpture.js';

/** All that a figure is made from. */
export interface Design extends Pick<Traits, 'gait' | 'aura'> {
  readonly sculpture: Sculpture;
  /** Metres to one of the sculpture's units. */
  readonly scale: number;
  /** In its units, if it stands taller than it was modelled. */
  readonly height?: number;
  /** How it stands. Its clips are written from there. */
  readonly stance: Partial<Pose>;
  readonly clips: Partial<Record<Action, Clip>>;
}

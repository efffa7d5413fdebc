// What a realm's nodes can be.
import { findParts, type PartFinder } from '../../shared/parts.js';
import type { Skill } from './input.js';

export type DemonName = 'ember' | 'anger' | 'lurker' | 'fear' | 'mourner' | 'grief' | 'soldier' | 'captain' | 'youth';

export interface Parts {
  /** A checkpoint. The one numbered `glades` comes after that many are won. The monk stands at its node. */
  shrine: { readonly glades: number; readonly id: string; readonly gives?: Skill };
  /** A fight, which starts when the monk walks in. They are fought in the order of their numbers. */
  glade: { readonly number: number; readonly radiusMetres: number; readonly waves: readonly (readonly DemonName[])[] };
  /** On a light, whose own intensity is its full one. */
  lantern: Record<never, never>;
  /** The way on, once every glade is won. */
  gate: Record<never, never>;
  /** Grass and petals, which are walked through. */
  trim: Record<never, never>;
  /** It grows when the realm is mastered. */
  blossom: Record<never, never>;
}

export const partsIn: PartFinder<Parts> = findParts;

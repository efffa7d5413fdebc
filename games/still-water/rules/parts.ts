// What a realm's nodes can be.
import { findParts, type PartFinder } from '../../shared/parts.js';
import type { Skill } from './input.js';

export const DEMON_NAMES = [
  'ember',
  'grudge',
  'anger',
  'lurker',
  'watcher',
  'fear',
  'mourner',
  'shroud',
  'grief',
  'soldier',
  'captain',
  'youth',
] as const;

export type DemonName = (typeof DEMON_NAMES)[number];

/** Level metres from the node that has it, along the world's axes. */
export type Offset = readonly [x: number, z: number];

export interface Parts {
  /** A checkpoint. The one numbered `glades` comes after that many are won. The monk stands at its node, and its offerings lie 2 m toward −Z. */
  shrine: { readonly glades: number; readonly id: string; readonly gives?: Skill };
  /** A fight, which starts when the monk walks in. They are fought in the order of their numbers. A boss rises at its node. */
  glade: {
    readonly number: number;
    /** The corners of what shuts the fight in. */
    readonly outline: readonly Offset[];
    readonly waves: readonly (readonly DemonName[])[];
    /** For a fight in phases: the sun preset of each wave. Each is also a checkpoint. */
    readonly hours?: readonly string[];
  };
  /** On the sun, which swings this far to each side, there and back in so many seconds. */
  sundial: { readonly swingDegrees: number; readonly seconds: number };
  /** On a light, whose own intensity is its full one. */
  lantern: { readonly flameMetres: number };
  /** At the foot of a mirror that faces +Z, and holds the spot light that is its beam. `shaft` names the light that falls on it. */
  mirror: { readonly shaft: string; readonly topMetres: number; readonly opensInWave?: number };
  /** A watcher that walks a beat, on the way to the fight that comes after `glades` are won. */
  sentry: { readonly glades: number; readonly beat: readonly Offset[] };
  /** In a hidden place. It adds to the monk's life. */
  keepsake: { readonly id: string };
  /** The way on, once every glade is won. */
  gate: Record<never, never>;
  /** It turns this far about its Y as the gate opens. */
  gateLeaf: { readonly openDegrees: number };
  /** Grass and petals, which are walked through. */
  trim: Record<never, never>;
  /** It grows when the realm is mastered. */
  blossom: Record<never, never>;
}

export const partsIn: PartFinder<Parts> = findParts;

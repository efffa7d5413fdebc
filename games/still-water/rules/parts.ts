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

export type Species =
  'pine' | 'cedar' | 'maple' | 'cherry' | 'willow' | 'bamboo' | 'burnt' | 'shrub' | 'fern' | 'reeds' | 'lotus';

/** Where a plant's foot is in the world, and how tall it is. */
export type Planting = readonly [x: number, y: number, z: number, heightMetres: number];

export type Decking = 'stone' | 'wood';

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
  /** At the foot of a mirror that faces +Z, and holds two spot lights: its beam, then its spill. `shaft` names the light that falls on it. */
  mirror: { readonly shaft: string; readonly topMetres: number; readonly opensInWave?: number };
  /** On a lantern's lit windows, or a mirror's clear face. The view shows it only while that gives light. */
  shine: Record<never, never>;
  /** A watcher that walks a beat, on the way to the fight that comes after `glades` are won. */
  sentry: { readonly glades: number; readonly beat: readonly Offset[] };
  /** In a hidden place. It adds to the monk's life. */
  keepsake: { readonly id: string };
  /** The way on, once every glade is won. */
  gate: Record<never, never>;
  /** It turns this far about its Y as the gate opens. */
  gateLeaf: { readonly openDegrees: number };
  /** It is seen, and stops light, but is neither floor nor obstacle: colliders stand for it. */
  scenery: Record<never, never>;
  /** A hidden mesh that bars the way. With a `footing` it is the floor of some stairs, or of a bridge. */
  collider: { readonly footing?: Decking };
  /** Grass and petals, which are walked through. */
  trim: Record<never, never>;
  /** The view grows these when the level loads. */
  flora: { readonly plants: Partial<Record<Species, readonly Planting[]>> };
  /** On a level mesh. It flows at so many metres a second. Lava cools to water when the realm is mastered. */
  water: { readonly flow: Offset; readonly isLava: boolean };
  /** On a mesh whose uvs run from 0 to 1 across it, and from 0 at its lip to 1 at its foot. */
  waterfall: { readonly isLava: boolean };
}

export const partsIn: PartFinder<Parts> = findParts;

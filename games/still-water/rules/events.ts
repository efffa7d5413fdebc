import type { Vector3 } from 'three';
import type { Attack } from './attack.js';
import type { DemonName } from './parts.js';

/** Why a blow did nothing. */
export type Guard =
  'hot' | 'slab' | 'dark' | 'seen' | 'sorrow' | 'gloom' | 'far' | 'parasol' | 'guard' | 'healing' | 'unmet' | 'shaded';

export interface EventDetails {
  /** The one whose telegraph or landing this is. */
  readonly attack?: Attack;
  /** Of a glance. */
  readonly guard?: Guard;
  /** The one that it is about. */
  readonly demon?: DemonName;
}

/** What the rules emit, for graphics and audio to respond to. */
export interface GameEvent extends EventDetails {
  readonly type: // The monk.
    | 'order'
    | 'swing'
    | 'slam'
    | 'dash'
    | 'palm'
    | 'stillness'
    | 'refusal'
    | 'hit'
    | 'heavyHit'
    | 'glance'
    | 'hurt'
    | 'parry'
    | 'death'
    // Any demon.
    | 'telegraph'
    | 'burst'
    | 'rush'
    | 'claw'
    | 'wave'
    | 'splash'
    | 'rise'
    | 'roar'
    | 'open'
    | 'dissolve'
    // Anger cools or catches, a watcher suspects or sees, and a parasol is blown shut or opens.
    | 'quench'
    | 'ignite'
    | 'notice'
    | 'alarm'
    | 'furl'
    | 'unfurl'
    // A lantern, and a mirror.
    | 'kindle'
    | 'snuff'
    | 'gleam'
    | 'mist'
    // The journey.
    | 'shrine'
    | 'learn'
    | 'boon'
    | 'keepsake'
    | 'phase'
    | 'gladeWon'
    | 'mastery'
    | 'gate'
    | 'start'
    | 'ending';
  readonly place: Vector3;
}

export type Emit = (type: GameEvent['type'], place: Vector3, details?: EventDetails) => void;

import type { Vector3 } from 'three';
import type { Attack } from './attack.js';

/** What the rules emit, for graphics and audio to respond to. */
export interface GameEvent {
  readonly type:
    | 'step'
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
    | 'kindle'
    | 'snuff'
    | 'shrine'
    | 'learn'
    | 'gladeWon'
    | 'mastery'
    | 'start'
    | 'ending';
  readonly place: Vector3;
  /** The one whose telegraph or landing this is. */
  readonly attack?: Attack;
}

export type Emit = (type: GameEvent['type'], place: Vector3, attack?: Attack) => void;

import type { Vector3 } from 'three';
import type { Blow } from './blow.js';

/** Something for the picture and the sound to answer. */
export interface Happening {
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
    | 'met'
    | 'death'
    | 'sign'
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
  /** The one whose sign or landing this is. */
  readonly blow?: Blow;
}

export type Tell = (type: Happening['type'], place: Vector3, blow?: Blow) => void;

import type { Object3D } from 'three';

/** Something for the picture and the sound to answer. */
export interface Happening {
  readonly type:
    | 'step'
    | 'jump'
    | 'land'
    | 'gasp'
    | 'relief'
    | 'death'
    | 'draw'
    | 'place'
    | 'lift'
    | 'drop'
    | 'thud'
    | 'tug'
    | 'refusal'
    | 'lever'
    | 'recall'
    | 'log'
    | 'lampOn'
    | 'lampOff'
    | 'doorMoves'
    | 'doorStops'
    | 'switchOn'
    | 'switchOff'
    | 'cycle'
    | 'start'
    | 'ending';
  /** Where, if not at the player. */
  readonly node?: Object3D;
}

export type Tell = (type: Happening['type'], node?: Object3D) => void;

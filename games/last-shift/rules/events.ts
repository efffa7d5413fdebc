import type { Object3D } from 'three';

/** What the rules emit, for graphics and audio to respond to. */
export interface GameEvent {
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
    | 'checkpoint'
    | 'cycle'
    | 'start'
    | 'ending';
  /** Where, if not at the player. */
  readonly node?: Object3D;
}

export type Emit = (type: GameEvent['type'], node?: Object3D) => void;

// `gloam/react`. It takes only types from src/picture, so that the renderer is the user's to import.

// First, because in Node fiber requires three, which fails while three is imported and has not yet run.
import 'three';

export { Bounce, type BounceProps } from './bounce.js';
export { Fog, type FogProps, Haze, type HazeProps, Motes, type MotesProps } from './effects.js';
export type { ReactLighting } from './frames.js';
export {
  type LiveLux,
  type LiveVitals,
  type UseDarkDamageOptions,
  type UseLuxOptions,
  useDarkDamage,
  useGloam,
  useGloamFrame,
  useLux,
  useMeter,
} from './hooks.js';
export { Level, type LevelProps, useLevel } from './level.js';
export type { BoundsProp, ObjectProp, PlaceProp } from './props.js';
export { GloamProvider, type GloamProviderProps } from './provider.js';
export { Toxin, type ToxinProps } from './toxin.js';

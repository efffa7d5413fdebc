import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { LevelOrigin } from './level-files.js';

/** What differs between Node and a browser. */
export interface Platform {
  /** False where images cannot be decoded, and are skipped. */
  readonly hasTextures: boolean;
  originOf(source: string | URL): LevelOrigin;
  /** Gives the loader the decoders that these extensions need, and returns those that must be disposed afterwards. */
  addDecoders(loader: GLTFLoader, extensions: readonly string[]): Promise<{ dispose(): void }[]>;
}

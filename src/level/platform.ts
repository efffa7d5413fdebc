import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Pixels } from '../scene/pixels.js';
import type { LevelOrigin } from './level-files.js';
import type { MinReleases } from './three-release.js';

export interface ImageDecoder {
  /** Those that it reads, in words. */
  readonly formats: string;
  reads(file: Uint8Array): boolean;
  /** From the header alone. */
  sizeOf(file: Uint8Array): { width: number; height: number };
  decode(file: Uint8Array): Pixels;
}

/** What differs between Node and a browser. */
export interface Platform {
  /** Where three cannot load images. There, only those that a reading needs are decoded. */
  readonly loadImageDecoder?: () => Promise<ImageDecoder>;
  /** Where three loads the images: the pixels of one that it has left compressed. */
  readonly decodeKtx2?: (file: Uint8Array) => Promise<Pixels>;
  readonly minThreeReleases?: MinReleases;
  originOf(source: string | URL): LevelOrigin;
  /** Gives the loader the decoders that these extensions need, and returns those that must be disposed afterwards. */
  addDecoders(loader: GLTFLoader, extensions: readonly string[]): Promise<{ dispose(): void }[]>;
}

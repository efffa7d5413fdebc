// `gloam/level` in a page or a worker.

import type { CompressedTexture, WebGLRenderer } from 'three';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import { askWebGl } from '../gpu/ask-webgl.js';
import type { Pixels } from '../scene/pixels.js';
import type { Level } from './level.js';
import { urlOrigin } from './level-files.js';
import { type LevelSource, type LoadOptions, loadLevelOn } from './load.js';
import type { Platform } from './platform.js';

export * from './shared.js';

const browser: Platform = {
  // Before that, three's loaders had to be told where their decoders were served.
  minThreeReleases: { KHR_draco_mesh_compression: 185, KHR_texture_basisu: 185 },
  decodeKtx2,
  originOf: (source) => urlOrigin(new URL(source, globalThis.document?.baseURI ?? location.href), String(source)),
  async addDecoders(loader, extensions) {
    const decoders: { dispose(): void }[] = [];
    if (extensions.includes('KHR_draco_mesh_compression')) {
      const draco = new (await import('three/addons/loaders/DRACOLoader.js')).DRACOLoader();
      loader.setDRACOLoader(draco);
      decoders.push(draco);
    }
    if (extensions.includes('KHR_texture_basisu')) {
      const ktx2 = await createKtx2Loader();
      loader.setKTX2Loader(ktx2);
      decoders.push(ktx2);
    }
    return decoders;
  },
};

/** WebGL's compressed formats, by a part of their names, and the feature that WebGPU needs for each. It has no PVRTC. */
const WEBGPU_FEATURES = { astc: 'astc', etc: 'etc2', s3tc: 'bc', bptc: 'bc' };

/**
 * The transcoder must know the GPU's formats. It is told of those that both WebGL and WebGPU have, so that a level suits either
 * renderer, and the caller need pass none.
 */
async function createKtx2Loader(): Promise<KTX2Loader> {
  const loader = new (await import('three/addons/loaders/KTX2Loader.js')).KTX2Loader();
  const adapter = await navigator.gpu?.requestAdapter();
  const suitsWebGpu = (name: string): boolean =>
    !adapter ||
    Object.entries(WEBGPU_FEATURES).some(
      ([part, feature]) => name.includes(part) && adapter.features.has(`texture-compression-${feature}`),
    );
  const detect = (gl?: WebGL2RenderingContext): KTX2Loader => {
    const get = (name: string): unknown => suitsWebGpu(name) && gl?.getExtension(name);
    return loader.detectSupport({ extensions: { get, has: (name: string) => Boolean(get(name)) } } as WebGLRenderer);
  };
  return askWebGl(detect) ?? detect();
}

let transcoding: Promise<unknown> = Promise.resolve();

/** For a GPU that has no compressed format, three's loader gives plain pixels. One at a time, as each is large. */
function decodeKtx2(file: Uint8Array): Promise<Pixels> {
  const pixels = transcoding.then(async () => {
    const loader = new (await import('three/addons/loaders/KTX2Loader.js')).KTX2Loader();
    loader.detectSupport({ extensions: { get: () => null, has: () => false } } as unknown as WebGLRenderer);
    try {
      const { mipmaps } = await new Promise<CompressedTexture>((resolve, reject) =>
        loader.parse(file.slice().buffer, resolve, reject),
      );
      const [{ width, height, data }] = mipmaps;
      if (!(data instanceof Uint8Array) || data.length !== width * height * 4) throw new Error('not Basis Universal');
      return { width, height, bytes: data };
    } finally {
      loader.dispose();
    }
  });
  transcoding = pixels.then(
    () => undefined,
    () => undefined,
  );
  return pixels;
}

/** Loads a .glb or .gltf level from a URL, bytes or a `File`. Throws a `LevelError` that says what to mend. */
export function loadLevel(source: LevelSource, options?: LoadOptions): Promise<Level> {
  return loadLevelOn(browser, source, options);
}

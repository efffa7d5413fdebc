// `gloam/level` in Node.
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { diskReader } from './disk.js';
import type { Level } from './level.js';
import { relativePathOf, urlOrigin } from './level-files.js';
import { type LevelSource, type LoadOptions, loadLevelOn } from './load.js';
import type { Platform } from './platform.js';

export * from './shared.js';

const node: Platform = {
  loadImageDecoder: async () => (await import('./decode-image-node.js')).nodeImageDecoder,
  originOf(source) {
    const address = String(source);
    if (/^(?:https?|data|blob):/i.test(address)) return urlOrigin(new URL(address), address);
    const path = /^file:/i.test(address) ? fileURLToPath(address) : address;
    return {
      name: path,
      read: diskReader(path),
      besideAdvice: 'Keep that file with the level and name it by its path from there',
      beside: (uri) => diskReader(join(dirname(path), relativePathOf(uri))),
    };
  },
  async addDecoders(loader, extensions) {
    if (extensions.includes('KHR_draco_mesh_compression'))
      loader.setDRACOLoader(await (await import('./draco-node.js')).nodeDracoLoader());
    return [];
  },
};

/**
 * Loads a .glb or .gltf level from a path, a URL or bytes. Only the textures that a reading needs get pixels.
 * Throws a `LevelError` that says what to mend.
 */
export function loadLevel(source: LevelSource, options?: LoadOptions): Promise<Level> {
  return loadLevelOn(node, source, options);
}

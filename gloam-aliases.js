import { fileURLToPath } from 'node:url';

/** The games import Gloam by its public names. Here those lead to its source, as `paths` in tsconfig.json does for Node. */
export function gloamAliases(platform) {
  const entries = {
    '': 'index',
    '/level': `level/${platform}`,
    '/nav': 'nav/index',
    '/react': 'react/index',
    '/render': 'render/index',
    '/webgpu': 'webgpu/index',
    '/editor': 'editor/index',
  };
  return Object.entries(entries).map(([name, file]) => ({
    find: new RegExp(`^gloam${name}$`),
    replacement: fileURLToPath(new URL(`src/${file}.ts`, import.meta.url)),
  }));
}

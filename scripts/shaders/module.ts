import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ShaderLibrary } from '../../src/webgpu/glsl/shader-library.js';
import { Refusal } from './tokens.js';
import { type LibrarySource, translateLibrary } from './translate.js';

/** The lines of the .glsl.ts files under a folder that can have made a line of GLSL. */
function placesOf(text: string, folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.glsl.ts'));
  return files.flatMap((file) =>
    readFileSync(join(folder, file), 'utf8')
      .split('\n')
      .flatMap((line, index) => {
        const pieces = line.trim().split(/\$\{.*?\}/);
        const pattern = pieces.map((piece) => piece.replace(/\W/g, '\\$&')).join('.*');
        const isMatch = pieces.join('') !== '' && new RegExp(`^${pattern}$`).test(text.trim());
        return isMatch ? [`${join(folder, file)}:${index + 1}`] : [];
      }),
  );
}

function translateOrExplain(source: LibrarySource, folder: string): ShaderLibrary {
  try {
    return translateLibrary(source);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line, reason } = error;
    const place = placesOf(line.text, folder).join(' or ') || `Line ${line.number} of the library "${source.name}"`;
    throw new Error(`${place}: ${reason}\n  ${line.text.trim()}`);
  }
}

/**
 * A TypeScript module that exports each library by its name. A definition that several share is written once, and a
 * bundler drops those that no imported library has.
 * @param folder Where to look for a line that is refused.
 */
export function moduleOf(sources: readonly LibrarySource[], folder: string): string {
  const names = new Map<string, string>();
  const nameOf = (json: string): string => names.get(json) ?? (names.set(json, `d${names.size}`).get(json) as string);
  const exports = sources.map((source) => {
    const { name, switches, variants } = translateOrExplain(source, folder);
    const lists = variants.map((variant) => `[${variant.map((definition) => nameOf(JSON.stringify(definition)))}]`);
    return `export const ${name}: ShaderLibrary = { name: '${name}', switches: ${JSON.stringify(switches)}, variants: [${lists}] };`;
  });
  return [
    '// Written by `npm run shaders` from the .glsl.ts files. Edit those.',
    "import type { Definition, ShaderLibrary } from './glsl/shader-library.js';",
    ...[...names].map(([json, name]) => `const ${name}: Definition = ${json};`),
    ...exports,
    '',
  ].join('\n');
}

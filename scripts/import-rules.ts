import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The folders of src/, top row first. Imports run down or along a row, and never in a cycle. */
const ROWS = [
  ['cli', 'editor', 'react', 'review', 'viewer'],
  ['render', 'webgpu'],
  ['picture'],
  ['level', 'nav'],
  ['index.ts'],
  ['runtime'],
  ['toxin', 'bounce', 'pick', 'paint', 'stealth'],
  ['floor'],
  ['meter'],
  ['diffuse'],
  ['light', 'rays'],
  ['scene', 'time', 'options', 'gpu', 'page'],
];
const IMPORT = /(?:\bfrom|\bimport\s*\(?)\s*['"]([^'"]+)['"]/g;
const PRESENTATION = /\/(?:view|shell|input|graphics|sound)\/|^gloam\/(?:render|webgpu|editor)/;
const REACT = /^(?:react(?:-dom)?(?:\/|$)|@react-three\/)/;
const NODE_THREE = /^three\/(?:webgpu|tsl)$/;
const AUTHORING = /^\.\.\/(?:scripts\/authoring|src\/light)\//;

function sourcesIn(root: string, folder: string): string[] {
  const paths = existsSync(join(root, folder))
    ? readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    : [];
  return paths.filter((path) => path.endsWith('.ts')).map((path) => path.replaceAll('\\', '/'));
}

function importsOf(path: string): string[] {
  return [...readFileSync(path, 'utf8').matchAll(IMPORT)].map(([, specifier]) => specifier);
}

/**
 * A game uses Gloam's public names, its own files and the shared ones. Its rules and its level scripts use nothing that draws
 * or sounds. Its level scripts may also use the exporter and the light builders, so nothing else may import them.
 * Nor may anything import its figure scripts.
 * @param used A package's name, or a path from games/.
 */
function gameMayImport(file: string, used: string, isPath: boolean): boolean {
  const [game, layer] = file.split('/');
  const isLevelScript = layer === 'level-scripts';
  if ((isLevelScript || layer === 'rules') && PRESENTATION.test(used)) return false;
  if (!isPath || (isLevelScript && AUTHORING.test(used))) return true;
  const [usedGame, usedLayer] = used.split('/');
  if (usedLayer === 'figure-scripts' && layer !== usedLayer) return false;
  return [game, 'shared'].includes(usedGame) && (isLevelScript || usedLayer !== 'level-scripts');
}

/** A breach that names all that import themselves by any route, or none. */
function cycleBreaches(uses: ReadonlyMap<string, ReadonlySet<string>>): string[] {
  const reaches = (from: string, to: string, seen: Set<string>): boolean =>
    [...(uses.get(from) ?? [])].some((next) => next === to || (!seen.has(next) && reaches(next, to, seen.add(next))));
  const inCycles = [...uses.keys()].filter((each) => reaches(each, each, new Set()));
  return inCycles.length > 0 ? [`These import each other in a cycle: ${inCycles.join(', ')}.`] : [];
}

/** The games' files form no cycle, even through types, which the linter lets pass. */
function gameBreaches(root: string): string[] {
  const breaches: string[] = [];
  const uses = new Map<string, Set<string>>();
  for (const file of sourcesIn(root, 'games').sort()) {
    const usedFiles = new Set<string>();
    uses.set(`games/${file}`, usedFiles);
    for (const specifier of importsOf(join(root, 'games', file))) {
      const isPath = specifier.startsWith('.');
      const used = isPath ? posix.join(posix.dirname(file), specifier) : specifier;
      if (!gameMayImport(file, used, isPath))
        breaches.push(`games/${file} imports ${specifier}, which is not for it to use.`);
      if (isPath) usedFiles.add(`games/${used.replace(/\.js$/, '.ts')}`);
    }
  }
  return [...breaches, ...cycleBreaches(uses)];
}

/** Each breach of the layout among the sources under `root`, in words. */
export function importBreaches(root: string): string[] {
  const files = sourcesIn(root, 'src');
  if (files.length === 0) return ['There are no sources to check.'];
  const breaches = gameBreaches(root);
  const uses = new Map<string, Set<string>>();
  const rowOf = (part: string): number => ROWS.findIndex((row) => row.includes(part));
  for (const file of files) {
    const [part] = file.split('/');
    if (rowOf(part) < 0) breaches.push(`src/${part} has no place in the layout.`);
    for (const specifier of importsOf(join(root, 'src', file))) {
      const [used] = posix.join(posix.dirname(file), specifier).replace(/\.js$/, '.ts').split('/');
      if (part !== 'react' && (REACT.test(specifier) || (specifier.startsWith('.') && used === 'react')))
        breaches.push(`src/${file} imports ${specifier}, but React is optional outside src/react.`);
      if (NODE_THREE.test(specifier) && !['webgpu', 'viewer'].includes(part))
        breaches.push(`src/${file} imports ${specifier}, which only those who draw with WebGPU should get.`);
      if (!specifier.startsWith('.') || used === part) continue;
      if (rowOf(used) < rowOf(part)) breaches.push(`src/${file} imports ${specifier}, which is above it.`);
      if (rowOf(part) === rowOf('render') && rowOf(used) === rowOf(part))
        breaches.push(`src/${file} imports ${specifier}, but neither renderer may bring the other.`);
      uses.set(part, (uses.get(part) ?? new Set<string>()).add(used));
    }
  }
  return [...breaches, ...cycleBreaches(uses)];
}

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The folders of src/, top row first. Imports run down or along a row, and never in a cycle. */
const ROWS = [
  ['cli', 'editor', 'review', 'viewer'],
  ['render'],
  ['level', 'nav'],
  ['index.ts'],
  ['toxin', 'pick', 'paint'],
  ['meter'],
  ['light', 'rays'],
  ['scene', 'time', 'options', 'gpu', 'page'],
];
const IMPORT = /(?:\bfrom|\bimport\s*\(?)\s*['"]([^'"]+)['"]/g;

/** Each breach of the layout among the sources under `root`, in words. */
export function importBreaches(root: string): string[] {
  const files = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.ts'),
  );
  if (files.length === 0) return ['There are no sources to check.'];
  const breaches: string[] = [];
  const uses = new Map<string, Set<string>>();
  const rowOf = (part: string): number => ROWS.findIndex((row) => row.includes(part));
  for (const file of files.map((path) => path.replaceAll('\\', '/'))) {
    const [part] = file.split('/');
    if (rowOf(part) < 0) breaches.push(`src/${part} has no place in the layout.`);
    for (const [, specifier] of readFileSync(join(root, 'src', file), 'utf8').matchAll(IMPORT)) {
      const [used] = posix.join(posix.dirname(file), specifier).replace(/\.js$/, '.ts').split('/');
      if (!specifier.startsWith('.') || used === part) continue;
      if (rowOf(used) < rowOf(part)) breaches.push(`src/${file} imports ${specifier}, which is above it.`);
      uses.set(part, (uses.get(part) ?? new Set<string>()).add(used));
    }
  }
  const reaches = (from: string, to: string, seen: Set<string>): boolean =>
    [...(uses.get(from) ?? [])].some((next) => next === to || (!seen.has(next) && reaches(next, to, seen.add(next))));
  const inCycles = [...uses.keys()].filter((part) => reaches(part, part, new Set()));
  return inCycles.length > 0 ? [...breaches, `These import each other in a cycle: ${inCycles.join(', ')}.`] : breaches;
}

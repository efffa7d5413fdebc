// Whether a level that is dropped on an open one is a new export of it.
import type { Mesh } from 'three';
import type { Level } from '../level/level.js';
import { hasTriangles, worldBoxOf } from '../scene/meshes.js';

type Kinship = 'same' | 'unsure' | 'unrelated';

/** Two exports of a level have more than this share of their names and of their meshes' boxes in common. */
const MIN_SAME_SHARE = 0.5;
/** Any two levels may have a "Sun" or a "Floor". */
const MAX_UNRELATED_SHARE = 0.1;

/** By what they hold. Like levels under different names may be two variants, so those are left to the artist. */
export function kinshipOf(open: Level, dropped: Level): Kinship {
  const [a, b] = [open, dropped].map(contentsOf);
  const shares = [sharedShare(a.names, b.names), sharedShare(a.boxes, b.boxes)];
  // The smaller level may be a blockout of the larger, or one room of it.
  if (shares.every(({ ofSmaller }) => ofSmaller <= MAX_UNRELATED_SHARE)) return 'unrelated';
  const isAlike = shares.every(({ ofLarger }) => ofLarger > MIN_SAME_SHARE);
  return isAlike && stemOf(open.name) === stemOf(dropped.name) ? 'same' : 'unsure';
}

/** Without the number that a browser gives a second download: "level (1).glb", "level(1).glb". */
function stemOf(fileName: string): string {
  return fileName.replace(/ ?(?:\(\d+\))?\.\w+$/, '').toLowerCase();
}

function contentsOf({ origins }: Level): { names: string[]; boxes: string[] } {
  // These are the file's own, whatever has been added or deleted since.
  return {
    names: [...origins.nodes.values()].flatMap(({ was }) => was.node.name ?? []),
    boxes: [...origins.primitives.keys()].filter(hasTriangles).map(boxKeyOf),
  };
}

/** Its box in the world, to the centimetre. */
function boxKeyOf(mesh: Mesh): string {
  const { min, max } = worldBoxOf(mesh);
  return [...min, ...max].map((metres) => Math.round(metres * 100)).join();
}

function sharedShare(a: readonly string[], b: readonly string[]): { ofSmaller: number; ofLarger: number } {
  const [first, second] = [new Set(a), new Set(b)];
  const shared = [...first].filter((key) => second.has(key)).length;
  return {
    ofSmaller: shared / (Math.min(first.size, second.size) || 1),
    ofLarger: shared / (Math.max(first.size, second.size) || 1),
  };
}

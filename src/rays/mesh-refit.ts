import type { BufferGeometry } from 'three';
import { floatsOf } from '../scene/attributes.js';
import { halfArea, refitBranch, skipSubtree, storeSpan } from './bvh.js';
import type { MeshBvh } from './mesh-bvh.js';

/** A tree that has become this many times as costly to search as when it was built is built again. */
const MAX_COST_GROWTH = 1.5;

/** For each edited tree: its nodes' summed area now, and that over its root's when it was built. */
const areas = new WeakMap<MeshBvh, { total: number; builtCost: number }>();

/**
 * A tree fitted to its geometry's triangles as they are now, in a small part of the time that building one takes. It is
 * the same tree if none has moved, and otherwise a copy, as other indices go on using the old one until their own updates.
 * Undefined where a new tree is needed.
 * @param triangleCount How many the tree should hold.
 */
export function refitMeshBvh(old: MeshBvh, geometry: BufferGeometry, triangleCount: number): MeshBvh | undefined {
  const { position } = geometry.attributes;
  if (old.order.length !== triangleCount || position.itemSize !== 3) return undefined;
  const vertices = floatsOf(position);
  const indices = geometry.index?.array;
  let tree = old;
  let isMoved: Uint8Array | undefined;
  let growth = 0;
  for (let at = old.links.length - 8; at >= 0; at -= 8) {
    const isLeaf = old.links[at + 7] > 0;
    const hasMoved = isLeaf
      ? leafDiffers(old, at, vertices, indices)
      : isMoved !== undefined && isMoved[(at >> 3) + 1] + isMoved[skipSubtree(old.links, at + 8) >> 3] > 0;
    if (!hasMoved) continue;
    if (old.slivers !== undefined) return undefined;
    if (isMoved === undefined) {
      const links = old.links.slice();
      tree = { ...old, links, bounds: new Float32Array(links.buffer), corners: old.corners.slice() };
      isMoved = new Uint8Array(links.length >> 3);
    }
    isMoved[at >> 3] = 1;
    if (isLeaf) refitLeaf(tree, at, vertices, indices);
    else refitBranch(tree, at);
    growth += halfArea(tree.bounds, at) - halfArea(old.bounds, at);
  }
  if (tree === old) return old;
  const { total, builtCost } = areas.get(old) ?? areasOf(old);
  areas.set(tree, { total: total + growth, builtCost });
  // A corner that is not finite fails this too.
  const isSound = total + growth <= MAX_COST_GROWTH * builtCost * halfArea(tree.bounds, 0) && growth < 1e60;
  return isSound ? tree : undefined;
}

type Indices = ArrayLike<number> | undefined;

function leafDiffers(
  { links, order, corners }: MeshBvh,
  at: number,
  vertices: Float32Array,
  indices: Indices,
): boolean {
  for (let slot = links[at + 6], end = slot + links[at + 7]; slot < end; slot++) {
    for (let k = 0; k < 3; k++) {
      const from = 3 * (indices ? indices[order[slot] * 3 + k] : order[slot] * 3 + k);
      const to = slot * 9 + k * 3;
      if (
        vertices[from] !== corners[to] ||
        vertices[from + 1] !== corners[to + 1] ||
        vertices[from + 2] !== corners[to + 2]
      )
        return true;
    }
  }
  return false;
}

function refitLeaf(
  { bounds, links, order, corners }: MeshBvh,
  at: number,
  vertices: Float32Array,
  indices: Indices,
): void {
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let slot = links[at + 6], end = slot + links[at + 7]; slot < end; slot++) {
      for (let k = 0; k < 3; k++) {
        const value = vertices[3 * (indices ? indices[order[slot] * 3 + k] : order[slot] * 3 + k) + axis];
        corners[slot * 9 + k * 3 + axis] = value;
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
    }
    storeSpan(bounds, at + axis, low, high);
  }
}

function areasOf({ bounds }: MeshBvh): { total: number; builtCost: number } {
  let total = 0;
  for (let at = 0; at < bounds.length; at += 8) total += halfArea(bounds, at);
  return { total, builtCost: total / halfArea(bounds, 0) };
}

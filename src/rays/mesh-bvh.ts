import type { BufferGeometry } from 'three';
import { floatsOf } from '../scene/attributes.js';
import { GeometryStamp } from '../scene/geometry-stamp.js';
import type { Work } from '../scene/work.js';
import { type Bvh, buildBvh, forEachNear, storeSpan } from './bvh.js';
import { refitMeshBvh } from './mesh-refit.js';
import { buildSliverBvhs, type SliverBvh } from './sliver-bvh.js';

/** A geometry's triangles in its own space. `order` gives each one's number in the geometry. */
export interface MeshBvh extends Bvh {
  /** Nine numbers a triangle, in the leaves' order. */
  readonly corners: Float32Array;
  /** Tighter trees for rays, in a mesh that is crowded with slivers. */
  readonly slivers: readonly SliverBvh[] | undefined;
}

const LEAF_TRIANGLES = 4;
const TRIANGLES_BETWEEN_YIELDS = 20_000;

/** @param spans Pairs of first and last-plus-one index (or vertex, with no index). */
export type BvhSource = (geometry: BufferGeometry, spans: readonly number[]) => Work<MeshBvh>;

/** A segment or a shaft. */
interface Region<Kind> {
  touches(boxes: Float32Array, at: number): boolean;
  transform(source: Kind, matrices: Float64Array, at: number): unknown;
}

/**
 * Visits the slot of each triangle that may touch a region in the mesh's space. A sliver may be visited many times.
 * @param scratch Another region of the same kind, which is overwritten.
 */
export function forEachSlotNear<Kind extends Region<Kind>>(
  tree: MeshBvh,
  region: Kind,
  scratch: Kind,
  visit: (slot: number) => void,
): void {
  const { slivers } = tree;
  if (slivers === undefined) forEachNear(tree, region, visit);
  for (let i = 0; slivers !== undefined && i < slivers.length; i++) {
    scratch.transform(region, slivers[i].frame, 0);
    forEachNear(slivers[i], scratch, visit, slivers[i].order);
  }
}

type Trees = Map<string, MeshBvh>;

/**
 * Each tree is built once, shared by all who ask, and freed with its geometry.
 * @param build Is given the tree that it made before the geometry's last edit, if there is one.
 */
function shared(
  build: (geometry: BufferGeometry, spans: readonly number[], old?: MeshBvh) => Work<MeshBvh>,
): BvhSource {
  const cache = new WeakMap<BufferGeometry, { stamp: GeometryStamp; trees: Trees; oldTrees: Trees }>();
  return function* (geometry, spans) {
    const entry = cache.get(geometry) ?? { stamp: new GeometryStamp(), trees: new Map(), oldTrees: new Map() };
    cache.set(geometry, entry);
    // A draw range that grows tick by tick must not leave a tree behind for each step.
    const mostTrees = 4 + (geometry.getAttribute('position').count >> 5);
    if (entry.stamp.refresh(geometry)) [entry.oldTrees, entry.trees] = [entry.trees, new Map()];
    else if (entry.trees.size > mostTrees) entry.trees = new Map();
    const { trees, oldTrees } = entry;
    const key = spans.join();
    const tree = trees.get(key) ?? (yield* build(geometry, spans, oldTrees.get(key)));
    trees.set(key, tree);
    oldTrees.delete(key);
    return tree;
  };
}

export const meshBvhOf: BvhSource = shared(function* (geometry, spans, old) {
  let triangleCount = 0;
  for (let span = 0; span < spans.length; span += 2) triangleCount += Math.floor((spans[span + 1] - spans[span]) / 3);
  return (old && refitMeshBvh(old, geometry, triangleCount)) ?? (yield* buildMeshBvh(geometry, spans));
});

/** A tree of one box and no triangles, for those who follow where meshes are but cast no rays. */
export const meshBoxOf: BvhSource = shared(function* (geometry, spans) {
  const box = boxOf(geometry, spans);
  return {
    ...(yield* buildBvh(box, new Int32Array(box[0] <= box[3] ? 1 : 0), 1)),
    corners: new Float32Array(0),
    slivers: undefined,
  };
});

function boxOf({ index, attributes: { position } }: BufferGeometry, spans: readonly number[]): Float32Array {
  const [vertices, indices, { itemSize }] = [floatsOf(position), index?.array, position];
  const box = Float32Array.of(Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity);
  for (let span = 0; span < spans.length; span += 2) {
    for (let i = spans[span]; i < spans[span + 1]; i++) {
      const at = (indices ? indices[i] : i) * itemSize;
      const x = vertices[at];
      const y = vertices[at + 1];
      const z = itemSize > 2 ? vertices[at + 2] : 0;
      if (!Number.isFinite(x + y + z)) continue;
      if (x < box[0]) box[0] = x;
      if (y < box[1]) box[1] = y;
      if (z < box[2]) box[2] = z;
      if (x > box[3]) box[3] = x;
      if (y > box[4]) box[4] = y;
      if (z > box[5]) box[5] = z;
    }
  }
  return box;
}

function* buildMeshBvh(geometry: BufferGeometry, spans: readonly number[]): Work<MeshBvh> {
  const firstIndices: number[] = [];
  for (let span = 0; span < spans.length; span += 2) {
    for (let first = spans[span]; first + 3 <= spans[span + 1]; first += 3) firstIndices.push(first);
  }
  const unsorted = new Float32Array(firstIndices.length * 9);
  const boxes = new Float32Array(firstIndices.length * 6);
  const usable = new Int32Array(firstIndices.length);
  let usableCount = 0;
  for (let i = 0; i < firstIndices.length; i++) {
    if (readTriangle(geometry, firstIndices[i], unsorted, boxes, i)) usable[usableCount++] = i;
    if (i % TRIANGLES_BETWEEN_YIELDS === TRIANGLES_BETWEEN_YIELDS - 1) yield;
  }
  const { bounds, links, order } = yield* buildBvh(boxes, usable.slice(0, usableCount), LEAF_TRIANGLES);
  const corners = new Float32Array(order.length * 9);
  for (let i = 0; i < order.length; i++) {
    for (let k = 0; k < 9; k++) corners[i * 9 + k] = unsorted[order[i] * 9 + k];
    order[i] = firstIndices[order[i]] / 3;
  }
  return { bounds, links, order, corners, slivers: yield* buildSliverBvhs({ bounds, links, order }, corners) };
}

/** Returns false for a triangle with a corner that is not finite, which no renderer draws. */
function readTriangle(
  geometry: BufferGeometry,
  first: number,
  corners: Float32Array,
  boxes: Float32Array,
  slot: number,
): boolean {
  const { position } = geometry.attributes;
  const at = slot * 9;
  for (let corner = 0; corner < 3; corner++) {
    const vertex = geometry.index ? geometry.index.getX(first + corner) : first + corner;
    corners[at + corner * 3] = position.getX(vertex);
    corners[at + corner * 3 + 1] = position.getY(vertex);
    corners[at + corner * 3 + 2] = position.itemSize > 2 ? position.getZ(vertex) : 0;
  }
  for (let k = 0; k < 3; k++) {
    const low = Math.min(corners[at + k], corners[at + k + 3], corners[at + k + 6]);
    const high = Math.max(corners[at + k], corners[at + k + 3], corners[at + k + 6]);
    if (!(high - low < 1e30)) return false;
    storeSpan(boxes, slot * 6 + k, low, high);
  }
  return true;
}

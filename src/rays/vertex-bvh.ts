import type { BufferGeometry } from 'three';
import { GeometryStamp } from '../scene/geometry-stamp.js';
import { finishNow } from '../scene/work.js';
import { type Bvh, buildBvh, storeSpan } from './bvh.js';

const LEAF_VERTICES = 16;
const cache = new WeakMap<BufferGeometry, { stamp: GeometryStamp; tree?: Bvh }>();

/** A geometry's vertices in its own space. It is built once, and again when they move. */
export function vertexBvhOf(geometry: BufferGeometry): Bvh {
  const entry = cache.get(geometry) ?? { stamp: new GeometryStamp() };
  cache.set(geometry, entry);
  if (!entry.stamp.refresh(geometry) && entry.tree) return entry.tree;
  const { position } = geometry.attributes;
  const boxes = new Float32Array(position.count * 6);
  const usable: number[] = [];
  for (let vertex = 0; vertex < position.count; vertex++) {
    for (let k = 0; k < 3; k++) {
      const metres = position.getComponent(vertex, k);
      storeSpan(boxes, vertex * 6 + k, metres, metres);
    }
    if (Number.isFinite(boxes[vertex * 6] + boxes[vertex * 6 + 1] + boxes[vertex * 6 + 2])) usable.push(vertex);
  }
  entry.tree = finishNow(buildBvh(boxes, Int32Array.from(usable), LEAF_VERTICES));
  return entry.tree;
}

// Small changes to a BVH whose leaves hold one item each, at far less than the cost of building it again.
import { type Bvh, halfArea, refitBranch, skipSubtree } from './bvh.js';

const joined = new Float32Array(6);

/** Half the area of the box around a node and an item. */
export function joinedArea(bounds: Float32Array, at: number, boxes: Float32Array, id: number): number {
  for (let k = 0; k < 3; k++) {
    joined[k] = Math.min(bounds[at + k], boxes[id * 6 + k]);
    joined[k + 3] = Math.max(bounds[at + k + 3], boxes[id * 6 + k + 3]);
  }
  return halfArea(joined, 0);
}

/** Fits one leaf to its item's box, and the branches above it to that. */
export function refitLeaf(tree: Bvh, leaf: number, boxes: Float32Array, at = 0): void {
  const { bounds, links, order } = tree;
  if (at === leaf) {
    for (let k = 0; k < 6; k++) bounds[at + k] = boxes[order[links[at + 6]] * 6 + k];
    return;
  }
  const second = skipSubtree(links, at + 8);
  refitLeaf(tree, leaf, boxes, leaf < second ? at + 8 : second);
  refitBranch(tree, at);
}

/** A copy of a tree that is not empty, with one more item beside the leaf that suits it best. */
export function withLeaf(old: Bvh, boxes: Float32Array, id: number): Bvh {
  const growthOf = (at: number): number => joinedArea(old.bounds, at, boxes, id) - halfArea(old.bounds, at);
  let sibling = 0;
  while (old.links[sibling + 7] === 0) {
    const second = skipSubtree(old.links, sibling + 8);
    sibling = growthOf(sibling + 8) <= growthOf(second) ? sibling + 8 : second;
  }
  const links = new Int32Array(old.links.length + 16);
  const order = new Int32Array(old.order.length + 1);
  links.set(old.links);
  links.copyWithin(sibling + 16, sibling);
  for (let at = 0; at < links.length; at += 8) if (links[at + 7] === 0 && links[at + 6] > sibling) links[at + 6] += 16;
  links[sibling + 6] = sibling + 24;
  links[sibling + 7] = 0;
  links[sibling + 14] = old.order.length;
  links[sibling + 15] = 1;
  order.set(old.order);
  order[old.order.length] = id;
  const tree = { bounds: new Float32Array(links.buffer), links, order };
  refitLeaf(tree, sibling + 8, boxes);
  return tree;
}

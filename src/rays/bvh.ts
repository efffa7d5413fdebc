import { emptyBox } from '../scene/affine.js';
import type { Work } from '../scene/work.js';

/**
 * A bounding volume hierarchy over boxes, flat in depth-first order. A node is eight words: its box (min xyz, max xyz)
 * in `bounds`, then two `links`. A branch has the word to skip to when it is missed, and 0. A leaf has the position
 * of its first item in `order`, and its item count. So a search needs no stack.
 */
export interface Bvh {
  readonly bounds: Float32Array;
  readonly links: Int32Array;
  readonly order: Int32Array;
}

const MAX_BINS = 16;
const ITEMS_BETWEEN_YIELDS = 40_000;

/**
 * Splits by the binned surface area heuristic (SAH) until no leaf holds more than `leafSize` items.
 * @param boxes Six numbers for each item id.
 * @param order The ids to hold. The tree keeps and rearranges this array.
 */
export function* buildBvh(
  boxes: Float32Array,
  order: Int32Array,
  leafSize: number,
  itemsBetweenYields = ITEMS_BETWEEN_YIELDS,
): Work<Bvh> {
  const nodes = new Int32Array(Math.max(0, order.length * 2 - 1) * 2);
  const pending = order.length > 0 ? [0, order.length] : [];
  let nodeCount = 0;
  let itemsSinceYield = 0;
  while (pending.length > 0) {
    const end = pending.pop() as number;
    const start = pending.pop() as number;
    if (end - start <= leafSize) {
      nodes[nodeCount * 2] = start;
      nodes[nodeCount * 2 + 1] = end - start;
    } else {
      const middle = split(boxes, order, start, end);
      pending.push(middle, end, start, middle);
      itemsSinceYield += end - start + MAX_BINS;
    }
    nodeCount++;
    if (itemsSinceYield > itemsBetweenYields) {
      itemsSinceYield = 0;
      yield;
    }
  }
  const tree = link(nodes, nodeCount, order);
  refitBvh(tree, boxes);
  return tree;
}

function link(nodes: Int32Array, nodeCount: number, order: Int32Array): Bvh {
  const bounds = new Float32Array(nodeCount * 8);
  const links = new Int32Array(bounds.buffer);
  for (let node = nodeCount - 1; node >= 0; node--) {
    const at = node * 8;
    const count = nodes[node * 2 + 1];
    links[at + 6] = count > 0 ? nodes[node * 2] : skipSubtree(links, skipSubtree(links, at + 8));
    links[at + 7] = count;
  }
  return { bounds, links, order };
}

/** The node that follows this one's whole subtree. */
export function skipSubtree(links: Int32Array, at: number): number {
  return links[at + 7] > 0 ? at + 8 : links[at + 6];
}

/** Visits each item in the leaves that a region touches: its place in `order`, or what `names` holds there. */
export function forEachNear(
  { bounds, links }: Bvh,
  region: { touches(boxes: Float32Array, at: number): boolean },
  visit: (place: number) => void,
  names?: Int32Array,
): void {
  for (let at = 0; at < links.length; ) {
    const touches = region.touches(bounds, at);
    for (let i = 0; touches && i < links[at + 7]; i++) visit(names ? names[links[at + 6] + i] : links[at + 6] + i);
    at = touches ? at + 8 : skipSubtree(links, at);
  }
}

/** Fits every node to its items' boxes as they are now. Returns the nodes' summed area, which a search's cost follows. */
export function refitBvh(tree: Bvh, boxes: Float32Array): number {
  const { bounds, links, order } = tree;
  let totalArea = 0;
  for (let at = links.length - 8; at >= 0; at -= 8) {
    const count = links[at + 7];
    if (count === 0) refitBranch(tree, at);
    else emptyBox(bounds, at);
    for (let i = 0; i < count; i++) grow(bounds, at, boxes, order[links[at + 6] + i] * 6);
    totalArea += halfArea(bounds, at);
  }
  return totalArea;
}

/** Fits a branch to its two children. */
export function refitBranch({ bounds, links }: Bvh, at: number): void {
  emptyBox(bounds, at);
  grow(bounds, at, bounds, at + 8);
  grow(bounds, at, bounds, skipSubtree(links, at + 8));
}

const binBoxes = new Float32Array(MAX_BINS * 6);
const binCounts = new Int32Array(MAX_BINS);
const costsAbove = new Float64Array(MAX_BINS);
const sweep = new Float32Array(6);

/** Rearranges a run of items into two groups, and returns where the second starts. */
function split(boxes: Float32Array, order: Int32Array, start: number, end: number): number {
  const bins = Math.min(MAX_BINS, end - start);
  let [bestCost, bestAxis, bestBin, bestLow, bestScale] = [Infinity, -1, 0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = start; i < end; i++) {
      const centre = doubledCentre(boxes, order[i], axis);
      if (centre < low) low = centre;
      if (centre > high) high = centre;
    }
    if (!(high > low)) continue;
    const scale = (bins - 0.001) / (high - low);
    for (let bin = 0; bin < bins; bin++) {
      binCounts[bin] = 0;
      emptyBox(binBoxes, bin * 6);
    }
    for (let i = start; i < end; i++) {
      const bin = ((doubledCentre(boxes, order[i], axis) - low) * scale) | 0;
      binCounts[bin]++;
      grow(binBoxes, bin * 6, boxes, order[i] * 6);
    }
    emptyBox(sweep, 0);
    for (let bin = bins - 1, count = 0; bin > 0; bin--) {
      count += binCounts[bin];
      grow(sweep, 0, binBoxes, bin * 6);
      costsAbove[bin] = count * halfArea(sweep, 0);
    }
    emptyBox(sweep, 0);
    for (let bin = 1, count = 0; bin < bins; bin++) {
      count += binCounts[bin - 1];
      grow(sweep, 0, binBoxes, (bin - 1) * 6);
      const cost = count * halfArea(sweep, 0) + costsAbove[bin];
      if (cost < bestCost) {
        bestCost = cost;
        bestAxis = axis;
        bestBin = bin;
        bestLow = low;
        bestScale = scale;
      }
    }
  }
  if (bestAxis < 0) return (start + end) >>> 1;

  let middle = start;
  for (let i = start; i < end; i++) {
    const item = order[i];
    if ((doubledCentre(boxes, item, bestAxis) - bestLow) * bestScale >= bestBin) continue;
    order[i] = order[middle];
    order[middle++] = item;
  }
  return middle;
}

function doubledCentre(boxes: Float32Array, item: number, axis: number): number {
  return boxes[item * 6 + axis] + boxes[item * 6 + axis + 3];
}

function grow(box: Float32Array, at: number, other: Float32Array, from: number): void {
  for (let k = 0; k < 3; k++) {
    box[at + k] = Math.min(box[at + k], other[from + k]);
    box[at + k + 3] = Math.max(box[at + k + 3], other[from + k + 3]);
  }
}

export function halfArea(box: Float32Array, at: number): number {
  const x = box[at + 3] - box[at];
  const y = box[at + 4] - box[at + 1];
  const z = box[at + 5] - box[at + 2];
  return x * y + y * z + z * x;
}

/** Stores one axis of a box, widened so that rounding can never cut off what it holds. */
export function storeSpan(boxes: Float32Array, at: number, low: number, high: number): void {
  const margin = Math.max(Math.abs(low), Math.abs(high)) * 2 ** -22 + 1e-9;
  boxes[at] = low - margin;
  boxes[at + 3] = high + margin;
}

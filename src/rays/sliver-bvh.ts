// Long thin triangles that lie diagonally have huge, empty boxes, so a ray through a heap of them must try them all.
import { Matrix3, Vector3 } from 'three';
import { emptyBox } from '../scene/affine.js';
import type { Work } from '../scene/work.js';
import { type Bvh, buildBvh, halfArea, skipSubtree, storeSpan } from './bvh.js';

/**
 * A tree with tight boxes over those of a mesh's triangles that lie the same way. It is turned to lie along them, and
 * holds them in slices (early split clipping). `order` gives each slice's slot in the mesh's own tree.
 */
export interface SliverBvh extends Bvh {
  /** From the mesh's space to this tree's: a rotation, as three rows of four. */
  readonly frame: Float64Array;
  /** The axis that each slice is cut along. */
  readonly axes: Uint8Array;
  /** Two numbers for each slice. A crossing is its own from the first, up to but not at the second. */
  readonly cuts: Float32Array;
}

/** A mesh gets such trees if, somewhere in it, a ray enters this many boxes in vain. */
const MIN_CROWDING = 24;
/** Slicing aims to bring that down to this. */
const WANTED_CROWDING = 3;
/** The bounds on memory: slices for each triangle, and slices in all beyond one for each. */
const [MAX_SLICES, MAX_EXTRA_SLICES] = [64, 1 << 18];
/** A box may be this many times its triangle's projections before the rest counts as wasted. */
const FAIR_AREA = 4;
/** Slivers are halved by direction at most this many times, while a half has this many. */
const [MAX_HALVINGS, MIN_BUNDLE] = [3, 128];
const LEAF_SLICES = 4;
const ITEMS_BETWEEN_YIELDS = 20_000;
const IDENTITY = Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);

/** Triangles that share a frame, and what each wastes in it. */
interface Bundle {
  readonly frame: Float64Array;
  readonly slots: Int32Array;
  readonly wastes: Float32Array;
  readonly waste: number;
}

const [points, box] = [new Float64Array(9), new Float32Array(6)];

/** Trees that hold each triangle once between them. Undefined for a mesh whose own tree serves, as nearly all do. */
export function* buildSliverBvhs(tree: Bvh, corners: Float32Array): Work<SliverBvh[] | undefined> {
  if (tree.order.length < MIN_CROWDING) return undefined;
  const all = yield* bundleOf(
    corners,
    IDENTITY,
    tree.order.map((_, slot) => slot),
  );
  const crowding = crowdingOf(tree, all.wastes);
  if (crowding < MIN_CROWDING) return undefined;
  const wantedWaste = (all.waste * WANTED_CROWDING) / crowding;
  const wasteful = yield* bundleOf(
    corners,
    IDENTITY,
    all.slots.filter((slot) => all.wastes[slot] > 0),
  );
  const bundles = yield* sortByDirection(corners, wasteful, wantedWaste, MAX_HALVINGS);
  bundles.push(
    yield* bundleOf(
      corners,
      IDENTITY,
      all.slots.filter((slot) => all.wastes[slot] === 0),
    ),
  );
  // Cutting in n divides a waste by n, so for a given total the counts are best in step with the wastes' roots.
  const rootSum = bundles.reduce((sum, { wastes }) => sum + sumOf(wastes.map(Math.sqrt)), 0);
  const slicesPerRoot = rootSum > 0 ? Math.min(rootSum / wantedWaste, MAX_EXTRA_SLICES / rootSum) : 0;
  const trees: SliverBvh[] = [];
  for (const bundle of bundles) if (bundle.slots.length > 0) trees.push(yield* slice(corners, bundle, slicesPerRoot));
  return trees;
}

/** Turns a bundle to lie along its slivers, and halves it by direction for as long as that saves much. */
function* sortByDirection(
  corners: Float32Array,
  bundle: Bundle,
  wantedWaste: number,
  halvings: number,
): Work<Bundle[]> {
  const directions = Array.from(bundle.slots, (slot) => directionOf(corners, slot));
  const along = mainAxisOf(directions, bundle.wastes);
  const turned = yield* bundleOf(corners, frameAlong(along), bundle.slots);
  const whole = turned.waste < bundle.waste ? turned : bundle;
  if (halvings === 0 || whole.waste <= wantedWaste || bundle.slots.length < 2 * MIN_BUNDLE) return [whole];
  for (const direction of directions) direction.multiplyScalar(direction.dot(along) < 0 ? -1 : 1).projectOnPlane(along);
  const across = mainAxisOf(directions, bundle.wastes);
  const halves: Bundle[] = [];
  for (const isAhead of [false, true]) {
    const slots = bundle.slots.filter((_, i) => directions[i].dot(across) > 0 === isAhead);
    if (slots.length === 0) return [whole];
    halves.push(
      ...(yield* sortByDirection(corners, yield* bundleOf(corners, IDENTITY, slots), wantedWaste / 2, halvings - 1)),
    );
  }
  return halves.reduce((sum, { waste }) => sum + waste, 0) < 0.75 * whole.waste ? halves : [whole];
}

/** Sets `points` and `box` to a triangle in a frame. */
function load(frame: Float64Array, corners: Float32Array, slot: number): void {
  for (let k = 0; k < 3; k++) {
    for (let i = 0, at = slot * 9; i < 9; i += 3, at += 3)
      points[i + k] =
        frame[4 * k] * corners[at] + frame[4 * k + 1] * corners[at + 1] + frame[4 * k + 2] * corners[at + 2];
    box[k] = Math.min(points[k], points[k + 3], points[k + 6]);
    box[k + 3] = Math.max(points[k], points[k + 3], points[k + 6]);
  }
}

function* bundleOf(corners: Float32Array, frame: Float64Array, slots: Int32Array): Work<Bundle> {
  const wastes = new Float32Array(slots.length);
  for (let i = 0; i < slots.length; i++) {
    wastes[i] = wasteOf(frame, corners, slots[i]);
    if (i % ITEMS_BETWEEN_YIELDS === ITEMS_BETWEEN_YIELDS - 1) yield;
  }
  return { frame, slots, wastes, waste: sumOf(wastes) };
}

/** The area of a triangle's box that the triangle does not account for. A ray's chance of entering in vain follows it. */
function wasteOf(frame: Float64Array, corners: Float32Array, slot: number): number {
  load(frame, corners, slot);
  let projected = 0;
  for (let i = 0, j = 2; i < 3; j = i++) {
    const cross =
      (points[3 + i] - points[i]) * (points[6 + j] - points[j]) -
      (points[3 + j] - points[j]) * (points[6 + i] - points[i]);
    projected += Math.abs(cross) / 2;
  }
  return Math.min(Math.max(0, halfArea(box, 0) - FAIR_AREA * projected), 1e30);
}

function sumOf(numbers: Float32Array): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** How many boxes a ray enters in vain, on average, in the subtree where that is most. */
function crowdingOf({ bounds, links }: Bvh, wastes: Float32Array): number {
  const sums = new Float64Array(links.length / 8);
  let crowding = 0;
  for (let at = links.length - 8; at >= 0; at -= 8) {
    let sum = links[at + 7] > 0 ? 0 : sums[at / 8 + 1] + sums[skipSubtree(links, at + 8) / 8];
    for (let i = 0; i < links[at + 7]; i++) sum += wastes[links[at + 6] + i];
    sums[at / 8] = sum;
    if (sum > 0) crowding = Math.max(crowding, sum / halfArea(bounds, at));
  }
  return crowding;
}

/** Along a triangle's longest edge. */
function directionOf(corners: Float32Array, slot: number): Vector3 {
  const [a, b, c] = [0, 3, 6].map((corner) => new Vector3().fromArray(corners, slot * 9 + corner));
  const edges = [b.clone().sub(a), c.clone().sub(b), a.sub(c)];
  return edges.reduce((longest, edge) => (edge.lengthSq() > longest.lengthSq() ? edge : longest)).normalize();
}

/** The line that weighted vectors lie nearest to, by power iteration from the weightiest. */
function mainAxisOf(vectors: readonly Vector3[], weights: Float32Array): Vector3 {
  const [tensor, axis] = [new Matrix3().multiplyScalar(0), new Vector3(1, 0, 0)];
  let maxWeight = 0;
  for (const [at, vector] of vectors.entries()) {
    for (let i = 0; i < 9; i++)
      tensor.elements[i] += weights[at] * vector.getComponent(i % 3) * vector.getComponent(Math.floor(i / 3));
    if (weights[at] * vector.lengthSq() <= maxWeight) continue;
    maxWeight = weights[at] * vector.lengthSq();
    axis.copy(vector);
  }
  for (let i = 0; i < 32 && maxWeight > 0; i++) axis.applyMatrix3(tensor).normalize();
  return axis;
}

function frameAlong(along: Vector3): Float64Array {
  const across = (Math.abs(along.y) < 0.9 ? new Vector3(0, 1, 0) : new Vector3(1, 0, 0)).cross(along).normalize();
  return Float64Array.of(...along, 0, ...across, 0, ...along.clone().cross(across), 0);
}

function* slice(corners: Float32Array, bundle: Bundle, slicesPerRoot: number): Work<SliverBvh> {
  const { frame, wastes } = bundle;
  const counts = Uint8Array.from(wastes, (waste) => Math.min(MAX_SLICES, 1 + Math.sqrt(waste) * slicesPerRoot));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const [boxes, cuts] = [new Float32Array(total * 6), new Float32Array(total * 2)];
  const [slots, axes] = [new Int32Array(total), new Uint8Array(total)];
  for (let at = 0, id = 0; at < counts.length; at++) {
    const slot = bundle.slots[at];
    load(frame, corners, slot);
    let axis = 0;
    for (let k = 1; k < 3; k++) if (box[k + 3] - box[k] > box[axis + 3] - box[axis]) axis = k;
    const step = (box[axis + 3] - box[axis]) / counts[at];
    for (let i = 0; i < counts[at]; i++, id++) {
      slots[id] = slot;
      axes[id] = axis;
      cuts[2 * id] = i === 0 ? -Infinity : cuts[2 * id - 1];
      cuts[2 * id + 1] = i === counts[at] - 1 ? Infinity : box[axis] + (i + 1) * step;
      boundSlice(axis, cuts[2 * id], cuts[2 * id + 1], boxes, id * 6);
      if (id % ITEMS_BETWEEN_YIELDS === ITEMS_BETWEEN_YIELDS - 1) yield;
    }
  }
  // Rounding can leave a slice of a tiny triangle with nothing in it.
  const ids = slots.map((_, id) => id).filter((id) => boxes[id * 6] <= boxes[id * 6 + 3]);
  const { bounds, links, order } = yield* buildBvh(boxes, ids, LEAF_SLICES);
  const sortedCuts = new Float32Array(order.length * 2).map((_, i) => cuts[2 * order[i >> 1] + (i & 1)]);
  const sortedAxes = new Uint8Array(order.length).map((_, i) => axes[order[i]]);
  return { bounds, links, order: order.map((id) => slots[id]), frame, axes: sortedAxes, cuts: sortedCuts };
}

const clipped = new Float64Array(6);

/** Stores the box around what lies of `points`' triangle between two planes across an axis. */
function boundSlice(axis: number, low: number, high: number, boxes: Float32Array, at: number): void {
  emptyBox(clipped, 0);
  for (let a = 0, b = 6; a < 9; b = a, a += 3) {
    const [start, end] = [points[a + axis], points[b + axis]];
    if (Math.max(start, end) < low || Math.min(start, end) > high) continue;
    const enter = start === end ? 0 : (Math.min(Math.max(start, low), high) - start) / (end - start);
    const leave = start === end ? 1 : (Math.min(Math.max(end, low), high) - start) / (end - start);
    for (let k = 0; k < 3; k++) {
      const travel = points[b + k] - points[a + k];
      clipped[k] = Math.min(clipped[k], points[a + k] + enter * travel, points[a + k] + leave * travel);
      clipped[k + 3] = Math.max(clipped[k + 3], points[a + k] + enter * travel, points[a + k] + leave * travel);
    }
  }
  for (let k = 0; k < 3; k++) storeSpan(boxes, at + k, clipped[k], clipped[k + 3]);
}

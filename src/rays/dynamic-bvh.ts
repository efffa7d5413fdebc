import { Box3 } from 'three';
import { finishNow, type Work } from '../scene/work.js';
import { type Bvh, buildBvh, halfArea, refitBvh, skipSubtree, storeSpan } from './bvh.js';
import { joinedArea, refitLeaf, withLeaf } from './bvh-edits.js';
import { Shaft } from './shaft.js';

/** One update's share of a rebuild, in boxes sorted: about a third of a millisecond. */
const SLICE_ITEMS = 4000;
/** However large the settled tree, this many resting boxes are worth refitting it for, and this many rebuilding it. */
const [MAX_RESTED_FOR_REFIT, MAX_RESTED_FOR_REBUILD] = [256, 1024];
/** A box goes back to its old leaf if the box around both has no more than this many times its area. */
const MAX_REFIT_GROWTH = 16;
/** So many arrivals are put into the recent tree as it is. For more it is built again. */
const MAX_INSERTIONS = 8;

const region = new Shaft();

function bvhOver(boxes: Float32Array, ids: Iterable<number>): Bvh {
  return finishNow(buildBvh(boxes, Int32Array.from(ids), 1));
}

/** A copy of a typed array with room for `length` numbers. */
export function enlarged<Numbers extends Float32Array | Float64Array | Int32Array | Uint8Array>(
  numbers: Numbers,
  length: number,
): Numbers {
  const copy = new (numbers.constructor as new (length: number) => Numbers)(length);
  copy.set(numbers);
  return copy;
}

/**
 * Boxes that come, go and move. Most of a level never does, so there are two trees: a large one of settled boxes,
 * which seldom changes and whose search results may be cached, and a small one of those that changed since.
 * The large one is rebuilt over many updates, and serves meanwhile as it was.
 */
export class DynamicBvh {
  /** Six numbers for each id. */
  boxes = new Float32Array(16 * 6);
  /** 1 where the settled tree's entry for an id still holds. */
  isSettled = new Uint8Array(16);
  settled = bvhOver(this.boxes, []);
  recent = bvhOver(this.boxes, []);
  /** Rises whenever `settled` is replaced. Only then does any `isSettled` become 1. */
  rebuildCount = 0;
  /** Where `search` puts its ids. */
  found = new Int32Array(16);

  /** Told of an id just before its box moves or goes, and again just after it has moved or come. */
  readonly listeners = new Set<(id: number) => void>();

  private readonly lastMoves = new Map<number, number>();
  private readonly freeIds: number[] = [];
  private idCount = 0;
  private updates = 0;
  private lastChange = 0;
  /** Leaves of the settled tree that no longer hold, or that have been refitted. */
  private wornCount = 0;
  private arrivals = 0;
  /** For each id, where its leaf is in the settled tree, or -1. */
  private leaves = new Int32Array(0);
  private rebuild: Work<void> | undefined = undefined;
  /** 1 for an id that the rebuild holds, and that has not changed since it began. */
  private isRebuilding = new Uint8Array(0);
  private readonly newlyRecent: number[] = [];
  private hasRecentLostIds = false;
  private hasRecentMoved = false;
  private recentAreaWhenBuilt = 0;

  /** @param restUpdates Updates without moving, after which a box counts as at rest. */
  constructor(private readonly restUpdates = 30) {}

  get capacity(): number {
    return this.isSettled.length;
  }

  add(): number {
    const id = this.freeIds.pop() ?? this.idCount++;
    if (id === this.capacity) {
      this.boxes = enlarged(this.boxes, id * 12);
      this.isSettled = enlarged(this.isSettled, id * 2);
      this.found = new Int32Array(id * 2);
    }
    this.arrivals++;
    return id;
  }

  boxOf(id: number): Box3 {
    return new Box3().setFromArray(this.boxes.subarray(id * 6, id * 6 + 6));
  }

  /** Gives an id its box, or another one. */
  move(id: number, { min, max }: Box3): void {
    this.unsettle(id);
    storeSpan(this.boxes, id * 6, min.x, max.x);
    storeSpan(this.boxes, id * 6 + 1, min.y, max.y);
    storeSpan(this.boxes, id * 6 + 2, min.z, max.z);
    this.touch(id);
    if (this.lastMoves.has(id)) this.hasRecentMoved = true;
    else this.newlyRecent.push(id);
    this.lastMoves.set(id, this.updates);
  }

  /** Tells the listeners of a change that leaves the box where it is. */
  touch(id: number): void {
    for (const listener of this.listeners) listener(id);
  }

  remove(id: number): void {
    this.unsettle(id);
    if (this.lastMoves.delete(id)) this.hasRecentLostIds = true;
    this.freeIds.push(id);
  }

  /** Makes searches see the changes since the last call. Call it once a tick. */
  commit(): void {
    const size = this.settled.order.length;
    // A level or a room that has just arrived is taken to be at rest.
    if (this.arrivals > (this.rebuildCount === 0 ? 0 : size + 64)) {
      this.rebuild = undefined;
      finishNow(this.settle(this.updates));
    } else if (this.arrivals > size / 16 + 64) this.rebuild ??= this.settle(this.updates);
    else if (this.rebuild === undefined && this.updates - this.lastChange <= this.restUpdates) this.tidy();
    if (this.rebuild?.next().done) this.rebuild = undefined;
    if (this.lastChange === this.updates || this.hasRecentLostIds) this.refreshRecent();
    this.arrivals = 0;
    this.updates++;
  }

  /**
   * Appends to `found`, from position `count`, the ids in one of the two trees whose boxes touch the shaft.
   * Returns the new count, and stops as soon as that passes `most`.
   */
  search(tree: Bvh, shaft: Shaft, count: number, most = 0x3fffffff): number {
    const { bounds, links, order } = tree;
    for (let at = 0; at < links.length && count <= most; ) {
      if (!shaft.touches(bounds, at)) {
        at = skipSubtree(links, at);
        continue;
      }
      if (links[at + 7] > 0) {
        const id = order[links[at + 6]];
        if (tree === this.recent || this.isSettled[id] === 1) this.found[count++] = id;
      }
      at += 8;
    }
    return count;
  }

  /** The ids in both trees whose boxes touch this one. */
  idsNear(box: Box3): number[] {
    return Array.from(this.found.subarray(0, this.findNear(box)));
  }

  /** As `idsNear`, but puts them in `found`, and returns their count. */
  findNear(box: Box3): number {
    region.around(box);
    return this.search(this.recent, region, this.search(this.settled, region, 0));
  }

  private unsettle(id: number): void {
    if (this.isSettled[id] === 1 || this.lastMoves.has(id)) this.touch(id);
    this.wornCount += this.isSettled[id];
    if (id < this.isRebuilding.length) this.isRebuilding[id] = 0;
    this.isSettled[id] = 0;
    this.lastChange = this.updates;
  }

  /** Moves what has come to rest into the settled tree, once there is enough of it. */
  private tidy(): void {
    const size = this.settled.order.length;
    const stillSince = this.updates - this.restUpdates;
    const worthRefitting = Math.min(size / 16, MAX_RESTED_FOR_REFIT) + 8;
    let [rested, near] = [0, 0];
    // Counting takes a while, so it waits for every eighth update, or for the last before all is at rest.
    if (this.lastMoves.size > worthRefitting && (this.updates % 8 === 0 || this.lastChange === stillSince)) {
      this.lastMoves.forEach((update, id) => {
        if (update > stillSince) return;
        rested++;
        if (this.isNearItsLeaf(id)) near++;
      });
    }
    if (this.wornCount > size / 2 + 8 || rested - near > Math.min(size / 16, MAX_RESTED_FOR_REBUILD) + 8)
      this.rebuild = this.settle(stillSince);
    else if (near > worthRefitting) this.refit(stillSince);
  }

  private isNearItsLeaf(id: number): boolean {
    const { settled, boxes, leaves } = this;
    if (id >= leaves.length || leaves[id] < 0) return false;
    return joinedArea(settled.bounds, leaves[id], boxes, id) <= MAX_REFIT_GROWTH * halfArea(boxes, id * 6);
  }

  private refit(stillSinceUpdate: number): void {
    for (const [id, update] of this.lastMoves) {
      if (update > stillSinceUpdate || !this.isNearItsLeaf(id)) continue;
      refitLeaf(this.settled, this.leaves[id], this.boxes);
      this.lastMoves.delete(id);
      this.isSettled[id] = 1;
    }
    this.replaceSettled({ ...this.settled });
  }

  private *settle(stillSinceUpdate: number): Work<void> {
    const isHeld = this.isSettled.slice(0, this.idCount);
    for (const [id, update] of this.lastMoves) if (update <= stillSinceUpdate) isHeld[id] = 1;
    this.isRebuilding = isHeld;
    const ids = new Int32Array(isHeld.length);
    let count = 0;
    for (let id = 0; id < isHeld.length; id++) if (isHeld[id] === 1) ids[count++] = id;
    const tree = yield* buildBvh(this.boxes.slice(0, isHeld.length * 6), ids.slice(0, count), 1, SLICE_ITEMS);
    this.leaves = new Int32Array(isHeld.length).fill(-1);
    this.wornCount = 0;
    for (let at = 0; at < tree.links.length; at += 8) {
      if (tree.links[at + 7] === 0) continue;
      const id = tree.order[tree.links[at + 6]];
      this.leaves[id] = at;
      if (isHeld[id] === 0) this.wornCount++;
      else if (this.isSettled[id] === 0) this.lastMoves.delete(id);
    }
    this.isSettled.set(isHeld);
    this.replaceSettled(tree);
  }

  private replaceSettled(tree: Bvh): void {
    this.settled = tree;
    this.lastChange = this.updates;
    this.hasRecentLostIds = true;
    this.rebuildCount++;
  }

  private refreshRecent(): void {
    const { newlyRecent, boxes } = this;
    const isKept = !this.hasRecentLostIds && this.recent.order.length > 0 && newlyRecent.length <= MAX_INSERTIONS;
    for (let i = 0; isKept && i < newlyRecent.length; i++) {
      this.recentAreaWhenBuilt *= 1 + 1 / this.recent.order.length;
      this.recent = withLeaf(this.recent, boxes, newlyRecent[i]);
    }
    // Insertions alone leave it fitted, so its cost is then checked only now and then.
    const isChecked = this.hasRecentMoved || this.updates % 16 === 0;
    if (!isKept || (isChecked && refitBvh(this.recent, boxes) > 1.5 * this.recentAreaWhenBuilt)) {
      this.recent = bvhOver(boxes, this.lastMoves.keys());
      this.recentAreaWhenBuilt = refitBvh(this.recent, boxes);
    }
    newlyRecent.length = 0;
    this.hasRecentLostIds = this.hasRecentMoved = false;
  }
}

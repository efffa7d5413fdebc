import { Box3 } from 'three';
import { finishNow } from '../scene/work.js';
import { type Bvh, buildBvh, refitBvh, skipSubtree, storeSpan } from './bvh.js';
import { Shaft } from './shaft.js';

/** Updates without moving, after which a box counts as at rest. */
const REST_UPDATES = 30;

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
 * which is seldom rebuilt and whose search results may be cached, and a small one of those that changed since.
 */
export class DynamicBvh {
  /** Six numbers for each id. */
  boxes = new Float32Array(16 * 6);
  /** 1 where the settled tree's entry for an id still holds. */
  isSettled = new Uint8Array(16);
  settled = bvhOver(this.boxes, []);
  recent = bvhOver(this.boxes, []);
  /** Counts rebuilds of the settled tree. */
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
  private staleCount = 0;
  private arrivals = 0;
  private recentHasOtherIds = false;
  private recentAreaWhenBuilt = 0;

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
    if (!this.lastMoves.has(id)) this.recentHasOtherIds = true;
    this.lastMoves.set(id, this.updates);
  }

  /** Tells the listeners of a change that leaves the box where it is. */
  touch(id: number): void {
    for (const listener of this.listeners) listener(id);
  }

  remove(id: number): void {
    this.unsettle(id);
    if (this.lastMoves.delete(id)) this.recentHasOtherIds = true;
    this.freeIds.push(id);
  }

  /** Makes searches see the changes since the last call. Call it once a tick. */
  commit(): void {
    if (this.updates - this.lastChange <= REST_UPDATES) {
      const worthRebuilding = this.settled.order.length / 16;
      // A level or a room that has just arrived is taken to be at rest.
      if (this.arrivals > (this.rebuildCount === 0 ? 0 : worthRebuilding + 64)) this.settle(this.updates);
      else if (this.staleCount + this.countRested() > worthRebuilding + 8) this.settle(this.updates - REST_UPDATES);
      if (this.lastChange === this.updates || this.recentHasOtherIds) this.refreshRecent();
    }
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
    region.around(box);
    const count = this.search(this.recent, region, this.search(this.settled, region, 0));
    return Array.from(this.found.subarray(0, count));
  }

  private unsettle(id: number): void {
    if (this.isSettled[id] === 1 || this.lastMoves.has(id)) this.touch(id);
    this.staleCount += this.isSettled[id];
    this.isSettled[id] = 0;
    this.lastChange = this.updates;
  }

  private countRested(): number {
    let count = 0;
    for (const update of this.lastMoves.values()) if (this.updates - update >= REST_UPDATES) count++;
    return count;
  }

  private settle(stillSinceUpdate: number): void {
    for (const [id, update] of this.lastMoves) {
      if (update > stillSinceUpdate) continue;
      this.lastMoves.delete(id);
      this.isSettled[id] = 1;
    }
    const ids: number[] = [];
    for (let id = 0; id < this.idCount; id++) if (this.isSettled[id] === 1) ids.push(id);
    this.settled = bvhOver(this.boxes, ids);
    this.staleCount = 0;
    this.recentHasOtherIds = true;
    this.rebuildCount++;
  }

  private refreshRecent(): void {
    if (!this.recentHasOtherIds && refitBvh(this.recent, this.boxes) <= 1.5 * this.recentAreaWhenBuilt) return;
    this.recent = bvhOver(this.boxes, this.lastMoves.keys());
    this.recentAreaWhenBuilt = refitBvh(this.recent, this.boxes);
    this.recentHasOtherIds = false;
  }
}

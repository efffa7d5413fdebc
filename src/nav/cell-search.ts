import { enlarged } from '../rays/dynamic-bvh.js';
import { CellQueue } from './cell-queue.js';
import { anyCell, type CellCost, type CellTest, NO_CELL } from './cells.js';
import { IN_PAGE, PAGE_BITS, PAGE_CELLS } from './tile.js';
import type { Tiles } from './tiles.js';

export interface SearchRules {
  readonly isOpen: CellTest;
  /** The cells' lengths that are left to walk. Default 0, which makes it Dijkstra's search. */
  estimate?(cell: number): number;
  /** Default 1. */
  readonly costOf?: CellCost;
  /** Default no limit. */
  readonly maxMetres?: number;
}

const [UNMET, MET, DONE] = [0, 1, 2];

/** The length of the shortest walk, eight ways, over open ground. */
export function octile(dx: number, dz: number): number {
  return Math.max(Math.abs(dx), Math.abs(dz)) + (Math.SQRT2 - 1) * Math.min(Math.abs(dx), Math.abs(dz));
}

/** A* over the cells, eight ways, which spreads only as far as it is asked to. It holds arrays only for the pages that it meets. */
export class CellSearch {
  start = NO_CELL;
  /** How many cells it has finished with. */
  count = 0;
  private costs = new Float32Array(0);
  private cameFrom = new Int32Array(0);
  private marks = new Uint8Array(0);
  /** By page: where its cells begin in those arrays, plus one. */
  private offsets = new Int32Array(0);
  private readonly pagesMet: number[] = [];
  private queue = new CellQueue();
  private rules: SearchRules = { isOpen: anyCell };
  private readonly beside = new Int32Array(4);

  constructor(readonly tiles: Tiles) {}

  /** Whether it has finished with every cell that it can reach. */
  get isExhausted(): boolean {
    return this.queue.isEmpty;
  }

  begin(start: number, rules: SearchRules): this {
    [this.start, this.rules, this.queue, this.count] = [start, rules, new CellQueue(), 0];
    for (const page of this.pagesMet.splice(0)) this.offsets[page] = 0;
    this.meet(start, start, 0);
    return this;
  }

  /**
   * The cells from the start to a goal. If none is reached, they lead to the cell with the least `miss`.
   * @param deadline The count of `Tiles.work` at which it gives up.
   */
  wayTo(isGoal: CellTest, miss: (cell: number) => number, deadline: number, maxCount = Infinity): number[] {
    let [end, minMiss] = [this.start, Infinity];
    while (minMiss > -Infinity && (this.count === 0 || (this.tiles.work < deadline && this.count < maxCount))) {
      const cell = this.expand();
      if (cell === NO_CELL) break;
      const cellMiss = isGoal(cell) ? -Infinity : miss(cell);
      if (cellMiss < minMiss) [end, minMiss] = [cell, cellMiss];
    }
    const way = [end];
    while (way[way.length - 1] !== this.start) way.push(this.stepToStart(way[way.length - 1]));
    return way.reverse();
  }

  /** Spreads until it has finished with a cell, or with `maxCount` in all, and returns whether it has that cell. */
  reaches(cell: number, maxCount: number): boolean {
    const slot = this.slotOf(cell);
    while (this.marks[slot] !== DONE) if (this.count >= maxCount || this.expand() === NO_CELL) return false;
    return true;
  }

  /** As a flow field: the next step toward the start, from a cell that it has reached. */
  stepToStart(from: number): number {
    const slot = this.slotOf(from);
    return this.cameFrom[slot];
  }

  /** Finishes with the cheapest cell and returns it, or `NO_CELL` if none is left. */
  private expand(): number {
    const { tiles, queue, beside } = this;
    const { isOpen } = this.rules;
    while (!queue.isEmpty) {
      const cell = queue.pop();
      const slot = this.slotOf(cell);
      if (this.marks[slot] === DONE) continue;
      this.marks[slot] = DONE;
      this.count++;
      tiles.work++;
      for (let side = 0; side < 4; side++) beside[side] = tiles.step(cell, side, isOpen);
      for (let side = 0; side < 4; side++) {
        if (beside[side] === NO_CELL) continue;
        this.offer(beside[side], cell, slot, false);
        const turn = (side + 1) & 3;
        const across = beside[turn] === NO_CELL ? NO_CELL : tiles.step(beside[side], turn, isOpen);
        if (across !== NO_CELL && across === tiles.step(beside[turn], side, anyCell))
          this.offer(across, cell, slot, true);
      }
      return cell;
    }
    return NO_CELL;
  }

  private offer(cell: number, from: number, fromSlot: number, isDiagonal: boolean): void {
    const { costOf, maxMetres } = this.rules;
    const slot = this.slotOf(cell);
    if (this.marks[slot] === DONE) return;
    const cost =
      this.costs[fromSlot] + (isDiagonal ? Math.SQRT2 : 1) * (costOf ? (costOf(from) + costOf(cell)) / 2 : 1);
    if (this.marks[slot] === MET && this.costs[slot] <= cost + 1e-3) return;
    if (!(maxMetres && cost > maxMetres / this.tiles.cellMetres)) this.meet(cell, from, cost);
  }

  private meet(cell: number, from: number, cost: number): void {
    const slot = this.slotOf(cell);
    this.marks[slot] = MET;
    this.costs[slot] = cost;
    this.cameFrom[slot] = from;
    this.queue.push(cell, cost + (this.rules.estimate?.(cell) ?? 0));
  }

  /** It may replace the arrays. */
  private slotOf(cell: number): number {
    const page = cell >> PAGE_BITS;
    if (page >= this.offsets.length || this.offsets[page] === 0) this.addPage(page);
    return this.offsets[page] - 1 + (cell & IN_PAGE);
  }

  private addPage(page: number): void {
    if (page >= this.offsets.length) this.offsets = enlarged(this.offsets, 2 * page + 2);
    const end = this.pagesMet.push(page) * PAGE_CELLS;
    if (end > this.marks.length) {
      this.costs = enlarged(this.costs, 2 * end);
      this.cameFrom = enlarged(this.cameFrom, 2 * end);
      this.marks = enlarged(this.marks, 2 * end);
    }
    this.marks.fill(UNMET, end - PAGE_CELLS, end);
    this.offsets[page] = end - PAGE_CELLS + 1;
  }
}

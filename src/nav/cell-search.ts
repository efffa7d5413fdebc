import { CellQueue } from './cell-queue.js';
import { anyCell, type Cells, type CellTest, NO_CELL } from './cells.js';

export interface SearchRules {
  readonly isOpen: CellTest;
  /** No more than the cells' lengths that are left to walk. Default 0, which makes it Dijkstra's search. */
  estimate?(cell: number): number;
  /** Default no limit. */
  readonly longestMetres?: number;
}

/** A* over the cells, eight ways, which spreads only as far as it is asked to. Its arrays are kept between searches. */
export class CellSearch {
  start = NO_CELL;
  private readonly costs: Float32Array;
  private readonly cameFrom: Int32Array;
  /** `round` for a cell that this search has met, and one more when it is done with it. */
  private readonly marks: Uint32Array;
  private round = 0;
  private queue = new CellQueue();
  private rules: SearchRules = { isOpen: anyCell };

  constructor(readonly cells: Cells) {
    this.costs = new Float32Array(cells.count);
    this.cameFrom = new Int32Array(cells.count);
    this.marks = new Uint32Array(cells.count);
  }

  begin(start: number, rules: SearchRules): this {
    [this.start, this.rules, this.queue] = [start, rules, new CellQueue()];
    this.round += 2;
    this.meet(start, start, 0);
    return this;
  }

  /** The cells from the start to a goal. If none can be reached, they lead to the cell with the least `miss`. */
  wayTo(isGoal: CellTest, miss: (cell: number) => number): number[] {
    let [end, minMiss] = [this.start, Infinity];
    while (minMiss > -Infinity) {
      const cell = this.expand();
      if (cell === NO_CELL) break;
      const cellMiss = isGoal(cell) ? -Infinity : miss(cell);
      if (cellMiss < minMiss) [end, minMiss] = [cell, cellMiss];
    }
    const way = [end];
    for (let cell = end; cell !== this.start; cell = this.cameFrom[cell]) way.push(this.cameFrom[cell]);
    return way.reverse();
  }

  /** As a flow field: the next step toward the start. The cell itself at the start, or where there is no way. */
  stepToStart(from: number): number {
    while (this.marks[from] <= this.round) if (this.expand() === NO_CELL) return from;
    return this.cameFrom[from];
  }

  /** Finishes with the cheapest cell and returns it, or `NO_CELL` if none is left. */
  private expand(): number {
    const { cells, costs, marks, queue, rules } = this;
    while (!queue.isEmpty) {
      const cell = queue.pop();
      if (marks[cell] > this.round) continue;
      marks[cell]++;
      for (let side = 0; side < 4; side++) {
        this.meet(cells.step(cell, side, rules.isOpen), cell, costs[cell] + 1);
        this.meet(cells.stepAcross(cell, side, (side + 1) % 4, rules.isOpen), cell, costs[cell] + Math.SQRT2);
      }
      return cell;
    }
    return NO_CELL;
  }

  private meet(cell: number, from: number, cost: number): void {
    const { costs, marks, round, rules } = this;
    if (cell === NO_CELL || marks[cell] > round || (marks[cell] === round && costs[cell] <= cost + 1e-3)) return;
    if (rules.longestMetres && cost > rules.longestMetres / this.cells.cellMetres) return;
    marks[cell] = round;
    costs[cell] = cost;
    this.cameFrom[cell] = from;
    // Open ground has countless ways of one length. The slight excess makes the search finish one of them.
    this.queue.push(cell, cost + (rules.estimate?.(cell) ?? 0) * 1.001);
  }
}

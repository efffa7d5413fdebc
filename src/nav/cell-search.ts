import { CellQueue } from './cell-queue.js';
import { type Cells, type CellTest, NO_CELL } from './cells.js';

export interface Quest {
  readonly isOpen: CellTest;
  readonly isGoal: CellTest;
  /** No more than the cells' lengths that are left to walk. */
  estimate(cell: number): number;
  /** If no goal can be reached, the way leads to the cell for which this is least. */
  miss(cell: number): number;
  readonly longestMetres: number;
}

/** A* over the cells, eight ways. Its arrays are kept, so a search costs only the cells that it meets. */
export class CellSearch {
  private readonly costs: Float32Array;
  private readonly cameFrom: Int32Array;
  /** `round` for a cell that this search has met, and one more when it is done with it. */
  private readonly marks: Uint32Array;
  private round = 0;

  constructor(private readonly cells: Cells) {
    this.costs = new Float32Array(cells.count);
    this.cameFrom = new Int32Array(cells.count);
    this.marks = new Uint32Array(cells.count);
  }

  /** The cells on the way, `start` first. */
  find(start: number, { isOpen, isGoal, estimate, miss, longestMetres }: Quest): number[] {
    const { cells, costs, cameFrom, marks } = this;
    this.round += 2;
    const [met, done, longest] = [this.round, this.round + 1, longestMetres / cells.cellMetres];
    const queue = new CellQueue();
    const meet = (cell: number, from: number, cost: number): void => {
      if (cell === NO_CELL || cost > longest || marks[cell] === done) return;
      if (marks[cell] === met && costs[cell] <= cost + 1e-3) return;
      marks[cell] = met;
      costs[cell] = cost;
      cameFrom[cell] = from;
      // Open ground has countless ways of one length. The slight excess makes the search finish one of them.
      queue.push(cell, cost + estimate(cell) * 1.001);
    };

    let [end, leastMiss] = [start, Infinity];
    for (meet(start, NO_CELL, 0); !queue.isEmpty && leastMiss > -Infinity; ) {
      const cell = queue.pop();
      if (marks[cell] === done) continue;
      marks[cell] = done;
      const cellMiss = isGoal(cell) ? -Infinity : miss(cell);
      if (cellMiss < leastMiss) [end, leastMiss] = [cell, cellMiss];
      for (let side = 0; side < 4; side++) {
        meet(cells.step(cell, side, isOpen), cell, costs[cell] + 1);
        meet(cells.stepAcross(cell, side, (side + 1) % 4, isOpen), cell, costs[cell] + Math.SQRT2);
      }
    }
    const way: number[] = [];
    for (let cell = end; cell !== NO_CELL; cell = cameFrom[cell]) way.push(cell);
    return way.reverse();
  }
}

import { CellQueue } from './cell-queue.js';
import { anyCell, type Cells, NO_CELL } from './cells.js';

/** The next step toward one goal from every cell. It spreads from the goal only as far as it is asked about. */
export class FlowField {
  goal = NO_CELL;
  private readonly costs: Float32Array;
  private readonly nextCells: Int32Array;
  /** `round` for a cell that has been met, and one more once its way is final. */
  private readonly marks: Uint32Array;
  private queue = new CellQueue();
  private round = 0;

  constructor(readonly cells: Cells) {
    this.costs = new Float32Array(cells.count);
    this.nextCells = new Int32Array(cells.count);
    this.marks = new Uint32Array(cells.count);
  }

  leadTo(goal: number): void {
    [this.goal, this.queue] = [goal, new CellQueue()];
    this.round += 2;
    this.meet(goal, goal, 0);
  }

  /** The cell itself at the goal, or where there is no way. */
  next(from: number): number {
    const { cells, costs, marks, queue } = this;
    const done = this.round + 1;
    while (marks[from] !== done && !queue.isEmpty) {
      const cell = queue.pop();
      if (marks[cell] === done) continue;
      marks[cell] = done;
      for (let side = 0; side < 4; side++) {
        this.meet(cells.step(cell, side, anyCell), cell, costs[cell] + 1);
        this.meet(cells.stepAcross(cell, side, (side + 1) % 4, anyCell), cell, costs[cell] + Math.SQRT2);
      }
    }
    return marks[from] === done ? this.nextCells[from] : from;
  }

  private meet(cell: number, next: number, cost: number): void {
    if (cell === NO_CELL || (this.marks[cell] >= this.round && this.costs[cell] <= cost + 1e-3)) return;
    this.marks[cell] = this.round;
    this.costs[cell] = cost;
    this.nextCells[cell] = next;
    this.queue.push(cell, cost);
  }
}

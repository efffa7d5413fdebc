/** A binary heap of cells, cheapest first. */
export class CellQueue {
  private readonly cells: number[] = [];
  private readonly costs: number[] = [];

  get isEmpty(): boolean {
    return this.cells.length === 0;
  }

  push(cell: number, cost: number): void {
    const { cells, costs } = this;
    let at = cells.length;
    for (let parent = (at - 1) >> 1; at > 0 && costs[parent] > cost; at = parent, parent = (at - 1) >> 1) {
      cells[at] = cells[parent];
      costs[at] = costs[parent];
    }
    cells[at] = cell;
    costs[at] = cost;
  }

  pop(): number {
    const { cells, costs } = this;
    const cheapest = cells[0];
    const cell = cells.pop() as number;
    const cost = costs.pop() as number;
    if (cells.length === 0) return cheapest;
    let at = 0;
    for (let child = 1; child < cells.length; at = child, child = 2 * at + 1) {
      if (child + 1 < cells.length && costs[child + 1] < costs[child]) child++;
      if (costs[child] >= cost) break;
      cells[at] = cells[child];
      costs[at] = costs[child];
    }
    cells[at] = cell;
    costs[at] = cost;
    return cheapest;
  }
}

import { MathUtils, type Vector3Like } from 'three';
import { CellGrid, type CellTest, NO_CELL } from '../nav/cells.js';

/** All of a level's floor at once, in flat arrays. */
export class Cells extends CellGrid {
  readonly firstInColumn: Int32Array;
  readonly columns: Int32Array;
  readonly heights: Float32Array;
  /** Four to a cell: what a step across each side leads to. */
  readonly links: Int32Array;
  /** Cells that can be walked between have the same number. */
  readonly islands: Int32Array;

  constructor(
    readonly origin: Vector3Like,
    cellMetres: number,
    readonly width: number,
    readonly depth: number,
    readonly count: number,
  ) {
    super(cellMetres);
    this.firstInColumn = new Int32Array(width * depth + 1);
    this.columns = new Int32Array(count);
    this.heights = new Float32Array(count);
    this.links = new Int32Array(count * 4);
    this.islands = new Int32Array(count);
  }

  findIslands(): void {
    const { islands, links } = this;
    for (let seed = 0; seed < this.count; seed++) {
      if (islands[seed] !== 0) continue;
      islands[seed] = seed + 1;
      for (const stack = [seed]; stack.length > 0; ) {
        const cell = stack.pop() as number;
        for (let side = 0; side < 4; side++) {
          const next = links[cell * 4 + side];
          if (next === NO_CELL || islands[next] !== 0) continue;
          islands[next] = seed + 1;
          stack.push(next);
        }
      }
    }
  }

  minX(cell: number): number {
    return this.origin.x + (this.columns[cell] % this.width) * this.cellMetres;
  }

  minZ(cell: number): number {
    return this.origin.z + Math.floor(this.columns[cell] / this.width) * this.cellMetres;
  }

  heightOf(cell: number): number {
    return this.heights[cell];
  }

  step(cell: number, side: number, isOpen: CellTest): number {
    const next = cell === NO_CELL ? NO_CELL : this.links[cell * 4 + side];
    return next !== NO_CELL && isOpen(next) ? next : NO_CELL;
  }

  /** Looks in ever larger rings of columns. */
  nearest(point: Vector3Like, slackMetres: number, withinMetres: number, accepts: CellTest): number {
    const { width, depth, cellMetres, firstInColumn } = this;
    const x0 = MathUtils.clamp(Math.floor((point.x - this.origin.x) / cellMetres), 0, width - 1);
    const z0 = MathUtils.clamp(Math.floor((point.z - this.origin.z) / cellMetres), 0, depth - 1);
    let [best, bestMetres] = [NO_CELL, withinMetres];
    for (let ring = 0; ring < Math.max(width, depth) && (ring - 1) * cellMetres < bestMetres; ring++) {
      for (let z = Math.max(0, z0 - ring); z <= Math.min(depth - 1, z0 + ring); z++) {
        const stride = Math.abs(z - z0) === ring ? 1 : 2 * ring;
        for (let x = x0 - ring; x <= x0 + ring; x += stride) {
          if (x < 0 || x >= width) continue;
          for (let cell = firstInColumn[x + z * width]; cell < firstInColumn[x + z * width + 1]; cell++) {
            const metres = this.metresTo(cell, point, slackMetres);
            if (metres < bestMetres && accepts(cell)) [best, bestMetres] = [cell, metres];
          }
        }
      }
    }
    return best;
  }

  /** The cells in a square of columns, row by row. It may reach past the grid. */
  inSquare(left: number, top: number, side: number): number[] {
    const { width, depth, firstInColumn } = this;
    const found: number[] = [];
    for (let row = Math.max(0, top); row < Math.min(depth, top + side); row++) {
      const end = firstInColumn[row * width + Math.min(width, left + side)];
      for (let cell = firstInColumn[row * width + Math.max(0, left)]; cell < end; cell++) found.push(cell);
    }
    return found;
  }
}

import { MathUtils, type Vector3Like } from 'three';

export const NO_CELL = -1;
/** The island of cells that lie inside something solid. */
export const BURIED = -1;
/** A cell's sides, in navcat's order. */
export const [MINUS_X, PLUS_Z, PLUS_X, MINUS_Z] = [0, 1, 2, 3];

/** A place on the ground, and the cell that holds it. */
export interface Station {
  readonly cell: number;
  readonly x: number;
  readonly z: number;
}

export type CellTest = (cell: number) => boolean;
export const anyCell: CellTest = () => true;

/** Stations keep this share of a cell from its sides, so that rounding never puts one in the next. */
const INSET = 1e-4;

/** The squares that a body's centre may be in. A column has one for each storey. */
export class Cells {
  readonly firstInColumn: Int32Array;
  readonly columns: Int32Array;
  /** The top of the floor's voxel, which is a little above the floor. */
  readonly heights: Float32Array;
  /** Four to a cell: what a step across each side leads to. */
  readonly links: Int32Array;
  /** Cells that can be walked between have the same number. */
  readonly islands: Int32Array;

  constructor(
    readonly origin: Vector3Like,
    readonly cellMetres: number,
    readonly width: number,
    readonly depth: number,
    readonly count: number,
  ) {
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

  centre(cell: number): Station {
    return { cell, x: this.minX(cell) + this.cellMetres / 2, z: this.minZ(cell) + this.cellMetres / 2 };
  }

  /** The place in a cell that is nearest to a point. */
  closestIn(cell: number, point: Vector3Like): Station {
    return { cell, x: this.within(point.x, this.minX(cell)), z: this.within(point.z, this.minZ(cell)) };
  }

  private within(value: number, min: number): number {
    return MathUtils.clamp(value, min + INSET * this.cellMetres, min + (1 - INSET) * this.cellMetres);
  }

  /** Heights within `slackMetres` count as level, so that on a slope the nearest cell is the one underfoot. */
  metresTo(cell: number, point: Vector3Like, slackMetres: number): number {
    const half = this.cellMetres / 2;
    const x = Math.max(0, Math.abs(this.minX(cell) + half - point.x) - half);
    const y = Math.max(0, Math.abs(this.heights[cell] - point.y) - slackMetres);
    const z = Math.max(0, Math.abs(this.minZ(cell) + half - point.z) - half);
    return Math.sqrt(x * x + y * y + z * z);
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
            if (metres < bestMetres && this.islands[cell] !== BURIED && accepts(cell))
              [best, bestMetres] = [cell, metres];
          }
        }
      }
    }
    return best;
  }

  /** The cell across a side, if there is one and it is open. */
  step(cell: number, side: number, isOpen: CellTest): number {
    const next = cell === NO_CELL ? NO_CELL : this.links[cell * 4 + side];
    return next !== NO_CELL && isOpen(next) ? next : NO_CELL;
  }

  /** The cell across a corner, if both ways round the corner lead to it. */
  stepAcross(cell: number, side: number, otherSide: number, isOpen: CellTest): number {
    const next = this.step(this.step(cell, side, isOpen), otherSide, isOpen);
    return next === this.step(this.step(cell, otherSide, isOpen), side, isOpen) ? next : NO_CELL;
  }

  /** Whether a straight walk over open cells joins two places. */
  sees(from: Station, to: Station, isOpen = anyCell): boolean {
    return this.trace(from, to.x, to.z, isOpen) === to.cell;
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

  /** Walks a straight line, and gives the cell that it ends in, or `NO_CELL` if anything is in the way. */
  trace(from: Station, x: number, z: number, isOpen: CellTest): number {
    const { cellMetres } = this;
    const [dx, dz] = [x - from.x, z - from.z];
    const [sideX, sideZ] = [dx > 0 ? PLUS_X : MINUS_X, dz > 0 ? PLUS_Z : MINUS_Z];
    // The shares of the line at which it next crosses a side.
    let atX = dx === 0 ? Infinity : (this.minX(from.cell) + (dx > 0 ? cellMetres : 0) - from.x) / dx;
    let atZ = dz === 0 ? Infinity : (this.minZ(from.cell) + (dz > 0 ? cellMetres : 0) - from.z) / dz;
    let { cell } = from;
    while (cell !== NO_CELL && Math.min(atX, atZ) < 1) {
      const [crossesX, crossesZ] = [atX < atZ + 1e-9, atZ < atX + 1e-9];
      if (crossesX && crossesZ) cell = this.stepAcross(cell, sideX, sideZ, isOpen);
      else cell = this.step(cell, crossesX ? sideX : sideZ, isOpen);
      if (crossesX) atX += cellMetres / Math.abs(dx);
      if (crossesZ) atZ += cellMetres / Math.abs(dz);
    }
    return cell;
  }
}

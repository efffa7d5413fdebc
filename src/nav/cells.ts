import { MathUtils, type Vector3Like } from 'three';

export const NO_CELL = -1;
/** A cell's sides, in turn around it. */
export const [MINUS_X, PLUS_Z, PLUS_X, MINUS_Z] = [0, 1, 2, 3];

/** A place on the ground, and the cell that holds it. */
export interface Station {
  readonly cell: number;
  readonly x: number;
  readonly z: number;
}

export type CellTest = (cell: number) => boolean;
/** What a metre in a cell costs: 1 or more. */
export type CellCost = (cell: number) => number;
export const anyCell: CellTest = () => true;

/** Stations keep this share of a cell from its sides, so that rounding never puts one in the next. */
const INSET = 1e-4;

/** Squares of floor, each with a number. A column has one for each storey. */
export abstract class CellGrid {
  constructor(readonly cellMetres: number) {}

  abstract minX(cell: number): number;
  abstract minZ(cell: number): number;
  abstract heightOf(cell: number): number;
  /** The cell across a side, if there is one and it is open. */
  abstract step(cell: number, side: number, isOpen: CellTest): number;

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
    const y = Math.max(0, Math.abs(this.heightOf(cell) - point.y) - slackMetres);
    const z = Math.max(0, Math.abs(this.minZ(cell) + half - point.z) - half);
    return Math.sqrt(x * x + y * y + z * z);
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

  /** What a straight walk costs, or Infinity if anything is in the way. */
  costBetween(from: Station, to: Station, isOpen: CellTest, costOf: CellCost): number {
    let [cost, done] = [0, 0];
    const end = this.trace(from, to.x, to.z, isOpen, (cell, share) => {
      cost += (share - done) * costOf(cell);
      done = share;
    });
    return end === to.cell ? (cost + (1 - done) * costOf(end)) * Math.hypot(to.x - from.x, to.z - from.z) : Infinity;
  }

  /**
   * Walks a straight line, and gives the cell that it ends in, or `NO_CELL` if anything is in the way.
   * @param onLeave Told of each cell that it leaves, and at what share of the line.
   */
  trace(
    from: Station,
    x: number,
    z: number,
    isOpen: CellTest,
    onLeave?: (cell: number, share: number) => void,
  ): number {
    const { cellMetres } = this;
    const [dx, dz] = [x - from.x, z - from.z];
    const [sideX, sideZ] = [dx > 0 ? PLUS_X : MINUS_X, dz > 0 ? PLUS_Z : MINUS_Z];
    // The shares of the line at which it next crosses a side.
    let atX = dx === 0 ? Infinity : (this.minX(from.cell) + (dx > 0 ? cellMetres : 0) - from.x) / dx;
    let atZ = dz === 0 ? Infinity : (this.minZ(from.cell) + (dz > 0 ? cellMetres : 0) - from.z) / dz;
    let { cell } = from;
    while (cell !== NO_CELL && Math.min(atX, atZ) < 1) {
      const crossesX = atX < atZ + 1e-9;
      const crossesZ = atZ < atX + 1e-9;
      onLeave?.(cell, Math.min(atX, atZ));
      if (crossesX && crossesZ) cell = this.stepAcross(cell, sideX, sideZ, isOpen);
      else cell = this.step(cell, crossesX ? sideX : sideZ, isOpen);
      if (crossesX) atX += cellMetres / Math.abs(dx);
      if (crossesZ) atZ += cellMetres / Math.abs(dz);
    }
    return cell;
  }
}

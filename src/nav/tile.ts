import type { Labelling } from './regions.js';
import type { ColumnRect } from './spans.js';

/** Columns along a tile's side. A cell's number is its page's, then five bits of its row and five of its column. */
export const TILE_SIDE = 32;
export const PAGE_BITS = 10;
export const PAGE_CELLS = TILE_SIDE * TILE_SIDE;
/** Picks from a cell's number its place in its page. */
export const IN_PAGE = PAGE_CELLS - 1;
export const NO_FLOOR = -(2 ** 30);

/** One layer of a tile: the lowest cell of each column, or the second lowest, and so on. */
export class Page {
  /** In voxels: the top of the floor, and the air over it. */
  readonly floors = new Int32Array(PAGE_CELLS).fill(NO_FLOOR);
  readonly gaps = new Uint16Array(PAGE_CELLS);
  /** True heights, which `Floors` finds as they are asked for. */
  levelHeights: Float32Array | undefined = undefined;
  cornerHeights: Float32Array | undefined = undefined;

  constructor(
    readonly number: number,
    readonly tile: Tile,
    readonly layer: number,
  ) {}
}

/** A square of columns, through all storeys. */
export class Tile {
  readonly pages: Page[] = [];
  /** The neighbours that have been stepped into, by side. */
  readonly beside: (Tile | undefined)[] = [undefined, undefined, undefined, undefined];
  /** The columns that are out of date. */
  dirty: ColumnRect | undefined = undefined;
  /** Rises when any of it is built again. */
  buildCount = 0;
  /** Rises when that changes a cell, which also drops the labelling. */
  shapeCount = 0;
  labelling: Labelling | undefined = undefined;
  lastUse = 0;
  readonly columns: Readonly<ColumnRect>;

  constructor(
    readonly x: number,
    readonly z: number,
  ) {
    this.columns = { x0: x * TILE_SIDE, z0: z * TILE_SIDE, x1: (x + 1) * TILE_SIDE, z1: (z + 1) * TILE_SIDE };
    this.markDirty(this.columns);
  }

  markDirty(rect: ColumnRect): void {
    const { columns, dirty } = this;
    const [x0, z0] = [Math.max(rect.x0, columns.x0), Math.max(rect.z0, columns.z0)];
    const [x1, z1] = [Math.min(rect.x1, columns.x1), Math.min(rect.z1, columns.z1)];
    if (x0 >= x1 || z0 >= z1) return;
    this.dirty = {
      x0: Math.min(x0, dirty?.x0 ?? x0),
      z0: Math.min(z0, dirty?.z0 ?? z0),
      x1: Math.max(x1, dirty?.x1 ?? x1),
      z1: Math.max(z1, dirty?.z1 ?? z1),
    };
  }
}

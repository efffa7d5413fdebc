import type { Box3 } from 'three';
import { CellGrid, type CellTest, NO_CELL } from './cells.js';
import type { ColumnRect } from './spans.js';
import { IN_PAGE, NO_FLOOR, PAGE_BITS, Page, TILE_SIDE, Tile } from './tile.js';
import { LATTICE_SHIFT, VOXEL_HEIGHT_METRES, type Voxeliser } from './voxelise.js';

/** By side. */
export const [STEP_X, STEP_Z] = [
  [-1, 0, 1, 0],
  [0, 1, 0, -1],
];

const keyOf = (x: number, z: number): number => x * 2 ** 26 + z;

/** The cells that a body's centre may be in, without end. A tile is built, or mended, when it is next asked for. */
export class Tiles extends CellGrid {
  /** All the work done so far, in units of one cell searched. Budgets are counted on it. */
  work = 0;
  /** Rises with each change to the solids. */
  revision = 0;
  /** Rises when tiles are dropped, after which cells' numbers mean other cells. */
  trimCount = 0;
  /** What is kept between queries, in pages of about 10 KB. An empty tile counts as one. */
  maxPages = 6144;
  private readonly pages: Page[] = [];
  private readonly freePages: number[] = [];
  private readonly byPlace = new Map<number, Tile>();
  private weight = 0;
  private queryCount = 0;

  constructor(readonly voxeliser: Voxeliser) {
    super(voxeliser.cellMetres);
  }

  /** How much is held, in pages. */
  get size(): number {
    return this.weight;
  }

  pageOf(cell: number): Page {
    return this.pages[cell >> PAGE_BITS];
  }

  /** A cell's place among those of its tile. */
  indexOf(cell: number): number {
    return (this.pages[cell >> PAGE_BITS].layer << PAGE_BITS) | (cell & IN_PAGE);
  }

  columnX(cell: number): number {
    return this.pages[cell >> PAGE_BITS].tile.x * TILE_SIDE + (cell & 31);
  }

  columnZ(cell: number): number {
    return this.pages[cell >> PAGE_BITS].tile.z * TILE_SIDE + ((cell >> 5) & 31);
  }

  minX(cell: number): number {
    return (this.columnX(cell) + LATTICE_SHIFT) * this.cellMetres;
  }

  minZ(cell: number): number {
    return (this.columnZ(cell) + LATTICE_SHIFT) * this.cellMetres;
  }

  /** The top of the floor's voxel, which may be a little above the floor. */
  heightOf(cell: number): number {
    return this.pages[cell >> PAGE_BITS].floors[cell & IN_PAGE] * VOXEL_HEIGHT_METRES;
  }

  step(cell: number, side: number, isOpen: CellTest): number {
    if (cell === NO_CELL) return NO_CELL;
    const page = this.pages[cell >> PAGE_BITS];
    const x = (cell & 31) + STEP_X[side];
    const z = ((cell >> 5) & 31) + STEP_Z[side];
    const { pages } = (x | z) & ~31 ? this.beside(page.tile, side) : page.tile;
    const at = ((z & 31) << 5) | (x & 31);
    const floor = page.floors[cell & IN_PAGE];
    for (let layer = 0; layer < pages.length && floor !== NO_FLOOR; layer++) {
      const other = pages[layer];
      if (
        other.floors[at] !== floor &&
        !this.voxeliser.joins(floor, page.gaps[cell & IN_PAGE], other.floors[at], other.gaps[at])
      )
        continue;
      const next = (other.number << PAGE_BITS) | at;
      return isOpen(next) ? next : NO_CELL;
    }
    return NO_CELL;
  }

  /** Up to date, as is every tile that is handed out. */
  tileAt(x: number, z: number): Tile {
    let tile = this.byPlace.get(keyOf(x, z));
    if (!tile) {
      tile = new Tile(x, z);
      this.byPlace.set(keyOf(x, z), tile);
      this.weight++;
    }
    return this.current(tile);
  }

  beside(tile: Tile, side: number): Tile {
    const known = tile.beside[side];
    if (known) return this.current(known);
    const found = this.tileAt(tile.x + STEP_X[side], tile.z + STEP_Z[side]);
    tile.beside[side] = found;
    found.beside[side ^ 2] = tile;
    return found;
  }

  /** Notes that a solid has come to this box or left it. */
  markChanged(box: Box3): void {
    if (!box.intersectsBox(this.voxeliser.limits)) return;
    const rect = this.voxeliser.columnsAround(box);
    this.revision++;
    this.forEachHeldNear(box, (tile) => tile.markDirty(rect));
  }

  /** Visits at least those tiles that are held and have a column near the box. It builds none. */
  forEachHeldNear(box: Box3, visit: (tile: Tile) => void): void {
    const { byPlace } = this;
    const rect = this.voxeliser.columnsAround(box);
    const [x0, z0, x1, z1] = [rect.x0, rect.z0, rect.x1, rect.z1].map((column) => Math.floor(column / TILE_SIDE));
    if (!((x1 - x0 + 1) * (z1 - z0 + 1) < byPlace.size)) {
      for (const tile of byPlace.values()) visit(tile);
      return;
    }
    for (let z = z0; z <= z1; z++) {
      for (let x = x0; x <= x1; x++) {
        const tile = byPlace.get(keyOf(x, z));
        if (tile) visit(tile);
      }
    }
  }

  /** Call it between queries. If too much is held, it drops the tiles that have gone unused for longest. */
  trim(): void {
    this.queryCount++;
    if (this.weight <= this.maxPages) return;
    this.trimCount++;
    for (const tile of [...this.byPlace.values()].sort((a, b) => a.lastUse - b.lastUse)) {
      if (this.weight <= 0.75 * this.maxPages) return;
      this.byPlace.delete(keyOf(tile.x, tile.z));
      this.weight -= Math.max(1, tile.pages.length);
      for (const [side, other] of tile.beside.entries()) if (other) other.beside[side ^ 2] = undefined;
      for (const { number } of tile.pages) {
        this.freePages.push(number);
        this.pages[number] = undefined as never;
      }
    }
  }

  private current(tile: Tile): Tile {
    tile.lastUse = this.queryCount;
    if (tile.dirty) this.build(tile, tile.dirty);
    return tile;
  }

  private build(tile: Tile, rect: ColumnRect): void {
    const { voxeliser } = this;
    const { pages } = tile;
    this.work += voxeliser.run(rect);
    const { window, firstInColumn, floors, gaps } = voxeliser;
    let hasChanged = false;
    for (let z = rect.z0; z < rect.z1; z++) {
      for (let x = rect.x0; x < rect.x1; x++) {
        const column = (z - window.z0) * (window.x1 - window.x0) + x - window.x0;
        const at = ((z & 31) << 5) | (x & 31);
        let layer = 0;
        for (let gap = firstInColumn[column]; gap < firstInColumn[column + 1]; gap++) {
          if (!voxeliser.isCell(gap)) continue;
          const page = layer < pages.length ? pages[layer] : this.addPage(tile);
          hasChanged ||= page.floors[at] !== floors[gap];
          page.floors[at] = floors[gap];
          page.gaps[at] = gaps[gap];
          layer++;
        }
        for (; layer < pages.length; layer++) {
          hasChanged ||= pages[layer].floors[at] !== NO_FLOOR;
          pages[layer].floors[at] = NO_FLOOR;
        }
      }
    }
    tile.dirty = undefined;
    tile.buildCount++;
    if (hasChanged) [tile.labelling, tile.shapeCount] = [undefined, tile.shapeCount + 1];
    for (const page of pages) page.levelHeights = page.cornerHeights = undefined;
  }

  private addPage(tile: Tile): Page {
    const page = new Page(this.freePages.pop() ?? this.pages.length, tile, tile.pages.length);
    this.pages[page.number] = page;
    if (tile.pages.push(page) > 1) this.weight++;
    return page;
  }
}

import type { Box3 } from 'three';

/** Nodes along a tile's side. Work is queued, and drawn textures are refreshed, a tile at a time. */
export const TILE = 16;
export const TILE_NODES = TILE * TILE;
const MAX_NODES = 4_200_000;
const MAX_NODES_ALONG_A_SIDE = 4096;

/** Columns `i0` up to `i1` and rows `j0` up to `j1` of a grid, the upper ends left out. */
export interface Patch {
  readonly i0: number;
  readonly j0: number;
  readonly i1: number;
  readonly j1: number;
}

export function overlapOf(a: Patch, b: Patch): Patch {
  return { i0: Math.max(a.i0, b.i0), j0: Math.max(a.j0, b.j0), i1: Math.min(a.i1, b.i1), j1: Math.min(a.j1, b.j1) };
}

/** The nodes at the corners of a volume's cells: node `j · columns + i` lies `i` cells along x and `j` along z. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly nodeCount: number;
  readonly tileColumns: number;
  readonly tileCount: number;

  constructor(
    readonly bounds: Box3,
    readonly cellMetres: number,
  ) {
    this.columns = Math.ceil((bounds.max.x - bounds.min.x) / cellMetres - 1e-9) + 1;
    this.rows = Math.ceil((bounds.max.z - bounds.min.z) / cellMetres - 1e-9) + 1;
    this.nodeCount = this.columns * this.rows;
    if (this.nodeCount > MAX_NODES || Math.max(this.columns, this.rows) > MAX_NODES_ALONG_A_SIDE) {
      throw new RangeError(
        `A toxin of ${this.columns} × ${this.rows} cells is past the limit of ${MAX_NODES.toLocaleString('en')}, or ${MAX_NODES_ALONG_A_SIDE} along a side. ` +
          'Use larger cells, or several volumes. Was the level exported in millimetres? One unit must be a metre.',
      );
    }
    this.tileColumns = Math.ceil(this.columns / TILE);
    this.tileCount = this.tileColumns * Math.ceil(this.rows / TILE);
  }

  x(i: number): number {
    return this.bounds.min.x + i * this.cellMetres;
  }

  z(j: number): number {
    return this.bounds.min.z + j * this.cellMetres;
  }

  tileAt(i: number, j: number): number {
    return Math.floor(j / TILE) * this.tileColumns + Math.floor(i / TILE);
  }

  /** A node's slot is its place in its tile: `TILE` for each row, and 1 for each column. */
  slotAt(i: number, j: number): number {
    return (j % TILE) * TILE + (i % TILE);
  }

  /** The tiles that hold a patch's nodes. */
  tilesOf({ i0, j0, i1, j1 }: Patch): number[] {
    const tiles: number[] = [];
    if (i1 <= i0) return tiles;
    for (let j = j0; j < j1; j += TILE - (j % TILE))
      for (let tile = this.tileAt(i0, j), last = this.tileAt(i1 - 1, j); tile <= last; tile++) tiles.push(tile);
    return tiles;
  }

  tilePatch(tile: number): Patch {
    const [i0, j0] = [(tile % this.tileColumns) * TILE, Math.floor(tile / this.tileColumns) * TILE];
    return this.patch(i0, j0, i0 + TILE, j0 + TILE);
  }

  /** Cut to the grid. */
  patch(i0: number, j0: number, i1: number, j1: number): Patch {
    return { i0: Math.max(0, i0), j0: Math.max(0, j0), i1: Math.min(this.columns, i1), j1: Math.min(this.rows, j1) };
  }

  /** The nodes under a box, or within a margin of it. */
  patchUnder({ min, max }: Record<'min' | 'max', { x: number; z: number }>, marginMetres = 0): Patch {
    const { bounds, cellMetres } = this;
    const first = (metres: number): number => Math.ceil((metres - marginMetres) / cellMetres - 1e-6);
    const pastLast = (metres: number): number => Math.floor((metres + marginMetres) / cellMetres + 1e-6) + 1;
    return this.patch(
      first(min.x - bounds.min.x),
      first(min.z - bounds.min.z),
      pastLast(max.x - bounds.min.x),
      pastLast(max.z - bounds.min.z),
    );
  }

  each({ i0, j0, i1, j1 }: Patch, visit: (node: number, i: number, j: number) => void): void {
    for (let j = j0; j < j1; j++) for (let i = i0; i < i1; i++) visit(j * this.columns + i, i, j);
  }
}

/** Tiles that wait their turn, each at most once. */
export class TileQueue {
  private readonly ring: Int32Array;
  private readonly isWaiting: Uint8Array;
  private head = 0;
  size = 0;

  constructor(tileCount: number) {
    this.ring = new Int32Array(tileCount);
    this.isWaiting = new Uint8Array(tileCount);
  }

  add(tile: number): void {
    if (this.isWaiting[tile] === 1) return;
    this.isWaiting[tile] = 1;
    this.ring[(this.head + this.size++) % this.ring.length] = tile;
  }

  get first(): number {
    return this.ring[this.head];
  }

  take(): number {
    const tile = this.first;
    this.isWaiting[tile] = 0;
    this.head = (this.head + 1) % this.ring.length;
    this.size--;
    return tile;
  }
}

/** Some of one tile's nodes, by their slots. */
export class NodeList {
  readonly slots = new Uint8Array(TILE_NODES);
  count = 0;
  tile = 0;
  /** The tile's first column and row. */
  i0 = 0;
  j0 = 0;

  constructor(private readonly grid: Grid) {}

  /** Empties it, for this tile. */
  begin(tile: number): this {
    const { tileColumns } = this.grid;
    this.tile = tile;
    this.i0 = (tile % tileColumns) * TILE;
    this.j0 = Math.floor(tile / tileColumns) * TILE;
    this.count = 0;
    return this;
  }

  /** Lists all of this tile's nodes. */
  fill(tile: number): this {
    const { i0, j0, slots, grid } = this.begin(tile);
    const width = Math.min(TILE, grid.columns - i0);
    const end = Math.min(TILE, grid.rows - j0) * TILE;
    let count = 0;
    for (let row = 0; row < end; row += TILE) for (let i = 0; i < width; i++) slots[count++] = row + i;
    this.count = count;
    return this;
  }

  copy({ tile, slots, count }: NodeList): this {
    this.begin(tile).slots.set(slots);
    this.count = count;
    return this;
  }

  add(slot: number): void {
    this.slots[this.count++] = slot;
  }

  column(slot: number): number {
    return this.i0 + (slot & (TILE - 1));
  }

  row(slot: number): number {
    return this.j0 + ((slot / TILE) | 0);
  }

  node(slot: number): number {
    return this.row(slot) * this.grid.columns + this.column(slot);
  }
}

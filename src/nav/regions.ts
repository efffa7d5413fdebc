// The coarse graph: each tile's open cells fall into connected regions, which join those of the tiles beside it.
import { anyCell, type CellTest, NO_CELL } from './cells.js';
import { IN_PAGE, NO_FLOOR, PAGE_BITS, PAGE_CELLS, TILE_SIDE, type Tile } from './tile.js';
import { STEP_X, STEP_Z, type Tiles } from './tiles.js';

/** Cells of one tile that can be walked between without leaving it. */
export interface Region {
  readonly labelling: Labelling;
  readonly label: number;
  readonly cellCount: number;
  /** Its cell that is nearest to its middle, and that cell's column. */
  readonly heart: number;
  readonly x: number;
  readonly z: number;
  /** A few of its cells, spread over it. */
  readonly samples: readonly number[];
}

const SAMPLE_COUNT = 5;
let labellingCount = 0;

/** One tile's regions. */
export class Labelling {
  readonly id = ++labellingCount;
  readonly regions: Region[] = [];
  /** By `Tiles.indexOf`: one more than the place in `regions`, or 0 for a cell that is not open. */
  readonly labels: Uint16Array;
  /** By side: which labelling lay there, and the pairs of labels that meet, its own in the high half. */
  private readonly borders: { id: number; pairs: number[] }[] = [];

  /** @param isSeed A region grows only from one of these cells. */
  constructor(
    private readonly tiles: Tiles,
    readonly tile: Tile,
    isOpen: CellTest,
    isSeed = isOpen,
  ) {
    this.labels = new Uint16Array(tile.pages.length * PAGE_CELLS);
    for (const { floors, layer, number } of tile.pages) {
      for (let at = 0; at < PAGE_CELLS; at++) {
        const cell = (number << PAGE_BITS) | at;
        if (floors[at] !== NO_FLOOR && this.labels[layer * PAGE_CELLS + at] === 0 && isSeed(cell))
          this.flood(cell, isOpen);
      }
    }
  }

  regionOf(cell: number): Region | undefined {
    const label = this.labels[this.tiles.indexOf(cell)];
    return label > 0 ? this.regions[label - 1] : undefined;
  }

  /** The regions of the labelling across a side that one of these touches. */
  across({ label }: Region, side: number, other: Labelling): Region[] {
    if (this.borders[side]?.id !== other.id) this.borders[side] = { id: other.id, pairs: this.pairsAlong(side, other) };
    const found: Region[] = [];
    for (const pair of this.borders[side].pairs)
      if (pair >>> 16 === label) found.push(other.regions[(pair & 0xffff) - 1]);
    return found;
  }

  private pairsAlong(side: number, other: Labelling): number[] {
    const { tiles } = this;
    const pairs = new Set<number>();
    const edge = STEP_X[side] + STEP_Z[side] > 0 ? TILE_SIDE - 1 : 0;
    for (const { number, layer } of this.tile.pages) {
      for (let i = 0; i < TILE_SIDE; i++) {
        const at = STEP_X[side] === 0 ? edge * TILE_SIDE + i : i * TILE_SIDE + edge;
        const label = this.labels[layer * PAGE_CELLS + at];
        const next = label > 0 ? tiles.step((number << PAGE_BITS) | at, side, anyCell) : NO_CELL;
        if (next !== NO_CELL && other.regionOf(next)) pairs.add((label << 16) | other.labels[tiles.indexOf(next)]);
      }
    }
    tiles.work += 10;
    return [...pairs];
  }

  private flood(seed: number, isOpen: CellTest): void {
    const { tiles, labels } = this;
    const label = this.regions.length + 1;
    const cells = [seed];
    labels[tiles.indexOf(seed)] = label;
    let [sumX, sumZ] = [0, 0];
    for (let i = 0; i < cells.length; i++) {
      const x = cells[i] & 31;
      const z = (cells[i] >> 5) & 31;
      sumX += x;
      sumZ += z;
      const { floors, layer } = tiles.pageOf(cells[i]);
      for (let side = 0; side < 4; side++) {
        if (((x + STEP_X[side]) | (z + STEP_Z[side])) & ~31) continue;
        const at = (z + STEP_Z[side]) * TILE_SIDE + x + STEP_X[side];
        // Most ground is level, and most of a cell's neighbours have been met.
        const isLevel = floors[at] === floors[z * TILE_SIDE + x];
        if (isLevel && labels[layer * PAGE_CELLS + at] > 0) continue;
        const next = isLevel ? (cells[i] & ~IN_PAGE) | at : tiles.step(cells[i], side, anyCell);
        if (next === NO_CELL || labels[tiles.indexOf(next)] > 0 || !isOpen(next)) continue;
        labels[tiles.indexOf(next)] = label;
        cells.push(next);
      }
    }
    const cellCount = cells.length;
    let [heart, minMiss] = [seed, Infinity];
    for (const cell of cells) {
      const miss = ((cell & 31) - sumX / cellCount) ** 2 + (((cell >> 5) & 31) - sumZ / cellCount) ** 2;
      if (miss >= minMiss) continue;
      heart = cell;
      minMiss = miss;
    }
    const samples = Array.from(
      { length: SAMPLE_COUNT },
      (_, i) => cells[Math.floor(((i + 0.5) * cellCount) / SAMPLE_COUNT)],
    );
    tiles.work += cellCount >> 1;
    this.regions.push({
      labelling: this,
      label,
      cellCount,
      heart,
      x: tiles.columnX(heart),
      z: tiles.columnZ(heart),
      samples,
    });
  }
}

/** The regions of all cells, or of those that some rule leaves open. */
export class RegionMap {
  /** @param labellingOf Undefined for a tile that is not known. Default: all of its cells. */
  constructor(
    readonly tiles: Tiles,
    readonly labellingOf = (tile: Tile): Labelling | undefined => {
      tile.labelling ??= new Labelling(tiles, tile, anyCell);
      return tile.labelling;
    },
  ) {}

  regionOf(cell: number): Region | undefined {
    return this.labellingOf(this.tiles.pageOf(cell).tile)?.regionOf(cell);
  }

  /** The regions that share a side with this one, and those across a corner that both ways round it lead to. */
  neighboursOf(region: Region): Region[] {
    const bySide = [0, 1, 2, 3].map((side) => this.across(region, side));
    const found = bySide.flat();
    for (let side = 0; side < 4; side++) {
      const turn = (side + 1) % 4;
      if (bySide[side].length === 0 || bySide[turn].length === 0) continue;
      const oneWay = bySide[side].flatMap((each) => this.across(each, turn));
      for (const each of bySide[turn])
        for (const corner of this.across(each, side)) if (oneWay.includes(corner)) found.push(corner);
    }
    this.tiles.work += 30;
    return found;
  }

  private across(region: Region, side: number): Region[] {
    const other = this.labellingOf(this.tiles.beside(region.labelling.tile, side));
    return other ? region.labelling.across(region, side, other) : [];
  }
}

// Builds the coverage table of a texture, or of two that lie one on the other: threshold first, then average.
import { NearestFilter } from 'three';
import { CoverageTable, FULL_CELL, MAX_CELLS } from './coverage-table.js';
import type { MapReader } from './map-reader.js';
import { unitOf } from './texel-minima.js';
import { type Texels, wrapped } from './texels.js';
import type { Work } from './work.js';

/** A factor of alpha. */
export interface AlphaMap {
  readonly map: MapReader;
  readonly channel: number;
}

const TEXELS_BETWEEN_YIELDS = 50_000;
/** A cutoff that moves tick by tick must not leave a table behind for each step. */
const MAX_TABLES_PER_IMAGE = 6;

const cache = new WeakMap<Texels, Map<string, { partner: Texels | undefined; table: CoverageTable }>>();

/**
 * It is shared by all who ask, and freed with the image.
 * @param isGraded Whether what reaches the cutoff counts as its alpha, and not as 1.
 */
export function* coverageOf(maps: readonly AlphaMap[], cutoff: number, isGraded: boolean): Work<CoverageTable> {
  const { texture, texels, isFlipped } = maps[0].map;
  const partner = maps[1]?.map.texels;
  const tables = cache.get(texels) ?? new Map();
  cache.set(texels, tables);
  const channels = maps.map(({ channel }) => channel);
  const key = [channels, cutoff, isGraded, isFlipped, texture.wrapS, texture.wrapT, texture.magFilter].join();
  const known = tables.get(key);
  const table = known && known.partner === partner ? known.table : yield* build(maps, cutoff, isGraded);
  tables.delete(key);
  tables.set(key, { partner, table });
  if (tables.size > MAX_TABLES_PER_IMAGE) tables.delete(tables.keys().next().value);
  return table;
}

function* build(maps: readonly AlphaMap[], cutoff: number, isGraded: boolean): Work<CoverageTable> {
  const { texture, texels } = maps[0].map;
  const { width, height } = texels;
  const [columns, rows] = [Math.min(width, MAX_CELLS), Math.min(height, MAX_CELLS)];
  const band = new Band(maps, cutoff, isGraded);
  const sums = new Int32Array((columns + 1) * (rows + 1));
  const [totals, counts] = [new Float64Array(columns), new Float64Array(columns)];
  for (let row = 0, y = 0, done = 0; row < rows; row++) {
    for (; y < Math.round(((row + 1) * height) / rows); y++, done += width) band.addRow(y, totals, counts);
    for (let column = 0, inRow = 0; column < columns; column++) {
      inRow += Math.round((FULL_CELL * totals[column]) / counts[column]);
      sums[(row + 1) * (columns + 1) + column + 1] = sums[row * (columns + 1) + column + 1] + inRow;
    }
    totals.fill(0);
    counts.fill(0);
    if (done < TEXELS_BETWEEN_YIELDS) continue;
    done = 0;
    yield;
  }
  return new CoverageTable(sums, columns, texture.wrapS, texture.wrapT);
}

/** Three rows of texels, with one more at each end: all that the filtered alpha in the middle row depends on. */
class Band {
  /** For each map, the rows below, at and above. */
  private readonly rows: Float64Array[][];
  /** For each column, how many of its three texels reach the cutoff. */
  private readonly reached: Uint8Array;
  /** Of the squares that a texel on an outline is cut into, along a side. */
  private readonly steps: number;
  private readonly grid = new Float64Array(25);

  constructor(
    private readonly maps: readonly AlphaMap[],
    private readonly cutoff: number,
    private readonly isGraded: boolean,
  ) {
    const { texels, texture } = maps[0].map;
    this.rows = maps.map(() => [0, 1, 2].map(() => new Float64Array(texels.width + 2)));
    this.reached = new Uint8Array(texels.width + 2);
    this.steps =
      texture.magFilter === NearestFilter || cutoff === 0 ? 0 : texels.width * texels.height > 2 ** 18 ? 2 : 4;
    for (const y of [-1, 0]) this.advanceTo(y);
  }

  /** Adds each texel's solid share to its cell. Rows must come in order, from 0. */
  addRow(y: number, totals: Float64Array, counts: Float64Array): void {
    const { reached, cutoff } = this;
    const width = reached.length - 2;
    this.advanceTo(y + 1);
    const [[below, at, above], other] = this.rows;
    for (let x = 0; x < reached.length; x++) {
      reached[x] =
        Number(below[x] * (other ? other[0][x] : 1) >= cutoff) +
        Number(at[x] * (other ? other[1][x] : 1) >= cutoff) +
        Number(above[x] * (other ? other[2][x] : 1) >= cutoff);
    }
    for (let x = 1; x <= width; x++) {
      const alpha = at[x] * (other ? other[1][x] : 1);
      const cell = Math.floor(((x - 0.5) * totals.length) / width);
      counts[cell]++;
      if (this.steps > 0 && (reached[x - 1] + reached[x] + reached[x + 1]) % 9 !== 0) totals[cell] += this.onOutline(x);
      else if (alpha >= cutoff) totals[cell] += this.isGraded ? Math.min(alpha, 1) : 1;
    }
  }

  /** Filtering moves an outline by up to half a texel, which is much of a thin wire. */
  private onOutline(x: number): number {
    const { steps, grid, cutoff } = this;
    grid.fill(1);
    for (const rows of this.rows) {
      for (let j = 0; j <= steps; j++) {
        const up = Math.abs(j / steps - 0.5);
        const near = rows[2 * j < steps ? 0 : 2];
        for (let i = 0; i <= steps; i++) {
          const across = Math.abs(i / steps - 0.5);
          const beside = 2 * i < steps ? x - 1 : x + 1;
          const own = rows[1][x] + across * (rows[1][beside] - rows[1][x]);
          grid[j * 5 + i] *= own + up * (near[x] + across * (near[beside] - near[x]) - own);
        }
      }
    }
    let total = 0;
    for (let square = 0; square < steps * steps; square++) {
      const at = Math.floor(square / steps) * 5 + (square % steps);
      const mean = (grid[at] + grid[at + 1] + grid[at + 5] + grid[at + 6]) / 4;
      const most = Math.max(grid[at], grid[at + 1], grid[at + 5], grid[at + 6]);
      const range = most - Math.min(grid[at], grid[at + 1], grid[at + 5], grid[at + 6]);
      const share = range > 0 ? Math.min(Math.max(0.5 + (mean - cutoff) / range, 0), 1) : Number(mean >= cutoff);
      total += this.isGraded ? share * Math.min(share < 1 ? (most + cutoff) / 2 : mean, 1) : share;
    }
    return total / (steps * steps);
  }

  private advanceTo(y: number): void {
    for (const [i, { map, channel }] of this.maps.entries()) {
      const { width, height, data } = map.texels;
      const row = this.rows[i].shift() as Float64Array;
      const upward = wrapped(y, height, map.texture.wrapT);
      const start = (map.isFlipped ? height - 1 - upward : upward) * width * 4 + channel;
      const unit = unitOf(map.texels);
      for (let x = 0; x < width; x++) row[x + 1] = data[start + x * 4] / unit;
      row[0] = row[wrapped(-1, width, map.texture.wrapS) + 1];
      row[width + 1] = row[wrapped(width, width, map.texture.wrapS) + 1];
      this.rows[i].push(row);
    }
  }
}

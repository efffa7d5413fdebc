import { ClampToEdgeWrapping, MirroredRepeatWrapping, type Wrapping } from 'three';
import { UNSET_DOUBLE } from './double.js';

/** A wholly solid cell's count. With up to `MAX_CELLS` a side, the sums fit in 31 bits. */
export const FULL_CELL = 1024;
export const MAX_CELLS = 1024;

/** A stretch along one side of a table, as a weighted sum of its running totals. So wrapping needs no second search. */
class Stretch {
  readonly places = new Int32Array(24);
  readonly weights = new Float64Array(24);
  length = 0;
  /** The ends of up to three runs, in turn a start and an end. */
  private readonly ends = new Float64Array(6);
  private wholeWeight = UNSET_DOUBLE;

  constructor(
    private readonly cells: number,
    private readonly wrapping: Wrapping,
  ) {}

  /** See `CoverageTable.window`. */
  set(window: Float64Array, at: number): void {
    const { ends, cells } = this;
    const low = window[at + 2] * cells;
    const high = Math.max(window[at + 3] * cells, low + 1e-3);
    const centre = Math.min(Math.max(window[at] * cells, low), high);
    const reach = Math.min(Math.max(window[at + 1] * cells, 1e-3), high - low);
    let count = 0;
    ends[count++] = Math.max(centre - reach, low);
    ends[count++] = Math.min(centre + reach, high);
    // What overhangs a limit is folded back in. Unlike cutting it off, that weighs every texel alike, so means are kept.
    if (centre - reach < low) {
      ends[count++] = low;
      ends[count++] = 2 * low - centre + reach;
    }
    if (centre + reach > high) {
      ends[count++] = 2 * high - centre - reach;
      ends[count++] = high;
    }
    this.length = 0;
    this.wholeWeight = 0;
    for (let end = 0; end < count; end++) this.addTotalUpTo(end);
    if (this.wholeWeight !== 0) {
      this.places[this.length] = cells;
      this.weights[this.length++] = this.wholeWeight;
    }
    for (let i = 0; i < this.length; i++) this.weights[i] /= 2 * reach;
  }

  private addTotalUpTo(end: number): void {
    const { cells, wrapping, places, weights } = this;
    let place = this.ends[end];
    let sign = end & 1 ? 1 : -1;
    if (wrapping !== ClampToEdgeWrapping) {
      const repeats = Math.floor(place / cells);
      place -= repeats * cells;
      this.wholeWeight += sign * repeats;
      if (wrapping === MirroredRepeatWrapping && (repeats & 1) === 1) {
        this.wholeWeight += sign;
        place = cells - place;
        sign = -sign;
      }
    }
    // Past a clamped edge this extrapolates, which repeats the last cell.
    const cell = Math.min(Math.max(Math.floor(place), 0), cells - 1) | 0;
    places[this.length] = cell;
    weights[this.length++] = sign * (1 - place + cell);
    places[this.length] = cell + 1;
    weights[this.length++] = sign * (place - cell);
  }
}

/** A summed-area table of how solid a texture is. The mean over any rectangle takes the same few steps, however fine the holes. */
export class CoverageTable {
  /** Set before `average`. For u and then for v: the centre, the half width, and the limits to stay between. */
  readonly window = new Float64Array(8);
  /** After `average`: from 0 to 1. */
  mean = UNSET_DOUBLE;
  private readonly across: Stretch;
  private readonly up: Stretch;

  /** @param sums For each corner of a cell, from v = 0 up, the count of all the cells below it and to its left. */
  constructor(
    private readonly sums: Int32Array,
    private readonly columns: number,
    wrapS: Wrapping,
    wrapT: Wrapping,
  ) {
    this.across = new Stretch(columns, wrapS);
    this.up = new Stretch(sums.length / (columns + 1) - 1, wrapT);
  }

  average(): void {
    const { across, up, sums } = this;
    across.set(this.window, 0);
    up.set(this.window, 4);
    const { places, weights, length } = across;
    let total = 0;
    for (let j = 0; j < up.length; j++) {
      const row = up.places[j] * (this.columns + 1);
      let inRow = 0;
      for (let i = 0; i < length; i++) inRow += weights[i] * sums[row + places[i]];
      total += inRow * up.weights[j];
    }
    const mean = total / FULL_CELL;
    // Rounding must not let light through a wall, and coordinates that are not numbers read as solid.
    this.mean = mean < 1 - 1e-4 ? Math.max(mean, 0) : 1;
  }
}

// Rasterises triangles into columns of solid spans. What a column gets depends on neither the window nor the triangles' order.
import { enlarged } from '../rays/dynamic-bvh.js';

/** Columns from `x0` and `z0` up to, but without, `x1` and `z1`. */
export interface ColumnRect {
  x0: number;
  z0: number;
  x1: number;
  z1: number;
}

export const NO_SPAN = -1;
/** A span's fields. `TREAD` is the top of its highest surface that is level enough to stand on. */
export const [BOTTOM, TOP, TREAD, NEXT] = [0, 1, 2, 3];
const NO_TREAD = -(2 ** 30);
/** A face this near to a voxel's edge, in voxels, lies on it. */
const SNAP = 1e-3;

/** Lengths are in cells across and voxels up. Its arrays are kept between windows. */
export class Spans {
  /** By column of the window: where its lowest span is in `fields`. */
  firsts = new Int32Array(0);
  fields = new Int32Array(4096);
  /** The triangle that `addTriangle` takes: x, y and z of each corner. */
  readonly corners = new Float64Array(9);
  private length = 0;
  private free = NO_SPAN;
  private window: ColumnRect = { x0: 0, z0: 0, x1: 0, z1: 0 };
  /** The part of the triangle in one row, as x and y of each corner. */
  private readonly strip = new Float64Array(14);

  /** What lies outside these heights is cut off. */
  constructor(
    private readonly minY: number,
    private readonly maxY: number,
  ) {}

  begin(window: ColumnRect): void {
    const count = (window.x1 - window.x0) * (window.z1 - window.z0);
    if (this.firsts.length < count) this.firsts = new Int32Array(count);
    this.firsts.fill(NO_SPAN, 0, count);
    [this.window, this.length, this.free] = [window, 0, NO_SPAN];
  }

  addTriangle(isTread: boolean): void {
    const { corners: c, strip, window } = this;
    const lastRow = Math.min(Math.floor(Math.max(c[2], c[5], c[8])), window.z1 - 1);
    const bottom = Math.floor(Math.min(c[1], c[4], c[7]) + SNAP);
    const top = Math.ceil(Math.max(c[1], c[4], c[7]) - SNAP);
    const isLevel = Math.max(c[1], c[4], c[7]) - Math.min(c[1], c[4], c[7]) < SNAP;
    for (let z = Math.max(Math.floor(Math.min(c[2], c[5], c[8])), window.z0); z <= lastRow; z++) {
      const length = this.cutStrip(z);
      let left = Infinity;
      let right = -Infinity;
      for (let at = 0; at < length; at += 2) {
        left = Math.min(left, strip[at]);
        right = Math.max(right, strip[at]);
      }
      const rowStart = (z - window.z0) * (window.x1 - window.x0) - window.x0;
      const last = Math.min(Math.floor(right), window.x1 - 1);
      for (let x = Math.max(Math.floor(left), window.x0); x <= last; x++) {
        if (isLevel) this.addSpan(rowStart + x, bottom, top, isTread);
        else this.addSlice(rowStart + x, x, length, isTread);
      }
    }
  }

  /** Returns how many numbers of `strip` it has filled. */
  private cutStrip(z: number): number {
    const { corners: c, strip } = this;
    let length = 0;
    for (let a = 6, b = 0; b < 9; a = b, b += 3) {
      const run = c[b + 2] - c[a + 2];
      for (let i = 0; i < 2; i++) {
        const edge = run > 0 ? z + i : z + 1 - i;
        if (c[a + 2] < edge === c[b + 2] < edge) continue;
        const share = (edge - c[a + 2]) / run;
        strip[length++] = c[a] + (c[b] - c[a]) * share;
        strip[length++] = c[a + 1] + (c[b + 1] - c[a + 1]) * share;
      }
      if (c[b + 2] < z || c[b + 2] >= z + 1) continue;
      strip[length++] = c[b];
      strip[length++] = c[b + 1];
    }
    return length;
  }

  private addSlice(column: number, x: number, length: number, isTread: boolean): void {
    const { strip } = this;
    let low = Infinity;
    let high = -Infinity;
    for (let a = length - 2, b = 0; b < length; a = b, b += 2) {
      for (let edge = x; edge <= x + 1; edge++) {
        if (strip[a] < edge === strip[b] < edge) continue;
        const y = strip[a + 1] + ((strip[b + 1] - strip[a + 1]) * (edge - strip[a])) / (strip[b] - strip[a]);
        low = Math.min(low, y);
        high = Math.max(high, y);
      }
      if (strip[b] < x || strip[b] >= x + 1) continue;
      low = Math.min(low, strip[b + 1]);
      high = Math.max(high, strip[b + 1]);
    }
    if (low <= high) this.addSpan(column, Math.floor(low + SNAP), Math.ceil(high - SNAP), isTread);
  }

  /** Merges it with every span that it touches. */
  private addSpan(column: number, low: number, high: number, isTread: boolean): void {
    if (high < this.minY || low > this.maxY) return;
    if (this.length === this.fields.length) this.fields = enlarged(this.fields, 2 * this.length);
    const { fields, firsts } = this;
    let bottom = Math.max(low, this.minY) | 0;
    let top = Math.min(high, this.maxY) | 0;
    let tread = isTread ? top : NO_TREAD;
    let below = NO_SPAN;
    let span = firsts[column];
    while (span !== NO_SPAN && fields[span + BOTTOM] <= top) {
      const next = fields[span + NEXT];
      if (fields[span + TOP] < bottom) below = span;
      else {
        bottom = Math.min(bottom, fields[span + BOTTOM]);
        top = Math.max(top, fields[span + TOP]);
        tread = Math.max(tread, fields[span + TREAD]);
        fields[span + NEXT] = this.free;
        this.free = span;
      }
      span = next;
    }
    const added = this.free === NO_SPAN ? this.length : this.free;
    if (added === this.length) this.length += 4;
    else this.free = fields[added + NEXT];
    fields[added + BOTTOM] = bottom;
    fields[added + TOP] = top;
    fields[added + TREAD] = tread;
    fields[added + NEXT] = span;
    if (below === NO_SPAN) firsts[column] = added;
    else fields[below + NEXT] = added;
  }
}

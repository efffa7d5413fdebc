import type { Box3 } from 'three';

/** All that lies between two boxes: it holds every segment from the one to the other. */
export class Shaft {
  /** Min xyz, then max xyz. Call `prepare` after writing either box. */
  readonly from = new Float64Array(6);
  readonly to = new Float64Array(6);
  /** For each face, the inverse of how far it travels outward on the way. */
  private readonly inverseTravel = new Float64Array(6);

  prepare(): this {
    for (let k = 0; k < 3; k++) {
      this.inverseTravel[k] = 1 / (this.from[k] - this.to[k] + 1e-200);
      this.inverseTravel[k + 3] = 1 / (this.to[k + 3] - this.from[k + 3] + 1e-200);
    }
    return this;
  }

  /** Makes the shaft just the box `from`. */
  stayPut(): this {
    this.to.set(this.from);
    return this.prepare();
  }

  around({ min, max }: Box3): this {
    min.toArray(this.from, 0);
    max.toArray(this.from, 3);
    return this.stayPut();
  }

  /** Becomes a shaft that holds `source` in another space. `matrices` holds three rows of four at `at`. */
  transform(source: Shaft, matrices: Float64Array, at: number): this {
    transformBox(source.from, matrices, at, this.from);
    transformBox(source.to, matrices, at, this.to);
    return this.prepare();
  }

  /** Whether the one box, on its way to becoming the other, ever overlaps the box at `at`. */
  touches(boxes: Float32Array, at: number): boolean {
    const { from, inverseTravel } = this;
    let enter = 0;
    let leave = 1;
    for (let k = 0; k < 3; k++) {
      const lowMeets = (from[k] - boxes[at + k + 3]) * inverseTravel[k];
      if (inverseTravel[k] > 0) enter = Math.max(enter, lowMeets);
      else leave = Math.min(leave, lowMeets);
      const highMeets = (boxes[at + k] - from[k + 3]) * inverseTravel[k + 3];
      if (inverseTravel[k + 3] > 0) enter = Math.max(enter, highMeets);
      else leave = Math.min(leave, highMeets);
    }
    return enter <= leave;
  }
}

function transformBox(box: Float64Array, matrices: Float64Array, at: number, target: Float64Array): void {
  for (let row = 0; row < 3; row++, at += 4) {
    let low = matrices[at + 3];
    let high = low;
    for (let k = 0; k < 3; k++) {
      low += Math.min(matrices[at + k] * box[k], matrices[at + k] * box[k + 3]);
      high += Math.max(matrices[at + k] * box[k], matrices[at + k] * box[k + 3]);
    }
    target[row] = low;
    target[row + 3] = high;
  }
}

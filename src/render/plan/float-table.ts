/** Numbers for a float texture of a fixed width, which grows downward as it is needed. */
export class FloatTable {
  numbers: Float32Array;

  constructor(
    readonly width: number,
    readonly channels: 1 | 4,
  ) {
    this.numbers = new Float32Array(width * channels);
  }

  get rows(): number {
    return this.numbers.length / (this.width * this.channels);
  }

  /** The numbers, at least this many, to be written afresh. */
  protected write(length: number): Float32Array {
    const rowLength = this.width * this.channels;
    if (length > this.numbers.length)
      this.numbers = new Float32Array(rowLength * 2 ** Math.ceil(Math.log2(length / rowLength)));
    return this.numbers;
  }
}

/** Numbers for the shaders, which grow as they are needed. */
export class FloatTable {
  /** The first `length` are in use. */
  numbers = new Float32Array(0);
  length = 0;

  /** The numbers, at least this many, to be written afresh. */
  protected write(length: number): Float32Array {
    this.length = length;
    if (length > this.numbers.length) this.numbers = new Float32Array(2 ** Math.ceil(Math.log2(length)));
    return this.numbers;
  }
}

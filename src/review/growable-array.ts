/** A list of numbers that grows, and takes no more memory for each than its type needs. */
export class GrowableArray<List extends Float32Array | Int32Array | Uint8Array> {
  length = 0;
  values: List;

  constructor(private readonly Type: new (length: number) => List) {
    this.values = new Type(1024);
  }

  push(value: number): number {
    if (this.length === this.values.length) {
      const larger = new this.Type(Math.ceil(this.length * 1.5));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length] = value;
    return this.length++;
  }

  toList(): List {
    return this.values.slice(0, this.length) as List;
  }
}

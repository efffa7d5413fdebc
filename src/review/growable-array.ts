import { enlarged } from '../rays/dynamic-bvh.js';

/** A list of numbers that grows, and takes no more memory for each than its type needs. */
export class GrowableArray<List extends Float32Array | Int32Array | Uint8Array> {
  length = 0;
  values: List;

  constructor(Type: new (length: number) => List) {
    this.values = new Type(1024);
  }

  push(value: number): number {
    if (this.length === this.values.length) this.values = enlarged(this.values, Math.ceil(this.length * 1.5));
    this.values[this.length] = value;
    return this.length++;
  }

  toList(): List {
    return this.values.slice(0, this.length) as List;
  }
}

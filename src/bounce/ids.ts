import { enlarged } from '../rays/dynamic-bvh.js';

/** Hands out small numbers, and takes them back. */
export class Ids {
  private readonly free: number[] = [];

  /** @param end The first that has never been handed out. */
  constructor(public end = 1) {}

  take(): number {
    return this.free.pop() ?? this.end++;
  }

  release(id: number): void {
    this.free.push(id);
  }
}

/** The same array if it has that length, and otherwise a copy with room to spare. */
export function withRoom<Numbers extends Float32Array | Float64Array | Int32Array | Uint8Array>(
  numbers: Numbers,
  length: number,
): Numbers {
  return numbers.length >= length ? numbers : enlarged(numbers, Math.ceil(length * 1.25));
}

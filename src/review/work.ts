/** Long work that says now and then how far it is, from 0 to 1. */
export type Stepwise<Result> = Generator<number, Result, void>;

/** Runs a part of the work, whose own 0 to 1 is this span of the whole. */
export function* during<Result>(from: number, to: number, part: Stepwise<Result>): Stepwise<Result> {
  for (;;) {
    const step = part.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** A list of numbers that grows, at four bytes each. */
export class Growing<List extends Float32Array | Int32Array | Uint8Array> {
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

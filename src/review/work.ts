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

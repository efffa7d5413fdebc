/** Long work that yields now and then, so that a caller may spread it over frames. */
export type Work<Result> = Generator<void, Result, void>;

export function finishNow<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

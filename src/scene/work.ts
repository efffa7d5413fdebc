/** Long work that yields now and then, so that a caller may spread it over frames. */
export type Work<Result> = Generator<void, Result, void>;

export function finishNow<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work that is done a step at a time, and begun afresh when it is next wanted. */
export class Task {
  private work: Work<void> | undefined = undefined;

  constructor(private readonly start: () => Work<void>) {}

  get isUnderWay(): boolean {
    return this.work !== undefined;
  }

  /** Unless it is under way. */
  begin(): void {
    this.work ??= this.start();
  }

  /** Returns whether it is done. */
  step(): boolean {
    if (this.work?.next().done) this.abandon();
    return !this.isUnderWay;
  }

  abandon(): void {
    this.work = undefined;
  }
}

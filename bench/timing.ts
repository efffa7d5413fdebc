import { once } from 'node:events';

/** What a benchmark tells compare.ts: the two times of a ratio, or with null that its turn is over. */
export type BenchMessage = { readonly what: string; readonly micros: readonly [number, number] } | null;

/** Beside another commit's benchmark, waits while that one takes its turn. */
export async function passTurn(): Promise<void> {
  if (process.send?.(null satisfies BenchMessage) !== undefined) await once(process, 'message');
}

/** Work to time, and how many of the things that the figure is for it does at a go. */
export interface Job {
  run(): unknown;
  readonly count?: number;
}

/** The median microseconds of each job. They take turns, so that a busy moment slows them alike. */
export async function microseconds<Name extends string>(
  jobs: Record<Name, Job>,
  rounds = 9,
): Promise<Record<Name, number>> {
  const timed = Object.entries<Job>(jobs).map(([name, job]) => ({ name, job, times: [] as number[] }));
  for (let round = -2; round < rounds; round++) {
    for (const { job, times } of timed) {
      await passTurn();
      const start = performance.now();
      await job.run();
      if (round >= 0) times.push(((performance.now() - start) * 1000) / (job.count ?? 1));
    }
  }
  return Object.fromEntries(timed.map(({ name, times }) => [name, times.sort((a, b) => a - b)[rounds >> 1]])) as Record<
    Name,
    number
  >;
}

export function repeated(count: number, step: (index: number) => unknown): Job {
  return {
    count,
    run() {
      for (let i = 0; i < count; i++) step(i);
    },
  };
}

export function duration(micros: number): string {
  return micros < 1000 ? `${micros.toPrecision(3)} µs` : `${Number((micros / 1000).toPrecision(3))} ms`;
}

export interface Target {
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** Prints one figure. A missed target is marked, and makes the run exit non-zero. */
export function report(what: string, value: number, unit: string, detail = '', target?: Target): void {
  const { atLeast = -Infinity, atMost = Infinity } = target ?? {};
  const isMet = value >= atLeast && value <= atMost;
  const verdict = target
    ? `${isMet ? 'meets' : 'MISSES'} ${target.atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`}`
    : '';
  console.log(
    `  ${what.padEnd(58)} ${`${Number(value.toPrecision(3))}${unit}`.padStart(10)}  ${verdict.padEnd(14)} ${detail}`.trimEnd(),
  );
  if (target && !isMet) process.exitCode = 1;
}

export function reportRatio(what: string, micros: number, overMicros: number, target?: Target): void {
  process.send?.({ what, micros: [micros, overMicros] } satisfies BenchMessage);
  report(what, micros / overMicros, '×', `${duration(micros)} / ${duration(overMicros)}`, target);
}

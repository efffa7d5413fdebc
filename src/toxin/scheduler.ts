import { rayEffort } from '../rays/effort.js';
import { Task, type Work } from '../scene/work.js';

/** What each step costs, in rays: a unit is about as long as one ray through a whole level takes. */
export const Cost = {
  /** A ray that tries only what may stand between its tile and its light. */
  RAY: 1 / 2,
  /** A light's falloff at a node, with no shadow. */
  FALLOFF: 1 / 6,
  /** A test of a node or a patch against a light's reach, or a blocker's shadow. */
  CULL: 1 / 6,
  /** Adding one light's share at a node. */
  SUM: 1 / 128,
  /** Fetching one light's shares in a tile. */
  PLANE: 1 / 4,
  /** Judging a node from its sums. */
  JUDGE: 1 / 24,
  /** Starting on one light in one tile. */
  VISIT: 5,
} as const;

/** The work of one update. It is counted and not timed, so every machine gets the same fog. */
export class Budget {
  limit = 0;
  spent = 0;
  raysCast = 0;
  private effortBefore = 0;

  get isSpent(): boolean {
    return this.spent >= this.limit || this.raysCast >= this.limit;
  }

  begin(limit: number): void {
    this.limit = limit;
    this.spent = this.raysCast = 0;
    this.effortBefore = rayEffort[0];
  }

  /** Charges for the rays since the last call, and more if they met far more triangles than most do. */
  cast(count: number): void {
    this.raysCast += count;
    this.spent += Math.max(count * Cost.RAY, rayEffort[0] - this.effortBefore);
    this.effortBefore = rayEffort[0];
  }
}

/**
 * `first` is for the short jobs that lead to others. `quick` is for what may change safety, and `wide` for such jobs once they
 * prove long, as a sun's do. `idle` is for what changes only the look.
 */
type Lane = 'first' | 'quick' | 'wide' | 'idle';

/** The lanes in the order that they run, each with the most that it may take before the others have had theirs. */
const LANE_SHARES: readonly (readonly [Lane, number])[] = [
  ['first', 0.3],
  ['wide', 0.3],
  ['idle', 0.08],
  ['quick', 1],
];
const LANES_BY_URGENCY: readonly Lane[] = ['first', 'quick', 'wide', 'idle'];
/** A job that has cost this many rays gives up its turn. */
const TURN_RAYS = 4000;

/** Work that is done in steps, and done again if it is wanted again meanwhile. */
export class Job extends Task {
  isWanted = false;
  spentThisTurn = 0;

  constructor(
    readonly lane: Exclude<Lane, 'wide'>,
    start: () => Work<void>,
  ) {
    super(start);
  }

  get isWaiting(): boolean {
    return this.isWanted || this.isUnderWay;
  }
}

/** Shares a budget among jobs, so that none starves: a multilevel feedback queue. */
export class Scheduler {
  readonly budget = new Budget();
  /** Whether the running job should put off the rays that cannot change safety. */
  isHurried = false;
  private isBehind = false;
  private readonly lanes: Record<Lane, Set<Job>> = {
    first: new Set(),
    quick: new Set(),
    wide: new Set(),
    idle: new Set(),
  };

  get isIdle(): boolean {
    return !this.isLate && this.lanes.idle.size === 0;
  }

  /** Whether work that may change safety is waiting. */
  get isLate(): boolean {
    const { first, quick, wide } = this.lanes;
    return first.size + quick.size + wide.size > 0;
  }

  want(job: Job): void {
    if (!job.isWaiting) this.lanes[job.lane].add(job);
    job.isWanted = true;
  }

  cancel(job: Job): void {
    for (const jobs of Object.values(this.lanes)) jobs.delete(job);
    job.isWanted = false;
    job.abandon();
  }

  /** Works until the budget is spent. The last step may overrun it. */
  run(): void {
    const { budget, lanes } = this;
    const { limit } = budget;
    for (const [lane, share] of LANE_SHARES) this.runLane(lane, budget.spent + share * limit);
    while (!this.isIdle && !budget.isSpent) for (const lane of LANES_BY_URGENCY) this.runLane(lane, limit);
    this.isBehind = lanes.quick.size > 0;
  }

  private runLane(lane: Lane, until: number): void {
    const { budget } = this;
    const jobs = this.lanes[lane];
    this.isHurried = budget.limit < Infinity && (lane === 'wide' || (lane !== 'idle' && this.isBehind));
    for (const job of jobs) {
      if (!job.isUnderWay) job.isWanted = false;
      job.begin();
      let isDone = false;
      while (!isDone && job.spentThisTurn < TURN_RAYS) {
        if (budget.spent >= until || budget.isSpent) return;
        const before = budget.spent;
        isDone = job.step();
        job.spentThisTurn += budget.spent - before;
      }
      jobs.delete(job);
      job.spentThisTurn = 0;
      if (job.isWaiting) this.lanes[isDone || lane === 'idle' ? job.lane : 'wide'].add(job);
    }
  }
}

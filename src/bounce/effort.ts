import { Task, type Work } from '../scene/work.js';

/** Work done, in rays. It is counted and not timed, so every machine gets the same light. */
export class Effort {
  /** They only ever count up. */
  spent = 0;
  raysCast = 0;

  cast(count: number): void {
    this.raysCast += count;
    this.spent += count;
  }
}

/** What each step costs, in rays to the nearest surface. */
export const Cost = {
  SHADOW_RAY: 1 / 5,
  /** Summing all that one probe sees. */
  GATHER: 1.5,
  /** Filtering one probe, or one part. */
  SMOOTH: 1 / 2,
  /** Counting what one probe sees, by zone. */
  LINK: 1 / 2,
  /** Shading one patch, or blending or easing one probe. */
  SHADE: 1 / 6,
  CULL: 1 / 30,
} as const;

/** One kind of work, done in steps, with its share of a budget. */
export class Lane extends Task {
  constructor(
    readonly share: number,
    private readonly isWanted: () => boolean,
    start: () => Work<void>,
  ) {
    super(start);
  }

  get hasWork(): boolean {
    return this.isUnderWay || this.isWanted();
  }

  run(effort: Effort, untilSpent: number): void {
    while (effort.spent < untilSpent && this.hasWork) {
      this.begin();
      this.step();
    }
  }
}

import { Vector3, type Vector3Like } from 'three';
import type { ReadingLimits } from './safe-cells.js';

/** What a search that keeps failing is given each time: a millisecond or two. */
const RETRY_WORK = 12_000;
/** What it can save up while it needs less, to answer at once when a lamp comes on. */
const MAX_SAVED_WORK = 200_000;
/** What is spent on getting near to a goal that is known to be out of safe reach. */
const PARTIAL_WORK = 80_000;
/** A search whose ends are both this near to those of one that failed is the same search again. */
const SAME_METRES = 3;
const MAX_FAILURES = 128;

/** What one search may spend. */
export interface Allowance extends ReadingLimits {
  readonly isRetry: boolean;
  /** What each stage of a partial path gets, even past the deadline. */
  readonly graceWork: number;
  deadline: number;
  /** Call it once the path is known to be partial. @param workLeft For getting near. */
  cutShort(now: number, workLeft?: number): void;
  /**
   * Call it when the search ends.
   * @param isSweepDone Whether no tile was left with an old reading.
   * @param isStuck Whether it ran out on what was known already, so that the same work would get no further.
   */
  close(now: number, isWhole: boolean, isSweepDone: boolean, isStuck: boolean): void;
}

interface Failure {
  readonly from: Vector3;
  readonly to: Vector3;
  readonly rules: unknown;
  readonly changeCount: number;
  readonly savedWork: number;
  readonly graceWork: number;
  readonly trustedFrom: number;
}

/**
 * A new search gets its whole budget, so that a long path arrives whole. One that has just failed gets little, so that
 * asking every tick stalls nothing. It still gets further each time, as the tiles that it built and read are kept.
 */
export class Allowances {
  private readonly failures: Failure[] = [];

  /**
   * @param rules Searches are the same only if this is.
   * @param changeCount Savings are spent only when this has risen, as only then can the answer be another.
   */
  open(
    from: Vector3Like,
    to: Vector3Like,
    rules: unknown,
    changeCount: number,
    now: number,
    budget: number,
  ): Allowance {
    const { failures } = this;
    const isWithin = (each: Failure, metres: number): boolean =>
      each.rules === rules && each.from.distanceTo(from) < metres && each.to.distanceTo(to) < metres;
    const last = failures.findLast((each) => isWithin(each, SAME_METRES));
    const trustedFrom = Math.min(last?.trustedFrom ?? Infinity, now + 1);
    return {
      isRetry: last !== undefined,
      graceWork: last?.graceWork ?? RETRY_WORK,
      deadline:
        now + Math.min(budget, last ? RETRY_WORK + (last.changeCount < changeCount ? last.savedWork : 0) : Infinity),
      maxFlickeredTiles: last ? 1 : Infinity,
      trustedFrom,
      cutShort(at, workLeft = PARTIAL_WORK) {
        this.deadline = Math.min(this.deadline, at + workLeft);
      },
      close(end, isWhole, isSweepDone, isStuck) {
        // A failure keeps its place, as it may also be another walker's, who will ask again from there.
        const anchor = failures.findLast((each) => isWithin(each, SAME_METRES / 2));
        const kept = failures.filter((each) => (isWhole ? !isWithin(each, SAME_METRES) : each !== anchor));
        failures.splice(0, Infinity, ...kept);
        if (isWhole) return;
        if (failures.length === MAX_FAILURES) failures.shift();
        failures.push({
          from: anchor?.from ?? new Vector3().copy(from),
          to: anchor?.to ?? new Vector3().copy(to),
          rules,
          changeCount,
          graceWork: isStuck
            ? Math.min(this.graceWork + RETRY_WORK, MAX_SAVED_WORK)
            : isSweepDone
              ? RETRY_WORK
              : this.graceWork,
          savedWork: last
            ? Math.min(Math.max(0, now + last.savedWork + RETRY_WORK - end), MAX_SAVED_WORK)
            : MAX_SAVED_WORK,
          trustedFrom: isSweepDone ? Infinity : trustedFrom,
        });
      },
    };
  }
}

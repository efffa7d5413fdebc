/**
 * A running count of the work that all rays have done. Read it before and after a query to learn what that cost.
 * It counts tests and not time, so it is the same on every machine. An ordinary shadow ray adds well under 1.
 */
export const rayEffort = new Float64Array(1);

/** What one test of a box or a triangle adds. A power of two, so that the sum is exact. */
export const EFFORT_PER_TEST = 1 / 64;

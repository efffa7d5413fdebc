// Which floor is safe, small enough to keep in review.json, so that a later review can be laid over it.
import type { Cells } from './cells.js';
import type { Storeys } from './storeys.js';

export const [NO_FLOOR, DEADLY, SAFE] = [0, 1, 2];
const LETTERS = '.ds';

/** One storey from above, cut down to where it has floor. */
export interface Plan {
  /** The first column and row of the review's grid that it takes in. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** Row by row: the cell that shows, or -1. */
  readonly cells: Int32Array;
}

export interface SafeMap {
  /** Its least x and z. */
  readonly corner: [x: number, z: number];
  readonly columns: number;
  readonly rows: number;
  /** Row by row, as runs such as "12.3d40s": no floor, deadly and safe. */
  readonly runs: string;
}

/** Wide enough to show the walls around the floor. */
const MARGIN_METRES = 0.75;

export function plansOf({ count, columns, width, depth, cellMetres }: Cells, { ofCell, heights }: Storeys): Plan[] {
  const spans = heights.map(() => ({ left: width, top: depth, right: 0, bottom: 0 }));
  for (let cell = 0; cell < count; cell++) {
    const [span, x, z] = [spans[ofCell[cell]], columns[cell] % width, Math.floor(columns[cell] / width)];
    span.left = Math.min(span.left, x);
    span.right = Math.max(span.right, x + 1);
    span.top = Math.min(span.top, z);
    span.bottom = Math.max(span.bottom, z + 1);
  }
  const margin = Math.ceil(MARGIN_METRES / cellMetres);
  const plans = spans.map((span): Plan => {
    const [across, down] = [span.right - span.left + 2 * margin, span.bottom - span.top + 2 * margin];
    return {
      left: span.left - margin,
      top: span.top - margin,
      columns: across,
      rows: down,
      cells: new Int32Array(across * down).fill(-1),
    };
  });
  for (let cell = 0; cell < count; cell++) {
    const plan = plans[ofCell[cell]];
    plan.cells[(Math.floor(columns[cell] / width) - plan.top) * plan.columns + (columns[cell] % width) - plan.left] =
      cell;
  }
  return plans;
}

export function safeMapOf(plan: Plan, { origin, cellMetres }: Cells, isSafe: (cell: number) => boolean): SafeMap {
  const states = Uint8Array.from(plan.cells, (cell) => (cell < 0 ? NO_FLOOR : isSafe(cell) ? SAFE : DEADLY));
  const runs: string[] = [];
  for (let [start, at] = [0, 1]; at <= states.length; at++) {
    if (states[at] === states[start]) continue;
    runs.push(`${at - start}${LETTERS[states[start]]}`);
    start = at;
  }
  return {
    corner: [origin.x + plan.left * cellMetres, origin.z + plan.top * cellMetres],
    columns: plan.columns,
    rows: plan.rows,
    runs: runs.join(''),
  };
}

/** Gives the state at any x and z. */
export function readerOf(
  { corner, columns, rows, runs }: SafeMap,
  cellMetres: number,
): (x: number, z: number) => number {
  const states = new Uint8Array(columns * rows);
  let at = 0;
  for (const [, length, letter] of runs.matchAll(/(\d{1,9})([.ds])/g)) {
    states.fill(LETTERS.indexOf(letter), at, at + Number(length));
    at += Number(length);
  }
  return (x, z) => {
    const [column, row] = [Math.floor((x - corner[0]) / cellMetres), Math.floor((z - corner[1]) / cellMetres)];
    return column >= 0 && column < columns && row >= 0 && row < rows ? states[row * columns + column] : NO_FLOOR;
  };
}

// A Radiance sensor grid, or .pts file: no header, and on each row a point and a normal, with spaces between.
import { InputError } from './input-error.js';
import type { TablePoint, Triple } from './points-table.js';
import { DecimalReader } from './table-numbers.js';
import { rowsOf, topOf } from './text-rows.js';

const COLUMNS = ['x', 'y', 'z', 'nx', 'ny', 'nz'];
const COMMENT = /#.*/g;

/** By its name, or else by a first row of six numbers. */
export function isPointsGrid(file: string, pieces: Iterable<string>): boolean {
  const [firstRow] = topOf(pieces, 10_000).replace(COMMENT, '').trimStart().split('\n');
  const cells = firstRow.trim().split(/\s+/);
  return /\.pts$/i.test(file) || (cells.length === 6 && cells.every((cell) => Number.isFinite(Number(cell))));
}

export function* readPointsGrid(file: string, pieces: Iterable<string>): Generator<TablePoint> {
  const fail = (problem: string): never => {
    throw new InputError(`${file}: ${problem}`);
  };
  const decimals = new DecimalReader(' ', fail);
  let count = 0;
  // Cut at #, a row's first part is all but its comment.
  for (const row of rowsOf(pieces, { delimiter: '#', hasQuotes: false }, fail)) {
    const cells = row.cells[0].match(/\S+/g);
    if (!cells) continue;
    const place = `row ${row.number}`;
    if (cells.length !== COLUMNS.length)
      fail(`${place} does not have six values. A Radiance grid has "x y z nx ny nz" on each row, with spaces between.`);
    const values = cells.map((cell, i) => decimals.readMetres(cell, `${place}: ${COLUMNS[i]}`));
    const [position, normal] = [values.slice(0, 3), values.slice(3)] as Triple[];
    if (!(Math.hypot(...normal) > 1e-100)) fail(`${place}: the normal is 0 0 0. Give the way that the sensor faces.`);
    yield { id: String(++count), position, normal };
  }
  decimals.finish();
  if (count === 0) fail('it has no points. Add a row for each point.');
}

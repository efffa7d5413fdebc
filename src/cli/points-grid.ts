// A Radiance sensor grid, or .pts file: no header, and on each row a point and a normal, with spaces between.
import { InputError } from './input-error.js';
import { MAX_POINTS, type TablePoint, TOO_MANY, type Triple } from './points-table.js';
import { DecimalReader } from './table-numbers.js';

const COLUMNS = ['x', 'y', 'z', 'nx', 'ny', 'nz'];
const COMMENT = /#.*/g;

/** By its name, or else by a first row of six numbers. */
export function isPointsGrid(file: string, text: string): boolean {
  const [firstRow] = text
    .slice(0, 10_000)
    .replace(COMMENT, '')
    .trimStart()
    .split(/[\r\n]/);
  const cells = firstRow.trim().split(/\s+/);
  return /\.pts$/i.test(file) || (cells.length === 6 && cells.every((cell) => Number.isFinite(Number(cell))));
}

export function readPointsGrid(file: string, text: string): TablePoint[] {
  const fail = (problem: string): never => {
    throw new InputError(`${file}: ${problem}`);
  };
  const decimals = new DecimalReader(' ', fail);
  const points: TablePoint[] = [];
  const rows = text.split(/\r\n?|\n/, MAX_POINTS * 2);
  if (rows.length >= MAX_POINTS * 2) fail(TOO_MANY);
  for (const [index, row] of rows.entries()) {
    const cells = row.replace(COMMENT, '').match(/\S+/g);
    if (!cells) continue;
    const place = `row ${index + 1}`;
    if (cells.length !== COLUMNS.length)
      fail(`${place} does not have six values. A Radiance grid has "x y z nx ny nz" on each row, with spaces between.`);
    const values = cells.map((cell, i) => decimals.readMetres(cell, `${place}: ${COLUMNS[i]}`));
    const [position, normal] = [values.slice(0, 3), values.slice(3)] as Triple[];
    if (!(Math.hypot(...normal) > 1e-100)) fail(`${place}: the normal is 0 0 0. Give the way that the sensor faces.`);
    if (points.push({ id: String(points.length + 1), position, normal }) > MAX_POINTS) fail(TOO_MANY);
  }
  decimals.finish();
  return points.length > 0 ? points : fail('it has no points. Add a row for each point.');
}

import Papa from 'papaparse';
import { quoted } from '../level/level-error.js';
import { formatNames } from '../page/format.js';
import { InputError } from './input-error.js';
import { DecimalReader, type Fail } from './table-numbers.js';

export type Triple = [number, number, number];

export interface TablePoint {
  readonly id: string;
  readonly position: Triple;
  readonly normal?: Triple;
}

export const MAX_POINTS = 2_000_000;
export const TOO_MANY = `it has more than ${MAX_POINTS.toLocaleString('en')} points. Split the table.`;
const DELIMITERS = [',', ';', '\t'];
const MAX_ROWS_ABOVE_HEADER = 100;
const POSITION = ['x', 'y', 'z'];
const NORMAL = ['nx', 'ny', 'nz'];
const COLUMNS = ['id', ...POSITION, ...NORMAL];
/** What spreadsheets call the rows that they add. */
const TOTALS_LABEL =
  /^(?:(?:grand |sub-?)?totals?|sum|average|totale|totaal|summe|gesamt|ergebnis|итого?|合計|合计|总计):?$/i;

/** Reads a table with the columns x, y and z, and optionally id, nx, ny and nz. Rows count from 1, as in a spreadsheet. */
export function readPointsTable(file: string, text: string, warn: (message: string) => void): TablePoint[] {
  const fail = (problem: string): never => {
    throw new InputError(`${file}: ${problem}`);
  };
  const lines = text.replace(/\r\n?/g, '\n');
  const header = findHeader(lines) ?? fail(whyNoHeader(lines));
  const { data: rows, errors } = Papa.parse<string[]>(lines, {
    delimiter: header.delimiter,
    newline: '\n',
    preview: MAX_POINTS * 2,
  });
  const badQuote = errors.find(({ row = 0 }) => row >= header.row);
  if (badQuote) fail(`row ${(badQuote.row ?? 0) + 1} has a quotation mark that is not closed. Close it, or double it.`);
  checkColumns(header.names, fail);
  const unused = rows[header.row].filter((cell, i) => cell.trim() !== '' && !COLUMNS.includes(header.names[i]));
  if (unused.length > 0)
    warn(`${file}: columns not used: ${formatNames(unused.map(quoted))}. Gloam reads ${COLUMNS.join(', ')}.`);

  const decimals = new DecimalReader(header.delimiter, fail);
  const points: TablePoint[] = [];
  if (rows.length >= MAX_POINTS * 2) fail(TOO_MANY);
  const lastRow = rows.findLastIndex((cells) => cells.some((cell) => cell.trim() !== ''));
  for (let row = header.row + 1; row < rows.length; row++) {
    const cells = rows[row].map((cell) => cell.trim());
    if (cells.every((cell) => cell === '')) continue;
    const cellOf = (name: string): string => cells[header.names.indexOf(name)] ?? '';
    const place = `row ${row + 1}${cellOf('id') ? ` (id ${quoted(cellOf('id'))})` : ''}`;
    if (TOTALS_LABEL.test(cellOf('id')) || (row === lastRow && TOTALS_LABEL.test(cells.find(Boolean) as string))) {
      warn(`${file}: ${place} is taken for a row of totals, and left out. If it is a point, give it another id.`);
      continue;
    }
    if (cells.slice(header.names.length).some((cell) => cell !== '')) {
      const advice =
        header.delimiter === ','
          ? 'Write decimals with a point, and put text that has commas in quotes.'
          : 'Name the extra column.';
      fail(`${place} has more cells than the header. ${advice}`);
    }
    const tripleOf = (names: string[], whenEmpty: string): Triple =>
      names.map((name) => {
        const cell = cellOf(name);
        if (cell === '') fail(`${place}: ${name} is empty. ${whenEmpty}`);
        return decimals.readMetres(cell, `${place}: ${name}`);
      }) as Triple;
    const position = tripleOf(POSITION, 'Fill it in, or delete the row.');
    const normal = NORMAL.some(cellOf) ? tripleOf(NORMAL, 'Fill in all of nx, ny and nz, or none.') : undefined;
    if (normal && !(Math.hypot(...normal) > 1e-100))
      fail(`${place}: the normal is 0, 0, 0. Leave nx, ny and nz empty for no normal.`);
    if (points.push({ id: cellOf('id') || String(points.length + 1), position, normal }) > MAX_POINTS) fail(TOO_MANY);
  }
  decimals.finish();
  return points.length > 0 ? points : fail('it has a header but no points. Add a row for each point.');
}

/** The separator is whichever one turns a row near the top into a header. */
function findHeader(text: string): { delimiter: string; row: number; names: string[] } | undefined {
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: MAX_ROWS_ABOVE_HEADER + 1 });
    const rows = data.map((cells) => cells.map(columnName));
    const row = rows.findIndex((names) => POSITION.every((name) => names.includes(name)));
    if (row >= 0) return { delimiter, row, names: rows[row].slice(0, rows[row].findLastIndex(Boolean) + 1) };
  }
  return undefined;
}

function whyNoHeader(text: string): string {
  const top = text.slice(0, 10_000);
  const unit = /\bx\s*[([]\s*([a-z]+)\s*[)\]]/i.exec(top)?.[1];
  if (unit && !/^m(?:et\w+)?$/i.test(unit))
    return `its coordinates are in ${unit}. Convert them to metres, and name the columns x, y and z.`;
  if (/\bx +y +z\b/i.test(top)) return 'its columns are separated by spaces. Use commas, semicolons or tabs.';
  const rows = top.split('\n').map((line) => line.split(/[,;\t]/).map(columnName));
  const named = rows.map((cells) => POSITION.filter((name) => cells.includes(name)));
  const partial = named.find((names) => names.length === 2);
  if (partial)
    return `its header lacks the column ${POSITION.find((name) => !partial.includes(name))}. Points need x, y and z, with y up.`;
  return 'no header row with the columns x, y and z was found. Start the table with a row such as "id,x,y,z".';
}

/** "X (m)", " x " and "# x" all name x. */
function columnName(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/[\s#"_]/g, '')
    .replace(/[([](?:m|met(?:re|er)s)[)\]]$/, '');
}

function checkColumns(names: string[], fail: Fail): void {
  const twice = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) fail(`the header has the column ${twice} twice. Remove or rename one.`);
  const missing = NORMAL.filter((name) => !names.includes(name));
  if (missing.length % 3 !== 0) fail(`the header lacks ${missing.join(' and ')}. A normal needs all of nx, ny and nz.`);
}

import Papa from 'papaparse';
import { quoted } from '../level/level-error.js';
import { formatNames } from '../page/format.js';
import { InputError } from './input-error.js';
import { DecimalReader, type Fail } from './table-numbers.js';
import { type Row, rowsOf, topOf, UNCLOSED_QUOTE } from './text-rows.js';

export type Triple = [number, number, number];

export interface TablePoint {
  readonly id: string;
  readonly position: Triple;
  readonly normal?: Triple;
}

interface Header {
  readonly delimiter: string;
  readonly rowNumber: number;
  readonly cells: string[];
  readonly names: string[];
}

type FilledRow = Pick<Row, 'number' | 'cells'> & { readonly isLast: boolean };

const DELIMITERS = [',', ';', '\t'];
const MAX_ROWS_ABOVE_HEADER = 100;
const POSITION = ['x', 'y', 'z'];
const NORMAL = ['nx', 'ny', 'nz'];
const COLUMNS = ['id', ...POSITION, ...NORMAL];
/** What spreadsheets call the rows that they add. */
const TOTALS_LABEL =
  /^(?:(?:grand |sub-?)?totals?|sum|average|totale|totaal|summe|gesamt|ergebnis|итого?|合計|合计|总计):?$/i;

/**
 * Reads a table with the columns x, y and z, and optionally id, nx, ny and nz.
 * @param pieces Its text. It is looped over twice, first to find the header.
 */
export function* readPointsTable(
  file: string,
  pieces: Iterable<string>,
  warn: (message: string) => void,
): Generator<TablePoint> {
  const fail = (problem: string): never => {
    throw new InputError(`${file}: ${problem}`);
  };
  const top = topOf(pieces);
  const header = findHeader(top) ?? fail(whyNoHeader(top));
  const decimals = new DecimalReader(header.delimiter, fail);
  let count = 0;
  for (const { number, cells, isLast } of filledRowsOf(pieces, header, fail)) {
    if (number === header.rowNumber) {
      checkColumns(header.names, fail);
      const unused = header.cells.filter((cell, i) => cell.trim() !== '' && !COLUMNS.includes(header.names[i]));
      if (unused.length > 0)
        warn(`${file}: columns not used: ${formatNames(unused.map(quoted))}. Gloam reads ${COLUMNS.join(', ')}.`);
      continue;
    }
    const cellOf = (name: string): string => cells[header.names.indexOf(name)] ?? '';
    const id = cellOf('id');
    const place = `row ${number}${id ? ` (id ${quoted(id)})` : ''}`;
    if (TOTALS_LABEL.test(id) || (isLast && TOTALS_LABEL.test(cells.find(Boolean) as string))) {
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
    count++;
    yield { id: id || String(count), position, normal };
  }
  decimals.finish();
  if (count === 0) fail('it has a header but no points. Add a row for each point.');
}

/** The rows that are not empty, from the header down, trimmed. Each waits for the next, to know if it is the last. */
function* filledRowsOf(pieces: Iterable<string>, header: Header, fail: Fail): Generator<FilledRow> {
  let waiting: FilledRow | undefined;
  for (const row of rowsOf(pieces, { delimiter: header.delimiter, hasQuotes: true }, fail)) {
    if (row.number < header.rowNumber) continue;
    if (row.hasBadQuote) fail(`row ${row.number} ${UNCLOSED_QUOTE}`);
    const cells = row.cells.map((cell) => cell.trim());
    if (cells.every((cell) => cell === '')) continue;
    if (waiting) yield waiting;
    waiting = { number: row.number, cells, isLast: false };
  }
  if (waiting) yield { ...waiting, isLast: true };
}

/** The separator is whichever one turns a row near the top into a header. */
function findHeader(text: string): Header | undefined {
  for (const delimiter of DELIMITERS) {
    // The fast mode would cut up all of the text before it took the first rows.
    const options = { delimiter, newline: '\n', preview: MAX_ROWS_ABOVE_HEADER + 1, fastMode: false } as const;
    for (const [index, cells] of Papa.parse<string[]>(text, options).data.entries()) {
      const names = cells.map(columnName);
      if (POSITION.every((name) => names.includes(name)))
        return { delimiter, rowNumber: index + 1, cells, names: names.slice(0, names.findLastIndex(Boolean) + 1) };
    }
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

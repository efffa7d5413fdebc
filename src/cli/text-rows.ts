// Cuts text into rows as it arrives, in pieces that may end anywhere.
import Papa from 'papaparse';
import type { Fail } from './table-numbers.js';

/** Without a limit, one stray quotation mark would make a row of the whole file. */
const MAX_ROW_CHARACTERS = 1_000_000;

export const UNCLOSED_QUOTE = 'has a quotation mark that is not closed. Close it, or double it.';

export interface Row {
  /** From 1, as in a spreadsheet. */
  readonly number: number;
  readonly cells: string[];
  readonly hasBadQuote: boolean;
}

/** At most this many characters from the top, with every line end as \n. */
export function topOf(pieces: Iterable<string>, characters = MAX_ROW_CHARACTERS): string {
  let top = '';
  for (const piece of withPlainLineEnds(pieces)) {
    top += piece;
    if (top.length >= characters) break;
  }
  return top.slice(0, characters);
}

export function* rowsOf(
  pieces: Iterable<string>,
  { delimiter, hasQuotes }: { delimiter: string; hasQuotes: boolean },
  fail: Fail,
): Generator<Row> {
  const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: hasQuotes ? undefined : true });
  let unfinished = '';
  let number = 0;
  function* finishedRows(text: string, hasMore: boolean): Generator<Row> {
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, hasMore);
    unfinished = text.slice(meta.cursor);
    const badRows = new Set(errors.map(({ row }) => row));
    for (let i = 0; i < data.length; i++) yield { number: ++number, cells: data[i], hasBadQuote: badRows.has(i) };
  }
  for (const piece of withPlainLineEnds(pieces)) {
    yield* finishedRows(unfinished + piece, true);
    if (unfinished.length <= MAX_ROW_CHARACTERS) continue;
    const tooLong = `has more than ${MAX_ROW_CHARACTERS.toLocaleString('en')} characters. Give each point its own row.`;
    fail(`row ${number + 1} ${unfinished.includes('\n') ? UNCLOSED_QUOTE : tooLong}`);
  }
  yield* finishedRows(unfinished, false);
}

function* withPlainLineEnds(pieces: Iterable<string>): Generator<string> {
  let followsReturn = false;
  for (const piece of pieces) {
    if (piece === '') continue;
    yield (followsReturn && piece[0] === '\n' ? piece.slice(1) : piece).replace(/\r\n?/g, '\n');
    followsReturn = piece.endsWith('\r');
  }
}

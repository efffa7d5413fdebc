// IES LM-63, the photometric file that luminaire makers publish, in its versions from 1986 to 2019.
import { isLfsPointer } from '../options/git-lfs.js';

/** How the table's two angles name a direction. The values are the file's own. */
export const Photometry = { C: 1, B: 2, A: 3 } as const;

export interface CandelaTable {
  readonly photometry: number;
  /** Both are in degrees, and rise. */
  readonly vertical: readonly number[];
  readonly horizontal: readonly number[];
  /** A row for each horizontal angle, after the file's multiplier and ballast factors. */
  readonly candelas: readonly (readonly number[])[];
}

const HEADER_NUMBERS = 13;
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const COMMA_NUMBER = /^[-+]?\d*,\d+(?:\.\d+)?(?:e[-+]?\d+)?$/i;
const THOUSANDS = /^[-+]?[1-9]\d{0,2},\d{3}$/;

/** Only its labels may be other than ASCII, so a wrong guess at a code page changes no number. */
export function textOfIesFile(file: ArrayBuffer | Uint8Array): string {
  const bytes = new Uint8Array(file);
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  if (isBigEndian || bytes[0] === 0xff || bytes[1] === 0)
    return new TextDecoder(isBigEndian ? 'utf-16be' : 'utf-16le').decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text;
}

/** The luminaire's catalogue number or description, or nothing. */
export function luminaireOf(text: string): string {
  const labels = ['LUMCAT', 'LUMINAIRE', 'MANUFAC'].map((key) => new RegExp(`^\\[${key}\\](.*)`, 'm').exec(text));
  return labels.map((label) => label?.[1].trim()).find(Boolean) ?? '';
}

/** Throws what is wrong with a damaged file. */
export function parseIes(text: string): CandelaTable {
  if (isLfsPointer(text)) throw new SyntaxError('The IES profile is a Git LFS pointer. Run "git lfs pull".');
  const tilt = /^[ \t\ufeff]*TILT[ \t]*=(.*)/im.exec(text);
  if (!tilt) throw damaged('it has no TILT= line, so it is not an LM-63 file');
  // Old files end in a Ctrl-Z.
  const spaced = text.slice(tilt.index + tilt[0].length).match(/[^\s\p{Cc}]+/gu) ?? [];
  try {
    // The standard's comma parts two numbers.
    return tableOf(text, tilt[1], spaced.flatMap((word) => word.split(',')).filter(Boolean));
  } catch (error) {
    const withCommas = spaced.filter((word) => word.includes(','));
    if (withCommas.length === 0 || !withCommas.every((word) => COMMA_NUMBER.test(word))) throw error;
    if (withCommas.every((word) => THOUSANDS.test(word)) || spaced.some((word) => /\.\d/.test(word)))
      throw damaged(
        `the comma in ${JSON.stringify(withCommas[0].slice(0, 20))} may mark decimals or thousands. Write its numbers with decimal points, and no commas`,
      );
    return tableOf(
      text,
      tilt[1],
      spaced.map((word) => word.replace(',', '.')),
    );
  }
}

/** @param words Those after the TILT line. */
function tableOf(text: string, tilt: string, words: readonly string[]): CandelaTable {
  const firstWord = words.findIndex((word) => !NUMBER.test(word));
  const numbers = (firstWord < 0 ? words : words.slice(0, firstWord)).map(Number);
  let at = 0;
  const take = (count: number, what: string): number[] => {
    const taken = numbers.slice(at, at + count);
    const stop = firstWord < 0 ? '' : `, and then ${JSON.stringify(words[firstWord].slice(0, 20))}`;
    if (taken.length < count) throw damaged(`expected ${count} ${what}, and found ${taken.length}${stop}`);
    at += count;
    return taken;
  };

  if (/^\s*INCLUDE\s*$/i.test(tilt)) take(2 * counted(take(2, 'tilt counts')[1], 'tilt'), 'tilt angles and factors');
  const header = take(HEADER_NUMBERS, 'numbers after TILT');
  const [, , multiplier, verticalCount, horizontalCount, photometry, , , , , ballast, ballastLamp] = header;
  if (![1, 2, 3].includes(photometry)) throw damaged(`its photometric type is ${photometry}, and not 1, 2 or 3`);
  const vertical = rising(take(counted(verticalCount, 'vertical'), 'vertical angles'), 'vertical');
  const horizontal = rising(take(counted(horizontalCount, 'horizontal'), 'horizontal angles'), 'horizontal');
  const count = verticalCount * horizontalCount;
  const what = `candela values (${verticalCount} vertical by ${horizontalCount} horizontal angles)`;
  const values = take(count, what);
  if (at < numbers.length) throw damaged(`expected ${count} ${what}, and found ${count + numbers.length - at}`);
  // From 1995 the second factor's place is spare, and from 2019 it says how the file was made.
  const scale = multiplier * ballast * (/^\s*IES(?:NA)?\s*:?\s*LM-63-(?:1995|2\d{3})/i.test(text) ? 1 : ballastLamp);
  // A photometer's noise can dip under zero.
  const candelas = horizontal.map((_, row) =>
    values.slice(row * verticalCount, (row + 1) * verticalCount).map((value) => Math.max(0, value) * scale),
  );
  if (!(scale > 0) || !candelas.some((row) => row.some((candela) => candela > 0)))
    throw damaged('it gives no light: its table, its multiplier or a ballast factor is 0');
  if (!candelas.every((row) => row.every(Number.isFinite))) throw damaged('its candelas are too large');
  return { photometry, vertical, horizontal, candelas };
}

/** The way back from `parseIes`. */
export function writeIes({ photometry, vertical, horizontal, candelas }: CandelaTable): string {
  // The standard limits a line's length.
  const lines = (numbers: readonly number[]): string =>
    numbers.map((number, i) => `${i % 12 ? ' ' : '\r\n'}${Number(number.toPrecision(6))}`).join('');
  const header = [1, -1, 1, vertical.length, horizontal.length, photometry, 2, 0, 0, 0];
  return `IESNA:LM-63-1995\r\nTILT=NONE${[header, [1, 1, 0], vertical, horizontal, ...candelas].map(lines).join('')}\r\n`;
}

export function damaged(problem: string): SyntaxError {
  return new SyntaxError(`The IES profile is damaged: ${problem}.`);
}

function counted(count: number, kind: string): number {
  if (Number.isInteger(count) && count > 0) return count;
  throw damaged(`its count of ${kind} angles is ${count}`);
}

function rising(degrees: number[], kind: string): number[] {
  const bad = degrees.findIndex((angle, i) => !(Math.abs(angle) <= 360) || angle < degrees[i - 1]);
  if (bad < 0) return degrees;
  throw damaged(`its ${kind} angles must rise, up to 360, and number ${bad + 1} is ${degrees[bad]}`);
}

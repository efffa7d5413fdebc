import { quoted } from '../level/level-error.js';
import { WORLD_LIMIT_METRES } from '../options/checks.js';

const NUMBER = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** 1,234 and 1.234 are each a thousand and more to some, and a little over one to others. */
const COULD_BE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

export type Fail = (problem: string) => never;

/** Reads one table's numbers with a decimal point or a decimal comma, and refuses to guess where it could be either. */
export class DecimalReader {
  private first: { mark: string; where: string } | undefined;
  private isCertain = false;

  constructor(
    private readonly delimiter: string,
    private readonly fail: Fail,
  ) {}

  readMetres(cell: string, place: string): number {
    const text = cell.replace('\u2212', '-');
    if (!NUMBER.test(text))
      this.fail(`${place} is ${quoted(cell)}, which is not a number. Write it in plain digits, such as -1.5.`);
    const mark = /[.,]/.exec(text)?.[0];
    if (mark !== undefined) {
      this.first ??= { mark, where: `${place} is ${quoted(cell)}` };
      if (mark !== this.first.mark) {
        this.fail(
          `${place} is ${quoted(cell)}, but ${this.first.where}. Use one decimal mark throughout, and no thousands separators.`,
        );
      }
      this.isCertain ||= mark === (this.delimiter === ';' ? ',' : '.') || !COULD_BE_THOUSANDS.test(text);
    }
    const value = Number(text.replace(',', '.'));
    if (Math.abs(value) > WORLD_LIMIT_METRES)
      this.fail(`${place} is ${cell}, which is too far away. Give it in metres.`);
    return value;
  }

  /** Call after the last number: a later one may have shown what an earlier one meant. */
  finish(): void {
    if (this.first === undefined || this.isCertain) return;
    this.fail(
      `${this.first.where}, which could be a decimal or thousands. Save the table with commas between columns and decimal points.`,
    );
  }
}

// JSON as text, in and out.

/** Copying, comparing and printing a value all recurse, and some thousands of levels overflow the stack. */
const MAX_DEPTH = 256;
const LONG_NUMBER_MARK = 'gloam-long-number:';

/** `JSON.parse`, which also throws if the value is nested too deep. */
export function parseJson(text: string): unknown {
  const json: unknown = JSON.parse(text);
  requireShallow(json, 0);
  return json;
}

function requireShallow(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth === MAX_DEPTH) throw new SyntaxError(`it is nested more than ${MAX_DEPTH} deep`);
  for (const inner of Object.values(value)) requireShallow(inner, depth + 1);
}

/** Indented, with each list of numbers on one line, so that a change reads well in a diff. */
export function readableJson(json: unknown): string {
  return `${JSON.stringify(json, null, 2).replace(/\[\n[-\d\s.,e+]+\]/g, (list) => JSON.stringify(JSON.parse(list)))}\n`;
}

/** Python exporters write bare NaN, which JSON forbids. As an overflow it parses, and the checks can name its node. */
export function withNaNAsOverflow(text: string): string {
  return replaceOutsideStrings(text, /NaN|Infinity/, () => '1e999');
}

/** Whole numbers too long for JavaScript, such as other programs' ids, become strings that come through whole. */
export function quoteLongNumbers(text: string): string {
  return replaceOutsideStrings(text, /(?<![\d.-])-?\d{16,}(?![\d.eE])/, (digits) => `"${LONG_NUMBER_MARK}${digits}"`);
}

export function unquoteLongNumbers(text: string): string {
  return text.replace(new RegExp(`"${LONG_NUMBER_MARK}(-?\\d+)"`, 'g'), '$1');
}

function replaceOutsideStrings(text: string, pattern: RegExp, replace: (token: string) => string): string {
  if (!pattern.test(text)) return text;
  let inString = false;
  return text.replace(new RegExp(`\\\\.|"|${pattern.source}`, 'g'), (token) => {
    if (token === '"') inString = !inString;
    return inString || token === '"' ? token : replace(token);
  });
}

// Pieces shared by the schemas. Each message completes "… must be".
import * as v from 'valibot';

export const finite = v.pipe(v.number('a number'), v.finite('a finite number, not NaN or infinite'));
export const notNegative = v.pipe(finite, v.minValue(0, '0 or more'));
export const positive = v.pipe(finite, v.gtValue(0, 'more than 0'));
export const whole = v.pipe(notNegative, v.integer('a whole number'));
export const text = v.string('text');
export const textsByKey = v.record(text, text, 'an object');
export const dataUri = v.pipe(text, v.startsWith('data:', 'a data: URI'));
export const yesOrNo = v.boolean('true or false');
/** Blender writes its yes-or-no properties as 1 and 0. */
export const flag = v.pipe(
  v.union([v.boolean(), v.picklist([0, 1])], 'true or false'),
  v.transform((value): boolean => Boolean(value)),
);

export function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.array(item, 'a list');
}

export function numbers(count: number, each: v.GenericSchema<number> = finite) {
  return v.pipe(listOf(each), v.length(count, `a list of ${count} numbers`));
}

export function oneOf<const Choice extends string>(...choices: Choice[]) {
  return v.picklist(choices, `one of ${choices.join(', ')}`);
}

export function between(low: number, high: number, unit = '') {
  const message = `from ${low} to ${high}${unit}`;
  return v.pipe(finite, v.minValue(low, message), v.maxValue(high, message));
}

/** Refuses unknown keys, so that a misspelling cannot pass. Its message lists the known ones. */
export function settings<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, Object.keys(entries).join(', '));
}

export const color = numbers(3, notNegative);

/** Words for a failed check, given the name of the value that failed. */
export function describeIssue(issue: v.BaseIssue<unknown>, name: string): string {
  if (issue.type === 'raw_transform') return `${name} ${issue.message}`;
  if (issue.expected === 'never') return `${name} is not a setting that Gloam knows. Use one of: ${issue.message}.`;
  if (issue.input === undefined) return `${name} is missing. Add it.`;
  const isObject = issue.type.endsWith('object') || issue.type === 'record';
  const wanted =
    issue.type === 'strict_object'
      ? `an object, whose keys may be: ${issue.message}`
      : isObject
        ? 'an object'
        : issue.message;
  if (typeof issue.input === 'number' && !Number.isFinite(issue.input))
    return `${name} is NaN or infinite. Set it to a finite number.`;
  const shown =
    issue.input === null
      ? 'null (which is how some exporters write NaN)'
      : JSON.stringify(issue.input).replace(/(?<=^.{60}).+/s, '…');
  return `${name} is ${shown}. Set it to ${wanted.replace(/^(?=from|more|0 or)/, 'a number ')}.`;
}

export function pathText(keys: readonly unknown[]): string {
  return keys.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}

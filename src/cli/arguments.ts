// The values that options take.
import { type Command, InvalidArgumentError } from 'commander';
import { MAX_SHADOW_SAMPLES } from '../meter/light-meter.js';
import { WORLD_LIMIT_METRES } from '../options/checks.js';
import type { Triple } from './points-table.js';

/** `Number` takes a blank for 0. */
function numberIn(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

/**
 * PowerShell hands `2,0.25,-3` to a script, such as one of npm's shims, as an array, which arrives as "2 0.25 -3".
 * Commas and spaces never both separate: "1,5 2" may have a decimal comma.
 */
function itemsIn(list: string): string[] {
  return list.includes(',') ? list.split(',') : list.trim().split(/\s+/);
}

/**
 * Makes one argument of a list that has arrived as several: `--at 2, 0.25, -3`, or PowerShell's `--at $point`.
 * An option's list is as long as its help shows, as in `--at <x,y,z>`.
 */
export function joinLists(args: readonly string[], program: Command): string[] {
  const options = program.commands.flatMap((command) => command.options);
  const lengths = new Map(options.map(({ long, flags }) => [long, /<(.*,.*)>/.exec(flags)?.[1].split(',').length]));
  const joined: string[] = [];
  for (const arg of args) {
    const last = joined.at(-1) ?? '';
    const [flag, list] = /^--.+=/.test(last) ? last.split('=') : [joined.at(-2), last];
    const isShort = itemsIn(list).filter((item) => item.trim() !== '').length < (lengths.get(flag) ?? 0);
    const isNumbers = arg.split(',').every((item) => !Number.isNaN(Number(item)));
    joined.push(isShort && isNumbers ? `${joined.pop()} ${arg}` : arg);
  }
  return joined;
}

export function triple(text: string): Triple {
  const values = itemsIn(text).map(numberIn);
  if (values.length === 3 && values.every((value) => Math.abs(value) <= WORLD_LIMIT_METRES)) return values as Triple;
  throw new InvalidArgumentError('Give three numbers with commas between, such as 1.5,0.25,-3.');
}

export function direction(text: string): Triple {
  const values = triple(text);
  if (Math.hypot(...values) > 1e-100) return values;
  throw new InvalidArgumentError('A normal cannot be 0,0,0. Leave it out for light from every direction.');
}

export function sampleCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_SHADOW_SAMPLES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SHADOW_SAMPLES}.`);
}

export function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535.');
}

/** Without this, the last of a repeated option would win in silence. */
export function once<Value>(
  parse: (text: string) => Value,
  advice: string,
): (text: string, earlier: Value | undefined) => Value {
  return (text, earlier) => {
    if (earlier !== undefined) throw new InvalidArgumentError(`It can be given only once. ${advice}`);
    return parse(text);
  };
}

export function box(text: string): [Triple, Triple] {
  const parts = itemsIn(text);
  if (parts.length !== 6)
    throw new InvalidArgumentError('Give two opposite corners as six numbers, such as -10,0,-10,10,3,10.');
  return [triple(parts.slice(0, 3).join()), triple(parts.slice(3).join())];
}

export function amount(text: string): number {
  if (numberIn(text) >= 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError('Give a number, 0 or more, with a point for decimals and no unit.');
}

export function positive(text: string): number {
  if (Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, with a point for decimals and no unit.');
}

export function share(text: string): number {
  const value = text.endsWith('%') ? amount(text.slice(0, -1)) / 100 : amount(text);
  if (value <= 1) return value;
  throw new InvalidArgumentError('Give a share from 0 to 1, or a percentage with its sign, such as 40%.');
}

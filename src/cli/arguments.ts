// The values that options take.
import { InvalidArgumentError } from 'commander';
import { MOST_SHADOW_SAMPLES } from '../meter/light-meter.js';
import { WORLD_LIMIT_METRES } from '../options/checks.js';
import type { Triple } from './points-table.js';

/** `Number` takes a blank for 0. */
function numberIn(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

export function triple(text: string): Triple {
  const values = text.split(',').map(numberIn);
  if (values.length === 3 && values.every((value) => Math.abs(value) <= WORLD_LIMIT_METRES)) return values as Triple;
  throw new InvalidArgumentError('Give three numbers with commas between, such as 1.5,0.25,-3.');
}

export function direction(text: string): Triple {
  const values = triple(text);
  if (Math.hypot(...values) > 1e-100) return values;
  throw new InvalidArgumentError('A normal cannot be 0,0,0. Leave it out for light from every direction.');
}

export function sampleCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_SHADOW_SAMPLES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_SHADOW_SAMPLES}.`);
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
  const parts = text.split(',');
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

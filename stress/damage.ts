// Seeded ways to damage a file.
import type { Random } from '../games/shared/random.js';
import { closeGlb, isGlb, openContainer } from '../src/level/container.js';

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
export const pick = <Item>(random: Random, items: readonly Item[]): Item => items[Math.floor(random(0, items.length))];

/** `undefined` drops the value. */
export const JUNK: readonly unknown[] = [undefined, null, -1, 0, 1, 0.5, 1e300, 'x', '', [], {}, [null], true];
/** As JSON text, since `JSON.stringify` cannot write them all. */
const HUGE = [
  ...['65536', '50000000', '4294967296', '100000000000000000000', '-1e38', '1e999', '1e-320'],
  `"${'x'.repeat(1e6)}"`,
  `[${'0,'.repeat(2e5)}0]`,
  `${'['.repeat(1e5)}${']'.repeat(1e5)}`,
];

interface Mutant {
  readonly bytes: Uint8Array;
  readonly change: string;
}

export function flipBytes(original: Uint8Array, random: Random): Mutant {
  const bytes = Uint8Array.from(original);
  const places = Array.from({ length: pick(random, [1, 1, 2, 8]) }, () => Math.floor(random(0, bytes.length)));
  for (const at of places) bytes[at] ^= 1 << random(0, 8);
  return { bytes, change: `a bit flipped at ${places.join(', ')}` };
}

export function cutBytes(bytes: Uint8Array, random: Random): Mutant {
  const from = Math.floor(random(0, bytes.length));
  const to = pick(random, [from + 1, from + 4, from + 40, bytes.length]);
  return { bytes: Buffer.concat([bytes.subarray(0, from), bytes.subarray(to)]), change: `bytes ${from} to ${to} cut` };
}

/** It goes down by one key at a time, so that a list of a thousand accessors is hit no more than the one scene. */
export function replaceValue(bytes: Uint8Array, random: Random): Mutant {
  const { json, binary } = openContainer('', bytes);
  const keys: string[] = [];
  let [holder, value] = [{} as Record<string, unknown>, json];
  while (value instanceof Object && Object.keys(value).length > 0 && (keys.length === 0 || random() < 0.85)) {
    holder = value as Record<string, unknown>;
    keys.push(pick(random, Object.keys(holder)));
    value = holder[keys[keys.length - 1]];
  }
  const nearMisses = typeof value === 'number' ? [value + 1, value - 1, value * 2, -value] : [[value], [value, value]];
  const junk: string | undefined =
    random() < 0.3 ? pick(random, HUGE) : JSON.stringify(pick(random, [...JUNK, ...nearMisses]));
  holder[keys[keys.length - 1]] = junk && '<junk>';
  const text = JSON.stringify(json).replace('"<junk>"', () => junk as string);
  return {
    bytes: isGlb(bytes) ? closeGlb(text, binary) : Buffer.from(text),
    change: `${keys.join('.')} ${junk ? `set to ${junk.slice(0, 24)}` : 'dropped'}`,
  };
}

export function replaceCell(bytes: Uint8Array, random: Random): Mutant {
  const cells = textOf(bytes).split(/(?<=[,;\n])|(?=[,;\n])/);
  const [at, junk] = [Math.floor(random(0, cells.length)), pick(random, [...HUGE, '', '"', 'NaN', '1,5', '\n', 'x'])];
  return { bytes: Buffer.from(cells.with(at, junk).join('')), change: `cell ${at} set to ${junk.slice(0, 24)}` };
}

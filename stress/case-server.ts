// Runs the cases in a process of their own, which can be stopped if one hangs and replaced if one brings it down.
import { seededRandom } from '../games/shared/random.js';
import { InputError } from '../src/cli/input-error.js';
import { LevelError } from '../src/level/node.js';
import { cutBytes, flipBytes, pick, replaceValue } from './damage.js';
import { READERS, type Reader, type ReaderName } from './readers.js';

/** A refusal that only passes on a crash inside three's loader tells an artist nothing. */
const CRASH_WORDS = /Cannot (?:read|set) prop|is not (?:a constructor|a function|iterable)|call stack/;

export interface Outcome {
  readonly result: 'loaded' | 'refused' | 'failed';
  readonly detail?: string;
  /** The most that the process has held so far. */
  readonly megabytes: number;
}

async function outcomeOf({ files, replace = replaceValue, read }: Reader, seed: number): Promise<Outcome> {
  const random = seededRandom(seed);
  const name = pick(random, Object.keys(files));
  const { bytes, change } = pick(random, [flipBytes, cutBytes, replace, replace, replace, replace])(
    files[name],
    random,
  );
  let [result, detail]: [Outcome['result'], string] = ['loaded', `${name}, ${change}`];
  try {
    await read(bytes);
  } catch (error) {
    const isClear = error instanceof InputError || (error instanceof LevelError && !CRASH_WORDS.test(error.message));
    result = isClear ? 'refused' : 'failed';
    detail += `: ${String((error as Error).stack ?? error).slice(0, 600)}`;
  }
  return { result, detail, megabytes: process.resourceUsage().maxRSS / 1024 };
}

// A damaged table that loads is warned of, hundreds of times over.
console.error = (): void => {};

const [folder] = process.argv.slice(2);
const readers = new Map<string, Reader>();
for (const [name, make] of Object.entries(READERS)) readers.set(name, await make(folder));
process.on('message', async ([name, seed]: [ReaderName, number]) =>
  process.send?.(await outcomeOf(readers.get(name) as Reader, seed)),
);
process.send?.('ready');

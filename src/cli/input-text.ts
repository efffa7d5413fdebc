// Text of any length, from a file or standard input, that can be read a piece at a time and more than once.
import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, constants, fstatSync, openSync, readSync, type Stats, unlinkSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withPlainFile } from '../level/disk.js';
import { messageOf } from '../level/level-error.js';
import { InputError } from './input-error.js';

/** Small, so that a piece's rows are done with before the garbage collector takes them for long-lived. */
const PIECE_BYTES = 2 ** 12;
/** A table of everyday size needs no temporary file. */
const MAX_HELD_BYTES = 2 ** 20;
/** A pipe that never ends must not fill the disk. */
const MAX_STANDARD_INPUT_BYTES = 2 ** 32;

export interface InputText {
  readonly name: string;
  /** Each loop over it starts from the top. */
  readonly pieces: Iterable<string>;
}

/** @param file A path, or - for standard input. */
export async function openInputText(file: string): Promise<InputText> {
  const name = file === '-' ? 'standard input' : file;
  const readBytes = await (file === '-' ? keepStandardInput() : openFile(file)).catch((error) => {
    throw explained(name, error);
  });
  function* pieces(): Generator<string> {
    const decoder = new TextDecoder('utf-8', { fatal: true });
    try {
      for (const bytes of readBytes()) yield decoder.decode(bytes, { stream: true });
      yield decoder.decode();
    } catch (error) {
      throw explained(name, error);
    }
  }
  return { name, pieces: { [Symbol.iterator]: pieces } };
}

function explained(name: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  if ((error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
    return new InputError(`${name}: it is not UTF-8 text. Save the table as "CSV UTF-8".`);
  return new InputError(`${name}: it cannot be read: ${messageOf(error)}. Check the path.`);
}

async function openFile(path: string): Promise<() => Iterable<Uint8Array>> {
  const first = await withPlainFile(path, (status) => access(path, constants.R_OK).then(() => status));
  // What one reading has checked must be what the next one gets.
  const requireUnchanged = ({ size, mtimeMs }: Stats): void => {
    if (size !== first.size || mtimeMs !== first.mtimeMs)
      throw new InputError(`${path}: it changed while it was read, so any results are incomplete. Run this again.`);
  };
  return function* () {
    const descriptor = openSync(path, 'r');
    try {
      for (const bytes of bytesIn(descriptor)) {
        requireUnchanged(fstatSync(descriptor));
        yield bytes;
      }
      requireUnchanged(fstatSync(descriptor));
    } finally {
      closeSync(descriptor);
    }
  };
}

/** A pipe can be read only once, so its start is kept in memory, and the rest in a temporary file. */
async function keepStandardInput(): Promise<() => Iterable<Uint8Array>> {
  const held: Uint8Array[] = [];
  let overflow: number | undefined;
  let byteCount = 0;
  for await (const bytes of process.stdin) {
    byteCount += bytes.length;
    if (byteCount > MAX_STANDARD_INPUT_BYTES)
      throw new InputError(
        `standard input: it is over the limit of ${MAX_STANDARD_INPUT_BYTES / 2 ** 30} GiB. Give it as a file.`,
      );
    if (byteCount <= MAX_HELD_BYTES) held.push(bytes);
    else overflow = appendToTemporaryFile(overflow, bytes);
  }
  return function* () {
    yield* held;
    if (overflow !== undefined) yield* bytesIn(overflow);
  };
}

/** Returns the file's descriptor. The file loses its name at once, so it goes with the process, however that ends. */
function appendToTemporaryFile(descriptor: number | undefined, bytes: Uint8Array): number {
  try {
    if (descriptor === undefined) {
      const path = join(tmpdir(), `gloam-${randomUUID()}`);
      descriptor = openSync(path, 'wx+', 0o600);
      unlinkSync(path);
    }
    appendFileSync(descriptor, bytes);
    return descriptor;
  } catch (error) {
    throw new InputError(
      `standard input: it is long, and cannot be kept in ${tmpdir()} (${messageOf(error)}). Give it as a file.`,
    );
  }
}

/** Each piece is overwritten by the next. */
function* bytesIn(descriptor: number): Generator<Uint8Array> {
  const buffer = new Uint8Array(PIECE_BYTES);
  for (let position = 0; ; ) {
    const length = readSync(descriptor, buffer, { position });
    if (length === 0) return;
    position += length;
    yield buffer.subarray(0, length);
  }
}

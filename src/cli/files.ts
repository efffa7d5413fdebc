import { stat } from 'node:fs/promises';
import { diskReader } from '../level/disk.js';
import { LevelError, messageOf } from '../level/level-error.js';
import { requireWithin } from '../level/limits.js';

export function readWhole(path: string): Promise<Uint8Array> {
  return diskReader(path)((bytes) => requireWithin(path, 'fileBytes', bytes)).catch((error) => {
    throw error instanceof LevelError
      ? error
      : new LevelError(path, `it cannot be read: ${messageOf(error)}.`, { cause: error });
  });
}

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readWhole(path));
}

/** It changes when a file is written or replaced, and not when it is renamed. Empty for a file that is not there. */
export async function stampOf(path: string): Promise<string> {
  const status = await stat(path, { bigint: true }).catch(() => undefined);
  return status ? [status.ino, status.size, status.mtimeNs].join(' ') : '';
}

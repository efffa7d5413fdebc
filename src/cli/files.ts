import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { access, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { diskReader } from '../level/disk.js';
import { LevelError, messageOf } from '../level/level-error.js';
import { requireWithin } from '../level/limits.js';

const WRITE_PROBLEMS: Readonly<Record<string, string>> = {
  EACCES: 'it or its folder is read-only. Check it out, or change its permissions',
  EPERM: 'it is read-only, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'its disk is read-only',
  ENOSPC: 'the disk is full',
};

export function readWhole(path: string): Promise<Uint8Array> {
  return diskReader(path)((bytes) => requireWithin(path, 'fileBytes', bytes)).catch((error) => {
    throw error instanceof LevelError
      ? error
      : new LevelError(path, `it cannot be read: ${messageOf(error)}.`, { cause: error });
  });
}

/** All are written whole under other names, and then put in place in order. */
export async function replaceFiles(
  contents: ReadonlyMap<string, Uint8Array | string>,
  lastCheck?: () => Promise<void>,
): Promise<void> {
  const moves: [from: string, to: string][] = [];
  let failing = '';
  try {
    for (const [path, content] of contents) {
      failing = path;
      // A link stays a link.
      const target = await realpath(path).catch(() => path);
      const old = await stat(target).catch(() => undefined);
      if (old) await access(target, constants.W_OK);
      const temporary = join(dirname(target), `.gloam-${randomUUID()}.tmp`);
      const file = await open(temporary, 'wx');
      moves.push([temporary, target]);
      try {
        if (old) await file.chmod(old.mode);
        await file.writeFile(content);
        await file.sync();
      } finally {
        await file.close();
      }
    }
    await lastCheck?.();
    for (const [from, to] of moves) await rename(from, to);
  } catch (error) {
    await Promise.all(moves.map(([temporary]) => rm(temporary, { force: true })));
    if (error instanceof LevelError) throw error;
    const why = WRITE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new LevelError(failing, `it cannot be written, and is left as it was: ${why}.`, { cause: error });
  }
}

import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { access, chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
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

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readWhole(path));
}

/** All are written whole under other names, and then put in place in order. */
export async function replaceFiles(
  contents: ReadonlyMap<string, Uint8Array | string>,
  lastCheck?: () => Promise<void>,
): Promise<void> {
  const moves: { path: string; temporary: string; target: string }[] = [];
  let failing = '';
  try {
    for (const [path, content] of contents) {
      failing = path;
      // A link stays a link.
      const target = await realpath(path).catch(() => path);
      const old = await stat(target).catch(() => undefined);
      if (old) await access(target, constants.W_OK);
      const temporary = join(dirname(target), `.gloam-${randomUUID()}.tmp`);
      moves.push({ path, temporary, target });
      await writeFile(temporary, content, { flag: 'wx', mode: old?.mode, flush: true });
      // The umask has narrowed it.
      if (old) await chmod(temporary, old.mode);
    }
    await lastCheck?.();
    for (const { path, temporary, target } of moves) {
      failing = path;
      await rename(temporary, target);
    }
  } catch (error) {
    await Promise.allSettled(moves.map(({ temporary }) => rm(temporary, { force: true })));
    if (error instanceof LevelError) throw error;
    const why = WRITE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new LevelError(failing, `it cannot be written, and is left as it was: ${why}.`, { cause: error });
  }
}

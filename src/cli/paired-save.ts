// A level and its edits file must change together, and no file system replaces two files at once. So the new level is
// first written as a journal, then the edits are replaced, which commits the save, and then the level is.
// The journal is named after the old level and the new edits. So it is found only if the save was committed and
// nothing, such as a new export, has replaced either file since.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { SavedFiles } from '../level/edits/edits-file.js';
import { readWhole } from './files.js';
import {
  removeWorkingFiles,
  requireWritable,
  withLock,
  workingFilesOf,
  workingPathOf,
  writeWhole,
} from './safe-writes.js';

export interface PairPaths {
  readonly level: string;
  readonly edits: string;
}

/** Runs `work` with the pair locked, and any save that was killed finished or cleared away. */
export function withPair<Result>(paths: PairPaths, work: () => Promise<Result>): Promise<Result> {
  return withLock(paths.level, async () => {
    const hasJournal = (await workingFilesOf([paths.level])).some((file) => file.endsWith('.journal'));
    if (hasJournal && existsSync(paths.edits)) {
      const journal = await journalPathOf(paths.level, await readWhole(paths.edits));
      if (existsSync(journal)) {
        await requireWritable([paths.level]);
        await writeWhole(paths.level, await readWhole(journal));
      }
    }
    await removeWorkingFiles([paths.level, paths.edits]);
    return work();
  });
}

/** Waits for a save that is under way, or finishes one that was killed. With neither, it writes nothing. */
export async function settlePair(paths: PairPaths): Promise<void> {
  if ((await workingFilesOf([paths.level, paths.edits])).length > 0) await withPair(paths, async () => undefined);
}

/**
 * Call it within `withPair`. A level that has never had edits gets no edits file.
 * @param requireUnchanged Throws if a program that takes no lock, such as an exporter, has written meanwhile.
 */
export async function writePair(
  paths: PairPaths,
  { level, edits, hasEdits }: SavedFiles,
  requireUnchanged: () => Promise<void>,
): Promise<void> {
  await requireWritable([paths.edits, paths.level]);
  if (!hasEdits && !existsSync(paths.edits)) return writeWhole(paths.level, level);
  const mode = (await stat(paths.level).catch(() => undefined))?.mode;
  try {
    await writeWhole(paths.level, level, { path: await journalPathOf(paths.level, edits), mode });
    await requireUnchanged();
    await writeWhole(paths.edits, edits);
  } catch (error) {
    await removeWorkingFiles([paths.level]);
    throw error;
  }
  await writeWhole(paths.level, level);
  await removeWorkingFiles([paths.level]);
}

async function journalPathOf(levelPath: string, newEdits: Uint8Array | string): Promise<string> {
  const oldLevel = existsSync(levelPath) ? await readWhole(levelPath) : '';
  const key = createHash('sha256').update(oldLevel).update(newEdits).digest('hex').slice(0, 32);
  return workingPathOf(levelPath, `${key}.journal`);
}

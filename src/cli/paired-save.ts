// A level and its edits file must change together, and no file system replaces two files at once. So the new level is
// first written as a journal, then the edits are replaced, which commits the save, and then the journal is renamed.
// The journal is named after the old level and the new edits. So it is found only if the save was committed and
// nothing, such as a new export, has replaced either file since.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { SavedFiles } from '../level/edits/edits-file.js';
import { LevelError } from '../level/level-error.js';
import { readWhole, stampOf } from './files.js';
import {
  moveIntoPlace,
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
      const isUnchanged = await watched(paths.level);
      const journal = await journalPathOf(paths.level, await readWhole(paths.edits));
      if (existsSync(journal)) {
        await requireWritable([paths.level]);
        await moveIntoPlace(journal, paths.level, isUnchanged);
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
 * Call it within `withPair`. A level that has never had edits gets no edits file. Returns the new level's stamp.
 * @param requireUnchanged Throws if a program that takes no lock, such as an exporter, has written meanwhile.
 */
export async function writePair(
  paths: PairPaths,
  { level, edits, hasEdits }: SavedFiles,
  requireUnchanged: () => Promise<void>,
): Promise<string> {
  await requireWritable([paths.edits, paths.level]);
  const isUnchanged = await watched(paths.level);
  const oldEdits = existsSync(paths.edits) ? await readWhole(paths.edits) : undefined;
  const journal = await journalPathOf(paths.level, edits);
  try {
    await writeWhole(paths.level, level, journal);
    const stamp = await stampOf(journal);
    await requireUnchanged();
    if (hasEdits || oldEdits) await writeWhole(paths.edits, edits);
    try {
      if (await moveIntoPlace(journal, paths.level, isUnchanged)) return stamp;
      throw changedOnDisk(paths.level);
    } catch (error) {
      // A save that is refused changes neither file.
      await (oldEdits ? writeWhole(paths.edits, oldEdits) : rm(paths.edits, { force: true }));
      throw error;
    }
  } finally {
    await removeWorkingFiles([paths.level]);
  }
}

export function changedOnDisk(name: string): LevelError {
  return new LevelError(
    name,
    'it has changed on disk since it was opened, and is left as it is. Load the new one first.',
  );
}

/** Gives a test of whether a file is as it is now. One that has been removed has nothing to lose. */
async function watched(path: string): Promise<() => Promise<boolean>> {
  const stamp = await stampOf(path);
  return async () => [stamp, ''].includes(await stampOf(path));
}

async function journalPathOf(levelPath: string, newEdits: Uint8Array | string): Promise<string> {
  const oldLevel = existsSync(levelPath) ? await readWhole(levelPath) : '';
  const key = createHash('sha256').update(oldLevel).update(newEdits).digest('hex').slice(0, 32);
  return workingPathOf(levelPath, `${key}.journal`);
}

// Every file that a command writes goes through here.
// Both libraries catch Ctrl+C once loaded, and a long review would then not hear it. So they load on first use.
import { createHash, randomUUID } from 'node:crypto';
import { constants, existsSync } from 'node:fs';
import { access, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { LevelError, messageOf } from '../level/level-error.js';

/** A lock that its holder has not touched for this long was left by a killed process. */
const STALE_LOCK_MILLISECONDS = 10_000;
const POLL_MILLISECONDS = 50;
const MAX_LOCK_WAIT_MILLISECONDS = 30_000;
/** How Windows refuses to replace a file that another program has open. */
const BUSY_CODES = ['EPERM', 'EBUSY', 'EACCES'];
const MAX_BUSY_WAIT_MILLISECONDS = 7500;

const WRITE_PROBLEMS: Readonly<Record<string, string>> = {
  EACCES: 'it or its folder is read-only. Check it out, or change its permissions',
  EPERM: 'it is read-only, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'its disk is read-only',
  ENOSPC: 'the disk is full',
  ELOCKED: 'another Gloam command is still writing it. Try again when that has finished',
};

/** Runs `work` while no other Gloam command can write the file, by whatever link it is reached. */
export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const { lock } = await import('proper-lockfile');
  const lockfilePath = await workingPathOf(path, 'lock');
  const release = await explained(path, async () => {
    // The library would take a read-only folder for a busy one, and wait.
    await access(dirname(lockfilePath), constants.W_OK);
    return lock(lockfilePath, {
      lockfilePath,
      realpath: false,
      stale: STALE_LOCK_MILLISECONDS,
      retries: {
        retries: MAX_LOCK_WAIT_MILLISECONDS / POLL_MILLISECONDS,
        minTimeout: POLL_MILLISECONDS,
        factor: 1,
      },
      // The default ends the process. Whoever takes a suspended holder's lock removes its working files, which
      // fails the write that it was in.
      onCompromised: () => undefined,
    });
  });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}

/** Replaces files that belong together, in order, each whole or not at all. */
export function replaceFiles(contents: ReadonlyMap<string, Uint8Array | string>): Promise<void> {
  const paths = [...contents.keys()];
  return withLock(paths[0], async () => {
    await requireWritable(paths);
    await removeWorkingFiles(paths);
    for (const [path, content] of contents) await writeWhole(path, content);
  });
}

/** A rename would replace a read-only file, which is how version control marks one that is not checked out. */
export async function requireWritable(paths: readonly string[]): Promise<void> {
  for (const path of paths.filter(existsSync)) await explained(path, () => access(path, constants.W_OK));
}

/**
 * A link stays a link, and a file keeps its owner and permissions. The caller holds the lock.
 * @param instead A working file of `path`, to write in its place for `moveIntoPlace`.
 */
export async function writeWhole(path: string, content: Uint8Array | string, instead?: string): Promise<void> {
  const { writeFile } = await import('atomically');
  const temporary = await workingPathOf(path, `${randomUUID()}.tmp`);
  // Given bytes, the library takes a write that a full disk has cut short for a whole one. A stream notices.
  const stream = Readable.from([content]);
  const old = await stat(path).catch(() => undefined);
  const options = { mode: old?.mode, chown: old && { uid: old.uid, gid: old.gid }, tmpCreate: () => temporary };
  try {
    await explained(path, () => writeFile(instead ?? path, stream, options));
  } finally {
    // The library does not wait for its own clean-up.
    await rm(temporary, { force: true }).catch(() => undefined);
  }
}

/**
 * Replaces a file by a working file of it. Returns false, and does nothing, once `mayReplace` says no. That is asked
 * right before each try, as an exporter takes no lock and may be the very program that has the file open.
 */
export function moveIntoPlace(working: string, path: string, mayReplace: () => Promise<boolean>): Promise<boolean> {
  const deadline = Date.now() + MAX_BUSY_WAIT_MILLISECONDS;
  return explained(path, async () => {
    while (await mayReplace()) {
      try {
        await rename(working, path);
        return true;
      } catch (error) {
        if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '') || Date.now() > deadline) throw error;
        await setTimeout(POLL_MILLISECONDS);
      }
    }
    return false;
  });
}

/** A hidden name beside the real file, which is known to be that file's however long its own name is. */
export async function workingPathOf(path: string, ending: string): Promise<string> {
  const real = await realpath(path).catch(() => path);
  const key = createHash('sha256').update(basename(real)).digest('hex').slice(0, 12);
  return join(dirname(real), `.gloam-${key}.${ending}`);
}

/** Those of a write that is under way or was killed, with its lock. */
export async function workingFilesOf(paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) {
    const start = await workingPathOf(path, '');
    const names = await readdir(dirname(start)).catch(() => []);
    found.push(...names.filter((name) => name.startsWith(basename(start))).map((name) => join(dirname(start), name)));
  }
  return found;
}

/** The caller holds the lock, so they are no other command's. */
export async function removeWorkingFiles(paths: readonly string[]): Promise<void> {
  for (const file of await workingFilesOf(paths))
    if (!file.endsWith('.lock')) await explained(paths[0], () => rm(file, { force: true }));
}

function explained<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => {
    const why = WRITE_PROBLEMS[error.code] ?? messageOf(error);
    throw new LevelError(path, `it cannot be written, and is left as it was: ${why}.`, { cause: error });
  });
}

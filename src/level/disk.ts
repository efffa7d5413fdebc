import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import type { Reader } from './level-files.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission is denied',
};

/** Runs `use` on a plain file, and fails in plain words. A device or a pipe might never end, so those are refused. */
export async function withPlainFile<Result>(path: string, use: (status: Stats) => Promise<Result>): Promise<Result> {
  try {
    const status = await stat(path);
    if (!status.isFile()) throw new Error(status.isDirectory() ? 'it is a folder' : 'it is not a plain file');
    return await use(status);
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''];
    throw reason ? new Error(reason, { cause: error }) : error;
  }
}

export function diskReader(path: string): Reader {
  return (onSize) =>
    withPlainFile(path, ({ size }) => {
      onSize(size);
      return readFile(path);
    });
}

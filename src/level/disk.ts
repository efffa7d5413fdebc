import { readFile, stat } from 'node:fs/promises';
import type { Reader } from './level-files.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission is denied',
};

/** Reads a plain file. A device or a pipe might never end, so those are refused. */
export function diskReader(path: string): Reader {
  return async (onSize) => {
    try {
      const status = await stat(path);
      if (!status.isFile()) throw new Error(status.isDirectory() ? 'it is a folder' : 'it is not a plain file');
      onSize(status.size);
      return await readFile(path);
    } catch (error) {
      const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''];
      throw reason ? new Error(reason, { cause: error }) : error;
    }
  };
}

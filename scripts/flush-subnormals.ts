import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findOnPath, installFromDebian, run } from './programs.js';

/** For LD_PRELOAD, once it is built. */
export const FLUSH_LIBRARY = fileURLToPath(new URL('../tmp/flush-subnormals.so', import.meta.url));

export function buildFlushLibrary(): void {
  if (!findOnPath(['cc'])) installFromDebian('gcc', 'libc6-dev');
  mkdirSync(dirname(FLUSH_LIBRARY), { recursive: true });
  run('cc', '-shared', '-fPIC', '-o', FLUSH_LIBRARY, fileURLToPath(new URL('flush-subnormals.c', import.meta.url)));
}

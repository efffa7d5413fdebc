import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

export const gloam = (...args) => spawnSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });

/** Runs `gloam edit` until the test ends, and gives its address. */
export async function startEditor(path) {
  const child = spawn(process.execPath, ['dist/cli/main.js', 'edit', path]);
  onTestFinished(() => void child.kill());
  return String((await once(child.stdout, 'data'))[0]).trim();
}

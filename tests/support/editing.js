import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

export const gloam = (...args) => spawnSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });

/** Runs `gloam edit` until the test ends, and gives its address. */
export async function startEditor(path, options) {
  const child = spawn(process.execPath, ['dist/cli/main.js', 'edit', path], options);
  onTestFinished(() => void child.kill());
  return String((await once(child.stdout, 'data'))[0]).trim();
}

/** Saves as the editor's page does. Gives the status and the reply. */
export async function put(url, { level, edits, hasEdits = true }, revision, headers) {
  const body = new FormData();
  const fields = {
    level: new Blob([level]),
    edits: new Blob([edits]),
    hasEdits: String(hasEdits),
    revision: revision ?? (await (await fetch(`${url}revision`)).text()),
  };
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const response = await fetch(`${url}level`, { method: 'PUT', body, headers });
  return [response.status, await response.text()];
}

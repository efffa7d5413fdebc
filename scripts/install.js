// Installs the dependencies unless they already match the lockfile. Plain JavaScript, as it runs before anything is there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/** @param {string} path */
function packagesIn(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isStale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
);
// npm's output goes to standard error, so that a command's results stay clean.
if (isStale) execSync('npm ci --include=dev', { cwd: root, stdio: ['ignore', 2, 2] });

import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFiles } from '../../src/cli/safe-writes.ts';
import { folderWith } from '../support/levels.js';

test('a file that cannot be put in place is the one that is named, and nothing is left behind', async () => {
  const folder = folderWith({ 'review.json': 'old' });
  const [page, json] = [join(folder, 'index.html'), join(folder, 'review.json')];
  mkdirSync(page);
  await expect(replaceFiles(new Map([page, json].map((path) => [path, 'new'])))).rejects.toThrow(
    `${page}: it cannot be written`,
  );
  expect([readdirSync(folder), readFileSync(json, 'utf8')]).toEqual([['index.html', 'review.json'], 'old']);
});

test('a replaced file keeps its permissions, whatever the umask', async () => {
  const path = join(folderWith({ 'yard.glb': 'old' }), 'yard.glb');
  chmodSync(path, 0o666);
  await replaceFiles(new Map([[path, 'new']]));
  expect([statSync(path).mode & 0o777, readFileSync(path, 'utf8')]).toEqual([0o666, 'new']);
});

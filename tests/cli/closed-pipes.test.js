import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { folderWith } from '../support/levels.js';
import { slab } from '../support/reviews.js';
import { sceneOf } from '../support/scenes.js';

const MAIN = resolve('dist/cli/main.js');

/** The level has no lights, so every command warns. The edits are of a light that it lacks. */
async function project() {
  return folderWith({
    'hall.glb': await sceneToGlb(sceneOf(slab(4, 4))),
    'hall.glb.edits.json': readFileSync('tests/released/3619a2c/yard.glb.edits.json'),
    'many.csv': `x,y,z\n${'0,1,0\n'.repeat(20_000)}`,
  });
}

test.each([
  ['review hall.glb --out . --min-safe-share 99%', 2, ['index.html', 'review.json']],
  ['reapply hall.glb --strict', 2, ['hall.glb']],
  ['measure hall.glb --points many.csv', 0, []],
  ['measure gone.glb --at 0,0,0', 1, []],
  ['--help', 0, []],
])('with both pipes closed, "gloam %s" still exits with %d and writes its files', async (line, status, written) => {
  const [piped, plain] = [await project(), await project()];
  const args = [MAIN, ...line.split(' ')];
  const child = spawn(process.execPath, args, { cwd: piped });
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await once(child, 'exit'))[0]).toBe(status);
  if (written.length === 0) return;
  spawnSync(process.execPath, args, { cwd: plain });
  // An edits file's stamp is random, and the level holds it.
  const filesIn = (folder) =>
    written.map((name) => readFileSync(join(folder, name), 'latin1').replace(/"edits":"[^"]*"/, ''));
  expect([readdirSync(piped), filesIn(piped)]).toEqual([readdirSync(plain), filesIn(plain)]);
});

test.runIf(existsSync('/dev/full')).each(['--at 0,0,0', '--points many.csv'])(
  'results of %s that a full disk does not take are an error',
  async (options) => {
    const { status, stderr } = spawnSync(process.execPath, [MAIN, 'measure', 'hall.glb', ...options.split(' ')], {
      cwd: await project(),
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/\nerror: the results cannot be written: ENOSPC.*\n$/)]);
  },
);

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { gloam } from '../support/editing.js';
import { folderWith } from '../support/levels.js';
import { mark, slab } from '../support/reviews.js';
import { at, box, lamp, sceneOf } from '../support/scenes.js';

const bulb = (x, intensity, name = 'Bulb') => lamp(at(x, 2.25, 0), { name, intensity });

async function review(objects, args = [], folder = folderWith({})) {
  writeFileSync(join(folder, 'hall.glb'), await sceneToGlb(sceneOf(...objects)));
  const result = gloam('review', join(folder, 'hall.glb'), '--out', join(folder, 'out'), ...args);
  const read = (name) => readFileSync(join(folder, 'out', name), 'utf8');
  return { ...result, folder, read, json: () => JSON.parse(read('review.json')) };
}

test('it writes review.json and the page, the same each time, and prints a summary', async () => {
  const level = () => [
    slab(20, 20),
    bulb(0, 400),
    lamp(at(5, 2, 5), { name: 'Lamp.001' }),
    box(at(5, 2, 5), [0.2, 0.2, 0.2]),
  ];
  const [first, second] = [await review(level(), ['--safe-lux', '20']), await review(level(), ['--safe-lux', '20'])];
  expect(first.json()).toMatchObject({
    format: 'gloam-review',
    version: 1,
    safeShare: expect.closeTo((Math.PI * 16) / 400, 3),
    idleLights: ['Lamp.001'],
  });
  expect([first.status, first.stderr, first.stdout]).toEqual([
    0,
    '',
    expect.stringMatching(/Safe floor +12\.6%.*"Lamp\.001" reaches no floor/s),
  ]);
  expect([second.read('review.json'), second.read('index.html')]).toEqual([
    first.read('review.json'),
    first.read('index.html'),
  ]);
});

test('--against tells what a pass improved and what it made worse, even over the earlier review itself', async () => {
  const { folder } = await review([slab(40, 20), bulb(-10, 400), lamp(at(0, -5, 0), { name: 'Under' })]);
  const pass = await review(
    [slab(40, 20), bulb(-10, 200), bulb(10, 0.001, 'Ember')],
    ['--against', join(folder, 'out/review.json')],
    folder,
  );
  const { better, worse, lostSquareMetres, gainedSquareMetres, goneFindings, newFindings } = pass.json().comparison;
  expect([better.map(({ figure }) => figure), worse.map(({ figure }) => figure)]).toEqual([
    expect.arrayContaining(['idleLights']),
    expect.arrayContaining(['safeShare']),
  ]);
  expect([gainedSquareMetres, Math.abs(lostSquareMetres - Math.PI * 20) < 0.6]).toEqual([0, true]);
  expect([goneFindings, newFindings].map((findings) => findings.flatMap(({ name }) => name ?? []))).toEqual([
    ['Under'],
    ['Ember'],
  ]);
  expect(pass.stdout).toMatch(/worse +Safe floor: 14\.\d% → 6\.\d%/);
});

test.each([
  [['--min-safe-share', '0.25', '--max-idle-lights', '0', '--min-point-lux', '99'], 0],
  [['--min-safe-share', '30%'], 2],
  [['--max-safe-share', '0.2'], 2],
  [['--max-dark-stretch', '100'], 2],
  [['--min-safe-share', '30'], 1],
  [['--safe-lux', '0'], 1],
])('with %j it exits with %d', async (args, status) => {
  expect((await review([slab(20, 20), bulb(0, 400), mark('Spawn', 0, 0, 0)], args)).status).toBe(status);
});

test.each([[['-2,-1,-3,2,1,3']], [['-2 -1 -3 2 1 3']], [['-2', '-1', '-3', '2', '1', '3']]])(
  '--within %j is 4 by 6 metres of floor',
  async (corners) => {
    const { json } = await review([slab(20, 20), bulb(0, 400)], ['--within', ...corners]);
    expect(json().floorSquareMetres).toBeCloseTo(24, 1);
  },
);

test('a level with no lights says so, and misses any budget for light', async () => {
  const { stdout, status, read } = await review([slab(5, 5)], ['--min-safe-share', '0.01']);
  expect([stdout, read('index.html'), status]).toEqual([
    expect.stringContaining('has no lights'),
    expect.stringContaining('This level has no lights'),
    2,
  ]);
});

test("it writes over no one else's index.html, and refuses an earlier review that is not one", async () => {
  const folder = folderWith({ 'out/index.html': '<h1>My game</h1>', 'package.json': '{}' });
  const kept = await review([slab(5, 5), bulb(0, 9)], [], folder);
  expect([kept.status, kept.stderr, kept.read('index.html')]).toEqual([
    1,
    expect.stringMatching(/index\.html is not from an earlier review/),
    '<h1>My game</h1>',
  ]);
  expect((await review([slab(5, 5)], ['--against', join(folder, 'package.json')])).stderr).toMatch(
    /^error: .*not a file of Gloam's reviews/,
  );
});

test('a table of more points than a review takes is refused', async () => {
  const folder = folderWith({ 'p.csv': `x,y,z\n${'0,0,0\n'.repeat(101)}` });
  const run = await review([slab(4, 4)], ['--points', join(folder, 'p.csv')], folder);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: --points has more than 100 points/) });
});

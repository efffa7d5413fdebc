import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { folderWith, roofedLamp } from '../support/levels.js';

const HEAP_MEGABYTES = 32;
const COUNT = 20_000;
/** With this on each row a file is larger than the heap, though its points take only a moment to measure. */
const PADDING = 'é'.repeat(2000);

const rows = (rowOf) => Array.from({ length: COUNT }, (_, i) => rowOf(i + 1)).join('\r\n');
const SHORT_ROWS = `id,x,y,z\n${rows((n) => `${'point '.repeat(10)}${n},2,0,0`)}`;

function measure(options, files, input = '', temporaryFolder = '.') {
  const cwd = folderWith({ 'hall.gltf': roofedLamp(), ...files });
  const command = [`--max-old-space-size=${HEAP_MEGABYTES}`, resolve('dist/cli/main.js'), 'measure', 'hall.gltf'];
  const temporary = join(cwd, temporaryFolder);
  const child = spawn(process.execPath, [...command, ...options.split(' ')], {
    cwd,
    env: { ...process.env, TMPDIR: temporary, TEMP: temporary },
  });
  child.stdin.on('error', () => {}).end(input);
  const end = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[status], stderr]) => ({
    status,
    stderr,
  }));
  return { cwd, stdout: child.stdout, end };
}

test('a table larger than the heap comes from standard input, whole and in order, and leaves no file', async () => {
  const table = `id;x;y;z\r\n${rows((n) => `"${PADDING}${n}";2,0;0;0`)}\r\nTotal;1;2;3`;
  const { cwd, stdout, end } = measure('--points - --format json', {}, table);
  const output = await text(stdout);
  expect(await end).toEqual({ status: 0, stderr: expect.stringMatching(/^warning: .*row 20002 .*totals.*\n$/) });
  const { points } = JSON.parse(output);
  expect(points).toHaveLength(COUNT);
  expect(points.find(({ id, lux }, i) => id !== PADDING + (i + 1) || Math.abs(lux - 12.5) > 1e-9)).toBeUndefined();
  expect(readdirSync(cwd)).toEqual(['hall.gltf']);
});

test('a grid larger than the heap gives columns as wide as its last row needs', async () => {
  const grid = `${rows(() => `2 0 0 0 1 0 # ${PADDING}`)}\n-2.000001 0 0 0 1 0`;
  const { stdout, end } = measure('--points grid.pts --up y', { 'grid.pts': grid });
  const lines = (await text(stdout)).split('\n');
  expect(await end).toEqual({ status: 0, stderr: '' });
  expect([lines[1], lines[COUNT + 1]]).toEqual([
    '1              2  0  0   0,1,0       8.84  Lamp.001 8.84',
    '20001  -2.000001  0  0   0,1,0       8.84  Lamp.001 8.84',
  ]);
});

test.each(['p.csv', '-'])('a bad last row in %s leaves no output at all', async (file) => {
  const table = `${SHORT_ROWS}\nlast,1,,3`;
  const { stdout, end } = measure(`--points ${file} --format csv`, { 'p.csv': table }, table);
  expect([await text(stdout), await end]).toEqual([
    '',
    { status: 1, stderr: expect.stringMatching(/^error: .*row 20002 \(id "last"\): y is empty.*\n$/) },
  ]);
});

test('it waits for a slow reader, and stops short if the table changes meanwhile', async () => {
  const { cwd, stdout, end } = measure('--points p.csv --format json', { 'p.csv': SHORT_ROWS });
  await once(stdout, 'readable');
  appendFileSync(join(cwd, 'p.csv'), '\nlate,1,2,3');
  const output = await text(stdout);
  expect(() => JSON.parse(output)).toThrow();
  expect(JSON.parse(`${output}]}`).points.length).toBeLessThan(COUNT / 2);
  expect(await end).toEqual({ status: 1, stderr: expect.stringMatching(/^error: p\.csv: it changed.*incomplete/) });
});

test('a reader that leaves after the first rows ends it quietly', async () => {
  const { stdout, end } = measure('--points p.csv', { 'p.csv': SHORT_ROWS });
  await once(stdout, 'readable');
  stdout.destroy();
  expect(await end).toEqual({ status: 0, stderr: '' });
});

test('only a long table on standard input needs a temporary folder', async () => {
  const [short, long] = ['x,y,z\n2,0,0', SHORT_ROWS].map((table) => measure('--points -', {}, table, 'missing'));
  expect(await text(short.stdout)).toContain('12.50');
  expect(await long.end).toEqual({ status: 1, stderr: expect.stringMatching(/cannot be kept in .*Give it as a file/) });
});

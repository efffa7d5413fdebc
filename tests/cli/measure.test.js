import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { Progress } from '../../src/cli/progress.ts';
import { edited, folderWith, roofedLamp } from '../support/levels.js';

function gloam(args, files = {}, input = '') {
  const cwd = folderWith({ 'hall.gltf': roofedLamp(), ...files });
  return spawnSync(process.execPath, [resolve('dist/cli/main.js'), ...(Array.isArray(args) ? args : args.split(' '))], {
    cwd,
    input,
    encoding: 'utf8',
  });
}

test('--version and --help', () => {
  expect(gloam('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json')).version);
  expect(gloam('measure --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--points <file>') });
});

test('--at takes negative numbers, and prints a table that names the light as the file does', () => {
  const { stdout, stderr } = gloam('measure hall.gltf --at -2,0,0 --at 0,0,0');
  expect(stdout.split('\n').map((line) => line.split(/ +/).join(' '))).toEqual([
    'id x y z lux lights',
    '1 -2 0 0 12.50 Lamp.001 12.50',
    '2 0 0 0 0.00 (none)',
    '',
  ]);
  expect(stderr).toBe('');
});

test('JSON, from a table on standard input', () => {
  const { stdout } = gloam(
    'measure hall.gltf --points - --format json',
    {},
    '\ufeffid,x,y,z,nx,ny,nz\n007,2,0,0,0,2,0\n',
  );
  const lux = expect.closeTo(12.5 * Math.SQRT1_2, 9);
  expect(JSON.parse(stdout)).toEqual({
    points: [
      {
        id: '007',
        position: [2, 0, 0],
        normal: [0, 2, 0],
        lux,
        rgb: [lux, lux, lux],
        lights: [{ name: 'Lamp.001', lux }],
      },
    ],
  });
});

test('in CSV, ids and names are never formulas, and numbers stay numbers', () => {
  const ids = ['=1+1', '-2+3', '@SUM(A1)', '+x\ny', 'a,"b"', 'c;=1'];
  const files = {
    'p.csv': Papa.unparse(ids.map((id) => ({ id, x: -2, y: 0, z: 0 }))),
    'hall.gltf': edited((json) => Object.assign(json.nodes[0], { name: '=HYPERLINK()' })),
  };
  const { stdout } = gloam('measure hall.gltf --points p.csv --format csv', files);
  const { data } = Papa.parse(stdout.trim(), { header: true });
  expect(data.map(({ id }) => id)).toEqual(["'=1+1", "'-2+3", "'@SUM(A1)", "'+x\ny", 'a,"b"', 'c;=1']);
  expect(data[0]).toMatchObject({ x: '-2', lux: '12.5', lights: "'=HYPERLINK(): 12.5" });
  expect(stdout).toContain('"c;=1"');
});

test.each([
  [['--at', '2 0 -0.25', '--normal', '0 1 0']],
  [['--at=2 0 -2.5E-01', '--normal=0 1 0']],
  [['--at', '2', '0', '-0.25', '--normal=0', '1', '0']],
  [['--at', '2,', '0,', '-0.25', '--normal', '0', ',', '1,0']],
])('a list is read as PowerShell may pass it: %j', (args) => {
  const { stdout } = gloam(['measure', ...args, 'hall.gltf', '--format', 'json']);
  expect(JSON.parse(stdout).points).toMatchObject([{ position: [2, 0, -0.25], normal: [0, 1, 0] }]);
});

test('names cannot send control codes to a terminal', () => {
  const { stdout } = gloam('measure hall.gltf --at 2,0,0', {
    'hall.gltf': edited((json) => Object.assign(json.nodes[0], { name: 'a\x1b[2Jb' })),
  });
  expect(stdout).toContain('a\\u001b[2Jb');
});

test('warnings go to standard error, and leave the results clean', () => {
  const run = gloam('measure hall.gltf --at 0,0,0 --format json', {
    'hall.gltf': edited((json) => delete json.nodes[0].extensions),
  });
  expect(run).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: hall\.gltf: it has no lights.*\n$/),
  });
  expect(JSON.parse(run.stdout).points[0].lux).toBe(0);
});

test.each([
  ['measure hall.gltf', /--at x,y,z/],
  ['measure hall.gltf --at 1,,3', /three numbers/],
  ['measure hall.gltf --at 1,5 2', /three numbers/],
  ['measure hall.gltf --at 1 2 3 4', /4 is one argument more/],
  ['measure hall.gltf --at 1,2,NaN', /three numbers/],
  ['measure hall.gltf --at 1,2,3 --points p.csv', /cannot be used with/],
  ['measure hall.gltf --at 1,2,3 --format xml', /table, csv, json/],
  ['measure hall.gltf --at 1,2,3 --samples 0', /whole number/],
  ['measure hall.gltf --at 1,2,3 --normal 0,1,0 --at 1,2,3 --normal 1,0,0', /only once/],
  ['measure hall.gltf --points p.csv --points p.csv', /only once/],
  ['measure hall.gltf p.csv', /after --points/],
  ['measure p.csv --points hall.gltf', /hall\.gltf is a level/],
  ['measure gone.glb --at 1,2,3', /gone\.glb: .*no such file/],
  ['measure p.csv --at 1,2,3', /p\.csv: this is not a glTF file/],
  ['measure hall.gltf --points gone.csv', /gone\.csv: .*no such file/],
  ['measure hall.gltf --points p.csv', /p\.csv: row 2: y is empty/],
  ['measure hall.gltf --points wide.txt', /wide\.txt: it is not UTF-8/],
])('%s fails with one line', (args, pattern) => {
  const run = gloam(args, { 'p.csv': 'x,y,z\n1,,3', 'wide.txt': Buffer.from('\ufeffx\ty\tz', 'utf16le') });
  expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(run.stderr).toMatch(pattern);
});

test.each([true, false])('progress shows only on a terminal, and only for long runs (terminal: %s)', (isTTY) => {
  vi.useFakeTimers();
  const write = vi.fn();
  const progress = new Progress('Measuring', { isTTY, write });
  progress.show(1, 4);
  vi.advanceTimersByTime(600);
  progress.show(2, 4);
  progress.clear();
  vi.useRealTimers();
  expect(write.mock.calls.flat()).toEqual(
    isTTY ? [expect.stringMatching(/^\rMeasuring \[#{12}-{12}\] 50%$/), '\r\x1b[K'] : [],
  );
});

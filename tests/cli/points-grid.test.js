import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPointsFile } from '../../src/cli/points-file.ts';
import { folderWith } from '../support/levels.js';

async function read(name, text, up) {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const points = [...(await openPointsFile(join(folderWith({ [name]: text }), name), up))];
  return { points, warnings: printed.mock.calls.flat() };
}

const GRID = '# Hall\r\n  1.5 2\t0.8   0 0 1\r\n\r\n-3 4e0 .8 0 1 0 # facing north\r\n';

test.each(['grid.pts', 'GRID.PTS', 'grid.txt'])('%s with Z up is turned as an exporter turns a level', async (name) => {
  expect(await read(name, GRID, 'z')).toEqual({
    points: [
      { id: '1', position: [1.5, 0.8, -2], normal: [0, 1, 0] },
      { id: '2', position: [-3, 0.8, -4], normal: [0, 0, -1] },
    ],
    warnings: [],
  });
});

test('a grid that does not say which way is up is taken as it is, with a warning', async () => {
  const { points, warnings } = await read('grid.pts', GRID);
  expect([points[0].position, warnings]).toEqual([[1.5, 2, 0.8], [expect.stringContaining('--up z')]]);
});

test('a table may have Z up too', async () => {
  expect((await read('points.csv', 'x,y,z\n1,2,3', 'z')).points[0].position).toEqual([1, 3, -2]);
});

test.each([
  ['0 0 0 0 0 1\n1 2 3', /row 2 does not have six values/],
  ['0 0 0 0 0 0', /row 1: the normal is 0 0 0/],
  ['0 0 nan 0 0 1', /row 1: z is "nan", which is not a number/],
  ['# nothing', /no points/],
])('%j is refused', async (text, message) => {
  await expect(read('grid.pts', text)).rejects.toThrow(message);
});

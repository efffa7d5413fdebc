import { expect, test } from 'vitest';
import { usePageModule } from '../../support/browser.js';

const inPage = usePageModule('upload');

test("only the bands of a table's rows that have changed are sent, and each lands in its place", async () => {
  const bands = [3, 4, 5, 20, 63];
  expect(await inPage('rowsThatArrive', [63, 3, 20, 5])).toEqual([bands, bands]);
});

import { expect, inject, test } from 'vitest';
import { NEWEST_AND_OLDEST, usePageModule } from '../../support/browser.js';

const inPage = usePageModule('paint');
const isWebGL = inject('renderer') === 'webgl';

test.each(isWebGL ? [false, true] : [true])(
  'drawn pixels match the picked weights, tint nothing, and show the base with no colours (Lighting: %s)',
  async (withLighting) => {
    expect(Math.max(...(await inPage('weights', { withLighting })))).toBeLessThan(0.01);
  },
);

test.each(NEWEST_AND_OLDEST)(
  'each layer keeps its own maps and tiling, under 24 shadowed lights (oldest three: %s)',
  async (oldestThree) => {
    const { differences, units } = await inPage('fullMaterials', null, { oldestThree });
    expect(Math.max(...differences)).toBeLessThan(0.03);
    if (isWebGL) expect(units).toBe(6);
  },
);

test('with a height-aware edge, the higher layer wins', async () => {
  const [plain, [high, low]] = await inPage('heightEdge');
  expect(plain).toEqual([expect.closeTo(0.5, 2), expect.closeTo(0.5, 2)]);
  expect([high > 0.9, low < 0.1]).toEqual([true, true]);
});

test("a layer's tiling multiplies its own", async () => {
  const [fromRepeated, fromPlain] = await inPage('tiling');
  expect([fromRepeated < 0.01, fromPlain > 0.5]).toEqual([true, true]);
});

test('a new colour, a first stroke, a compressed map and a clone each show at once, mapped from above', async () => {
  expect(await inPage('changes')).toEqual(['rr', 'bb', 'gg', 'rb', 'br']);
});

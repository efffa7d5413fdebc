import { expect, test } from 'vitest';
import { usePageModule } from '../../support/browser.js';

const inPage = usePageModule('paint');

test.each([false, true])(
  'drawn pixels match the picked weights, tint nothing, and show the base with no colours (Lighting: %s)',
  async (withLighting) => {
    expect(Math.max(...(await inPage('weights', { withLighting })))).toBeLessThan(0.01);
  },
);

test.each([false, true])(
  'each layer keeps its own maps and tiling, under 24 shadowed lights and after a lost context (oldest three: %s)',
  async (oldestThree) => {
    const { differences, units, afterLoss } = await inPage('fullMaterials', null, {
      oldestThree,
      allow: /CONTEXT_LOST/,
    });
    expect(Math.max(...differences)).toBeLessThan(0.03);
    expect([units, afterLoss]).toEqual([6, 0]);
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

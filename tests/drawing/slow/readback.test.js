import { expect, inject, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('readback', { allow: /KHR_parallel_shader_compile/ });

test('a compressed texture is read back once it has loaded, the right way up and in its own colour space', async () => {
  const { whileLoading, lower, upper, height } = await inPage('compressed');
  expect({ whileLoading, lower, height }).toEqual({ whileLoading: 'gpu', lower: [255, 0, 0], height: 8 });
  for (const [k, share] of [16 / 31, 32 / 63, 16 / 31].entries())
    expect(Math.abs(upper[k] - 255 * share)).toBeLessThan(2);
});

test("a scene's render target is read again only when it is drawn to, with no wait and no leak", async () => {
  expect(await inPage('liveTarget')).toEqual({
    seen: ['gpu', 'gpu', [1, 0.5, 0], [1, 0.5, 1]],
    elsewhere: 'gpu',
    reads: { awaited: 0, async: 2 },
    leaked: 0,
    isWatched: false,
  });
});

// Starting a WebGPURenderer again takes members that are private to each release.
test.each(inject('renderer') === 'webgl' ? [false] : [false, true])(
  'a GPU that is lost in the midst of a read changes no reading, and reading goes on after it (oldest three: %s)',
  async (oldestThree) => {
    expect(await inPage('lostGpu', null, { oldestThree })).toEqual({ whileLost: [255, 0, 0], after: [0, 0, 255] });
  },
);

test.each(['target', 'video'])(
  "a %s's texels are what stock three draws at each uv, once `prepare` is done",
  async (kind) => {
    const { drawn, read } = await inPage('asDrawn', kind);
    expect(Math.max(...drawn)).toBeGreaterThan(0.9);
    expect(read).toEqual(drawn.map((value) => expect.closeTo(value, 1.7)));
  },
);

test('a render target as a cookie lies the way that stock three has it, in the picture and in readings', async () => {
  const [stock, drawn, read] = await inPage('drawnCookie');
  expect(stock.toSorted()).toEqual(['001', '010', '100', '111']);
  expect([drawn, read]).toEqual([stock, stock]);
});

import { expect, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('cookies');
const near = (rgb, within) => rgb.map((lux) => expect.toSatisfy((read) => Math.abs(read - lux) < within));

test('a canvas cookie is read only when it is repainted, and then in small, with the mean of its fine stripes', async () => {
  const { still, striped } = await inPage('repaintedCanvas');
  expect(still).toEqual({ rgb: near([25, 0, 0], 0.2), pixels: 0 });
  expect(striped.rgb).toEqual(near([12.5, 12.5, 0], 1));
  expect(striped.pixels).toBeLessThanOrEqual(256 ** 2);
});

test('a video cookie is dark until it plays', async () => {
  expect(await inPage('playingVideo')).toEqual({ before: 0, playing: near([0, 0, 25], 1.5) });
});

test("a cookie shows in the fog's beams, and switching a cookie or a profile compiles nothing", async () => {
  const { plain, right, left, links } = await inPage('beamsAndSwitching');
  expect(Math.min(...plain)).toBeGreaterThan(0);
  for (const share of [right[1] / plain[1], left[0] / plain[0]]) expect(share).toBeCloseTo(1, 1);
  for (const share of [right[0] / plain[0], left[1] / plain[1]]) expect(share).toBeLessThan(0.05);
  expect(links).toBe(0);
});

test('a light for looks is drawn and not read, and a render target as a cookie is both', async () => {
  const { underRim, underSpot, warnings } = await inPage('drawnAndRead');
  expect([underRim.drawn > 80, underRim.read, warnings]).toEqual([true, 0, []]);
  expect([underSpot.drawn, underSpot.read]).toEqual(near([17.88, 17.88], 0.3));
});

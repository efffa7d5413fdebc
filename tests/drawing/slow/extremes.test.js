// Lights and views that lie on some edge of the mathematics, or of what a target holds.
import { expect, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('extremes');

test.each(['physical', 'phong', 'toon', 'wireframe', 'painted'])(
  'no odd light gives a %s material a NaN or infinite pixel',
  async (material) => {
    const { failed, litPixels } = await inPage('oddLights', material);
    expect(failed).toEqual([]);
    expect(litPixels).toBeGreaterThan(500);
  },
);

test('a half-float target holds full daylight and saturates above it, a float one holds all, and NaN is black', async () => {
  const near = (lux) => expect.toSatisfy((drawn) => Math.abs(drawn / lux - 1) < 0.002);
  expect(await inPage('brightWhite', 120_000)).toEqual({ inFloat: near(120_000), inHalf: near(120_000), ofNaN: '0' });
  expect(await inPage('brightWhite', 1e7)).toEqual({ inFloat: near(1e7), inHalf: near(40_000 * Math.PI), ofNaN: '0' });
});

test("an HDRI background's sun is limited as a material is", async () => {
  expect(await inPage('brightBackground')).toEqual([1000, 40_000]);
});

test.each([1, 2])(
  'no light gets in at the corners of a room of single sheets, seen from close (seed %i)',
  async (seed) => {
    const { outside, inside } = await inPage('seams', seed);
    expect(outside).toEqual([0, 0, 0, 0]);
    expect(inside).toBeGreaterThan(0.95);
  },
);

test("a toon's steps are stock three.js's, where neighbouring pixels meet different lights", async () => {
  expect(await inPage('toonUnderManyLights')).toBeLessThan(0.01);
});

test('a vertex just abreast of a lamp casts no false shadow', async () => {
  expect(await inPage('abreastOfLamp')).toBeGreaterThan(0.7);
});

// What GPUs and their drivers do differently from one another.
import { expect, inject, test } from 'vitest';
import { usePageModule } from '../../support/browser.js';

const inPage = usePageModule('hardware');

test.runIf(inject('browser') === 'flushed')('this browser takes subnormal floats for zero', async () => {
  expect(await inPage('subnormal')).toBe(0);
});

test.each(['physical', 'phong', 'toon', 'wireframe', 'painted'])(
  'no odd light gives a %s material a NaN or infinite pixel',
  async (material) => {
    const { failed, litPixels } = await inPage('oddLights', material);
    expect(failed).toEqual([]);
    expect(litPixels).toBeGreaterThan(500);
  },
);

test("a highlight too bright for a half float leaves no black in either bloom, at Blender's strengths too", async () => {
  const lamps = [
    { candela: 5435, exposure: 0.15 },
    { candela: 54_351, exposure: 0.002 },
  ];
  expect(await inPage('bloomedHighlight', lamps)).toEqual([0, 0, 0, 0]);
});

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

test('a material with too many maps is named, and drawn without the least of them on a GPU of 16 units', async () => {
  const mapCounts = [10, 14, 30];
  const roomy = await inPage('crowdedMaterials', { textureUnits: 32, mapCounts });
  const tight = await inPage('crowdedMaterials', { textureUnits: 16, mapCounts });
  expect(roomy.map(({ units }) => units > 16)).toEqual([false, true, true]);
  for (const [i, { units, lux }] of roomy.entries()) {
    const warning = expect.stringMatching(
      `"Floor ${mapCounts[i]}" needs ${units} texture units.*drawn without its \\w+Map`,
    );
    const warnings = units > 16 ? [warning] : [];
    expect([roomy[i].warnings, tight[i].warnings, tight[i].units]).toEqual([warnings, warnings, Math.min(units, 16)]);
    expect([lux / 25, tight[i].lux / 25]).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
  }
});

test('a material whose own hook takes too many units is named', async () => {
  expect(await inPage('overfullHook')).toEqual([expect.stringMatching(/"Terrain" needs 18 .* cannot be drawn/)]);
});

test('a vertex just abreast of a lamp casts no false shadow', async () => {
  expect(await inPage('abreastOfLamp')).toBeGreaterThan(0.7);
});

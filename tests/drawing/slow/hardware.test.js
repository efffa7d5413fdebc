// What GPUs and their drivers do differently from one another.
import { expect, inject, test } from 'vitest';
import { usePageModule } from '../../support/browser.js';

const inPage = usePageModule('hardware');

test.runIf(inject('browser') === 'flushed')('this browser takes subnormal floats for zero', async () => {
  expect(await inPage('subnormal')).toBe(0);
});

test("a highlight too bright for a half float leaves no black in either bloom, at Blender's strengths too", async () => {
  const lamps = [
    { candela: 5435, exposure: 0.15 },
    { candela: 54_351, exposure: 0.002 },
  ];
  expect(await inPage('bloomedHighlight', lamps)).toEqual([0, 0, 0, 0]);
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

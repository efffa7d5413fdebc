import { expect, test } from 'vitest';
import { usePageModule } from '../../support/browser.js';

const inPage = usePageModule('fog-legibility');

test('a rim marks the edge of safety all the way round, in a gentle fall of light and at a hard shadow', async () => {
  for (const [light, [fromAbove, fromEye]] of Object.entries(await inPage('rims'))) {
    expect(fromAbove.dimmest, light).toBeGreaterThan(0.1);
    expect(fromEye.dimmest, light).toBeGreaterThan(0.25);
    expect(Math.min(fromAbove.leastContrast, fromEye.leastContrast), light).toBeGreaterThan(1.45);
  }
});

test("from Still Water's camera, Fear's dusk is mostly fog, and a lantern's pool has a rim all round", async () => {
  const { lux, seen, rim } = await inPage('fear');
  expect(lux).toBeLessThan(10);
  expect(seen).toBeLessThan(0.45);
  expect(rim.dimmest).toBeGreaterThan(0.1);
  expect(rim.leastContrast).toBeGreaterThan(2);
});

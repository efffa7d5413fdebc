import { expect, test } from 'vitest';
import { oncePerRenderer, usePageModule } from '../../support/browser.js';

const inPage = usePageModule('fog-legibility');

test('a rim marks the edge of safety all the way round, in a gentle fall of light and at a hard shadow', async () => {
  for (const [light, [fromAbove, fromEye]] of Object.entries(await inPage('rims'))) {
    expect(fromAbove.dimmest, light).toBeGreaterThan(0.1);
    expect(fromEye.dimmest, light).toBeGreaterThan(0.25);
    expect(fromAbove.leastContrast, light).toBeGreaterThan(1.5);
    expect(fromEye.leastContrast, light).toBeGreaterThan(2);
  }
});

test("from Still Water's camera, Fear's dusk is mostly fog, and a lantern's pool has a rim all round", async () => {
  const { lux, seen, rim } = await inPage('fear');
  expect(lux).toBeLessThan(10);
  expect(seen).toBeLessThan(0.45);
  expect(rim.dimmest).toBeGreaterThan(0.1);
  expect(rim.leastContrast).toBeGreaterThan(2);
});

oncePerRenderer(
  "Flotation's crossing is plainly fogged under one lamp, behind a rim, and clear under two",
  async () => {
    const { oneLamp, twoLamps, rim } = await inPage('flotation');
    // The lamp gives 4.2 lx and the blue fill 0.9. The bounce adds to that.
    expect(oneLamp.lux).toBeGreaterThan(5.7);
    expect(oneLamp.lux).toBeLessThan(10);
    expect(oneLamp.seen).toBeLessThan(0.3);
    expect(twoLamps.seen).toBeGreaterThan(0.99);
    expect(rim.dimmest).toBeGreaterThan(0.25);
    expect(rim.leastContrast).toBeGreaterThan(2);
  },
);

oncePerRenderer(
  'ramps, crates and floors that hide nothing are fogged too, but not a ceiling or an open shaft',
  async () => {
    const { floors, ceiling, storeyBelow } = await inPage('oddFloors');
    for (const [name, seen] of Object.entries(floors)) expect(seen, name).toBeLessThan(0.15);
    expect(ceiling).toBeGreaterThan(0.95);
    expect(storeyBelow).toBeGreaterThan(0.4);
  },
);

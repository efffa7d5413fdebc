import { expect, test } from 'vitest';
import { usePageModule } from '../support/browser.js';

const inPage = usePageModule('fog-legibility');

test('unsafe floor is plainly fogged however near to safe it is, and light shows as a lower, paler fog', async () => {
  const { dark, weak, nearlySafe, safe } = await inPage('evenLight');
  for (const { seen } of [dark, weak, nearlySafe]) expect(seen).toBeLessThan(0.15);
  expect(safe).toEqual({ seen: expect.closeTo(1, 3), glow: 0, glowAtWaist: 0 });
  expect(weak.glow).toBeGreaterThan(2 * dark.glow);
  expect(nearlySafe.glow).toBeGreaterThan(1.2 * weak.glow);
  expect(weak.glowAtWaist).toBeLessThan(dark.glowAtWaist / 2);
});

test('a shadow one cell wide is plainly fogged', async () => {
  const { lux, seen } = await inPage('thinShadow');
  expect(lux).toBe(0);
  expect(seen).toBeLessThan(0.15);
});

test("Flotation's crossing is plainly fogged under one lamp, behind a rim, and clear under two", async () => {
  const { oneLamp, twoLamps, rim } = await inPage('flotation');
  // The lamp gives 4.2 lx and the blue fill 0.9. The bounce adds to that.
  expect(oneLamp.lux).toBeGreaterThan(5.7);
  expect(oneLamp.lux).toBeLessThan(10);
  expect(oneLamp.seen).toBeLessThan(0.3);
  expect(twoLamps.seen).toBeGreaterThan(0.99);
  expect(rim.dimmest).toBeGreaterThan(0.25);
  expect(rim.leastContrast).toBeGreaterThan(2);
});

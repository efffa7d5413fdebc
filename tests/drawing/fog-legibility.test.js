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

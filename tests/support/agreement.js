import { expect } from 'vitest';

export const ALL_KINDS = ['directional', 'point', 'spot', 'rect', 'doors', 'fill'];

export function expectAgreement({ compared, shadowed, worst, worstAt }, leastShadowed = 5) {
  expect(compared).toBeGreaterThan(150);
  expect(shadowed).toBeGreaterThanOrEqual(leastShadowed);
  expect(worst, worstAt).toBeLessThan(0.05);
}

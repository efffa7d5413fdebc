import { expect, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('fog-range');

test('fog and motes fit a half-float target, and fog looks the same, from a safe level of 0.02 lx to 100,000', async () => {
  const [usual, ...others] = await inPage('atStrengths', [1, 0.002, 100, 1e4]);
  expect(usual.broken).toBe(0);
  expect(usual.meanPerScale).toBeGreaterThan(0.05);
  for (const { broken, meanPerScale } of others)
    expect([broken, meanPerScale / usual.meanPerScale]).toEqual([0, expect.closeTo(1, 1.7)]);
});

test('fog that is brighter than a half float holds is dimmed, and stays finite', async () => {
  const [{ broken, meanPerScale }] = await inPage('atStrengths', [1e6]);
  expect(broken).toBe(0);
  expect(meanPerScale * 1e6).toBeGreaterThan(1e4);
});

test('motes drift as evenly after a month as at first, and do not jump as their period ends', async () => {
  const [first, ...later] = await inPage('motesAfter', [1, 999.98, 3e6]);
  expect(first).toBeGreaterThan(0.05);
  for (const change of later) expect(Math.abs(change / first - 1)).toBeLessThan(0.25);
});

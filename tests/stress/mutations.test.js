import { expect, test } from 'vitest';
import { stressReaders } from '../../stress/mutations.ts';

test('every reader loads a damaged file or refuses it clearly (seeds 1 to 40)', async () => {
  const { tallies, failures } = await stressReaders(40);
  expect(failures).toEqual([]);
  for (const { loaded, refused } of Object.values(tallies)) expect(Math.min(loaded, refused)).toBeGreaterThan(0);
});

import { expect, test } from 'vitest';
import { stressBounce } from '../../stress/bounce.ts';

test('a house that keeps changing stays dark where it is sealed, and ends as a fresh solve does', () => {
  expect(stressBounce(2, 400)).toBeLessThan(0.05);
});

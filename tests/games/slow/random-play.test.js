import { expect, test } from 'vitest';
import { GAMES, stressGame } from '../../../stress/games.ts';

test.each(Object.keys(GAMES))('%s survives minutes of random input, with everything inside its world', async (name) => {
  expect(await stressGame(name, 4)).toBe(4 * 3600);
});

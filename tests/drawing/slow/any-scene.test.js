import { expect, test } from 'vitest';
import { seededRandom } from '../../../games/shared/random.ts';
import { FEATURES, isOnlyForWebGL, MIXERS } from '../../browser/in-page/features/index.js';
import { isLeftToFirefox, isWebGL, useOnePage } from '../../support/browser.js';

const inPage = useOnePage('any-scene');

const canBeDrawn = (name) => isWebGL || !isOnlyForWebGL(name);

/** Stock WebGPURenderer builds every shader again for each set of lights, which takes too long. */
const drawsStock = isWebGL && !isLeftToFirefox;

async function expectAgreement(options) {
  const { lighting, stock, brightestLux, warnings } = await inPage('compare', { ...options, drawsStock });
  expect(brightestLux).toBeGreaterThan(1);
  expect(lighting.error, `Lighting, in ${lighting.at}`).toBeLessThan(0.05);
  if (stock) expect(stock.error, `Stock three.js, in ${stock.at}`).toBeLessThan(0.05);
  expect(warnings).toEqual([]);
}

test.each(Object.keys(FEATURES).filter(canBeDrawn))('the picture agrees with the meter for %s', (name) =>
  expectAgreement({ names: [name] }),
);

test.each([1, 2, 3, 4, 5, 6, 7, 8])('and for several of them together (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const names = MIXERS.map((choices) => choices[Math.floor(random(0, choices.length))]).filter(canBeDrawn);
  return expectAgreement({ names, seed, quality: seed % 2 ? 'medium' : 'high' });
});

import { expect, test } from 'vitest';
import { FEATURES } from '../../browser/in-page/features/index.js';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('any-scene');

async function expectAgreement(options) {
  const { lighting, stock, brightestLux, warnings } = await inPage('compare', options);
  expect(brightestLux).toBeGreaterThan(1);
  expect(lighting.error, `Lighting, in ${lighting.at}`).toBeLessThan(0.05);
  if (stock) expect(stock.error, `Stock three.js, in ${stock.at}`).toBeLessThan(0.05);
  expect(warnings).toEqual([]);
}

test.each(Object.keys(FEATURES))('the picture agrees with the meter for %s', (name) =>
  expectAgreement({ names: [name] }),
);

import { expect, test } from 'vitest';
import { ALL_KINDS, expectAgreement } from '../support/agreement.js';
import { useOnePage } from '../support/browser.js';

const inPage = useOnePage('agreement');

test("π times the floor's pixels is the meter's lux, under every kind of light at once", async () => {
  expectAgreement(await inPage('randomRoom', { kinds: ALL_KINDS, seed: 12, quality: 'medium' }));
});

test('a panel open, half covered and boxed in gives 23.1, about 11.5 and 0 lx in the picture', async () => {
  const [open, half, boxed] = await inPage('panelOverSensor');
  expect([open, boxed]).toEqual([expect.closeTo(23.1, 1), 0]);
  expect(Math.abs(half - 11.5)).toBeLessThan(0.6);
});

import { expect, test } from 'vitest';
import { usePageModule } from '../support/browser.js';

const inPage = usePageModule('sound');

test.each(['last-shift', 'still-water'])('each sound of %s can be heard, and none clips', async (game) => {
  const peaks = Object.entries(await inPage('peaks', game));
  expect(peaks.length).toBeGreaterThan(20);
  expect(peaks.filter(([, peak]) => !(peak > 0.02 && peak < 1))).toEqual([]);
});

test('full muffling takes 12 dB an octave from what is above 320 Hz', async () => {
  expect(await inPage('muffledShare')).toBeCloseTo((320 / 3200) ** 2, 2);
});

test('a sound that crosses from one side to the other does not click', async () => {
  expect(await inPage('clicksOfATurn')).toEqual([]);
});

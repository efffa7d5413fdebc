import { expect, test } from 'vitest';
import { hzOf } from '../../games/shared/sound/notes.ts';
import { SAMPLE_RATE } from '../../scripts/sound/filters.ts';
import { clicksIn, measure } from '../../scripts/sound/measure.ts';

/** One second, faded in and out over 10 ms. */
const sine = (hz, gainAt = () => 1, radians = 0) =>
  Float32Array.from({ length: SAMPLE_RATE }, (_, i) => {
    const seconds = i / SAMPLE_RATE;
    const fade = Math.min(1, 100 * seconds, 100 * (1 - seconds));
    return fade * gainAt(seconds) * Math.sin(2 * Math.PI * hz * seconds + radians);
  });

test('a full-scale sine of 997 Hz in one channel is −3.01 LUFS, as BS.1770 says', () => {
  expect(measure([sine(997), new Float32Array(SAMPLE_RATE)]).lufs).toBeCloseTo(-3.01, 1);
});

test('the true peak of a sine that is sampled 45° off its crests is 3 dB over its samples', () => {
  const { peakDecibels, truePeakDecibels } = measure([sine(SAMPLE_RATE / 4, () => 1, Math.PI / 4)]);
  expect(peakDecibels).toBeCloseTo(-3.01, 1);
  expect(truePeakDecibels).toBeCloseTo(0, 1);
});

test('a step in a quiet tone is a click, and a ramp is not', () => {
  const drop = (seconds) => (now) => 0.05 - 0.015 * Math.min(1, Math.max(0, (now - 0.5005) / seconds));
  expect(clicksIn([sine(500, drop(1e-9))])).toEqual([0.5]);
  expect(clicksIn([sine(500, drop(0.005))])).toEqual([]);
});

test('3 kHz is harsh, and a small speaker loses 24 dB at 150 Hz', () => {
  expect(measure([sine(3160)]).harshShare).toBeGreaterThan(0.9);
  expect(measure([sine(150)]).speakerLossLu).toBeCloseTo(10 * Math.log10(1 + 2 ** 8), 0);
});

test.each([
  ['C4', 261.63],
  ['Bb1', 58.27],
  ['F#5', 739.99],
])('%s is %d Hz', (name, hz) => expect(hzOf(name)).toBeCloseTo(hz, 1));

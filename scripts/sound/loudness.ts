// Loudness and true peak, by ITU-R BS.1770-4.
import { type Biquad, blockPowers, type Channels, decibels, mean, movingMeans } from './filters.js';

/** The standard's coefficients for 48 kHz: a shelf for the head, and a high-pass. */
const K_WEIGHTING: readonly Biquad[] = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
const [ABSOLUTE_GATE_LUFS, RELATIVE_GATE_LU] = [-70, -10];
const [OVERSAMPLING, SINC_REACH] = [4, 8];

export const lufsOf = (power: number): number => decibels(power) - 0.691;

/** The K-weighted power in windows of 400 ms, one every 100 ms. */
export function momentaryPowers(channels: Channels, first: readonly Biquad[] = []): number[] {
  return movingMeans(blockPowers(channels, [...first, ...K_WEIGHTING], 0.1), 4);
}

export function integratedLufs(momentary: readonly number[]): number {
  const heard = momentary.filter((power) => lufsOf(power) > ABSOLUTE_GATE_LUFS);
  if (heard.length === 0) return ABSOLUTE_GATE_LUFS;
  const gate = lufsOf(mean(heard)) + RELATIVE_GATE_LU;
  return lufsOf(mean(heard.filter((power) => lufsOf(power) > gate)));
}

export function peakOf(channels: Channels): number {
  let peak = 0;
  for (const samples of channels) for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  return peak;
}

/** The peak of the wave between the samples too, by a Hann-windowed sinc. It is looked for only beside high samples. */
export function truePeakOf(channels: Channels): number {
  let peak = peakOf(channels);
  const high = peak / 2;
  const kernels = Array.from({ length: OVERSAMPLING - 1 }, (_, phase) =>
    Array.from({ length: 2 * SINC_REACH }, (_, tap) => {
      const x = Math.PI * (tap - SINC_REACH + 1 - (phase + 1) / OVERSAMPLING);
      return (Math.sin(x) / x) * Math.cos(x / (2 * SINC_REACH)) ** 2;
    }),
  );
  for (const samples of channels)
    for (let i = SINC_REACH; i < samples.length - SINC_REACH; i++) {
      if (Math.max(Math.abs(samples[i]), Math.abs(samples[i + 1])) <= high) continue;
      for (const kernel of kernels) {
        const value = kernel.reduce((sum, weight, tap) => sum + weight * samples[i + tap - SINC_REACH + 1], 0);
        peak = Math.max(peak, Math.abs(value));
      }
    }
  return peak;
}

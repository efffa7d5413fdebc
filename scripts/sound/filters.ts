// The filters that the measures are made with.

export const SAMPLE_RATE = 48_000;

/** Left and right, at `SAMPLE_RATE`. */
export type Channels = readonly Float32Array[];
/** Normalised, so that a0 is 1. */
export type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

export const decibels = (power: number): number => 10 * Math.log10(power + 1e-20);

export function filtered(samples: Float32Array, stages: readonly Biquad[]): Float32Array {
  const output = samples.slice();
  for (const [b0, b1, b2, a1, a2] of stages) {
    let [z1, z2] = [0, 0];
    for (let i = 0; i < output.length; i++) {
      // The offset keeps a decay out of the subnormal numbers, which are slow.
      const x = output[i] + 1e-18;
      const y = b0 * x + z1;
      z1 = b1 * x - a1 * y + z2;
      z2 = b2 * x - a2 * y;
      output[i] = y;
    }
  }
  return output;
}

/** A Butterworth filter of an even order. */
export function butterworth(type: 'lowpass' | 'highpass', hz: number, order = 4): Biquad[] {
  const k = Math.tan((Math.PI * hz) / SAMPLE_RATE);
  return Array.from({ length: order / 2 }, (_, i) => {
    const damping = 2 * Math.cos((Math.PI * (2 * i + 1)) / (2 * order));
    const a0 = 1 + damping * k + k * k;
    const b0 = (type === 'lowpass' ? k * k : 1) / a0;
    return [b0, type === 'lowpass' ? 2 * b0 : -2 * b0, b0, (2 * (k * k - 1)) / a0, (1 - damping * k + k * k) / a0];
  });
}

export function band(fromHz: number, toHz: number, order = 4): Biquad[] {
  return [...butterworth('highpass', fromHz, order), ...butterworth('lowpass', toHz, order)];
}

/** The mean square in each block of time, summed over the channels, after a filter. */
export function blockPowers(channels: Channels, stages: readonly Biquad[], blockSeconds: number): number[] {
  const size = Math.round(blockSeconds * SAMPLE_RATE);
  const powers = new Array<number>(Math.floor(channels[0].length / size)).fill(0);
  for (const channel of channels) {
    const samples = filtered(channel, stages);
    for (let block = 0; block < powers.length; block++) {
      let sum = 0;
      for (let i = block * size; i < (block + 1) * size; i++) sum += samples[i] * samples[i];
      powers[block] += sum / size;
    }
  }
  return powers;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of each run of so many values. */
export function movingMeans(values: readonly number[], count: number): number[] {
  return values.slice(count - 1).map((_, i) => mean(values.slice(i, i + count)));
}

export function powerOf(channels: Channels, stages: readonly Biquad[] = []): number {
  return mean(blockPowers(channels, stages, 0.05));
}

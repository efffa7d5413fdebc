import type { Cells } from './cells.js';

export interface Storeys {
  /** By cell, from 0 for the lowest. */
  readonly ofCell: Uint16Array;
  /** The usual height of each. */
  readonly heights: number[];
}

const BIN_METRES = 0.25;
const MIN_GAP_METRES = 1.8;
/** Floors that hide less of each other than this can share a plan. */
const MAX_HIDDEN_SHARE = 0.02;

/** Parts the floor by height, where one part lies over another. A hillside is one storey, however high. */
export function storeysOf({ count, heights, columns }: Cells): Storeys {
  const binOf = (cell: number): number => Math.round(heights[cell] / BIN_METRES);
  const bins = new Map<number, { count: number; sum: number }>();
  for (let cell = 0; cell < count; cell++) {
    const bin = bins.get(binOf(cell)) ?? { count: 0, sum: 0 };
    bins.set(binOf(cell), bin);
    bin.count++;
    bin.sum += heights[cell];
  }
  const peaks: number[] = [];
  for (const { count: size, sum } of [...bins.values()].sort((a, b) => b.count - a.count))
    if (peaks.every((peak) => Math.abs(peak - sum / size) >= MIN_GAP_METRES)) peaks.push(sum / size);
  peaks.sort((a, b) => a - b);
  const nearestPeak = (y: number): number =>
    peaks.reduce((best, peak, i) => (Math.abs(peak - y) < Math.abs(peaks[best] - y) ? i : best), 0);
  const peakOfBin = new Map([...bins].map(([bin, { count: size, sum }]) => [bin, nearestPeak(sum / size)]));
  const bands = Uint16Array.from({ length: count }, (_, cell) => peakOfBin.get(binOf(cell)) as number);

  const sizes = peaks.map(() => 0);
  /** For each band: how many of its cells lie over each lower band. */
  const overlaps = peaks.map(() => new Map<number, number>());
  for (let cell = 0; cell < count; cell++) {
    sizes[bands[cell]]++;
    const under = columns[cell - 1] === columns[cell] ? bands[cell - 1] : bands[cell];
    if (under < bands[cell]) overlaps[bands[cell]].set(under, (overlaps[bands[cell]].get(under) ?? 0) + 1);
  }
  const [storeyOfBand, mainBands]: number[][] = [[], []];
  for (const band of peaks.keys()) {
    const top = mainBands.length - 1;
    const hidden = [...overlaps[band]].reduce(
      (sum, [lower, cells]) => sum + (storeyOfBand[lower] === top ? cells : 0),
      0,
    );
    if (top < 0 || hidden > MAX_HIDDEN_SHARE * sizes[band]) mainBands.push(band);
    else if (sizes[band] > sizes[mainBands[top]]) mainBands[top] = band;
    storeyOfBand.push(mainBands.length - 1);
  }
  return { ofCell: bands.map((band) => storeyOfBand[band]), heights: mainBands.map((band) => peaks[band]) };
}

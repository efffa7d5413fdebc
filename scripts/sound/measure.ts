import { band, blockPowers, butterworth, type Channels, decibels, movingMeans, powerOf } from './filters.js';
import { integratedLufs, lufsOf, momentaryPowers, peakOf, truePeakOf } from './loudness.js';

export const OCTAVES_HZ = [125, 250, 500, 1000, 2000, 4000, 8000];
/** A phone's loudspeaker, and many a laptop's. */
const SMALL_SPEAKER = butterworth('highpass', 300);
/**
 * A step in a wave spreads over the whole spectrum for an instant. So a click is a millisecond that is this loud above 15 kHz,
 * and stands this far over those on both sides of it.
 */
const CLICK = { hz: 15_000, minDecibels: -80, standsDecibels: 15, neighbours: [-5, -4, -3, -2, 2, 3, 4, 5] };

export interface Figures {
  readonly peakDecibels: number;
  readonly truePeakDecibels: number;
  readonly lufs: number;
  /** In its loudest 400 ms. */
  readonly maxLufs: number;
  /** The mean of the samples, in the channel where it is larger. */
  readonly dcDecibels: number;
  readonly clickSeconds: readonly number[];
  /** Fractions of its energy: from 2 to 5 kHz, where the ear is keenest, and above. */
  readonly harshShare: number;
  readonly trebleShare: number;
  /** How much of its loudest 400 ms a small speaker loses. */
  readonly speakerLossLu: number;
}

export function measure(channels: Channels): Figures {
  const momentary = momentaryPowers(channels);
  const maxLufs = lufsOf(Math.max(...momentary));
  const power = powerOf(channels);
  const dc = channels.map((samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length);
  return {
    peakDecibels: decibels(peakOf(channels) ** 2),
    truePeakDecibels: decibels(truePeakOf(channels) ** 2),
    lufs: integratedLufs(momentary),
    maxLufs,
    dcDecibels: decibels(Math.max(...dc.map((offset) => offset ** 2))),
    clickSeconds: clicksIn(channels),
    harshShare: powerOf(channels, band(2000, 5000)) / power,
    trebleShare: powerOf(channels, butterworth('highpass', 5000)) / power,
    speakerLossLu: maxLufs - lufsOf(Math.max(...momentaryPowers(channels, SMALL_SPEAKER))),
  };
}

/** When each is, in seconds. */
export function clicksIn(channels: Channels): number[] {
  const levels = blockPowers(channels, butterworth('highpass', CLICK.hz, 8), 0.001).map(decibels);
  const isClick = (i: number): boolean =>
    levels[i] > CLICK.minDecibels &&
    levels[i] > levels[i - 1] &&
    levels[i] >= levels[i + 1] &&
    CLICK.neighbours.every((offset) => levels[i] - levels[i + offset] > CLICK.standsDecibels);
  return [...levels.keys()].filter(isClick).map((i) => i / 1000);
}

/** For each octave, the level in decibels that this fraction of its 100 ms windows are under. 1 gives the loudest. */
export function octaveLevels(channels: Channels, quantile: number): number[] {
  return OCTAVES_HZ.map((hz) => {
    const powers = movingMeans(blockPowers(channels, band(hz / Math.SQRT2, hz * Math.SQRT2), 0.025), 4);
    return decibels(powers.sort((a, b) => a - b)[Math.round(quantile * (powers.length - 1))]);
  });
}

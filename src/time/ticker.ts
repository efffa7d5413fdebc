/** The argument of `new Ticker`. */
export interface TickerOptions {
  /** The length of a tick, more than 0. Default 1/60. */
  readonly tickSeconds?: number;
  /** A longer frame, as after a visit to another tab, counts as this long. Default 0.1, or one tick if that is more. */
  readonly longestFrameSeconds?: number;
}

/**
 * Turns frames of any length into fixed ticks.
 *
 * ```ts
 * for (let ticks = ticker.advance(frameSeconds); ticks > 0; ticks--) step(ticker.tickSeconds);
 * ```
 */
export class Ticker {
  /** The length of a tick. */
  readonly tickSeconds: number;
  private readonly longestFrameSeconds: number;
  private owedTicks = 0;

  constructor({ tickSeconds = 1 / 60, longestFrameSeconds = Math.max(0.1, tickSeconds) }: TickerOptions = {}) {
    if (!(tickSeconds > 0 && tickSeconds <= longestFrameSeconds && longestFrameSeconds < Infinity)) {
      throw new RangeError('tickSeconds must be more than 0, and no more than longestFrameSeconds.');
    }
    this.tickSeconds = tickSeconds;
    this.longestFrameSeconds = longestFrameSeconds;
  }

  /** How many ticks to run for a frame that took this long. The remainder carries over to the next frame. */
  advance(frameSeconds: number): number {
    if (Number.isNaN(frameSeconds - 0)) throw new RangeError(`frameSeconds must be a number, not ${frameSeconds}.`);
    this.owedTicks += Math.min(Math.max(frameSeconds, 0), this.longestFrameSeconds) / this.tickSeconds;
    const ticks = Math.floor(this.owedTicks + 1e-9);
    this.owedTicks -= ticks;
    return ticks;
  }

  /** How far the picture is between the last two ticks, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.owedTicks);
  }
}

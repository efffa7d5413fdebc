import { Box3, type Color, Vector3 } from 'three';
import type { DiffusePart } from '../diffuse/sources.js';
import type { Emitter } from '../light/emitter.js';
import { luminance } from '../light/photometry.js';
import { TILE_NODES } from './grid.js';

export const CHANNEL_LUMINANCE = [luminance(1, 0, 0), luminance(0, 1, 0), luminance(0, 0, 1)];
/** Where a source's `weights` has the sum of its three channels. */
export const WHITE = 3;

/** Something whose part of every reading is its colour times a share that does not depend on that colour. */
export class Source {
  /** The lux that a share of 1 gives: by its red, its green, its blue, and all three. All 0 while it is hidden. */
  readonly weights = new Float64Array(4);
  /** By tile. Only tiles that it lights, or may, have any. */
  readonly shares = new Map<number, Shares>();
  /** All that it can light, and every shadow ray to it. */
  readonly reach = new Box3(new Vector3().setScalar(-Infinity), new Vector3().setScalar(Infinity));
  isDropped = false;

  /** @param origin A light as it was last seen, or a part of the diffuse light. */
  constructor(readonly origin: Emitter | DiffusePart) {}

  /** Returns whether that is a change. */
  setColor({ r, g, b }: Readonly<Color>): boolean {
    return weigh(this.weights, r, g, b);
  }
}

/** Fills `weights` for a colour, and returns whether that changed them. */
export function weigh(weights: Float64Array, r: number, g: number, b: number): boolean {
  const red = r * CHANNEL_LUMINANCE[0];
  const green = g * CHANNEL_LUMINANCE[1];
  const blue = b * CHANNEL_LUMINANCE[2];
  if (weights[0] === red && weights[1] === green && weights[2] === blue) return false;
  weights[0] = red;
  weights[1] = green;
  weights[2] = blue;
  weights[WHITE] = luminance(r, g, b);
  return true;
}

/** The sums of all shares at each node of one tile, by slot, each under the weights that it was last given. */
export class TileSums {
  readonly lux = new Float64Array(TILE_NODES);
  /** How much less, and how much more, it may turn out to be once the rays that were put off are cast. */
  readonly below = new Float64Array(TILE_NODES);
  readonly above = new Float64Array(TILE_NODES);
  readonly shares: Shares[] = [];
  fillLux = 0;
  /** For each of `shares`, its source's weights and the lux that the sums give it, or NaN if it is tinted: a flicker reads these in every tile. */
  readonly sourceWeights: Float64Array[] = [];
  readonly summedLux: number[] = [];
  /** The slots whose sums lie within `closeBandLux` of safety, as long as that is not negative. */
  readonly closeSlots: number[] = [];
  closeBandLux = -1;

  /** Call when shares have come or gone, or been given other weights. */
  relist(): void {
    const { shares, sourceWeights, summedLux } = this;
    sourceWeights.length = summedLux.length = shares.length;
    for (let i = 0; i < shares.length; i++) {
      sourceWeights[i] = shares[i].source.weights;
      summedLux[i] = shares[i].isTinted ? Number.NaN : shares[i].weights[WHITE];
    }
  }
}

/** One source's share at each node of one tile, by slot. It keeps the tile's sums in step. */
export class Shares {
  /** One plane of `TILE_NODES`, or once any is tinted, three: red, green and blue. */
  values = new Float32Array(TILE_NODES);
  isTinted = false;
  /** Where a node's ray has been put off: the most that its share can be. Its value is then a guess. Elsewhere 0. */
  ceilings: Float32Array | undefined = undefined;
  doubtCount = 0;
  /** No value or ceiling is greater. */
  peak = 0;
  /** The source's weights as the sums have them. */
  readonly weights = new Float64Array(4);
  /** The toxin's time when all of these were last looked at. */
  readAtSeconds = -Infinity;

  constructor(
    readonly source: Source,
    readonly tile: number,
    private readonly sums: TileSums,
  ) {
    this.weights.set(source.weights);
  }

  isLit(slot: number): boolean {
    const { values } = this;
    return values[slot] > 0 || (this.isTinted && values[slot + TILE_NODES] + values[slot + 2 * TILE_NODES] > 0);
  }

  /** Whether it has a share there, or may have. */
  holds(slot: number): boolean {
    return this.isLit(slot) || (this.ceilings !== undefined && this.ceilings[slot] > 0);
  }

  /** Sets a share that is known. Returns whether that is a change. */
  set(slot: number, share: Float64Array): boolean {
    const { ceilings } = this;
    const wasInDoubt = ceilings !== undefined && ceilings[slot] > 0;
    const isGrey = share[0] === share[1] && share[0] === share[2];
    if (isGrey && !this.isTinted && !wasInDoubt && this.values[slot] === Math.fround(share[0])) return false;
    if (!isGrey && !this.isTinted) this.tint();
    const { values } = this;
    this.account(slot, -1);
    for (let at = slot, channel = 0; at < values.length; at += TILE_NODES) values[at] = share[channel++];
    if (wasInDoubt) {
      ceilings[slot] = 0;
      this.doubtCount--;
    }
    this.account(slot, 1);
    return true;
  }

  /** Puts a node's ray off. What it had stands as the guess, but for what the light could no longer give. */
  doubt(slot: number, unshadowed: Float64Array): boolean {
    const ceiling = Math.fround(Math.max(unshadowed[0], unshadowed[1], unshadowed[2]));
    if (ceiling === 0) return this.set(slot, unshadowed);
    this.ceilings ??= new Float32Array(TILE_NODES);
    const { values, ceilings } = this;
    if (ceilings[slot] === ceiling) return false;
    this.account(slot, -1);
    for (let at = slot; at < values.length; at += TILE_NODES) values[at] = Math.min(values[at], ceiling);
    if (ceilings[slot] === 0) this.doubtCount++;
    ceilings[slot] = ceiling;
    this.account(slot, 1);
    return true;
  }

  /** Adds every node to the sums, or with -1 takes them out. Returns how many planes that took. */
  accountAll(sign: 1 | -1): number {
    const { values, weights, sums } = this;
    if (weights[WHITE] === 0 && !this.isTinted) return 0;
    if (this.isTinted || this.ceilings !== undefined) {
      for (let slot = 0; slot < TILE_NODES; slot++) this.account(slot, sign);
      return 3;
    }
    const { lux } = sums;
    const weight = sign * weights[WHITE];
    for (let slot = 0; slot < TILE_NODES; slot++) lux[slot] += values[slot] * weight;
    return 1;
  }

  /** Call after a run of changes. A `peak` of 0 then means that nothing is left. */
  measurePeak(): void {
    if (this.doubtCount === 0) this.ceilings = undefined;
    this.peak = Math.max(maxOf(this.values), this.ceilings ? maxOf(this.ceilings) : 0);
  }

  private account(slot: number, sign: 1 | -1): void {
    const { values, weights, ceilings, sums } = this;
    const lux = this.isTinted
      ? values[slot] * weights[0] + values[slot + TILE_NODES] * weights[1] + values[slot + 2 * TILE_NODES] * weights[2]
      : values[slot] * weights[WHITE];
    sums.lux[slot] += sign * lux;
    if (ceilings === undefined || ceilings[slot] === 0) return;
    sums.below[slot] += sign * lux;
    sums.above[slot] += sign * (ceilings[slot] * weights[WHITE] - lux);
  }

  private tint(): void {
    const grey = this.values;
    this.values = new Float32Array(3 * TILE_NODES);
    for (let plane = 0; plane < 3; plane++) this.values.set(grey, plane * TILE_NODES);
    this.isTinted = true;
    this.sums.relist();
  }
}

function maxOf(values: Float32Array): number {
  let max = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > max) max = values[at];
  return max;
}

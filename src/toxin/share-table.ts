import { type Grid, NodeList, TILE_NODES } from './grid.js';
import { Shares, type Source, TileSums, WHITE } from './shares.js';

/** Every source's shares, by tile. A reading is their sum, so a change of brightness or colour needs no ray. */
export class ShareTable {
  readonly tiles: TileSums[];
  /** As a source's weights, for the ambient and sky lights, which are the same everywhere. */
  readonly fillWeights = new Float64Array(4);
  private readonly all: NodeList;

  constructor(grid: Grid) {
    this.tiles = Array.from({ length: grid.tileCount }, () => new TileSums());
    this.all = new NodeList(grid);
  }

  add(source: Source, tile: number): Shares {
    const shares = new Shares(source, tile, this.tiles[tile]);
    source.shares.set(tile, shares);
    this.tiles[tile].shares.push(shares);
    this.tiles[tile].relist();
    return shares;
  }

  remove(source: Source, tile: number): void {
    const shares = source.shares.get(tile) as Shares;
    const list = this.tiles[tile].shares;
    if (shares.peak > 0) shares.accountAll(-1);
    list.splice(list.indexOf(shares), 1);
    this.tiles[tile].relist();
    source.shares.delete(tile);
  }

  /** Sums a tile afresh, with every light as it is now. Returns how many planes that took. */
  resum(tile: number): number {
    const sums = this.tiles[tile];
    let planes = 1;
    sums.fillLux = this.fillWeights[WHITE];
    sums.lux.fill(sums.fillLux);
    sums.below.fill(0);
    sums.above.fill(0);
    for (const shares of sums.shares) {
      shares.weights.set(shares.source.weights);
      planes += shares.accountAll(1);
    }
    sums.relist();
    return planes;
  }

  /** Overwrites `lux`, by slot, with some nodes' readings under every light as it is now. Returns how many planes that took. */
  sumNow(nodes: NodeList, lux: Float64Array): number {
    const { shares } = this.tiles[nodes.tile];
    for (let n = 0; n < nodes.count; n++) lux[nodes.slots[n]] = this.fillWeights[WHITE];
    for (const { values, isTinted, source } of shares) {
      if (!isTinted) addPlane(lux, nodes, values, 0, source.weights, WHITE);
      else for (let channel = 0; channel < 3; channel++) addPlane(lux, nodes, values, channel, source.weights, channel);
    }
    return shares.length;
  }

  /** Overwrites three planes, by slot, with the luminance that a tile gets in red, in green and in blue. */
  sumChannels(tile: number, channels: readonly Float64Array[]): void {
    const nodes = this.all.fill(tile);
    for (const [channel, sums] of channels.entries()) {
      sums.fill(this.fillWeights[channel]);
      for (const { values, isTinted, source } of this.tiles[tile].shares)
        if (source.weights[channel] !== 0)
          addPlane(sums, nodes, values, isTinted ? channel : 0, source.weights, channel);
    }
  }
}

function addPlane(
  sums: Float64Array,
  { slots, count }: NodeList,
  values: Float32Array,
  plane: number,
  weights: Float64Array,
  channel: number,
): void {
  const first = plane * TILE_NODES;
  const weight = weights[channel];
  if (count === TILE_NODES) for (let slot = 0; slot < TILE_NODES; slot++) sums[slot] += values[first + slot] * weight;
  else for (let n = 0; n < count; n++) sums[slots[n]] += values[first + slots[n]] * weight;
}

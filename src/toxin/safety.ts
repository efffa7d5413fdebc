import { type Drift, THINNEST_UNSAFE } from './drift.js';
import { type Grid, NodeList, TILE_NODES, TileQueue } from './grid.js';
import { Cost, type Scheduler } from './scheduler.js';
import type { ShareTable } from './share-table.js';
import { type Shares, type Source, WHITE } from './shares.js';

/** A light that has changed by no more than this factor is left out of date in the sums. */
const MAX_SWING = 1.15;
/** So is one that has changed by less than this share of `safeLux`, all over a tile. */
const SLIGHT = 0.01;
/** Allowed for rounding in sums that are only ever adjusted: a share of `safeLux`, and one of the brightest light that they have held. */
const ROUNDING = { ofSafeLux: 1e-6, ofPeakLux: 1e-12 };
/** What following brightness may cost in one update, in rays, if the budget is less. */
const MIN_REWEIGH_RAYS = 40_000;
/** How many tiles an update brings wholly up to date with a flicker. One lamp's reach is about 50. */
const RESUMS = { whenLate: 4, otherwise: 64 };

/**
 * Judges nodes safe or not from the sums of their shares, and tells the drift.
 *
 * A flicker is not put into the sums at once. It widens its tile's `band` around `safeLux` instead, and only the nodes
 * in that band are summed exactly. The others cannot change safety, and follow when there is time.
 */
export class Safety {
  /** Told of a tile where a ray that was put off could change a node's safety. */
  onUndecided: (tile: number) => void = () => {};

  /** For each tile, in lux: how near to `safeLux` its sums may be wrong about which side they lie on. */
  private readonly bands: Float64Array;
  private readonly peakLuxes: Float64Array;
  private readonly isInvalid: Uint8Array;
  private readonly reweighing: TileQueue;
  private readonly approximate: TileQueue;
  private readonly nodes: NodeList;
  private readonly close: NodeList;
  private readonly exactLux = new Float64Array(TILE_NODES);
  private readonly swung: Shares[] = [];

  constructor(
    private readonly grid: Grid,
    private readonly table: ShareTable,
    private readonly drift: Drift,
    private readonly scheduler: Scheduler,
    public safeLux: number,
  ) {
    const { tileCount } = grid;
    [this.bands, this.peakLuxes] = [new Float64Array(tileCount), new Float64Array(tileCount)];
    this.isInvalid = new Uint8Array(tileCount);
    [this.reweighing, this.approximate] = [new TileQueue(tileCount), new TileQueue(tileCount)];
    [this.nodes, this.close] = [new NodeList(grid), new NodeList(grid)];
  }

  get isCurrent(): boolean {
    return this.reweighing.size + this.approximate.size === 0;
  }

  setSafeLux(safeLux: number): void {
    this.safeLux = safeLux;
    for (let tile = 0; tile < this.grid.tileCount; tile++) this.invalidate(tile);
  }

  /** After a source's colour has changed, or with none, the fill's. */
  noteWeights(source?: Source): void {
    const { reweighing, grid } = this;
    if (reweighing.size === grid.tileCount) return;
    if (source) for (const tile of source.shares.keys()) reweighing.add(tile);
    else for (let tile = 0; tile < grid.tileCount; tile++) reweighing.add(tile);
  }

  /** After some shares' peak has grown, which the tile's band may not allow for. */
  notePeak({ tile, peak, weights, source }: Shares): void {
    this.peakLuxes[tile] = Math.max(this.peakLuxes[tile], peak * weights[WHITE]);
    if (weights[WHITE] !== source.weights[WHITE]) this.reweighing.add(tile);
  }

  /** Has a tile summed and judged afresh, as after it has lost a source. */
  invalidate(tile: number): void {
    this.isInvalid[tile] = 1;
    this.reweighing.add(tile);
  }

  /** Follows the changes of brightness. It casts no ray, and has an allowance of its own. */
  reweigh(): void {
    const { reweighing } = this;
    const { budget } = this.scheduler;
    const before = budget.spent;
    const allowance = Math.max(MIN_REWEIGH_RAYS, budget.limit);
    while (reweighing.size > 0 && budget.spent - before < allowance) this.reweighTile(reweighing.take());
    const idleTiles = budget.limit === Infinity ? Infinity : this.scheduler.isLate ? RESUMS.whenLate : RESUMS.otherwise;
    for (let left = Math.min(idleTiles, this.approximate.size); left > 0; left--) this.resum(this.approximate.take());
    budget.spent = before;
  }

  /** Lists in `target`, which may be `nodes`, those that the sums do not show to be on one side of `safeLux`. */
  listClose(nodes: NodeList, target: NodeList, band = this.bands[nodes.tile]): NodeList {
    const { tile, slots, count } = nodes;
    const { lux, below, above } = this.table.tiles[tile];
    const width = band + ROUNDING.ofSafeLux * this.safeLux + ROUNDING.ofPeakLux * this.peakLuxes[tile];
    const [low, high] = [this.safeLux - width, this.safeLux + width];
    let closeCount = 0;
    target.begin(tile);
    for (let n = 0; n < count; n++) {
      const slot = slots[n];
      if (!(lux[slot] - below[slot] > high || lux[slot] + above[slot] < low)) target.slots[closeCount++] = slot;
    }
    target.count = closeCount;
    this.scheduler.budget.spent += count * Cost.SUM;
    return target;
  }

  /** Whether a node's safety may hang on a source's ray, given its share there with no shadow. */
  hangsOn(source: Source, shares: Shares | undefined, tile: number, slot: number, unshadowed: Float64Array): boolean {
    const { lux, below, above } = this.table.tiles[tile];
    const most = Math.max(unshadowed[0], unshadowed[1], unshadowed[2]) * source.weights[WHITE];
    const isSure = shares !== undefined && (shares.ceilings === undefined || shares.ceilings[slot] === 0);
    const own = isSure ? shares.values[slot] * shares.weights[WHITE] : 0;
    const band = this.bands[tile];
    return (
      most > 0 &&
      lux[slot] - below[slot] - own <= this.safeLux + band &&
      lux[slot] + above[slot] - own + most >= this.safeLux - band
    );
  }

  /** Judges nodes whose sums have changed. */
  judge(nodes: NodeList): void {
    this.table.tiles[nodes.tile].closeBandLux = -1;
    this.aim(nodes, this.table.tiles[nodes.tile].lux);
    this.judgeExactly(this.listClose(nodes, this.close));
  }

  private judgeExactly(nodes: NodeList): void {
    const { tile, slots, count } = nodes;
    const { shares, below, above } = this.table.tiles[tile];
    if (count > 0)
      this.scheduler.budget.spent += this.table.sumNow(nodes, this.exactLux) * (Cost.PLANE + count * Cost.SUM);
    this.aim(nodes, this.exactLux);
    let doubtLux = 0;
    for (let n = 0; n < count; n++) doubtLux += below[slots[n]] + above[slots[n]];
    for (const { ceilings, source } of doubtLux > 0 ? shares : []) {
      if (ceilings === undefined || source.weights[WHITE] === 0) continue;
      let n = 0;
      while (n < count && ceilings[slots[n]] === 0) n++;
      if (n === count) continue;
      this.onUndecided(tile);
      return;
    }
  }

  private aim(nodes: NodeList, lux: Float64Array): void {
    const { safeLux, drift } = this;
    const { slots, count } = nodes;
    const thinningPerLux = (1 - THINNEST_UNSAFE) / safeLux;
    for (let n = 0; n < count; n++) {
      const slot = slots[n];
      drift.aim(nodes, slot, lux[slot] >= safeLux ? 0 : Math.min(1, 1 - thinningPerLux * lux[slot]));
    }
    drift.touchLight(nodes.tile);
    this.scheduler.budget.spent += count * Cost.JUDGE;
  }

  private reweighTile(tile: number): void {
    const { table, bands, swung } = this;
    const { budget } = this.scheduler;
    const sums = table.tiles[tile];
    const band = this.measureBand(tile);
    const hasFillSwung = Math.abs(table.fillWeights[WHITE] - sums.fillLux) > SLIGHT * this.safeLux;
    budget.spent += sums.shares.length * Cost.PLANE;
    if (this.isInvalid[tile] === 1 || hasFillSwung || 2 * swung.length >= sums.shares.length) {
      this.resum(tile);
      return;
    }
    for (const shares of swung) {
      let planes = shares.accountAll(-1);
      shares.weights.set(shares.source.weights);
      planes += shares.accountAll(1);
      this.notePeak(shares);
      budget.spent += planes * TILE_NODES * Cost.SUM;
    }
    // A node that the last flicker took across must be looked at again, though this one may not.
    const widest = Math.max(band, bands[tile]);
    bands[tile] = band;
    if (swung.length > 0) {
      sums.relist();
      this.judge(this.nodes.fill(tile));
    } else this.judgeExactly(this.listClose(this.listFairlyClose(tile, widest), this.close, widest));
    if (band > 0) this.approximate.add(tile);
  }

  /** Lists at least the nodes within a band, from the last such list if that still holds. */
  private listFairlyClose(tile: number, band: number): NodeList {
    const sums = this.table.tiles[tile];
    const { closeSlots } = sums;
    const nodes = this.nodes.begin(tile);
    if (band <= sums.closeBandLux) {
      for (let n = 0; n < closeSlots.length; n++) nodes.add(closeSlots[n]);
      return nodes;
    }
    sums.closeBandLux = Math.max(band, (MAX_SWING - 1) * this.safeLux);
    this.listClose(nodes.fill(tile), nodes, sums.closeBandLux);
    closeSlots.length = nodes.count;
    for (let n = 0; n < nodes.count; n++) closeSlots[n] = nodes.slots[n];
    return nodes;
  }

  private resum(tile: number): void {
    this.scheduler.budget.spent += this.table.resum(tile) * TILE_NODES * Cost.SUM;
    this.bands[tile] = this.peakLuxes[tile] = this.isInvalid[tile] = 0;
    for (const shares of this.table.tiles[tile].shares) this.notePeak(shares);
    this.judge(this.nodes.fill(tile));
  }

  /** Lists in `swung` the shares that are too far out of date, and returns the band that the rest need. */
  private measureBand(tile: number): number {
    const { safeLux, table, swung } = this;
    const sums = table.tiles[tile];
    let swing = 1;
    let slightLux = Math.abs(table.fillWeights[WHITE] - sums.fillLux);
    swung.length = 0;
    const { sourceWeights, summedLux } = sums;
    for (let i = 0; i < summedLux.length; i++) {
      const change = sourceWeights[i][WHITE] / summedLux[i];
      if (change <= MAX_SWING && change >= 1 / MAX_SWING) {
        swing = Math.max(swing, change, 1 / change);
        continue;
      }
      const shares = sums.shares[i];
      const { weights, source, isTinted } = shares;
      for (let channel = isTinted ? 0 : WHITE; channel <= WHITE; channel++) {
        const summed = weights[channel];
        const now = source.weights[channel];
        if (now === summed) continue;
        const ratio = summed * now > 0 ? Math.max(now / summed, summed / now) : Infinity;
        if (ratio <= MAX_SWING) swing = Math.max(swing, ratio);
        else if (Math.abs(now - summed) * shares.peak <= SLIGHT * safeLux)
          slightLux += Math.abs(now - summed) * shares.peak;
        else if (swung.at(-1) !== shares) swung.push(shares);
      }
    }
    return slightLux * swing + safeLux * (swing - 1);
  }
}

import { Box3, Vector3 } from 'three';
import type { ShareSampler } from '../meter/share-sampler.js';
import type { Work } from '../scene/work.js';
import { DiffuseShares } from './diffuse-shares.js';
import type { Field } from './field.js';
import { NodeList, TILE_NODES, TileQueue } from './grid.js';
import type { Safety } from './safety.js';
import { type Budget, Cost, Job, type Scheduler } from './scheduler.js';
import type { ShareTable } from './share-table.js';
import { type Shares, type Source, WHITE } from './shares.js';
import type { ToxinScene } from './toxin-scene.js';

type AnySampler = Pick<ShareSampler, 'position' | 'share' | 'isOpen' | 'rayCount' | 'narrowTo' | 'evaluate' | 'trace'>;

/**
 * Casts the rays that keep shares up to date. In a hurry it casts only those that can change a node's safety, and puts
 * the others off: a lamp's ray is not needed where the other lights are enough, or where all together cannot be.
 */
export class ShareReader {
  /** The toxin's time. */
  seconds = 0;
  private readonly budget: Budget;
  private readonly diffuse: DiffuseShares;
  private readonly undecidedTiles: TileQueue;
  private readonly doubtfulTiles: TileQueue;
  private readonly decide = new Job('first', () => this.decideWaiting());
  private readonly finish = new Job('idle', () => this.castWaiting());
  private readonly nodes: NodeList;
  private readonly changed: NodeList;
  private readonly judged: NodeList;
  private readonly close: NodeList;
  private readonly wanted: NodeList;
  private readonly box = new Box3();
  private readonly point = new Vector3();

  constructor(
    private readonly field: Field,
    private readonly scene: ToxinScene,
    private readonly table: ShareTable,
    private readonly safety: Safety,
    private readonly scheduler: Scheduler,
  ) {
    const { grid } = field;
    this.budget = scheduler.budget;
    this.diffuse = new DiffuseShares(scene.diffuse);
    [this.undecidedTiles, this.doubtfulTiles] = [new TileQueue(grid.tileCount), new TileQueue(grid.tileCount)];
    [this.nodes, this.changed, this.judged, this.close, this.wanted] = Array.from(
      { length: 5 },
      () => new NodeList(grid),
    );
    safety.onUndecided = (tile) => this.noteUndecided(tile);
  }

  /** Takes a source's shares at some nodes again, and judges those that have changed. */
  refresh(source: Source, nodes: NodeList): void {
    if (nodes.count === 0) return;
    this.read(source, nodes);
    if (this.changed.count > 0) this.conclude(this.changed);
  }

  /** Takes a source's shares at some nodes again. Call `conclude` afterwards. */
  read(source: Source, nodes: NodeList): void {
    this.take(source, nodes, this.scheduler.isHurried);
  }

  /** Judges nodes whose shares have been read, with as many of the rays that were put off as that takes. */
  conclude(nodes: NodeList): void {
    const { safety, close, wanted, budget } = this;
    const { tile } = nodes;
    const judged = this.judged.copy(nodes);
    const doubtful = safety.listClose(judged, close).count > 0 ? this.doubtfulIn(tile) : [];
    for (const { source, ceilings } of doubtful) {
      if (close.count === 0 || budget.isSpent) break;
      wanted.begin(tile);
      for (let n = 0; n < close.count; n++)
        if ((ceilings as Float32Array)[close.slots[n]] > 0) wanted.add(close.slots[n]);
      budget.spent += Cost.PLANE + close.count * Cost.SUM;
      if (wanted.count === 0) continue;
      this.take(source, wanted, false);
      safety.listClose(close, close);
    }
    safety.judge(judged);
  }

  /** The brightest first, as its ray is the most likely to decide. */
  private doubtfulIn(tile: number): Shares[] {
    const luxOf = ({ peak, source }: Shares): number => peak * source.weights[WHITE];
    const doubtful = this.table.tiles[tile].shares.filter((shares) => shares.doubtCount > 0 && luxOf(shares) > 0);
    return doubtful.sort((a, b) => luxOf(b) - luxOf(a));
  }

  /** Lists in `changed` the nodes where that makes a difference. Rays past the budget are put off too. */
  private take(source: Source, nodes: NodeList, isHurried: boolean): void {
    const { field, budget, safety } = this;
    const { tile, slots, count } = nodes;
    const sampler = this.narrowed(source, nodes);
    const { position, share, isOpen } = sampler;
    const changed = this.changed.begin(tile);
    let shares = source.shares.get(tile);
    for (let n = 0, raysCharged = 0; n < count; n++) {
      const slot = slots[n];
      field.sensorAt(nodes.column(slot), nodes.row(slot), position);
      // One ray is always cast, so that any budget gets somewhere.
      const isSpent = budget.isSpent && budget.raysCast > 0;
      let isPutOff = !isOpen && (isHurried || isSpent);
      if (isPutOff) sampler.evaluate();
      if (isPutOff && !isSpent) isPutOff = !safety.hangsOn(source, shares, tile, slot, share);
      if (!isPutOff) sampler.trace();
      if (sampler.rayCount > raysCharged) budget.cast(sampler.rayCount - raysCharged);
      else budget.spent += Cost.FALLOFF;
      raysCharged = sampler.rayCount;
      if (shares === undefined && share[0] === 0 && share[1] === 0 && share[2] === 0) continue;
      shares ??= this.table.add(source, tile);
      if (isPutOff ? shares.doubt(slot, share) : shares.set(slot, share)) changed.add(slot);
    }
    if (shares !== undefined) this.tidy(shares);
  }

  private tidy(shares: Shares): void {
    const before = shares.peak;
    shares.measurePeak();
    if (shares.peak > before) this.safety.notePeak(shares);
    if (shares.peak === 0) this.table.remove(shares.source, shares.tile);
    if (shares.doubtCount === 0) return;
    this.doubtfulTiles.add(shares.tile);
    this.scheduler.want(this.finish);
  }

  private narrowed({ origin }: Source, nodes: NodeList): AnySampler {
    const { field, box, point, diffuse } = this;
    this.budget.spent += Cost.VISIT;
    if (typeof origin === 'string') {
      diffuse.begin(origin, field.ignore);
      return diffuse;
    }
    const { shares } = this.scene;
    box.makeEmpty();
    for (let n = 0; n < nodes.count; n++)
      box.expandByPoint(field.sensorAt(nodes.column(nodes.slots[n]), nodes.row(nodes.slots[n]), point));
    shares.begin(origin, field.ignore);
    shares.narrowTo(box);
    return shares;
  }

  private noteUndecided(tile: number): void {
    this.undecidedTiles.add(tile);
    this.scheduler.want(this.decide);
  }

  private *decideWaiting(): Work<void> {
    for (let left = this.undecidedTiles.size; left > 0; left--) {
      this.conclude(this.safety.listClose(this.nodes.fill(this.undecidedTiles.take()), this.nodes));
      yield;
    }
  }

  private *castWaiting(): Work<void> {
    for (let left = this.doubtfulTiles.size; left > 0; left--) {
      const tile = this.doubtfulTiles.take();
      for (const { source } of [...this.table.tiles[tile].shares]) {
        const ceilings = source.shares.get(tile)?.ceilings;
        if (ceilings === undefined) continue;
        const nodes = this.nodes.begin(tile);
        for (let slot = 0; slot < TILE_NODES; slot++) if (ceilings[slot] > 0) nodes.add(slot);
        this.take(source, nodes, false);
        this.safety.judge(nodes);
        yield;
      }
    }
  }
}

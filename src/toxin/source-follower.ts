import { Box3, Vector3 } from 'three';
import type { Emitter } from '../light/emitter.js';
import type { Work } from '../scene/work.js';
import { overlapOf, type Patch } from './grid.js';
import type { LightParts } from './light-parts.js';
import { listMarked, type Marks } from './marker.js';
import { Cost, Job } from './scheduler.js';
import { ShadowSweep } from './shadow-edges.js';
import { type Source, WHITE } from './shares.js';

/** Light under this share of `safeLux` is followed only when there is time. It is well inside the damage's hysteresis. */
const FAINT = 0.02;
/** Past this many waiting boxes for each tile that a source lights, it is cheaper to read it all again. */
const BOXES_PER_TILE = 4;
const MIN_BOXES = 32;

/** What has changed for a source since a pass began. */
class Backlog {
  isReshaped = false;
  /** Whether so much has moved that a sun's edges are no guide. */
  isUpset = false;
  /** Where blockers have been or now are, six numbers each. */
  boxes: number[] = [];
  /** For each blocker, where its last box starts. */
  private readonly lastBoxes = new Map<number, number>();

  add({ min, max }: Box3, key: number, maxBoxes: number): void {
    if (this.isUpset) return;
    const { boxes } = this;
    const at = this.lastBoxes.get(key);
    if (
      at !== undefined &&
      min.x <= boxes[at + 3] &&
      max.x >= boxes[at] &&
      min.z <= boxes[at + 5] &&
      max.z >= boxes[at + 2]
    ) {
      for (let axis = 0; axis < 3; axis++) {
        boxes[at + axis] = Math.min(boxes[at + axis], min.getComponent(axis));
        boxes[at + axis + 3] = Math.max(boxes[at + axis + 3], max.getComponent(axis));
      }
    } else if (boxes.length < 6 * maxBoxes) {
      this.lastBoxes.set(key, boxes.length);
      boxes.push(min.x, min.y, min.z, max.x, max.y, max.z);
    } else this.isUpset = true;
  }
}

/**
 * Keeps one source's shares up to date, in passes. The near pass covers where it is bright enough to matter, and the far
 * pass, which waits for spare time, covers all of it.
 */
export class SourceFollower {
  private near = new Backlog();
  private far = new Backlog();
  private readonly nearJob = new Job('quick', () => this.pass(true));
  private readonly farJob = new Job('idle', () => this.pass(false));
  /** The brightest that it has been, so that a light which blinks is planned for as lit. */
  private plannedLux = 0;
  private nearMetres = 0;
  private readonly sweep = new ShadowSweep();
  private readonly withdrawn = new Set<number>();

  constructor(
    readonly source: Source,
    private readonly parts: LightParts,
  ) {
    this.plan();
  }

  /** After its colour, or `safeLux`, has changed. */
  noteBrightness(isForced = false): void {
    const lux = this.source.weights[WHITE];
    const hasFarWork = this.farJob.isWaiting;
    if (!isForced && lux <= (hasFarWork ? 2 : 1) * this.plannedLux) return;
    this.plannedLux = Math.max(lux, this.plannedLux);
    const before = this.nearMetres;
    this.plan();
    if (hasFarWork && this.nearMetres > before) this.noteShape();
  }

  /** After it has moved or turned, or come. */
  noteShape(): void {
    const { scheduler } = this.parts;
    this.plan();
    this.near.isReshaped = true;
    scheduler.want(this.nearJob);
    // The edges of a sun's shadows miss what is thinner than a cell.
    if (this.nearMetres === Infinity && !this.isSun) return;
    this.far.isReshaped = true;
    scheduler.want(this.farJob);
  }

  /** After a blocker has left or entered a box or, for diffuse light, after that has changed in one. */
  noteBox(box: Box3, key: number): void {
    const { source, nearMetres } = this;
    const { scheduler } = this.parts;
    const maxBoxes = MIN_BOXES + BOXES_PER_TILE * source.shares.size;
    const isNear =
      nearMetres === Infinity ||
      (typeof source.origin !== 'string' && box.distanceToPoint(source.origin.position) < nearMetres);
    if (isNear && nearMetres > 0) {
      this.near.add(box, key, maxBoxes);
      scheduler.want(this.nearJob);
    }
    if (nearMetres === Infinity) return;
    this.far.add(box, key, maxBoxes);
    scheduler.want(this.farJob);
  }

  /** Forgets its shares in the tiles under a box that have not been read since then, as they may be far too bright. */
  withdraw(region: Box3, sinceSeconds: number): void {
    const { table, safety, field } = this.parts;
    const { source } = this;
    const { grid } = field;
    if (!this.nearJob.isWaiting) return;
    const patch = grid.patchUnder(region);
    for (const [tile, { readAtSeconds, peak }] of source.shares) {
      const { i0, j0, i1, j1 } = overlapOf(patch, grid.tilePatch(tile));
      if (readAtSeconds >= sinceSeconds || i1 <= i0 || j1 <= j0 || this.isFaint(peak)) continue;
      table.remove(source, tile);
      safety.invalidate(tile);
      this.withdrawn.add(tile);
      this.parts.scheduler.want(this.nearJob);
    }
  }

  dispose(): void {
    const { table, safety, scheduler } = this.parts;
    for (const job of [this.nearJob, this.farJob]) scheduler.cancel(job);
    this.source.isDropped = true;
    for (const tile of this.source.shares.keys()) {
      table.remove(this.source, tile);
      safety.invalidate(tile);
    }
  }

  private get isSun(): boolean {
    const { origin } = this.source;
    return typeof origin !== 'string' && origin.kind.source === 'distant';
  }

  private isFaint(share: number): boolean {
    return share * this.plannedLux <= FAINT * this.parts.safety.safeLux;
  }

  /** Finds how far it can be more than faint. */
  private plan(): void {
    const { origin } = this.source;
    const faintLux = FAINT * this.parts.safety.safeLux;
    if (typeof origin === 'string') this.nearMetres = Infinity;
    else if (this.isSun || this.plannedLux === 0) this.nearMetres = this.plannedLux > faintLux ? Infinity : 0;
    else {
      const { kind, halfWidthMetres, halfHeightMetres, decay, rangeMetres, cookie, profile } = origin;
      const isPanel = kind.source === 'area';
      const candela = this.plannedLux * (isPanel ? 4 * halfWidthMetres * halfHeightMetres : 1);
      const metres = (candela / faintLux) ** (1 / (isPanel ? 2 : decay)) + halfWidthMetres + halfHeightMetres;
      // A pattern may be far brighter in places than its light.
      this.nearMetres = cookie || profile || decay < 0 || !(metres < 0.6 * rangeMetres) ? Infinity : metres;
    }
  }

  private *pass(isNear: boolean): Work<void> {
    const { source } = this;
    const { field, marker, reader, nodes, scheduler } = this.parts;
    const backlog = isNear ? this.near : this.far;
    this[isNear ? 'near' : 'far'] = new Backlog();
    const { seconds } = reader;
    const patch = this.patchOf(isNear);
    const marks: Marks = new Map();
    if (isNear) for (const tile of this.withdrawn) yield void this.readTile(tile);
    const followsEdges = isNear && backlog.isReshaped && !backlog.isUpset && this.isSun && source.shares.size > 0;
    if (backlog.isUpset || (backlog.isReshaped && !followsEdges)) return yield* this.readAll(patch, isNear);
    const box = new Float32Array(6);
    for (let at = 0; at < backlog.boxes.length; at += 6) {
      for (let k = 0; k < 6; k++) box[k] = backlog.boxes[at + k] + (k < 3 ? -1e-3 : 1e-3);
      yield* marker.markBehind(box, source, marker.narrowToShadow(box, source.origin, patch), marks);
    }
    for (const [tile, bits] of marks) {
      reader.refresh(source, listMarked(bits, nodes.begin(tile)));
      if (typeof source.origin === 'string') this.stamp(tile, seconds);
      yield;
    }
    if (!followsEdges) return;
    const sweep = this.sweep.advance((source.origin as Emitter).forward);
    for (const tile of field.grid.tilesOf(patch)) {
      scheduler.budget.spent += Cost.VISIT;
      if (this.parts.edges.follow(source, tile, sweep)) {
        this.near.isReshaped = true;
        scheduler.want(this.nearJob);
      }
      this.stamp(tile, reader.seconds);
      yield;
    }
  }

  /** Where it has been comes first, as that is where the floor may be wrongly clear. */
  private *readAll(patch: Patch, isNear: boolean): Work<void> {
    const { source } = this;
    const tiles = new Set<number>();
    for (const [tile, { peak }] of source.shares)
      if (!isNear || this.nearMetres === Infinity || !this.isFaint(peak)) tiles.add(tile);
    for (const tile of this.parts.field.grid.tilesOf(patch)) tiles.add(tile);
    for (const tile of tiles) yield void this.readTile(tile);
  }

  private readTile(tile: number): void {
    const { source } = this;
    const { marker, reader, nodes } = this.parts;
    this.withdrawn.delete(tile);
    if (source.shares.has(tile) || marker.mayLight(source, tile))
      reader.refresh(source, marker.listLit(source, tile, nodes));
    this.stamp(tile, reader.seconds);
  }

  private stamp(tile: number, seconds: number): void {
    const shares = this.source.shares.get(tile);
    if (shares) shares.readAtSeconds = seconds;
  }

  private patchOf(isNear: boolean): Patch {
    const { origin, reach } = this.source;
    const { grid } = this.parts.field;
    if (!isNear || this.nearMetres === Infinity || typeof origin === 'string') return grid.patchUnder(reach);
    if (this.nearMetres === 0) return grid.patch(0, 0, 0, 0);
    const near = new Box3().setFromCenterAndSize(origin.position, new Vector3().setScalar(2 * this.nearMetres));
    return overlapOf(grid.patchUnder(reach), grid.patchUnder(near));
  }
}

// Remembers the light on the ground between searches, and forgets what the meter's changes may have touched.
import { Box3, type Light, type Object3D } from 'three';
import type { Emitter } from '../light/emitter.js';
import { reachBox } from '../light/reach.js';
import { type LightMeter, SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { aimShaft } from '../meter/light-shaft.js';
import { Shaft } from '../rays/shaft.js';
import { isUnder } from '../scene/walk.js';
import type { Labelling } from './regions.js';
import { NO_FLOOR, PAGE_CELLS, type Tile } from './tile.js';
import type { Tiles } from './tiles.js';
import { VOXEL_HEIGHT_METRES } from './voxelise.js';

/** How far a tile's safe regions may be out of date. A flicker seldom opens or shuts a way. */
export const Staleness = { NONE: 0, FLICKERED: 1, CHANGED: 2 } as const;
/** A light that keeps its shape, and its brightness to within this factor, has only flickered. */
const MAX_FLICKER = { safe: 1.3, cost: 2 };
/** Past this many changes between two searches, all is forgotten. */
const MAX_CHANGES = 2048;
const MAX_PAGES = 2048;
/** So few are quicker to try one by one than to look up. */
const FEW_TILES = 128;
const EVERYWHERE = new Box3().setFromArray([-Infinity, -Infinity, -Infinity, Infinity, Infinity, Infinity]);

/** What is known of one tile's light. The arrays are by `Tiles.indexOf`, and true as of the meter's last update. */
export class TileLight {
  /** 0 until it is read, then 1 for safe and 2 for dark. */
  corners = new Uint8Array(0);
  cells = new Uint8Array(0);
  /** NaN until it is read. */
  lux: Float32Array | undefined = undefined;
  /** Whether `lux` is from before a flicker. */
  hasLuxFlickered = false;
  /** The safe regions, which may be guessed or old, and when they were found, by `Tiles.work`. */
  labelling: Labelling | undefined = undefined;
  labelledAt = 0;
  staleness: number = Staleness.NONE;
  /** Whether a reading has shown the regions to be wrong. */
  isRefuted = false;
  hasReadings = false;
  /** Holds every point that is read for it. */
  readonly box = new Box3();
  buildCount = -1;
  shapeCount = -1;

  isNear(box: Box3): boolean {
    return this.cells.length > 0 && this.box.intersectsBox(box);
  }

  forget(staleness: number): void {
    this.staleness = Math.max(this.staleness, staleness);
    if (!this.hasReadings) return;
    this.hasLuxFlickered = this.lux !== undefined && staleness === Staleness.FLICKERED;
    if (this.hasLuxFlickered) return;
    this.hasReadings = false;
    this.corners.fill(0);
    this.cells.fill(0);
    this.lux?.fill(Number.NaN);
  }
}

/** For one meter, with one set of objects left out, and one safe level. */
export class LightMemory {
  /** Rises whenever the light may have changed. */
  revision = 0;
  /** Rises when it may have done more than flicker. */
  changeCount = 0;
  private readonly known = new Map<Tile, TileLight>();
  private lastTile: Tile | undefined;
  private lastLight: TileLight | undefined;
  private pageCount = 0;
  private trimCount = 0;
  private readonly relit: { box: Box3; staleness: number }[] = [];
  private readonly flickered = new Set<Light>();
  private readonly movedBlockers: Box3[] = [];
  private readonly shaft = new Shaft();
  private unsubscribes: (() => void)[] = [];

  constructor(
    private readonly tiles: Tiles,
    readonly meter: LightMeter,
    readonly ignore: readonly Object3D[],
    readonly safeLux: number | undefined,
  ) {}

  /** Starts to listen to the meter. Until then it serves for one query only. */
  follow(): this {
    const { meter, ignore } = this;
    this.unsubscribes = [
      meter.lights.subscribe(this.noteLight),
      meter.diffuse.subscribe(
        (region) => this.hasRoom() && this.relit.push({ box: region.clone(), staleness: Staleness.CHANGED }),
      ),
      meter.blockers.subscribe(
        ({ mesh, box }) => this.hasRoom() && !isUnder(mesh, ignore) && this.movedBlockers.push(box.clone()),
      ),
    ];
    return this;
  }

  /** Call it before a search. */
  catchUp(): void {
    const { known, relit, movedBlockers, tiles } = this;
    const isOverflowing = !this.hasRoom();
    if (relit.length + movedBlockers.length > 0) this.changeCount++;
    this.lastTile = undefined;
    if (this.trimCount !== tiles.trimCount || this.pageCount > MAX_PAGES) {
      known.clear();
      [this.trimCount, this.pageCount] = [tiles.trimCount, 0];
    }
    for (const light of this.flickered) {
      const emitter = this.meter.lights.emitterOf(light);
      if (emitter) relit.push({ box: reachBox(emitter, new Box3()), staleness: Staleness.FLICKERED });
    }
    this.flickered.clear();
    if (relit.length + movedBlockers.length > 0) this.revision++;
    if (isOverflowing) relit.splice(0, Infinity, { box: EVERYWHERE, staleness: Staleness.CHANGED });
    for (const { box, staleness } of relit.splice(0)) {
      this.forEachIn(box, (light) => light.forget(staleness));
    }
    for (const box of movedBlockers.splice(0)) this.forgetShadowsOf(box);
  }

  at(tile: Tile): TileLight {
    if (tile === this.lastTile) return this.lastLight as TileLight;
    let light = this.known.get(tile);
    if (!light) {
      light = new TileLight();
      this.known.set(tile, light);
    }
    if (light.buildCount !== tile.buildCount) this.refit(light, tile);
    light.hasReadings = true;
    [this.lastTile, this.lastLight] = [tile, light];
    return light;
  }

  dispose(): void {
    for (const unsubscribe of this.unsubscribes) unsubscribe();
  }

  private hasRoom(): boolean {
    return this.relit.length + this.movedBlockers.length < MAX_CHANGES;
  }

  private readonly noteLight = (before: Readonly<Emitter> | undefined, after: Readonly<Emitter> | undefined): void => {
    if (!this.hasRoom()) return;
    const isInPlace = before !== undefined && after !== undefined && before.hasShapeOf(after);
    const maxFlicker = this.safeLux === undefined ? MAX_FLICKER.cost : MAX_FLICKER.safe;
    const hasFlickered = isInPlace && Math.abs(Math.log(after.brightness / before.brightness)) < Math.log(maxFlicker);
    if (hasFlickered) {
      this.flickered.add(after.light);
      return;
    }
    for (const emitter of [before, after])
      if (emitter) this.relit.push({ box: reachBox(emitter, new Box3()), staleness: Staleness.CHANGED });
  };

  private forgetShadowsOf(box: Box3): void {
    const { shaft } = this;
    const blocker = Float32Array.from([...box.min, ...box.max]);
    for (const emitter of this.meter.lights.near(box)) {
      if (!emitter.castsShadow) continue;
      this.forEachIn(reachBox(emitter, new Box3()), (light) => {
        if (!light.hasReadings && light.staleness === Staleness.CHANGED) return;
        light.box.min.toArray(shaft.from, 0);
        light.box.max.toArray(shaft.from, 3);
        if (aimShaft(shaft, emitter).touches(blocker, 0)) light.forget(Staleness.CHANGED);
      });
    }
  }

  private forEachIn(box: Box3, visit: (light: TileLight) => void): void {
    if (this.known.size <= FEW_TILES) {
      for (const light of this.known.values()) if (light.isNear(box)) visit(light);
      return;
    }
    this.tiles.forEachHeldNear(box, (tile) => {
      const light = this.known.get(tile);
      if (light?.isNear(box)) visit(light);
    });
  }

  private refit(light: TileLight, { pages, columns, buildCount, shapeCount }: Tile): void {
    const { cellMetres } = this.tiles;
    light.forget(Staleness.CHANGED);
    if (light.shapeCount !== shapeCount) light.labelling = undefined;
    [light.buildCount, light.shapeCount] = [buildCount, shapeCount];
    const count = pages.length * PAGE_CELLS;
    if (light.cells.length !== count) {
      this.pageCount += pages.length - light.cells.length / PAGE_CELLS;
      [light.corners, light.cells, light.lux] = [new Uint8Array(count), new Uint8Array(count), undefined];
    }
    let [low, high] = [Infinity, -Infinity];
    for (const { floors } of pages) {
      for (let at = 0; at < PAGE_CELLS; at++) {
        if (floors[at] === NO_FLOOR) continue;
        low = Math.min(low, floors[at] * VOXEL_HEIGHT_METRES);
        high = Math.max(high, floors[at] * VOXEL_HEIGHT_METRES);
      }
    }
    // A corner's floor may be a step above or below its cell's.
    const slackMetres = this.tiles.voxeliser.stepMetres + 2 * VOXEL_HEIGHT_METRES;
    light.box.min.set(columns.x0 * cellMetres, low + SAFETY_HEIGHT_METRES - 2 * slackMetres, columns.z0 * cellMetres);
    light.box.max.set(
      (columns.x1 + 1) * cellMetres,
      high + SAFETY_HEIGHT_METRES + 2 * slackMetres,
      (columns.z1 + 1) * cellMetres,
    );
  }
}

import type { Box3, Object3D } from 'three';
import type { MeshQueries, PlacedMesh } from '../rays/scene-index.js';
import type { Work } from '../scene/work.js';
import { Stale } from './field.js';
import { NodeList } from './grid.js';
import { IgnoredMeshes } from './ignored-meshes.js';
import type { LightParts } from './light-parts.js';
import { Job } from './scheduler.js';
import { Sources } from './sources.js';

/** Past this many waiting, things that have moved are put together by where they are. */
const MAX_KEYS = 1024;
const LUMP_METRES = 8;
const MAX_OVERRUN_RAYS = 1000;

/** Where things of one index have been, or now are, since they were last taken. */
class MovedBoxes {
  readonly boxes = new Map<number, Box3[]>();
  readonly dispose: () => void;

  constructor(
    private readonly index: MeshQueries,
    ignored?: IgnoredMeshes,
  ) {
    this.dispose = index.subscribe((placed) => {
      if (!ignored?.has(placed.mesh)) this.add(placed);
    });
  }

  /** Takes those that are waiting now, the longest first. */
  *take(): Generator<[box: Box3, key: number]> {
    for (const key of [...this.boxes.keys()]) {
      const places = this.boxes.get(key) as Box3[];
      this.boxes.delete(key);
      for (const box of places) yield [box, key];
    }
  }

  /** Counts these as moved, wherever they are. */
  addMeshes(meshes: ReadonlySet<Object3D>): void {
    if (meshes.size > 0) for (const placed of this.index.placementsOf(meshes)) this.add(placed);
  }

  private add({ placement, box }: PlacedMesh): void {
    const isLumped = this.boxes.size >= MAX_KEYS && !this.boxes.has(placement);
    const lump = (Math.floor(box.min.x / LUMP_METRES) & 0x3ff) * 0x400 + (Math.floor(box.min.z / LUMP_METRES) & 0x3ff);
    const key = isLumped ? -1 - lump : placement;
    const places = this.boxes.get(key) ?? [];
    const near = places.find((place) => isLumped || place.intersectsBox(box)) ?? places[3];
    if (near) near.union(box);
    else this.boxes.set(key, [...places, box]);
  }
}

/** Hears of every change to the scene, and turns each into jobs for the budget. */
export class Changes {
  readonly sources: Sources;
  private readonly ignored: IgnoredMeshes;
  private readonly blockers: MovedBoxes;
  private readonly ground: MovedBoxes;
  private readonly displacers: MovedBoxes;
  private readonly shadowJob = new Job('first', () => this.tellLights());
  private readonly markJob = new Job('first', () => this.markGround());
  private readonly groundJob = new Job('quick', () => this.refreshGround());
  private readonly wallJob = new Job('idle', () => this.refreshWalls());
  private readonly relit: NodeList;

  constructor(private readonly parts: LightParts) {
    const { scene, field } = parts;
    this.ignored = new IgnoredMeshes(field.ignore);
    this.blockers = new MovedBoxes(scene.blockers, this.ignored);
    this.ground = new MovedBoxes(scene.ground, this.ignored);
    this.displacers = new MovedBoxes(scene.displacers);
    this.sources = new Sources(parts);
    this.relit = new NodeList(field.grid);
    parts.scheduler.want(this.groundJob);
  }

  apply(): void {
    const { field, scheduler } = this.parts;
    this.sources.apply();
    const switched = this.ignored.update(field.ignore);
    for (const moved of [this.ground, this.blockers]) moved.addMeshes(switched);
    if (this.blockers.boxes.size > 0) scheduler.want(this.shadowJob);
    if (this.ground.boxes.size + this.displacers.boxes.size > 0) scheduler.want(this.markJob);
  }

  dispose(): void {
    for (const part of [this.blockers, this.ground, this.displacers, this.sources]) part.dispose();
  }

  private *tellLights(): Work<void> {
    for (const [box, key] of this.blockers.take()) {
      this.sources.noteBlocker(box, key);
      yield* this.markUnder(box, Stale.WALLS);
    }
  }

  private *markGround(): Work<void> {
    const { drift, scheduler } = this.parts;
    for (const [box] of this.ground.take()) yield* this.markUnder(box, Stale.FLOOR);
    for (const [box] of this.displacers.take()) {
      if (!(yield* this.markUnder(box, Stale.MASK))) continue;
      for (const tile of drift.tilesStirredBy(box)) {
        drift.stirAround(box, tile);
        scheduler.budget.spent += 16;
        yield;
      }
    }
  }

  /** Returns false for a box that is wholly under or over the volume. */
  private *markUnder(box: Box3, what: number): Work<boolean> {
    const { field, scheduler } = this.parts;
    scheduler.budget.spent += 2;
    yield;
    if (!field.bearsOn(box, what)) return false;
    const patch = field.grid.patchUnder(box, what === Stale.WALLS ? field.grid.cellMetres * 1.1 : 0);
    for (const tile of field.grid.tilesOf(patch)) {
      field.markUnder(box, patch, tile, what);
      this.wantGround();
      yield;
    }
    return true;
  }

  private *refreshGround(): Work<void> {
    const { field, reader, drift, scheduler } = this.parts;
    const { relit } = this;
    for (let left = field.waiting.size; left > 0; left--) {
      const tile = field.waiting.take();
      field.refresh(tile, relit);
      drift.touch(tile);
      if (relit.count > 0) {
        for (const source of this.sources.over(tile)) {
          if (!source.isDropped) reader.read(source, relit);
          // Once the budget is spent the rest only have their rays put off, which is quick.
          if (scheduler.budget.spent > scheduler.budget.limit + MAX_OVERRUN_RAYS) yield;
        }
        reader.conclude(relit);
      }
      yield;
    }
    this.wantGround();
  }

  private *refreshWalls(): Work<void> {
    const { field, drift } = this.parts;
    for (let left = field.waitingForWalls.size; left > 0; left--) {
      const tile = field.waitingForWalls.take();
      field.refreshWalls(tile);
      drift.touch(tile);
      yield;
    }
    this.wantGround();
  }

  private wantGround(): void {
    const { field, scheduler } = this.parts;
    if (field.waiting.size > 0) scheduler.want(this.groundJob);
    if (field.waitingForWalls.size > 0) scheduler.want(this.wallJob);
  }
}

import { Box3, type Light, type Object3D, Sphere } from 'three';
import { BODY } from '../floor/body.js';
import type { Emitter } from '../light/emitter.js';
import { mayReach, reachBox } from '../light/reach.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { aimShaft } from '../meter/light-shaft.js';
import type { MeshQueries, PlacedMesh } from '../rays/scene-index.js';
import { Shaft } from '../rays/shaft.js';
import type { Objects } from '../scene/walk.js';
import { DiffuseChanges } from './diffuse-changes.js';
import type { Drift } from './drift.js';
import { type Field, FLOOR_SLACK_METRES, Solid, Stale } from './field.js';
import type { Patch } from './grid.js';
import { IgnoredMeshes } from './ignored-meshes.js';
import type { ToxinScene } from './toxin-scene.js';

/** Past this many moved things, one box around them all is cheaper than finding what each one changed. */
const MAX_BOXES = 256;
/** Patches this small are tried node by node. */
const LEAF_NODES = 16;

/** Where things of one index have been, or now are, since they were last taken. */
class MovedBoxes {
  private readonly boxes = new Map<number, Box3[]>();
  private overflow: Box3 | undefined;
  readonly dispose: () => void;

  constructor(
    private readonly index: MeshQueries,
    ignored?: IgnoredMeshes,
  ) {
    this.dispose = index.subscribe((placed) => {
      if (!ignored?.has(placed.mesh)) this.add(placed);
    });
  }

  take(): Box3[] {
    const boxes = this.overflow ? [this.overflow] : [...this.boxes.values()].flat();
    this.boxes.clear();
    this.overflow = undefined;
    return boxes;
  }

  /** Counts these as moved, wherever they are. */
  addMeshes(meshes: ReadonlySet<Object3D>): void {
    if (meshes.size > 0) for (const placed of this.index.placementsOf(meshes)) this.add(placed);
  }

  private add({ placement, box }: PlacedMesh): void {
    if (this.boxes.size > MAX_BOXES) this.overflow = this.take().reduce((all, each) => all.union(each));
    const places = this.boxes.get(placement) ?? [];
    const near = this.overflow ?? places.find((place) => place.intersectsBox(box)) ?? places[3];
    if (near) near.union(box);
    else this.boxes.set(placement, [...places, box]);
  }
}

/** Hears of every change to the scene, and marks just the nodes that each can have changed. */
export class Changes {
  private readonly ignored: IgnoredMeshes;
  private readonly blockers: MovedBoxes;
  private readonly ground: MovedBoxes;
  private readonly displacers: MovedBoxes;
  private readonly diffuse: DiffuseChanges;
  /** Each changed light as the field last saw it, or undefined if it is new. */
  private readonly lightsBefore = new Map<Light, Emitter | undefined>();
  private readonly shaft = new Shaft();
  private readonly ball = new Sphere();
  private readonly reach = new Box3();
  private readonly unsubscribe: () => void;

  constructor(
    private readonly field: Field,
    private readonly drift: Drift,
    private readonly scene: ToxinScene,
    ignore: Objects | undefined,
  ) {
    this.ignored = new IgnoredMeshes(ignore);
    this.blockers = new MovedBoxes(scene.blockers, this.ignored);
    this.ground = new MovedBoxes(scene.ground, this.ignored);
    this.displacers = new MovedBoxes(scene.displacers);
    this.diffuse = new DiffuseChanges(field, drift, scene.diffuse);
    this.unsubscribe = scene.lights.subscribe(this.noteLight);
  }

  /** Marks the stale nodes. */
  apply(): void {
    const { cellMetres } = this.field.grid;
    for (const [light, before] of this.lightsBefore) {
      const after = this.scene.lights.emitterOf(light);
      const hasFaded = before !== undefined && (after?.brightness ?? 0) <= before.brightness / 2;
      if (before) this.markLit(before, Stale.LIGHT | (hasFaded ? Stale.DIMMED : 0));
      if (after && !(before?.brightness && before.hasShapeOf(after))) this.markLit(after, Stale.LIGHT);
    }
    this.lightsBefore.clear();
    this.diffuse.apply();
    const switched = this.ignored.update();
    for (const moved of [this.ground, this.blockers]) moved.addMeshes(switched);
    for (const box of this.ground.take()) this.markFloor(box, 0, Stale.FLOOR);
    for (const box of this.blockers.take()) {
      if (box.min.y <= this.field.grid.bounds.max.y) this.markFloor(box, cellMetres * 1.1, Stale.WALLS);
      this.markShadows(box);
    }
    for (const box of this.displacers.take()) if (this.markUnder(box, 0, Stale.MASK)) this.drift.stirAround(box);
  }

  dispose(): void {
    for (const moved of [this.blockers, this.ground, this.displacers, this.diffuse]) moved.dispose();
    this.unsubscribe();
  }

  private readonly noteLight = (before: Emitter | undefined, after: Emitter | undefined): void => {
    const { light } = (before ?? after) as Emitter;
    if (!this.lightsBefore.has(light)) this.lightsBefore.set(light, before?.clone());
    // One that came and went unseen changed nothing.
    if (!after && this.lightsBefore.get(light) === undefined) this.lightsBefore.delete(light);
  };

  /** Returns false for a box that lies wholly under the volume. */
  private markUnder(box: Box3, marginMetres: number, what: number): boolean {
    const { grid } = this.field;
    if (box.max.y < grid.bounds.min.y - FLOOR_SLACK_METRES) return false;
    grid.each(grid.patchUnder(box, marginMetres), (_, i, j) => this.field.mark(i, j, what));
    return true;
  }

  /** What passes overhead, such as a crane, changes neither a floor that is known nor the walls on it. */
  private markFloor(box: Box3, marginMetres: number, what: number): void {
    const { field } = this;
    const { grid, floorMetres, solids } = field;
    const { min, max } = grid.bounds;
    if (box.max.y < min.y - FLOOR_SLACK_METRES || box.min.y > max.y + BODY.heightMetres) return;
    const [noFloor, highest] = [Math.fround(min.y), box.min.y - BODY.heightMetres];
    const isClear = (node: number): boolean =>
      floorMetres[node] !== noFloor && floorMetres[node] < highest && !(solids[node] & Solid.BURIED);
    grid.each(grid.patchUnder(box, marginMetres), (node, i, j) => {
      // A wall is looked for on the way to the next node along x, and along z.
      if (!(isClear(node) && isClear(node + 1) && isClear(node + grid.columns))) field.mark(i, j, what);
    });
  }

  private markLit(emitter: Emitter, what: number): void {
    if (emitter.isDark) return;
    this.search(this.field.grid.patchUnder(reachBox(emitter, this.reach)), emitter, undefined, what);
  }

  private markShadows(box: Box3): void {
    const blocker = Float32Array.from([...box.min, ...box.max]);
    for (const emitter of this.scene.lights.near(box)) {
      if (!emitter.castsShadow || emitter.brightness === 0) continue;
      this.search(this.field.grid.patchUnder(reachBox(emitter, this.reach)), emitter, blocker, Stale.LIGHT);
    }
  }

  /** Halves the patch until it is clear of the light, or of the blocker's shadow, or small. */
  private search(patch: Patch, emitter: Emitter, blocker: Float32Array | undefined, what: number): void {
    const { i0, j0, i1, j1 } = patch;
    const { field } = this;
    const { grid, stale } = field;
    const { from } = this.shaft;
    if (i1 <= i0 || j1 <= j0) return;
    from[0] = grid.x(i0);
    from[1] = grid.bounds.min.y - FLOOR_SLACK_METRES + SAFETY_HEIGHT_METRES;
    from[2] = grid.z(j0);
    from[3] = grid.x(i1 - 1);
    from[4] = grid.bounds.max.y + SAFETY_HEIGHT_METRES;
    from[5] = grid.z(j1 - 1);
    if (!this.mayAffect(emitter, blocker)) return;

    if ((i1 - i0) * (j1 - j0) > LEAF_NODES) {
      const [i, j] = i1 - i0 > j1 - j0 ? [(i0 + i1) >> 1, undefined] : [undefined, (j0 + j1) >> 1];
      this.search({ i0, j0, i1: i ?? i1, j1: j ?? j1 }, emitter, blocker, what);
      this.search({ i0: i ?? i0, j0: j ?? j0, i1, j1 }, emitter, blocker, what);
      return;
    }
    for (let j = j0; j < j1; j++) {
      for (let i = i0; i < i1; i++) {
        const node = j * grid.columns + i;
        if ((stale[node] & what) === what) continue;
        from[0] = from[3] = grid.x(i);
        from[1] = from[4] = field.floorMetres[node] + SAFETY_HEIGHT_METRES;
        from[2] = from[5] = grid.z(j);
        if (!this.mayAffect(emitter, blocker)) continue;
        field.mark(i, j, what);
        if (what & Stale.DIMMED) this.drift.wake(grid.tileAt(i, j));
      }
    }
  }

  /** Whether the light can reach the shaft's `from` box and, if there is a blocker, pass through that on its way. */
  private mayAffect(emitter: Emitter, blocker: Float32Array | undefined): boolean {
    const { ball, shaft } = this;
    const { from } = shaft;
    if (blocker !== undefined && !aimShaft(shaft, emitter).touches(blocker, 0)) return false;
    ball.center.set((from[0] + from[3]) / 2, (from[1] + from[4]) / 2, (from[2] + from[5]) / 2);
    ball.radius = Math.sqrt((from[3] - from[0]) ** 2 + (from[4] - from[1]) ** 2 + (from[5] - from[2]) ** 2) / 2 + 1e-3;
    return mayReach(emitter, ball);
  }
}

import { Box3, Matrix4, type Mesh, type Object3D, Triangle, Vector3, type Vector3Like } from 'three';
import type { MeshChanges } from '../scene/mesh-changes.js';
import { hasTriangles } from '../scene/meshes.js';
import { ObjectTracker } from '../scene/object-tracker.js';
import { SurfacePoint } from '../scene/surface-point.js';
import { type Objects, type SceneVisitor, walkScene } from '../scene/walk.js';
import type { Work } from '../scene/work.js';
import type { Blocker } from './blocker.js';
import { type BvhSource, forEachSlotNear, type MeshBvh, meshBvhOf } from './mesh-bvh.js';
import { indexMesh, MeshFollower } from './mesh-follower.js';
import { Placements } from './placements.js';
import { type RayHit, SegmentCaster } from './segment-caster.js';
import { Shaft } from './shaft.js';

export interface SurfaceHit extends RayHit {
  readonly point: Vector3;
  /** Of the triangle, on the side that was hit. */
  readonly normal: Vector3;
  readonly distance: number;
}

/** A mesh, or one instance of it, and where it is. */
export interface PlacedMesh {
  readonly placement: number;
  readonly mesh: Mesh;
  readonly box: Box3;
}

/** An index, for those who only look. */
export type MeshQueries = Pick<SceneIndex, 'firstHit' | 'placementsOf' | 'subscribe'>;

/** How long `prepare` works before it lets a frame through. */
const SLICE_MILLISECONDS = 4;

/** Ray queries against some of a scene's meshes. Each user has its own; the trees of the geometries are shared. */
export class SceneIndex implements SceneVisitor {
  /** For the meter's shadow rays, which choose for themselves which placements to try. Others use the queries. */
  readonly placements = new Placements();
  protected readonly rays = new SegmentCaster(this.placements);
  private readonly followers = new ObjectTracker<Mesh, MeshFollower>(
    (mesh) => new MeshFollower(mesh, this.placements, this.bvhOf, this.poses === 'posed', this.blockerFor(mesh)),
    (follower) => follower.release(),
  );
  /** The changes that it last took in, and their round, unless it has made a walk of its own since. */
  private changes: MeshChanges | undefined = undefined;
  private changesRound = 0;

  /**
   * @param includes With `takeIn`, it is asked again only when something that `MeshChanges` watches has changed.
   * @param poses How skinned and morphing meshes are taken. `trianglesNear` serves only those at rest.
   */
  constructor(
    private readonly includes: (mesh: Mesh) => boolean,
    private readonly poses: 'rest' | 'posed' = 'rest',
    private readonly bvhOf: BvhSource = meshBvhOf,
  ) {}

  /** Whether it holds no mesh. Just after the last has gone, it may still say no. */
  get isEmpty(): boolean {
    const { settled, recent } = this.placements.index;
    return settled.order.length + recent.order.length === 0;
  }

  /** Takes in every change under `root`. An owner that walks the scene itself calls `visit` and `finish` instead. */
  update(root: Object3D): void {
    walkScene(root, this);
    this.finish();
  }

  visit(object: Object3D): void {
    if (hasTriangles(object) && this.includes(object)) this.follow(this.followers.markSeen(object));
  }

  /** Ends an update: meshes that were not visited are gone. */
  finish(): void {
    this.changes = undefined;
    this.followers.finish();
    this.commit();
  }

  /** An update from a walk that others share. If it took in the walk before too, it looks only at what has stirred. */
  takeIn(changes: MeshChanges): void {
    const { followers } = this;
    const { stirred, gone, round } = changes;
    if (changes === this.changes && round === this.changesRound + 1) {
      for (let i = 0; i < stirred.length; i++) {
        const mesh = stirred[i];
        if (hasTriangles(mesh) && this.includes(mesh)) this.follow(followers.add(mesh));
        else followers.remove(mesh);
      }
      for (let i = 0; i < gone.length; i++) followers.remove(gone[i]);
      this.commit();
    } else {
      for (const mesh of changes.all()) this.visit(mesh);
      this.finish();
    }
    this.changes = changes;
    this.changesRound = round;
  }

  /** Builds the trees for an object's meshes a little at a time, so that adding it later is quick. */
  async prepare(root: Object3D): Promise<void> {
    const meshes: Mesh[] = [];
    root.traverse((object) => {
      if (hasTriangles(object) && this.includes(object)) meshes.push(object);
    });
    let sliceEnd = 0;
    for (const mesh of meshes) {
      const work = this.workFor(mesh);
      do {
        if (performance.now() < sliceEnd) continue;
        await new Promise((resume) => setTimeout(resume));
        sliceEnd = performance.now() + SLICE_MILLISECONDS;
      } while (!work.next().done);
    }
  }

  /** Whether anything but `ignore` lies between two points. A surface that either lies on does not count. */
  blocked(from: Vector3Like, to: Vector3Like, ignore?: Objects): boolean {
    this.rays.segment.between(from, to);
    return this.rays.isBlocked(ignore);
  }

  /** The surface nearest to `from`, even one that it lies on. */
  firstHit(from: Vector3Like, to: Vector3Like, ignore?: Objects): SurfaceHit | null {
    this.rays.segment.between(from, to);
    const hit = this.rays.findHits('nearest', ignore).pop();
    if (hit === undefined) return null;
    const { t, object, placement, slot, faceNormal } = hit;
    const travel = new Vector3().subVectors(to, from);
    const normal = new Vector3().copy(faceNormal).normalize();
    if (normal.dot(travel) > 0) normal.negate();
    const distance = travel.multiplyScalar(t).length();
    return { t, object, placement, slot, faceNormal, point: travel.add(from), normal, distance };
  }

  /** Every triangle between two points, in no order. */
  allHits(from: Vector3Like, to: Vector3Like, ignore?: Objects): RayHit[] {
    this.rays.segment.between(from, to);
    return this.rays.findHits('all', ignore);
  }

  /** What lies at a hit's point, for its material, alpha and attributes. */
  surfaceAt({ object, placement, slot }: RayHit, point: Vector3): SurfacePoint {
    const { placements } = this;
    const tree = placements.bvhs[placement] as MeshBvh;
    const triangle = triangleAt(tree, slot, placements.toWorld(placement, new Matrix4()));
    return new SurfacePoint(object, placements.instanceIds[placement], tree.order[slot], triangle, point);
  }

  /** Tells of a mesh just before it moves or goes, and just after it has moved or come. Returns the function that unsubscribes. */
  subscribe(listener: (placed: PlacedMesh) => void): () => void {
    const { listeners } = this.placements.index;
    const tell = (id: number): void => listener(this.placed(id));
    listeners.add(tell);
    return () => listeners.delete(tell);
  }

  /** Of those among these meshes that are indexed. */
  placementsOf(meshes: ReadonlySet<Object3D>): PlacedMesh[] {
    const ids = [...meshes].flatMap((mesh) => this.followers.recordOf(mesh as Mesh)?.ids ?? []);
    return ids.filter((id) => id >= 0).map((id) => this.placed(id));
  }

  /** Whether the last update took the mesh in. */
  holds(mesh: Mesh): boolean {
    return this.followers.recordOf(mesh) !== undefined;
  }

  /** Those whose boxes touch this one. */
  placementsNear(box: Box3): PlacedMesh[] {
    return this.placements.index.idsNear(box).map((id) => this.placed(id));
  }

  /** The triangles in or near a box, in world space. */
  trianglesNear(box: Box3): Triangle[] {
    const triangles: Triangle[] = [];
    this.forEachTriangleNear(box, (triangle) => triangles.push(triangle.clone()));
    return triangles;
  }

  /** As `trianglesNear`, for a whole level's worth: `visit` is handed the same object each time. */
  forEachTriangleNear(box: Box3, visit: (triangle: Triangle, placement: number) => void): void {
    const { index, bvhs } = this.placements;
    const [triangle, toWorld, scratch] = [new Triangle(), new Matrix4(), new Shaft()];
    for (const id of index.idsNear(box)) {
      this.placements.toWorld(id, toWorld);
      const local = new Shaft().around(box.clone().applyMatrix4(toWorld.clone().invert()));
      const tree = bvhs[id] as MeshBvh;
      const seen = tree.slivers && new Set<number>();
      forEachSlotNear(tree, local, scratch, (slot) => {
        if (!seen?.has(slot)) visit(triangleAt(tree, slot, toWorld, triangle), id);
        seen?.add(slot);
      });
    }
  }

  /** A box around all that is indexed. It may still hold the old place of something that has moved. */
  bounds(): Box3 {
    const box = new Box3();
    for (const { bounds } of [this.placements.index.settled, this.placements.index.recent]) {
      if (bounds.length > 0) box.union(new Box3().setFromArray(bounds.subarray(0, 6)));
    }
    return box;
  }

  /** Has the next `takeIn` look at every mesh, and not only at those that have stirred. */
  protected forgetWalk(): void {
    this.changes = undefined;
  }

  /** The last step of every update. */
  protected commit(): void {
    this.placements.index.commit();
  }

  protected follow(follower: MeshFollower): void {
    follower.update();
  }

  protected blockerFor(_: Mesh): Blocker | undefined {
    return undefined;
  }

  /** What can be done for a mesh ahead of its first update. */
  protected workFor(mesh: Mesh): Work<void> {
    return indexMesh(this.bvhOf, mesh);
  }

  private placed(placement: number): PlacedMesh {
    const { meshes, index } = this.placements;
    return { placement, mesh: meshes[placement] as Mesh, box: index.boxOf(placement) };
  }
}

export function triangleAt({ corners }: MeshBvh, slot: number, toWorld: Matrix4, target = new Triangle()): Triangle {
  target.a.fromArray(corners, slot * 9).applyMatrix4(toWorld);
  target.b.fromArray(corners, slot * 9 + 3).applyMatrix4(toWorld);
  target.c.fromArray(corners, slot * 9 + 6).applyMatrix4(toWorld);
  return target;
}

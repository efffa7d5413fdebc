import { Box3, Matrix3, Matrix4, type Mesh } from 'three';
import type { Blocker } from './blocker.js';
import { DynamicBvh, enlarged } from './dynamic-bvh.js';
import type { MeshBvh } from './mesh-bvh.js';
import type { Pose } from './pose.js';

const IDENTITY_ROWS = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];
const box = new Box3();
const inverse = new Matrix4();
const thickened = new Matrix4();
const cofactors = new Matrix3();

interface Owner {
  readonly mesh: Mesh;
  readonly blocker: Blocker | undefined;
}

/** Mesh trees placed in the world: one placement for a plain mesh, and one for each instance of an instanced one. */
export class Placements {
  readonly index = new DynamicBvh();
  /** World to local, as three rows of four for each id. */
  toLocal = new Float64Array(this.index.capacity * 12);
  readonly bvhs: (MeshBvh | undefined)[] = [];
  readonly meshes: (Mesh | undefined)[] = [];
  /** Only in an index of blockers. Elsewhere every triangle is solid. */
  readonly blockers: (Blocker | undefined)[] = [];
  /** Only for what is deformed now. Its tree is in world space, and must be revealed before it is searched. */
  readonly poses: (Pose | undefined)[] = [];
  /** 1 for one that is rigid, opaque and on layer 0, and blocks everything. Most are, and a ray then fetches nothing else about them. */
  isPlain = new Uint8Array(this.index.capacity);
  /** -1 for a plain mesh. */
  readonly instanceIds: number[] = [];

  /**
   * Adds a placement (with `id` -1) or moves one, and returns its id.
   * One that has no area, or no finite place, is removed instead, and gives -1.
   */
  place(id: number, owner: Owner, instanceId: number, tree: MeshBvh, toWorld: Matrix4): number {
    if (tree.order.length === 0 || !invert(toWorld)) return this.remove(id);
    const placed = id < 0 ? this.add(owner, instanceId) : id;
    let differs = this.bvhs[placed] !== tree || this.poses[placed] !== undefined;
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 4; column++) {
        const at = placed * 12 + row * 4 + column;
        differs ||= this.toLocal[at] !== inverse.elements[column * 4 + row];
        this.toLocal[at] = inverse.elements[column * 4 + row];
      }
    }
    if (!differs) return placed;
    this.bvhs[placed] = tree;
    this.poses[placed] = undefined;
    this.classify(placed);
    this.fitBox(placed, tree.bounds, toWorld);
    return placed;
  }

  /** As `place`, for a mesh that is deformed. */
  placePosed(id: number, owner: Owner, instanceId: number, pose: Pose): number {
    box.min.fromArray(pose.posed.box, 0);
    box.max.fromArray(pose.posed.box, 3);
    const size = box.min.manhattanDistanceTo(box.max);
    if (pose.rest.order.length === 0 || !(size > 0 && size + box.min.manhattanLength() < 1e30)) return this.remove(id);
    const placed = id < 0 ? this.add(owner, instanceId) : id;
    if (this.poses[placed] !== pose) this.toLocal.set(IDENTITY_ROWS, placed * 12);
    this.bvhs[placed] = pose.bvh?.tree ?? pose.rest;
    this.poses[placed] = pose;
    this.classify(placed);
    this.index.move(placed, box);
    return placed;
  }

  /** Call when a placement blocks differently, though it has not moved. */
  touch(id: number): void {
    this.classify(id);
    this.index.touch(id);
  }

  /** Returns -1, the id of no placement, which it also accepts. */
  remove(id: number): number {
    if (id < 0) return -1;
    this.index.remove(id);
    this.bvhs[id] = undefined;
    this.meshes[id] = undefined;
    this.blockers[id] = undefined;
    this.poses[id] = undefined;
    return -1;
  }

  /** Writes a placement's local-to-world matrix. */
  toWorld(id: number, target: Matrix4): Matrix4 {
    target.identity().elements.splice(0, 12, ...this.toLocal.subarray(id * 12, id * 12 + 12));
    return target.transpose().invert();
  }

  private classify(id: number): void {
    this.isPlain[id] = Number(this.poses[id] === undefined && this.blockers[id]?.isPlain !== false);
  }

  private add({ mesh, blocker }: Owner, instanceId: number): number {
    const id = this.index.add();
    if (id * 12 >= this.toLocal.length) this.toLocal = enlarged(this.toLocal, this.index.capacity * 12);
    if (id >= this.isPlain.length) this.isPlain = enlarged(this.isPlain, this.index.capacity);
    this.meshes[id] = mesh;
    this.blockers[id] = blocker;
    this.instanceIds[id] = instanceId;
    this.bvhs[id] = undefined;
    this.poses[id] = undefined;
    return id;
  }

  private fitBox(id: number, local: Float32Array, { elements }: Matrix4): void {
    for (let row = 0; row < 3; row++) {
      let low = elements[12 + row];
      let high = low;
      for (let column = 0; column < 3; column++) {
        const a = elements[column * 4 + row] * local[column];
        const b = elements[column * 4 + row] * local[column + 3];
        low += Math.min(a, b);
        high += Math.max(a, b);
      }
      box.min.setComponent(row, Math.max(low, -1e30));
      box.max.setComponent(row, Math.min(high, 1e30));
    }
    this.index.move(id, box);
  }
}

/** Sets `inverse`. A mesh scaled flat is still drawn and still blocks, so it is given a hair of thickness first. */
function invert(toWorld: Matrix4): boolean {
  const m = toWorld.elements;
  const c = cofactors.elements;
  let sizeSquared = 0;
  for (let column = 0; column < 3; column++) {
    const a = ((column + 1) % 3) * 4;
    const b = ((column + 2) % 3) * 4;
    for (let row = 0; row < 3; row++) {
      const cofactor =
        m[a + ((row + 1) % 3)] * m[b + ((row + 2) % 3)] - m[a + ((row + 2) % 3)] * m[b + ((row + 1) % 3)];
      c[column * 3 + row] = cofactor;
      sizeSquared += cofactor * cofactor;
    }
  }
  const size = Math.sqrt(sizeSquared);
  if (!(size > 1e-30 && size < 1e30 && Math.abs(m[12]) + Math.abs(m[13]) + Math.abs(m[14]) < 1e30)) return false;
  const thinnestScale = Math.abs(m[0] * c[0] + m[1] * c[1] + m[2] * c[2]) / size;
  // The inverse's rounding error grows as 1 / hair², and any thinner it makes rays miss.
  const hair = 1e-6 * Math.sqrt(size);
  thickened.copy(toWorld);
  if (thinnestScale < hair / 2) {
    // A flat matrix's cofactors point along just the direction that it lost.
    for (let i = 0; i < 9; i++) thickened.elements[Math.floor(i / 3) * 4 + (i % 3)] += (hair * c[i]) / size;
  }
  inverse.copy(thickened).invert();
  return true;
}

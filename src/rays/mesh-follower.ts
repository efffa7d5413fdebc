import { type BatchedMesh, type InstancedMesh, Matrix4, type Mesh } from 'three';
import { DrawnSpans } from '../scene/drawn-spans.js';
import { GeometryStamp } from '../scene/geometry-stamp.js';
import { type Batch, isRigid } from '../scene/meshes.js';
import { Rig } from '../scene/rig.js';
import { finishNow, type Work } from '../scene/work.js';
import type { Blocker } from './blocker.js';
import type { BvhSource, MeshBvh } from './mesh-bvh.js';
import type { Placements } from './placements.js';
import { Pose } from './pose.js';

const instanceToWorld = new Matrix4();
const batchRange = {} as NonNullable<ReturnType<BatchedMesh['getGeometryRangeAt']>>;

function batchBvh(bvhOf: BvhSource, batch: Batch, geometryId: number): Work<MeshBvh> {
  batch.getGeometryRangeAt(geometryId, batchRange);
  return bvhOf(batch.geometry, [batchRange.start, batchRange.start + batchRange.count]);
}

/** Builds the trees that following this mesh will need. */
export function* indexMesh(bvhOf: BvhSource, mesh: Mesh): Work<void> {
  if ((mesh as Batch).isBatchedMesh) {
    for (const info of (mesh as Batch)._instanceInfo)
      if (info.active) yield* batchBvh(bvhOf, mesh as Batch, info.geometryIndex);
    return;
  }
  yield* bvhOf(mesh.geometry, DrawnSpans.of(mesh));
}

/** Keeps one mesh's placements the same as the mesh. */
export class MeshFollower {
  /** While it is deformed, unless it has instances. */
  pose: Pose | undefined = undefined;
  /** Whether the last update placed it anew. */
  hasChanged = false;

  private readonly stamp = new GeometryStamp();
  private readonly drawn = new DrawnSpans();
  private readonly lastToWorld = new Array<number>(16).fill(Number.NaN);
  private readonly ids: number[] = [];
  private readonly kind: 'plain' | 'instanced' | 'batched';
  private tree: MeshBvh | undefined = undefined;
  private instanceMatrices: object | undefined = undefined;
  private instanceVersion = -1;
  private morphTexture: object | null = null;
  private morphVersion = -1;
  /** Only for a mesh that can deform. */
  private rig: Rig | undefined = undefined;
  private poses: Pose[] | undefined = undefined;
  private readonly batchBvhs = new Map<number, MeshBvh>();

  constructor(
    readonly mesh: Mesh,
    private readonly placements: Placements,
    private readonly bvhOf: BvhSource,
    private readonly followsPoses: boolean,
    readonly blocker: Blocker | undefined,
  ) {
    this.kind = (mesh as Batch).isBatchedMesh
      ? 'batched'
      : (mesh as InstancedMesh).isInstancedMesh
        ? 'instanced'
        : 'plain';
  }

  update(): void {
    const { mesh } = this;
    const edited = this.stamp.refresh(mesh.geometry);
    const reshaped = this.drawn.refresh(mesh) || edited;
    const changed = this.hasMoved() || reshaped;
    this.hasChanged = changed;
    if (this.blocker?.update(reshaped, changed)) this.touch();
    if (this.kind === 'batched') {
      if (reshaped) this.batchBvhs.clear();
      this.placeBatch(mesh as Batch);
      return;
    }
    if (reshaped) this.tree = finishNow(this.bvhOf(mesh.geometry, this.drawn.spans));
    const rig = this.followsPoses && !isRigid(mesh) ? Rig.of(mesh.geometry) : undefined;
    if (rig !== this.rig || reshaped) {
      this.rig = rig;
      this.poses = rig && [];
      this.pose = undefined;
      this.hasChanged = true;
    }
    if (this.kind === 'instanced') this.placeInstances(mesh as InstancedMesh, this.hasChanged);
    else if (this.hasChanged || rig !== undefined) this.place(-1, this.tree as MeshBvh, mesh.matrixWorld);
  }

  /** Tells the index's listeners that it blocks differently, though it has not moved. */
  touch(): void {
    for (const id of this.ids) if (id >= 0) this.placements.touch(id);
  }

  /** Removes the placements from instance number `kept` on. */
  release(kept = 0): void {
    while (this.ids.length > kept) this.placements.remove(this.ids.pop() as number);
  }

  private hasMoved(): boolean {
    const now = this.mesh.matrixWorld.elements;
    const last = this.lastToWorld;
    let i = 0;
    while (i < 15 && now[i] === last[i]) i++;
    if (i === 15) return false;
    for (; i < 15; i++) last[i] = now[i];
    return true;
  }

  private placeInstances(mesh: InstancedMesh, changed: boolean): void {
    const { instanceMatrix, morphTexture } = mesh;
    const morphVersion = morphTexture?.version ?? -1;
    const count = Math.min(mesh.count, instanceMatrix.count);
    const same = instanceMatrix === this.instanceMatrices && instanceMatrix.version === this.instanceVersion;
    const isMorphed = morphTexture
      ? morphTexture !== this.morphTexture || morphVersion !== this.morphVersion
      : this.morphTexture !== null || (this.rig !== undefined && mesh.morphTargetInfluences !== undefined);
    if (same && !changed && !isMorphed && count === this.ids.length) return;
    this.morphTexture = morphTexture;
    this.morphVersion = morphVersion;
    this.instanceMatrices = instanceMatrix;
    this.instanceVersion = instanceMatrix.version;
    this.release(count);
    for (let i = 0; i < count; i++) this.placeInstance(mesh, i, this.tree as MeshBvh);
  }

  private placeBatch(batch: Batch): void {
    const infos = batch._instanceInfo;
    this.release(infos.length);
    for (let i = 0; i < infos.length; i++) {
      const { active, visible, geometryIndex } = infos[i];
      if (!active || !visible || this.drawn.spans.length === 0) {
        this.ids[i] = this.placements.remove(this.ids[i] ?? -1);
        continue;
      }
      if (!this.batchBvhs.has(geometryIndex))
        this.batchBvhs.set(geometryIndex, finishNow(batchBvh(this.bvhOf, batch, geometryIndex)));
      this.placeInstance(batch, i, this.batchBvhs.get(geometryIndex) as MeshBvh);
    }
  }

  private placeInstance(mesh: InstancedMesh | BatchedMesh, instanceId: number, tree: MeshBvh): void {
    mesh.getMatrixAt(instanceId, instanceToWorld);
    instanceToWorld.premultiply(mesh.matrixWorld);
    this.place(instanceId, tree, instanceToWorld);
  }

  private place(instanceId: number, tree: MeshBvh, toWorld: Matrix4): void {
    const { placements, poses, ids } = this;
    const at = Math.max(instanceId, 0);
    const id = at < ids.length ? ids[at] : -1;
    if (poses !== undefined) poses[at] ??= new Pose(this.mesh, instanceId, this.rig as Rig, tree);
    const pose = poses?.[at];
    if (pose?.update(toWorld) === false && at < ids.length) return;
    const deformed = pose?.isPlain ? undefined : pose;
    this.hasChanged = true;
    if (instanceId < 0) this.pose = deformed;
    ids[at] = deformed
      ? placements.placePosed(id, this, instanceId, deformed)
      : placements.place(id, this, instanceId, tree, toWorld);
  }
}

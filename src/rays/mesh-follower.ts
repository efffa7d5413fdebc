import { type BatchedMesh, type InstancedMesh, Matrix4, type Mesh } from 'three';
import { DrawnSpans } from '../scene/drawn-spans.js';
import { GeometryStamp } from '../scene/geometry-stamp.js';
import { MatrixEdits } from '../scene/matrix-edits.js';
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

  /** Its placements, by instance. -1 for one that has none. */
  readonly ids: number[] = [];

  private readonly stamp = new GeometryStamp();
  private readonly drawn = new DrawnSpans();
  private readonly lastToWorld = new Array<number>(16).fill(Number.NaN);
  private readonly kind: 'plain' | 'instanced' | 'batched';
  private tree: MeshBvh | undefined = undefined;
  /** Of its instances' matrices, and how far it has followed them. */
  private edits: MatrixEdits | undefined = undefined;
  private revision = 0;
  private morphTexture: object | null = null;
  private morphVersion = -1;
  /** Only for a mesh that can deform. */
  private rig: Rig | undefined = undefined;
  private poses: Pose[] | undefined = undefined;
  private readonly batchBvhs = new Map<number, MeshBvh>();
  /** The geometry that each instance of a batch was placed with, or -1 for one that is not drawn. */
  private readonly geometryIds: number[] = [];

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
      this.placeBatch(mesh as Batch, changed);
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
    const isMorphed = morphTexture
      ? morphTexture !== this.morphTexture || morphVersion !== this.morphVersion
      : this.morphTexture !== null || (this.rig !== undefined && mesh.morphTargetInfluences !== undefined);
    this.morphTexture = morphTexture;
    this.morphVersion = morphVersion;
    this.release(count);
    const edits = MatrixEdits.of(instanceMatrix, instanceMatrix.array as Float32Array);
    const keptCount = this.placeEdited(edits, changed || isMorphed);
    edits.compare(keptCount, count);
    this.revision = edits.revision;
    for (let i = keptCount; i < count; i++) this.placeInstance(i);
  }

  /** Nothing tells of an instance that is hidden or given another geometry, so each is looked at. */
  private placeBatch({ _instanceInfo: infos, _matricesTexture: matrices }: Batch, changed: boolean): void {
    const { geometryIds } = this;
    this.release(infos.length);
    if (geometryIds.length > infos.length) geometryIds.length = infos.length;
    const isDrawn = this.drawn.spans.length > 0;
    const edits = MatrixEdits.of(matrices, matrices.image.data as Float32Array);
    const keptCount = changed || !this.canCatchUp(edits) ? 0 : this.ids.length;
    for (let i = 0; i < infos.length; i++) {
      const info = infos[i];
      const geometryId = isDrawn && info.active && info.visible ? info.geometryIndex : -1;
      if (i < keptCount && geometryId === geometryIds[i]) continue;
      geometryIds[i] = geometryId;
      this.placeInstance(i);
    }
    this.placeEdited(edits, keptCount === 0);
  }

  private canCatchUp(edits: MatrixEdits): boolean {
    return edits === this.edits && edits.reachesBackTo(this.revision);
  }

  /** Places again the instances whose matrices have changed. Returns how many are now up to date: all that it has, or none. */
  private placeEdited(edits: MatrixEdits, areAllStale: boolean): number {
    const count = areAllStale || !this.canCatchUp(edits) ? 0 : this.ids.length;
    for (let revision = this.revision; count > 0 && revision < edits.revision; revision++) {
      const instanceId = edits.changedAt(revision);
      if (instanceId < count) this.placeInstance(instanceId);
    }
    this.edits = edits;
    this.revision = edits.revision;
    return count;
  }

  private placeInstance(instanceId: number): void {
    const mesh = this.mesh as InstancedMesh | BatchedMesh;
    const tree = this.kind === 'batched' ? this.batchBvhAt(instanceId) : this.tree;
    if (tree === undefined) {
      this.ids[instanceId] = this.placements.remove(this.ids[instanceId] ?? -1);
      return;
    }
    mesh.getMatrixAt(instanceId, instanceToWorld);
    instanceToWorld.premultiply(mesh.matrixWorld);
    this.place(instanceId, tree, instanceToWorld);
  }

  private batchBvhAt(instanceId: number): MeshBvh | undefined {
    const geometryId = this.geometryIds[instanceId];
    if (geometryId >= 0 && !this.batchBvhs.has(geometryId))
      this.batchBvhs.set(geometryId, finishNow(batchBvh(this.bvhOf, this.mesh as Batch, geometryId)));
    return this.batchBvhs.get(geometryId);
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

import type { BatchedMesh, BufferGeometry, InstancedMesh, Mesh, Object3D, SkinnedMesh } from 'three';
import { ObjectTracker } from './object-tracker.js';
import { depthMaterialOf } from './occluder.js';
import { FinishWatch, GeometryWatch, LineageWatch, noteTags } from './shared-watches.js';
import { mayBeSky } from './sky.js';
import { Stamp } from './stamp.js';

/** A mesh as it last was. */
interface Seen {
  readonly mesh: Mesh;
  /** Where its world matrix is kept. */
  readonly at: number;
  geometry: GeometryWatch;
  finish: FinishWatch;
  lineage: LineageWatch;
  tags: Stamp | undefined;
  castShadow: boolean;
  layers: number;
  /** Whether it can change in ways that are not watched here. */
  isRestless: boolean;
}

/**
 * Sorts the meshes of a walk into those that may have changed since the last, and those that surely have not. Most
 * have not, and each of those is then looked at once, however many indices hold it.
 *
 * It watches a mesh's place, parents, layers, `castShadow` and triangles, the tags on and above it, and those of its
 * material's settings that decide whether it is solid or blocks.
 */
export class MeshChanges {
  /** Of the last walk, in its order: the meshes that are new or may have changed, and those that have gone. */
  readonly stirred: Mesh[] = [];
  readonly gone: Mesh[] = [];
  /** Counts finished walks. */
  round = 0;

  private stirredCount = 0;
  private matrices = new Float64Array(16 * 64);
  private usedLength = 0;
  private readonly freePlaces: number[] = [];
  private readonly geometryWatchOf = shared((geometry: BufferGeometry) => new GeometryWatch(geometry));
  private readonly finishWatchOf = shared((material: Mesh['material']) => new FinishWatch(material));
  private readonly lineageWatchOf: (object: Object3D | null) => LineageWatch = shared(
    (object) => new LineageWatch(object, this.lineageWatchOf),
  );
  private readonly seen = new ObjectTracker<Mesh, Seen>(
    (mesh) => this.meet(mesh),
    ({ mesh, at }) => {
      this.gone.push(mesh);
      this.freePlaces.push(at);
    },
  );

  /** Returns whether it may have changed. */
  visit(mesh: Mesh): boolean {
    const seen = this.seen.markSeen(mesh);
    if (this.isStill(mesh, seen)) return false;
    this.note(mesh, seen);
    this.stirred[this.stirredCount++] = mesh;
    return true;
  }

  /** Ends a walk. */
  finish(): void {
    this.stirred.length = this.stirredCount;
    this.stirredCount = this.gone.length = 0;
    this.seen.finish();
    this.round++;
  }

  /** Every mesh of the last walk, in its order. */
  all(): Mesh[] {
    return this.seen.subjects();
  }

  private isStill(mesh: Mesh, seen: Seen): boolean {
    const { round, matrices } = this;
    const { geometry, finish, lineage, tags, at } = seen;
    if (seen.isRestless || mesh.castShadow !== seen.castShadow || mesh.layers.mask !== seen.layers) return false;
    if (mesh.geometry !== geometry.subject || mesh.material !== finish.subject || mesh.parent !== lineage.subject)
      return false;
    if (geometry.stirs(round) || finish.stirs(round) || lineage.stirs(round) || depthMaterialOf(mesh) !== undefined)
      return false;
    const { elements } = mesh.matrixWorld;
    for (let i = 0; i < 15; i++) if (elements[i] !== matrices[at + i]) return false;
    return tags === undefined ? mesh.userData.gloam === undefined : !noteTags(tags, mesh).finish();
  }

  private note(mesh: Mesh, seen: Seen): void {
    const { round, matrices } = this;
    if (mesh.geometry !== seen.geometry.subject) seen.geometry = this.geometryWatchOf(mesh.geometry);
    if (mesh.material !== seen.finish.subject) seen.finish = this.finishWatchOf(mesh.material);
    if (mesh.parent !== seen.lineage.subject) seen.lineage = this.lineageWatchOf(mesh.parent);
    // A watch that sat out this round would miss a change that is undone in the next.
    seen.geometry.stirs(round);
    seen.finish.stirs(round);
    seen.lineage.stirs(round);
    seen.tags = mesh.userData.gloam === undefined ? undefined : (seen.tags ?? new Stamp());
    if (seen.tags) noteTags(seen.tags, mesh).finish();
    seen.castShadow = mesh.castShadow;
    seen.layers = mesh.layers.mask;
    const { isInstancedMesh, isBatchedMesh, isSkinnedMesh } = mesh as InstancedMesh & BatchedMesh & SkinnedMesh;
    seen.isRestless =
      isInstancedMesh || isBatchedMesh || isSkinnedMesh || depthMaterialOf(mesh) !== undefined || mayBeSky(mesh);
    const { elements } = mesh.matrixWorld;
    for (let i = 0; i < 15; i++) matrices[seen.at + i] = elements[i];
  }

  private meet(mesh: Mesh): Seen {
    const at = this.freePlaces.pop() ?? this.usedLength;
    this.usedLength = Math.max(this.usedLength, at + 16);
    if (at === this.matrices.length) {
      const larger = new Float64Array(2 * at);
      larger.set(this.matrices);
      this.matrices = larger;
    }
    return {
      mesh,
      at,
      geometry: this.geometryWatchOf(mesh.geometry),
      finish: this.finishWatchOf(mesh.material),
      lineage: this.lineageWatchOf(mesh.parent),
      tags: undefined,
      castShadow: false,
      layers: 0,
      isRestless: true,
    };
  }
}

/** Makes one watch for each subject, which goes when that does. */
function shared<Subject extends object | null, Watch>(
  create: (subject: Subject) => Watch,
): (subject: Subject) => Watch {
  const watches = new WeakMap<object, Watch>();
  return (subject) => {
    const key = subject ?? watches;
    if (!watches.has(key)) watches.set(key, create(subject));
    return watches.get(key) as Watch;
  };
}

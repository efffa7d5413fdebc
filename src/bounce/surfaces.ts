import {
  BackSide,
  Box3,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
  type Texture,
  Triangle,
  Vector3,
  type Vector3Like,
} from 'three';
import { BlockerIndex } from '../rays/blocker-index.js';
import { type PlacedMesh, triangleAt } from '../rays/scene-index.js';
import type { RayHit } from '../rays/segment-caster.js';
import type { MeshChanges } from '../scene/mesh-changes.js';
import { firstMaterial } from '../scene/meshes.js';
import { isOccluder, isPlacedByShader, isWires } from '../scene/occluder.js';
import { Role } from '../scene/roles.js';
import { isOpenSky } from '../scene/sky.js';
import { isSolid } from '../scene/solid.js';
import { isUnder } from '../scene/walk.js';
import type { Work } from '../scene/work.js';
import type { Effort } from './effort.js';

/** A prop is narrower than this along two of its sides, and no plate. Once it has moved twice in so many updates it takes no part. */
const PROP = { maxWidthMetres: 1.2, minThicknessShare: 0.3, updates: 30 };
/** What is narrower than this along two sides is not worth following. */
const TRIFLE_METRES = 0.15;
/** A surface that passes less light than this parts the air on its two sides. */
const WALL_PASSES = 0.15;
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

const toWorld = new Matrix4();

/** @param box Where it was or now is. Undefined for a mesh that is too small to change what rays meet. */
export type SurfaceListener = (mesh: Mesh, box: Box3 | undefined) => void;

/** The meshes that reflect light and stop it: all that is solid, though it casts no shadow, but no figure, moving prop or ignored body. */
export class Surfaces extends BlockerIndex {
  /** Whether the scene may have moved on while they were held still. */
  isBehind = false;
  /** Those who hold them still. */
  readonly jobs = new Set<object>();
  private updates = 0;
  readonly listeners = new Set<SurfaceListener>();
  /** Around the floors and walls that have been added since `forgetAdded`. */
  readonly added = new Box3();
  private readonly newcomers = new Set<Mesh>();
  private readonly restless: WeakSet<Mesh>;
  private readonly ignored: Object3D[];
  private hasNewIgnored = false;
  private lastChanges: MeshChanges | undefined = undefined;
  private readonly lastMoves = new WeakMap<Mesh, { update: number; pose: number }>();

  constructor(private readonly effort: Effort) {
    const restless = new WeakSet<Mesh>();
    const ignored: Object3D[] = [];
    super('meter', undefined, (mesh) => takesPart(mesh) && !restless.has(mesh) && !isUnder(mesh, ignored));
    this.ignored = ignored;
    this.restless = restless;
    this.subscribe((placed) => this.noteChange(placed));
  }

  /** A job must see one state of the scene from start to end, or a moving door would be cut in two places. */
  override takeIn(changes: MeshChanges): void {
    // Each walker lists only what has changed since its own last walk.
    const isOtherWalker = changes !== this.lastChanges;
    this.lastChanges = changes;
    const hasChanged = this.hasNewIgnored || isOtherWalker || changes.stirred.length + changes.gone.length > 0;
    this.isBehind = this.jobs.size > 0 && (this.isBehind || hasChanged);
    this.updates++;
    if (this.jobs.size > 0) return;
    if (this.hasNewIgnored) this.forgetWalk();
    this.hasNewIgnored = false;
    super.takeIn(changes);
  }

  /** From the next update on, the meshes on and under these take no part. */
  setIgnored(objects: readonly Object3D[]): void {
    const { ignored } = this;
    if (objects.length === ignored.length && objects.every((object, n) => object === ignored[n])) return;
    ignored.splice(0, ignored.length, ...objects);
    this.hasNewIgnored = true;
  }

  /** Unlike `bounds`, it holds nothing that has moved or gone. */
  tightBounds(): Box3 {
    return this.placementsNear(this.bounds()).reduce((all, { box }) => all.union(box), new Box3());
  }

  /** Holds them still while a job runs. */
  *during(owner: object, job: Work<void>): Work<void> {
    this.jobs.add(owner);
    yield* job;
    this.jobs.delete(owner);
  }

  forgetAdded(): void {
    this.added.makeEmpty();
    this.newcomers.clear();
  }

  /** The nearest surface. One that passes more than `luck` of the light, from 0 to 1, is gone through. */
  nearest(from: Vector3Like, to: Vector3Like, luck = WALL_PASSES): RayHit | undefined {
    return this.cast(from, to, luck, 'nearest').pop();
  }

  /** Every wall between two points, the nearest first. */
  walls(from: Vector3Like, to: Vector3Like): RayHit[] {
    return this.cast(from, to, WALL_PASSES, 'all').sort((a, b) => a.t - b.t);
  }

  /** Whether the side that is drawn is the back of its triangles, as they wind in world space. */
  isInsideOut(placement: number): boolean {
    const { toLocal, meshes } = this.placements;
    const isMirrored =
      toWorld.fromArray([...toLocal.subarray(12 * placement, 12 * placement + 12), 0, 0, 0, 1]).determinant() < 0;
    return isMirrored !== (firstMaterial(meshes[placement] as Mesh)?.side === BackSide);
  }

  /** Whether a ray that travels this way meets the surface from behind. */
  isBack({ faceNormal, object }: RayHit, { x, y, z }: Vector3Like): boolean {
    return faceNormal.x * x + faceNormal.y * y + faceNormal.z * z > 0 !== (firstMaterial(object)?.side === BackSide);
  }

  /** Whether any triangle lies in a box. */
  hasTriangleIn(box: Box3): boolean {
    let isFound = false;
    this.effort.cast(1);
    this.forEachTriangleNear(box, (triangle) => {
      isFound ||= box.intersectsTriangle(triangle);
    });
    return isFound;
  }

  /** Each of a placement's triangles in world space, with its number in the geometry. The same object is handed out each time. */
  *trianglesOf(placement: number): Generator<[Triangle, number]> {
    const tree = this.placements.bvhs[placement];
    const [triangle, matrix] = [new Triangle(), this.placements.toWorld(placement, new Matrix4())];
    const isMirrored = matrix.determinant() < 0;
    for (let slot = 0; tree !== undefined && slot < tree.order.length; slot++) {
      const { a, b, c } = triangleAt(tree, slot, matrix, triangle);
      if (isMirrored) triangle.set(a, c.clone(), b.clone());
      yield [triangle, tree.order[slot]];
    }
  }

  private cast(from: Vector3Like, to: Vector3Like, luck: number, wanted: 'nearest' | 'all'): RayHit[] {
    const { rays } = this;
    rays.passage.standFor(Role.READINGS, this.layers, false);
    rays.passage.maxSolidShare = luck;
    rays.segment.between(from, to);
    this.effort.cast(1);
    return rays.findHits(wanted, undefined);
  }

  private noteChange({ placement, mesh, box }: PlacedMesh): void {
    const { placements, updates } = this;
    if (placements.blockers[placement]?.figure ?? placements.poses[placement]?.figure) return;
    const [thinnest, middle] = this.sidesOf(placement);
    const pose = poseOf(mesh);
    const last = this.lastMoves.get(mesh);
    const isProp = middle < PROP.maxWidthMetres && thinnest > PROP.minThicknessShare * middle;
    if (last === undefined) this.newcomers.add(mesh);
    if (this.newcomers.has(mesh) && middle >= PROP.maxWidthMetres) this.added.union(box);
    if (last?.pose !== pose) {
      if (last && updates - last.update < PROP.updates && (isProp || middle < TRIFLE_METRES)) this.restless.add(mesh);
      this.lastMoves.set(mesh, { update: last ? updates : -Infinity, pose });
    }
    for (const listener of this.listeners) listener(mesh, middle < TRIFLE_METRES ? undefined : box);
  }

  /** Of its own box, in metres, the least first. */
  private sidesOf(placement: number): number[] {
    const bounds = this.placements.bvhs[placement]?.bounds ?? [];
    this.placements.toWorld(placement, toWorld);
    const scales = AXES.map((_, axis) => new Vector3().setFromMatrixColumn(toWorld, axis).length());
    return scales.map((scale, axis) => scale * (bounds[axis + 3] - bounds[axis])).sort((a, b) => a - b);
  }
}

/** A number that changes when a mesh moves or is reshaped, and not when it is only hidden. */
function poseOf(mesh: Mesh): number {
  const { instanceMatrix, _matricesTexture, geometry, matrixWorld } = mesh as InstancedMesh & {
    _matricesTexture?: Texture;
  };
  const versions = [instanceMatrix, _matricesTexture, geometry.attributes.position].map(
    (each) => (each as Texture | undefined)?.version ?? 0,
  );
  return [...matrixWorld.elements, ...versions].reduce((sum, value, n) => sum + value * Math.sqrt(n + 2), 0);
}

export function takesPart(mesh: Mesh): boolean {
  if ((mesh as SkinnedMesh).isSkinnedMesh || isPlacedByShader(mesh) || isWires(mesh)) return false;
  return isOccluder(mesh) || (isSolid(mesh) && !isOpenSky(mesh));
}

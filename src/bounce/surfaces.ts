import {
  BackSide,
  Box3,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type SkinnedMesh,
  type Texture,
  Triangle,
  Vector3,
  type Vector3Like,
} from 'three';
import { BlockerIndex } from '../rays/blocker-index.js';
import { type PlacedMesh, triangleAt } from '../rays/scene-index.js';
import type { RayHit } from '../rays/segment-caster.js';
import { firstMaterial } from '../scene/meshes.js';
import { isOccluder, isPlacedByShader } from '../scene/occluder.js';
import { Role } from '../scene/roles.js';
import { isOpenSky } from '../scene/sky.js';
import { isSolid } from '../scene/solid.js';
import type { Effort } from './effort.js';

/** A prop is narrower than this along two of its sides, and no plate. Once it has moved twice in so many updates it takes no part. */
const PROP = { maxWidthMetres: 1.2, minThicknessShare: 0.3, updates: 30 };
/** What is narrower than this along two sides is not worth following. */
const TRIFLE_METRES = 0.15;
/** A surface that passes less light than this parts the air on its two sides. */
const WALL_PASSES = 0.15;
/** The thickest wall, and the widest prop, whose inside gets no probes. */
const BLOCK = { wallMetres: 0.7, propMetres: 2.6 };
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

const toWorld = new Matrix4();

/** @param box Where it was or now is. Undefined for a mesh that is too small to change what rays meet. */
export type SurfaceListener = (mesh: Mesh, box: Box3 | undefined) => void;

/** The meshes that reflect light and stop it: all that is solid, though it casts no shadow, but no figure and no moving prop. */
export class Surfaces extends BlockerIndex {
  readonly listeners = new Set<SurfaceListener>();
  /** Around the floors and walls that have been added since `forgetAdded`. */
  readonly added = new Box3();
  private readonly newcomers = new Set<Mesh>();
  private readonly restless: WeakSet<Mesh>;
  private readonly lastMoves = new WeakMap<Mesh, { round: number; pose: number }>();
  private readonly end = new Vector3();

  constructor(private readonly effort: Effort) {
    const restless = new WeakSet<Mesh>();
    super('meter', undefined, (mesh) => takesPart(mesh) && !restless.has(mesh));
    this.restless = restless;
    this.subscribe((placed) => this.noteChange(placed));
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

  /** Whether the triangle of a hit from an earlier update can still be looked up. */
  stillHas({ object, placement, slot }: RayHit): boolean {
    const { meshes, bvhs } = this.placements;
    return meshes[placement] === object && slot < (bvhs[placement]?.order.length ?? 0);
  }

  /** Whether a ray that travels this way meets the surface from behind. */
  isBack({ faceNormal, object }: RayHit, { x, y, z }: Vector3Like): boolean {
    return faceNormal.x * x + faceNormal.y * y + faceNormal.z * z > 0 !== (firstMaterial(object)?.side === BackSide);
  }

  /**
   * Whether a point lies inside a wall or a prop, where no probe is needed. Backs of faces prove little, as many a room is a
   * box seen from inside. So it must be thin between two faces back to back, or small in every way.
   */
  isInsideBlock(point: Vector3): boolean {
    const hits = AXES.map((axis) => this.backAlong(point, axis, BLOCK.propMetres));
    return hits.some((hit) => hit && this.isInWall(point, hit)) || (hits.every(Boolean) && this.isInProp(point));
  }

  /** A room's corner is small too, so it moves to the middle of each chord in turn. */
  private isInProp(point: Vector3): boolean {
    const middle = point.clone();
    return [...AXES, ...AXES].every((axis) => {
      const ahead = this.backAlong(middle, axis, BLOCK.propMetres);
      const behind = ahead && this.backAlong(middle, axis, (ahead.t - 1) * BLOCK.propMetres);
      return behind && middle.addScaledVector(axis, (BLOCK.propMetres * (ahead.t + behind.t * (ahead.t - 1))) / 2);
    });
  }

  private isInWall(point: Vector3, { faceNormal }: RayHit): boolean {
    const normal = new Vector3().copy(faceNormal).normalize();
    const ahead = this.backAlong(point, normal, BLOCK.wallMetres);
    const behind = ahead && this.backAlong(point, normal, (ahead.t - 1) * BLOCK.wallMetres);
    return behind !== undefined && Math.abs(new Vector3().copy(behind.faceNormal).normalize().dot(normal)) > 0.9;
  }

  /** The nearest surface within so many metres, which may be negative, if it is met from behind. */
  private backAlong(point: Vector3, direction: Vector3, metres: number): RayHit | undefined {
    const travel = direction.clone().multiplyScalar(metres);
    const hit = this.nearest(point, this.end.addVectors(point, travel));
    return hit && this.isBack(hit, travel) ? hit : undefined;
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
    const { placements, round } = this;
    if (placements.blockers[placement]?.figure ?? placements.poses[placement]?.figure) return;
    const [thinnest, middle] = this.sidesOf(placement);
    const pose = poseOf(mesh);
    const last = this.lastMoves.get(mesh);
    const isProp = middle < PROP.maxWidthMetres && thinnest > PROP.minThicknessShare * middle;
    if (last === undefined) this.newcomers.add(mesh);
    if (this.newcomers.has(mesh) && middle >= PROP.maxWidthMetres) this.added.union(box);
    if (last?.pose !== pose) {
      if (last && round - last.round < PROP.updates && (isProp || middle < TRIFLE_METRES)) this.restless.add(mesh);
      this.lastMoves.set(mesh, { round: last ? round : -Infinity, pose });
    }
    for (const listener of this.listeners) listener(mesh, middle < TRIFLE_METRES ? undefined : box);
  }

  /** Of its own box, in metres, the least first. */
  private sidesOf(placement: number): number[] {
    const bounds = this.placements.bvhs[placement]?.bounds ?? [];
    this.placements.toWorld(placement, toWorld);
    const scales = AXES.map((_, axis) => this.end.setFromMatrixColumn(toWorld, axis).length());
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
  if ((mesh as SkinnedMesh).isSkinnedMesh || isPlacedByShader(mesh)) return false;
  return isOccluder(mesh) || (isSolid(mesh) && !isOpenSky(mesh));
}

import type { Material, Mesh, Texture, Vector3Like } from 'three';
import { MaterialWatch } from '../scene/material-watch.js';
import { isRigid } from '../scene/meshes.js';
import { isOccluder, isPlacedByShader, isWires } from '../scene/occluder.js';
import { Rig } from '../scene/rig.js';
import { Role, RoleReader, rolesOf } from '../scene/roles.js';
import { isOpenSky } from '../scene/sky.js';
import { isSolid } from '../scene/solid.js';
import type { Objects } from '../scene/walk.js';
import type { Work } from '../scene/work.js';
import { Blocker, type BlockerContext } from './blocker.js';
import { type CastHit, firstInSight } from './cast-hit.js';
import { Figures, mayCarry } from './figures.js';
import { meshBoxOf, meshBvhOf } from './mesh-bvh.js';
import type { MeshFollower } from './mesh-follower.js';
import { type MeshQueries, SceneIndex, type SurfaceHit } from './scene-index.js';
import { sweepSphere } from './sphere-sweep.js';

/** The meter's blockers, for those who only look. */
export type BlockerQueries = MeshQueries & Pick<BlockerIndex, 'firstWall' | 'dims'>;

const INCLUDES = {
  meter: (mesh: Mesh) => isOccluder(mesh) && !isPlacedByShader(mesh),
  picture: (mesh: Mesh) => isOccluder(mesh) && (rolesOf(mesh) & Role.PICTURE) !== 0,
  /** What stops a view though it casts no shadow, as most floors do. A figure's hat is left out with the figure. */
  nonCasters: (mesh: Mesh) =>
    !mesh.castShadow &&
    isSolid(mesh) &&
    (rolesOf(mesh) & Role.SIGHT) !== 0 &&
    !('isInstancedBufferGeometry' in mesh.geometry || isWires(mesh) || mayCarry(mesh.parent) || isOpenSky(mesh)),
};

/** The meshes that block light, and how much each passes. Its listeners hear of a change of look as they do of a move. */
export class BlockerIndex extends SceneIndex implements BlockerContext {
  readonly roles = new RoleReader();
  readonly castsRays: boolean;
  round = 0;
  /** The layers whose meshes block, as a mask. */
  layers = 1;
  private readonly figures = new Figures();
  private readonly watches = new WeakMap<Material, MaterialWatch>();

  /** @param use The picture only asks where its casters are, and when they change. */
  constructor(
    use: keyof typeof INCLUDES,
    readonly noteUnreadable: (mesh: Mesh, map: Texture) => void = () => {},
    includes = INCLUDES[use],
  ) {
    super(includes, 'posed', use === 'picture' ? meshBoxOf : meshBvhOf);
    this.castsRays = use !== 'picture';
  }

  setLayers(mask: number): void {
    const switched = this.layers ^ mask;
    this.layers = mask | 0;
    if (switched === 0) return;
    for (const [id, blocker] of this.placements.blockers.entries())
      if (blocker && blocker.layers & switched) this.placements.index.touch(id);
  }

  /** Whether over half of the view from one point to another is stopped. */
  override blocked(from: Vector3Like, to: Vector3Like, ignore?: Objects): boolean {
    this.rays.passage.standFor(Role.SIGHT, this.layers);
    return super.blocked(from, to, ignore);
  }

  /** The surface at which `blocked` becomes true. */
  raycast(from: Vector3Like, to: Vector3Like, ignore?: Objects): CastHit | null {
    this.rays.passage.standFor(Role.SIGHT, this.layers);
    return firstInSight(this.rays, this.placements, from, to, ignore);
  }

  /** The first of sight's blockers that a moving ball touches, see-through or not, but past figures. */
  sphereCast(from: Vector3Like, to: Vector3Like, radiusMetres: number, ignore?: Objects): CastHit | null {
    this.rays.passage.standFor(Role.SIGHT, this.layers, false);
    return sweepSphere(this.placements, (id) => this.rays.heeds(id, ignore), from, to, radiusMetres);
  }

  /** Whether anything between two points takes any light away. */
  dims(from: Vector3Like, to: Vector3Like): boolean {
    const { passage } = this.rays;
    passage.standFor(Role.READINGS, this.layers);
    return super.blocked(from, to) || Math.min(...passage.passed.subarray(0, 3)) < 1;
  }

  /** The nearest surface that stops all light there. */
  override firstHit(from: Vector3Like, to: Vector3Like, ignore?: Objects): SurfaceHit | null {
    this.rays.passage.standFor(Role.READINGS, this.layers);
    return super.firstHit(from, to, ignore);
  }

  /** As `firstHit`, but past figures and what they carry. */
  firstWall(from: Vector3Like, to: Vector3Like, ignore?: Objects): SurfaceHit | null {
    this.rays.passage.standFor(Role.READINGS, this.layers, false);
    return super.firstHit(from, to, ignore);
  }

  watchOf(material: Material): MaterialWatch {
    const watch = this.watches.get(material) ?? new MaterialWatch(material);
    this.watches.set(material, watch);
    return watch;
  }

  protected override commit(): void {
    this.figures.finish();
    super.commit();
    this.roles.forget();
    this.round++;
  }

  protected override follow(follower: MeshFollower): void {
    follower.update();
    if (this.castsRays) this.figures.visit(follower);
  }

  protected override blockerFor(mesh: Mesh): Blocker {
    return new Blocker(mesh, this);
  }

  protected override *workFor(mesh: Mesh): Work<void> {
    yield* super.workFor(mesh);
    if (!isRigid(mesh)) Rig.of(mesh.geometry);
    yield* this.blockerFor(mesh).prepare();
  }
}

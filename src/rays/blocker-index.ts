import type { Material, Mesh, Texture, Vector3Like } from 'three';
import { MaterialWatch } from '../scene/material-watch.js';
import { isRigidOccluder } from '../scene/occluder.js';
import { Role, RoleReader, rolesOf } from '../scene/roles.js';
import type { Objects } from '../scene/walk.js';
import type { Work } from '../scene/work.js';
import { Blocker, type BlockerContext } from './blocker.js';
import { meshBoxOf, meshBvhOf } from './mesh-bvh.js';
import { SceneIndex, type SurfaceHit } from './scene-index.js';

/** The meshes that block light, and how much each passes. Its listeners hear of a change of look as they do of a move. */
export class BlockerIndex extends SceneIndex implements BlockerContext {
  readonly roles = new RoleReader();
  readonly castsRays: boolean;
  round = 0;
  /** The layers whose meshes block, as a mask. */
  layers = 1;
  private readonly watches = new WeakMap<Material, MaterialWatch>();

  /** @param use The picture only asks where its casters are, and when they change. */
  constructor(
    use: 'meter' | 'picture',
    readonly noteUnreadable: (mesh: Mesh, map: Texture) => void = () => {},
  ) {
    super(
      use === 'meter' ? isRigidOccluder : (mesh) => isRigidOccluder(mesh) && (rolesOf(mesh) & Role.PICTURE) !== 0,
      use === 'meter' ? meshBvhOf : meshBoxOf,
    );
    this.castsRays = use === 'meter';
  }

  setLayers(mask: number): void {
    const switched = this.layers ^ mask;
    this.layers = mask | 0;
    if (switched === 0) return;
    for (const [id, blocker] of this.placements.blockers.entries())
      if (blocker && blocker.layers & switched) this.placements.index.touch(id);
  }

  override finish(): void {
    super.finish();
    this.roles.forget();
    this.round++;
  }

  /** Whether over half of the view from one point to another is stopped. */
  override blocked(from: Vector3Like, to: Vector3Like, ignore?: Objects): boolean {
    this.rays.passage.standFor(Role.SIGHT, this.layers);
    return super.blocked(from, to, ignore);
  }

  /** The nearest surface that stops all light there. */
  override firstHit(from: Vector3Like, to: Vector3Like, ignore?: Objects): SurfaceHit | null {
    this.rays.passage.standFor(Role.READINGS, this.layers);
    return super.firstHit(from, to, ignore);
  }

  watchOf(material: Material): MaterialWatch {
    const watch = this.watches.get(material) ?? new MaterialWatch(material);
    this.watches.set(material, watch);
    return watch;
  }

  protected override blockerFor(mesh: Mesh): Blocker {
    return new Blocker(mesh, this);
  }

  protected override *workFor(mesh: Mesh): Work<void> {
    yield* super.workFor(mesh);
    // A round of its own, so that no update takes this look at a material for a fresh one.
    this.round++;
    const work = this.blockerFor(mesh).prepare();
    const isDone = work.next().done;
    this.round++;
    if (!isDone) yield* work;
  }
}

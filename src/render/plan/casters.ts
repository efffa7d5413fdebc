import type { Box3, Mesh } from 'three';
import { meshBoxOf } from '../../rays/mesh-bvh.js';
import { type PlacedMesh, SceneIndex } from '../../rays/scene-index.js';
import { ObjectTracker } from '../../scene/object-tracker.js';
import { isRigidOccluder, occluderOf } from '../../scene/occluder.js';
import { PosedMesh } from '../../scene/posed-mesh.js';

/** Where the meshes that cast shadows are, and where they have changed. */
export class Casters {
  readonly index = new SceneIndex(isRigidOccluder, meshBoxOf);
  private changed: Box3[] = [];
  private deforming: PosedMesh[] = [];
  private met: PosedMesh[] = [];
  private readonly noteChange = (box: Box3): void => {
    if (!box.isEmpty()) this.changed.push(box.clone());
  };
  private readonly followers = new ObjectTracker<Mesh, PosedMesh>(
    (mesh) => new PosedMesh(mesh),
    ({ box }) => this.noteChange(box),
  );

  constructor() {
    this.index.subscribe(({ box }) => this.changed.push(box));
  }

  visit(mesh: Mesh): void {
    this.index.visit(mesh);
    if (occluderOf(mesh) !== 'deforming') return;
    const follower = this.followers.markSeen(mesh);
    follower.update(this.noteChange);
    this.met.push(follower);
  }

  finish(): void {
    this.index.finish();
    this.followers.finish();
    [this.deforming, this.met] = [this.met, []];
  }

  /** Where casters have come, gone or moved since the last call. */
  takeChanges(): Box3[] {
    const { changed } = this;
    this.changed = [];
    return changed;
  }

  /** An instanced mesh is there once for each of its instances in the box. */
  within(box: Box3): Pick<PlacedMesh, 'mesh' | 'box'>[] {
    return [...this.index.placementsNear(box), ...this.deforming.filter((caster) => caster.box.intersectsBox(box))];
  }

  bounds(): Box3 {
    return this.deforming.reduce((all, { box }) => all.union(box), this.index.bounds());
  }
}

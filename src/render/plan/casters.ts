import type { Box3, Mesh } from 'three';
import { meshBoxOf } from '../../rays/mesh-tree.js';
import { SceneIndex } from '../../rays/scene-index.js';
import { isRigid } from '../../scene/meshes.js';
import { PosedBox } from '../../scene/posed-box.js';
import { RollCall } from '../../scene/roll-call.js';

export interface PlacedCaster {
  readonly mesh: Mesh;
  readonly box: Box3;
}

/** Where the meshes that cast shadows are, and where they have changed. */
export class Casters {
  readonly index = new SceneIndex((mesh) => mesh.castShadow && isRigid(mesh), meshBoxOf);
  private changed: Box3[] = [];
  private deforming: PosedBox[] = [];
  private met: PosedBox[] = [];
  private readonly noteChange = (box: Box3): void => {
    if (!box.isEmpty()) this.changed.push(box.clone());
  };
  private readonly followers = new RollCall<Mesh, PosedBox>(
    (mesh) => new PosedBox(mesh),
    ({ box }) => this.noteChange(box),
  );

  constructor() {
    this.index.subscribe(({ box }) => this.changed.push(box));
  }

  /** For a mesh with `castShadow`. */
  visit(mesh: Mesh): void {
    if (isRigid(mesh)) {
      this.index.visit(mesh);
    } else if ([mesh.material].flat().some(({ visible }) => visible)) {
      const follower = this.followers.meet(mesh);
      follower.update(this.noteChange);
      this.met.push(follower);
    }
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
  within(box: Box3): PlacedCaster[] {
    return [...this.index.placementsNear(box), ...this.deforming.filter((caster) => caster.box.intersectsBox(box))];
  }

  bounds(): Box3 {
    return this.deforming.reduce((all, { box }) => all.union(box), this.index.bounds());
  }
}

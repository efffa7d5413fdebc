import type { Camera, Mesh, Object3D, Sprite, Vector3 } from 'three';
import { SceneIndex } from '../rays/scene-index.js';
import { hasTriangles, isRigid } from '../scene/meshes.js';
import { PosedMesh } from '../scene/posed-mesh.js';
import type { SurfacePoint } from '../scene/surface-point.js';

/** What a camera draws of a scene. Unlike the meter, it goes by layers, LODs and poses as the picture does. */
export class Pickables {
  sprites: Sprite[] = [];
  private posed: PosedMesh[] = [];
  private readonly rigid = new SceneIndex(() => true);
  private readonly poses = new WeakMap<Mesh, PosedMesh>();

  update(scene: Object3D, camera: Camera): void {
    scene.parent?.updateWorldMatrix(true, false);
    scene.updateMatrixWorld(true);
    [this.sprites, this.posed] = [[], []];
    scene.traverseVisible((object) => {
      if (!object.layers.test(camera.layers)) return;
      if (!hasTriangles(object)) {
        if ((object as Sprite).isSprite) this.sprites.push(object as Sprite);
      } else if (isRigid(object)) {
        this.rigid.visit(object);
      } else {
        const posed = this.poses.get(object) ?? new PosedMesh(object);
        this.poses.set(object, posed);
        this.posed.push(posed);
        posed.update();
      }
    });
    this.rigid.finish();
  }

  /** Every triangle between two points, in no order. */
  allHits(from: Vector3, to: Vector3): SurfacePoint[] {
    const rigid = this.rigid.allHits(from, to).map((hit) => this.rigid.surfaceAt(hit, from.clone().lerp(to, hit.t)));
    return [...rigid, ...this.posed.flatMap((mesh) => mesh.allHits(from, to))];
  }
}

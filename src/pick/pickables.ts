import type { Camera, Object3D, Sprite, Vector3 } from 'three';
import { SceneIndex } from '../rays/scene-index.js';
import type { SurfacePoint } from '../scene/surface-point.js';

/** What a camera draws of a scene. Unlike the meter, it goes by the camera's layers, and by LODs as the picture does. */
export class Pickables {
  sprites: Sprite[] = [];
  private readonly meshes = new SceneIndex(() => true, 'posed');

  update(scene: Object3D, camera: Camera): void {
    scene.parent?.updateWorldMatrix(true, false);
    scene.updateMatrixWorld(true);
    this.sprites = [];
    scene.traverseVisible((object) => {
      if (!object.layers.test(camera.layers) || 'isOverlay' in object) return;
      if ((object as Sprite).isSprite) this.sprites.push(object as Sprite);
      else this.meshes.visit(object);
    });
    this.meshes.finish();
  }

  /** Every triangle between two points, in no order. */
  allHits(from: Vector3, to: Vector3): SurfacePoint[] {
    return this.meshes.allHits(from, to).map((hit) => this.meshes.surfaceAt(hit, from.clone().lerp(to, hit.t)));
  }
}

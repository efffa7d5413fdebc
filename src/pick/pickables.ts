import { type Camera, type Mesh, type Object3D, Ray, type Sprite, Triangle, Vector3 } from 'three';
import { SceneIndex } from '../rays/scene-index.js';
import { DrawnSpans } from '../scene/drawn-spans.js';
import { hasTriangles, isRigid } from '../scene/meshes.js';
import { PosedBox } from '../scene/posed-box.js';
import { Crossing } from './crossing.js';

export interface MeshCrossing {
  readonly crossing: Crossing;
  /** -1 for a plain mesh. */
  readonly instanceId: number;
}

/** What a camera draws of a scene. Unlike the meter, it goes by layers, LODs and poses as the picture does. */
export class Pickables {
  sprites: Sprite[] = [];
  private posed: Mesh[] = [];
  private readonly rigid = new SceneIndex(() => true);
  private readonly posedBoxes = new WeakMap<Mesh, PosedBox>();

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
        this.posed.push(object);
      }
    });
    this.rigid.finish();
  }

  /** Every triangle between two points, in no order. */
  crossings(from: Vector3, to: Vector3): MeshCrossing[] {
    const found = this.rigid.allHits(from, to).map((hit) => ({
      crossing: Crossing.of(this.rigid, hit, from.clone().lerp(to, hit.t)),
      instanceId: this.rigid.placements.instanceIds[hit.placement],
    }));
    const ray = new Ray(from, to.clone().sub(from).normalize());
    return [...found, ...this.posed.flatMap((mesh) => this.posedCrossings(mesh, ray, from.distanceTo(to)))];
  }

  /** A posed mesh has no tree, so each of its triangles is tried, but only if the ray comes near. */
  private posedCrossings(mesh: Mesh, ray: Ray, lengthMetres: number): MeshCrossing[] {
    const posedBox = this.posedBoxes.get(mesh) ?? new PosedBox(mesh);
    this.posedBoxes.set(mesh, posedBox);
    posedBox.update(() => undefined);
    if (!ray.intersectsBox(posedBox.box)) return [];

    const { index, attributes } = mesh.geometry;
    const vertices = Array.from({ length: attributes.position.count }, (_, i) =>
      mesh.getVertexPosition(i, new Vector3()).applyMatrix4(mesh.matrixWorld),
    );
    const drawn = new DrawnSpans();
    drawn.refresh(mesh);
    const [found, point]: [MeshCrossing[], Vector3] = [[], new Vector3()];
    for (let span = 0; span < drawn.spans.length; span += 2) {
      for (let first = drawn.spans[span]; first + 3 <= drawn.spans[span + 1]; first += 3) {
        const [a, b, c] = [first, first + 1, first + 2].map((i) => vertices[index?.getX(i) ?? i]);
        if (!ray.intersectTriangle(a, b, c, false, point) || point.distanceTo(ray.origin) > lengthMetres) continue;
        found.push({
          crossing: new Crossing(mesh, first / 3, new Triangle(a, b, c), point.clone()),
          instanceId: -1,
        });
      }
    }
    return found;
  }
}

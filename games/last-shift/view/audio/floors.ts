import { Box3, type Material, type Mesh, type Object3D, Triangle, Vector3 } from 'three';
import type { Chamber } from '../../rules/chamber.js';
import { Layer } from '../../rules/physics.js';
import type { Footing } from './footsteps.js';

/** By the name of a material. The first that fits counts, and all other floor is concrete. */
const MATERIALS: readonly (readonly [RegExp, Footing])[] = [
  [/grat|mesh|\bnet/i, 'grating'],
  [/water|puddle|\bwet/i, 'water'],
  [/rock|\bore\b|gravel|sand/i, 'rock'],
  [/timber|wood/i, 'timber'],
  [/blanket|\brug|carpet|cloth/i, 'cloth'],
  [/steel|plate|rust|enamel|teal|dado/i, 'plate'],
];
/** A face is floor if its normal rises this much, and it has this area in square metres. */
const [MIN_NORMAL_Y, MIN_AREA] = [0.7, 0.005];
/** A boot bridges the gaps of a grating, and feels what is this near its sole. */
const BOOT_METRES = 0.08;
const DOWN = new Vector3(0, -1, 0);

/** What a chamber's floors are made of. The meter could tell, but its first cast builds a BVH, which would stall a frame. */
export class Floors {
  private readonly patches: { readonly box: Box3; readonly footing: Footing }[] = [];

  constructor(scene: Object3D) {
    scene.traverse((node) => {
      const name = ((node as Mesh).material as Material | undefined)?.name ?? '';
      const footing = MATERIALS.find(([pattern]) => pattern.test(name))?.[1];
      if (footing) this.add(node as Mesh, footing);
    });
    this.patches.sort((a, b) => b.box.max.y - a.box.max.y);
  }

  under({ player, physics }: Chamber): Footing {
    const { floor } = player;
    if (physics.raycast(floor.clone().setY(floor.y + BOOT_METRES), DOWN, 2 * BOOT_METRES, Layer.CRATE)) return 'plate';
    return this.patches.find(({ box }) => box.containsPoint(floor))?.footing ?? 'concrete';
  }

  private add({ geometry: { index, attributes }, matrixWorld }: Mesh, footing: Footing): void {
    const [face, normal] = [new Triangle(), new Vector3()];
    const corners = [face.a, face.b, face.c];
    for (let first = 0; first < (index ?? attributes.position).count; first += 3) {
      for (let k = 0; k < 3; k++)
        corners[k]
          .fromBufferAttribute(attributes.position, index?.getX(first + k) ?? first + k)
          .applyMatrix4(matrixWorld);
      if (face.getNormal(normal).y > MIN_NORMAL_Y && face.getArea() > MIN_AREA)
        this.patches.push({ box: new Box3().setFromPoints(corners).expandByScalar(BOOT_METRES), footing });
    }
  }
}

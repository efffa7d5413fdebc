import { BufferGeometry, DoubleSide, MathUtils, type Mesh, type Object3D, Ray, type SpotLight, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH, SAH } from 'three-mesh-bvh';

/** What a capable user writes today: a loop over point and spot lights, then `raycastFirst` on one merged SAH tree. */
export function baselineMeter(scene: Object3D): { lux(point: Vector3): number; isOnSurface(point: Vector3): boolean } {
  const geometries: BufferGeometry[] = [];
  const lamps: {
    position: Vector3;
    forward?: Vector3;
    cosOuter: number;
    cosInner: number;
    range: number;
    candela: number;
    decay: number;
    castShadow: boolean;
  }[] = [];
  scene.updateMatrixWorld();
  scene.traverse((object) => {
    const { geometry, castShadow } = object as Mesh;
    if (geometry && castShadow)
      geometries.push(
        new BufferGeometry()
          .setIndex(geometry.index)
          .setAttribute('position', geometry.attributes.position.clone())
          .applyMatrix4(object.matrixWorld),
      );
    const { target, angle = 0, penumbra = 0, distance: range, intensity, color, decay } = object as SpotLight;
    if (decay === undefined) return;
    const candela = intensity * (0.2126 * color.r + 0.7152 * color.g + 0.0722 * color.b);
    const position = object.getWorldPosition(new Vector3());
    const forward = target?.getWorldPosition(new Vector3()).sub(position).normalize();
    lamps.push({
      position,
      forward,
      cosOuter: Math.cos(angle),
      cosInner: Math.cos(angle * (1 - penumbra)),
      range: range || Infinity,
      candela,
      decay,
      castShadow,
    });
  });
  const tree = new MeshBVH(mergeGeometries(geometries), { strategy: SAH });
  const ray = new Ray();

  const lux = (point: Vector3): number => {
    let sum = 0;
    for (const { position, forward, cosOuter, cosInner, range, candela, decay, castShadow } of lamps) {
      const distanceSquared = position.distanceToSquared(point);
      if (distanceSquared >= range * range) continue;
      const distance = Math.sqrt(distanceSquared);
      ray.origin.copy(point);
      ray.direction.subVectors(position, point).divideScalar(distance);
      const cone = forward ? MathUtils.smoothstep(-ray.direction.dot(forward), cosOuter, cosInner) : 1;
      if (cone === 0 || (castShadow && tree.raycastFirst(ray, DoubleSide, 0, distance))) continue;
      sum +=
        (candela * cone * (1 - (distanceSquared / (range * range)) ** 2) ** 2) /
        Math.max(decay === 2 ? distanceSquared : distance ** decay, 0.01);
    }
    return sum;
  };
  return { lux, isOnSurface: (point) => (tree.closestPointToPoint(point)?.distance ?? Infinity) < 0.00102 };
}

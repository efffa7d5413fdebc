import {
  Bone,
  BufferAttribute,
  CylinderGeometry,
  Group,
  Matrix4,
  MeshStandardMaterial,
  Skeleton,
  SkinnedMesh,
} from 'three';

const cloth = new MeshStandardMaterial();

/** Gives each vertex to the two bones that it lies between, of a chain that rises evenly to `heightMetres`. */
export function skinned(geometry, boneCount, heightMetres = 1.8) {
  const { position } = geometry.attributes;
  const [indices, weights] = [new Uint16Array(position.count * 4), new Float32Array(position.count * 4)];
  for (let i = 0; i < position.count; i++) {
    const along = Math.min(Math.max((position.getY(i) / heightMetres) * boneCount - 0.5, 0), boneCount - 1);
    indices.set([Math.floor(along), Math.ceil(along)], 4 * i);
    weights.set([1 - (along % 1), along % 1], 4 * i);
  }
  geometry.setAttribute('skinIndex', new BufferAttribute(indices, 4));
  return geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4));
}

/** An upright tube on a chain of bones. */
export const tube = (bottom, top, { radius = 0.25, boneCount = 2, detail = 12 } = {}) =>
  skinned(
    new CylinderGeometry(radius, radius, top - bottom, detail, detail).translate(0, (bottom + top) / 2, 0),
    boneCount,
  );

/** A body 1.8 m tall with its feet at `position`, of one mesh for each geometry. As after a clone, each has its own `Skeleton`. */
export function figureOf(position, geometries = [tube(0, 1.8)], boneCount = 2) {
  const bones = Array.from({ length: boneCount }, (_, i) => new Bone().translateY(i > 0 ? 1.8 / boneCount : 0));
  const meshes = geometries.map((geometry) => Object.assign(new SkinnedMesh(geometry, cloth), { castShadow: true }));
  const root = new Group().add(bones[0], ...meshes);
  for (let i = 1; i < boneCount; i++) bones[i - 1].add(bones[i]);
  root.updateMatrixWorld();
  for (const mesh of meshes) mesh.bind(new Skeleton(bones));
  root.position.copy(position);
  return { root, bones, meshes };
}

/** Gives a mesh one morph target, which is its geometry moved by a matrix. */
export function morphing(mesh, weight, matrix = new Matrix4().makeScale(1.1, 1, 1.1)) {
  mesh.geometry.morphAttributes.position = [mesh.geometry.attributes.position.clone().applyMatrix4(matrix)];
  return Object.assign(mesh, { morphTargetInfluences: [weight] });
}

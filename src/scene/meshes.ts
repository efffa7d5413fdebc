import type {
  BatchedMesh,
  Box3,
  DataTexture,
  InstancedMesh,
  Material,
  Matrix4,
  Mesh,
  Object3D,
  SkinnedMesh,
} from 'three';

/** three has no public way to list a batch's instances that does not throw on the deleted ones, or to see its colours change. */
export type Batch = BatchedMesh & {
  _instanceInfo: { active: boolean; visible: boolean; geometryIndex: number }[];
  _colorsTexture: DataTexture | null;
  _matricesTexture: DataTexture;
};

export function hasTriangles(object: Object3D): object is Mesh {
  return (object as Mesh).isMesh === true && (object as Mesh).geometry.attributes.position !== undefined;
}

/** Whether the mesh's triangles are where its geometry says: it is not skinned, and does not morph. */
export function isRigid(mesh: Mesh): boolean {
  return (mesh as SkinnedMesh).isSkinnedMesh !== true && mesh.geometry.morphAttributes.position === undefined;
}

export function firstMaterial({ material }: Mesh): Material | undefined {
  return Array.isArray(material) ? material[0] : material;
}

/** The box around its geometry's own box, without its children or instances. */
export function worldBoxOf(mesh: Mesh): Box3 {
  if (!mesh.geometry.boundingBox) mesh.geometry.computeBoundingBox();
  mesh.updateWorldMatrix(true, false);
  return (mesh.geometry.boundingBox as Box3).clone().applyMatrix4(mesh.matrixWorld);
}

/** Its matrix in the world or, if it has instances, the first one's. */
export function typicalToWorld(mesh: Mesh, target: Matrix4): Matrix4 {
  const { isInstancedMesh, count } = mesh as InstancedMesh;
  const { _instanceInfo: infos } = mesh as Batch;
  const total = isInstancedMesh ? count : (infos?.length ?? 0);
  for (let i = 0; i < total; i++) {
    if (infos?.[i].active === false) continue;
    (mesh as InstancedMesh).getMatrixAt(i, target);
    // Scaling to nothing is the usual way to hide an instance.
    if (target.getMaxScaleOnAxis() > 0) return target.premultiply(mesh.matrixWorld);
  }
  return target.copy(mesh.matrixWorld);
}

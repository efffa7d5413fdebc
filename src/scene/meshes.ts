import type { Box3, Material, Mesh, Object3D, SkinnedMesh } from 'three';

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

import { BackSide, type InstancedMesh, type Mesh, NormalBlending, type SkinnedMesh } from 'three';
import { firstMaterial } from './meshes.js';
import { isUnlit } from './sky.js';

/** Glass, gratings and a mesh with unused shape keys are solid. Figures and effects, such as sparks and markers, are not. */
export function isSolid(mesh: Mesh): boolean {
  if ((mesh as SkinnedMesh).isSkinnedMesh || (mesh as InstancedMesh).morphTexture) return false;
  if (mesh.morphTargetInfluences?.some(Boolean)) return false;
  const material = firstMaterial(mesh);
  if (mesh.castShadow || material === undefined) return mesh.castShadow;
  if (isUnlit(mesh) && (material.transparent || material.side === BackSide)) return false;
  // Blended glass writes no depth either, but an opaque mesh that writes none is a backdrop.
  return material.transparent ? material.blending === NormalBlending : material.depthWrite;
}

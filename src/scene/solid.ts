import { BackSide, type InstancedMesh, type Mesh, NormalBlending, type SkinnedMesh } from 'three';
import { firstMaterial } from './meshes.js';
import { isUnlit } from './sky.js';
import { tagsOf } from './tags.js';

/** Glass, gratings and a mesh with unused shape keys are solid. Figures and effects, such as sparks and markers, are not. */
export function isSolid(mesh: Mesh): boolean {
  if ((mesh as SkinnedMesh).isSkinnedMesh || (mesh as InstancedMesh).morphTexture) return false;
  if (mesh.morphTargetInfluences?.some(Boolean)) return false;
  const material = firstMaterial(mesh);
  if (material === undefined) return mesh.castShadow;
  // A level's beams of light and markers cast shadows unless told not to, so that says nothing of them.
  const isGlow = material.transparent && !material.depthWrite && isUnlit(mesh);
  if (mesh.castShadow) return !isGlow || Boolean(tagsOf(mesh).castShadow ?? tagsOf(material).castShadow);
  if (isUnlit(mesh) && (material.transparent || material.side === BackSide)) return false;
  // Blended glass writes no depth either, but an opaque mesh that writes none is a backdrop.
  return material.transparent ? material.blending === NormalBlending : material.depthWrite;
}

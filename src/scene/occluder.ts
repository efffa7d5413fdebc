// Whether and how a mesh blocks. The meter, the shadows, the fog's depth, the picker and the loader all ask here.
import {
  type InstancedBufferGeometry,
  type Material,
  type Mesh,
  type MeshPhysicalMaterial,
  Object3D,
  type ShaderMaterial,
} from 'three';
import { isNodeMaterial, nodesOf } from './look.js';
import { firstMaterial } from './meshes.js';
import { isOpenSky } from './sky.js';
import { countsWhileHidden } from './walk.js';

/** Whether it blocks light, in its present pose. Its materials say how much, and its tags for what. */
export function isOccluder(mesh: Mesh): boolean {
  return mesh.castShadow && !isOpenSky(mesh) && !isWires(mesh);
}

/** A wireframe's lines have no width in the world. An unseen stand-in may be one only so that it can be inspected. */
export function isWires(mesh: Mesh): boolean {
  return (mesh.material as MeshPhysicalMaterial).wireframe === true && !countsWhileHidden(mesh);
}

/** Whether its shadow's own shader places its instances, so that only the GPU knows where they are. */
export function isPlacedByShader(mesh: Mesh): boolean {
  const { isInstancedBufferGeometry } = mesh.geometry as InstancedBufferGeometry;
  if (!(isInstancedBufferGeometry === true || mesh.count > 1) || 'isInstancedMesh' in mesh) return false;
  return depthMaterialOf(mesh) !== undefined || isMovedByNodes(firstMaterial(mesh));
}

/** Whether the triangles with this material are part of an occluder. They block from both sides, as much as blocking.ts says. */
export function materialOccludes(mesh: Mesh, material: Material | undefined): boolean {
  return material !== undefined && (material.visible || countsWhileHidden(mesh));
}

/** The user's own material for a mesh's shadow, which may move its vertices. It serves every kind of light. */
export function depthMaterialOf(mesh: Mesh): Material | undefined {
  return mesh.customDepthMaterial ?? mesh.customDistanceMaterial;
}

/** Whether nodes move its shadow's vertices, or mask it. */
export function isShapedByNodes(material: Material): boolean {
  return isMovedByNodes(material) || isMaskedByNodes(material);
}

export function isMovedByNodes(material: Material | undefined): boolean {
  if (material === undefined || !isNodeMaterial(material)) return false;
  return Boolean(nodesOf(material).castShadowPositionNode ?? nodesOf(material).positionNode);
}

export function isMaskedByNodes(material: Material): boolean {
  return isNodeMaterial(material) && Boolean(nodesOf(material).maskShadowNode ?? nodesOf(material).maskNode);
}

/** How a material shows what is behind it. Of several ways, the first that is tried here counts. */
function transparencyOf(material: Material): 'transmissive' | 'blended' | 'cutout' | 'dithered' | 'opaque' {
  if ((material as MeshPhysicalMaterial).transmission > 0) return 'transmissive';
  if (material.transparent) return 'blended';
  if (material.alphaTest > 0) return 'cutout';
  return material.alphaHash || material.alphaToCoverage ? 'dithered' : 'opaque';
}

/** For the fog's depth. Leaving a doubtful material out is safe: the fog is marched past it, and it finds its own depth on the way. */
export function hidesAll(material: Material): boolean {
  return looksSolid(material) && !(material as ShaderMaterial).isShaderMaterial;
}

/**
 * As `hidesAll`, for a custom shader, which alone knows where it draws. A mesh's own hook may set its uniforms, and is not
 * run for the fog's depth. That of a mirror only draws its picture.
 */
export function hidesInItsOwnWay(mesh: Mesh, material: Material): boolean {
  const isHooked =
    mesh.onBeforeRender !== Object3D.prototype.onBeforeRender && !('isWater' in mesh || 'isReflector' in mesh);
  return (
    (material as ShaderMaterial).isShaderMaterial === true && !isHooked && material.depthTest && looksSolid(material)
  );
}

function looksSolid(material: Material): boolean {
  const { visible, depthWrite, colorWrite, clippingPlanes, wireframe, displacementMap } =
    material as MeshPhysicalMaterial;
  const { vertexNode, fragmentNode, depthNode, alphaTestNode, backdropNode, transmissionNode } = nodesOf(material);
  const isUpToNodes = vertexNode ?? fragmentNode ?? depthNode ?? alphaTestNode ?? backdropNode ?? transmissionNode;
  const isReshaped = wireframe || clippingPlanes?.length || displacementMap || isUpToNodes || isShapedByNodes(material);
  return visible && depthWrite && colorWrite && !isReshaped && transparencyOf(material) === 'opaque';
}

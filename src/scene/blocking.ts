// How much light a caster's material lets through. The meter and the picture's shadows both ask here.
import type { Material, Mesh, MeshPhysicalMaterial, Texture } from 'three';
import { minAlphaOf } from './min-alpha.js';
import { materialOccludes, nodesOf } from './occluder.js';
import { texelsOf } from './texels.js';

/** A cut-out is solid or open at each place. What is tinted is blended or transmissive, and passes a share. */
export type Blocking = 'none' | 'opaque' | 'cutout' | 'tinted';

/** A blended surface fainter than this is not there to the eye. */
export const MIN_VISIBLE_ALPHA = 0.02;

/** A blended colour darker than this tints light less and less, as its hue is hardly seen. */
export const MIN_TINT_LUMINANCE = 0.1;

/** Whether its settings let light through anywhere. Asking reads no texture. */
export function mayPassLight(material: Material): boolean {
  const { transmission = 0, transparent, alphaTest, alphaHash, alphaToCoverage } = material as MeshPhysicalMaterial;
  return transmission > 0 || transparent || alphaTest > 0 || alphaHash || alphaToCoverage;
}

/**
 * A material is opaque on a mesh whose own triangles touch none of its holes. So is one whose maps cannot be read yet,
 * so that nothing is safe by accident.
 */
export function blockingOf(mesh: Mesh, material: Material | undefined): Blocking {
  if (material === undefined || !materialOccludes(mesh, material)) return 'none';
  if (!mayPassLight(material)) return 'opaque';
  const { map, alphaMap, transmissionMap, transmission = 0 } = material as MeshPhysicalMaterial;
  if (isMissing(map) || isMissing(alphaMap) || isMissing(transmissionMap)) return 'opaque';
  if (transmission > 0) return 'tinted';
  if (minAlphaOf(mesh, material) >= solidAlphaOf(material)) return 'opaque';
  return material.transparent ? 'tinted' : 'cutout';
}

/** Whether nodes give the alpha or the cutoff that its holes are cut by. */
export function isCutByNodes(material: Material): boolean {
  const { colorNode, opacityNode, alphaTestNode } = nodesOf(material);
  const isCut = material.alphaTest > 0 || material.alphaHash || material.alphaToCoverage;
  return Boolean(alphaTestNode ?? (isCut && (colorNode ?? opacityNode)));
}

/** As `blockingOf`, for the picture, which can follow a material's nodes too. */
export function drawnBlockingOf(mesh: Mesh, material: Material | undefined): Blocking {
  const blocking = blockingOf(mesh, material);
  if (blocking === 'none' || material === undefined) return blocking;
  if (nodesOf(material).castShadowNode) return 'tinted';
  return blocking === 'opaque' && isCutByNodes(material) ? 'cutout' : blocking;
}

/** The alpha from which it passes no light. */
export function solidAlphaOf(material: Material): number {
  return Math.max(cutoffOf(material), isGraded(material) ? 1 : 0);
}

/** Where its alpha is under this, a material is open. */
export function cutoffOf(material: Material): number {
  return material.alphaTest || (material.alphaToCoverage && !isGraded(material) ? 0.5 : 0);
}

/** Whether, at or above its cutoff, it covers only the share that its alpha says. If not, it is solid there. */
export function isGraded({ transparent, alphaHash }: Material): boolean {
  return transparent || alphaHash;
}

/** The picker passes through wherever the alpha is under this. At 0, alpha plays no part. */
export function pickCutoffOf(material: Material): number {
  return Math.max(cutoffOf(material), isGraded(material) ? MIN_VISIBLE_ALPHA : 0);
}

function isMissing(texture: Texture | null | undefined): boolean {
  const texels = texture && texelsOf(texture);
  return typeof texels === 'string' && texels !== 'gpu';
}

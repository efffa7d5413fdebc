// How much light a caster's material lets through. The meter and the picture's shadows both ask here.
import type { Material, Mesh, Texture } from 'three';
import { castLookOf, isNodeMaterial, lookOf, nodesOf, usesAlpha } from './look.js';
import { minAlphaOf } from './min-alpha.js';
import { isShapedByNodes, materialOccludes } from './occluder.js';
import { texelsOf } from './texels.js';

/** A cut-out is solid or open at each place. What is tinted is blended or transmissive, and passes a share. */
export type Blocking = 'none' | 'opaque' | 'cutout' | 'tinted';

/** A blended surface fainter than this is not there to the eye. */
export const MIN_VISIBLE_ALPHA = 0.02;

/** A blended colour darker than this tints light less and less, as its hue is hardly seen. */
export const MIN_TINT_LUMINANCE = 0.1;

/** Whether its settings let light through anywhere. Asking reads no texture. */
export function mayPassLight(material: Material): boolean {
  const { transmission = 0, transparent, alphaTest, alphaHash, alphaToCoverage } = castLookOf(material);
  return transmission > 0 || transparent || alphaTest > 0 || alphaHash || alphaToCoverage;
}

/**
 * A material is opaque on a mesh whose own triangles touch none of its holes. So is one whose maps cannot be read yet,
 * so that nothing is safe by accident.
 */
export function blockingOf(mesh: Mesh, material: Material | undefined): Blocking {
  if (material === undefined || !materialOccludes(mesh, material)) return 'none';
  if (!mayPassLight(material)) return 'opaque';
  const look = castLookOf(material);
  const { map, alphaMap, transmissionMap, transmission = 0 } = look;
  if (isMissing(map) || isMissing(alphaMap) || isMissing(transmissionMap)) return 'opaque';
  if (transmission > 0) return 'tinted';
  if (minAlphaOf(mesh, material) >= solidAlphaOf(look)) return 'opaque';
  return material.transparent ? 'tinted' : 'cutout';
}

/** The name of a node that decides what it passes, and that only the GPU can work out. */
export function unknownNodeOf(material: Material): string | undefined {
  if (!isNodeMaterial(material) || !(usesAlpha(material) || nodesOf(material).castShadowNode)) return undefined;
  return castLookOf(material).unknownNode;
}

/** Whether its shadow takes running its nodes, and so may differ in every frame. */
export function hasShadowNodes(material: Material | undefined): boolean {
  return material !== undefined && (isShapedByNodes(material) || unknownNodeOf(material) !== undefined);
}

/** As `blockingOf`, for the picture, which can follow all of a material's nodes. */
export function drawnBlockingOf(mesh: Mesh, material: Material | undefined): Blocking {
  const blocking = blockingOf(mesh, material);
  if (blocking !== 'opaque' || unknownNodeOf(material as Material) === undefined) return blocking;
  const { transparent, transmission = 0 } = castLookOf(material as Material);
  return transparent || transmission > 0 ? 'tinted' : 'cutout';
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
  return Math.max(cutoffOf(lookOf(material)), isGraded(material) ? MIN_VISIBLE_ALPHA : 0);
}

function isMissing(texture: Texture | null | undefined): boolean {
  const texels = texture && texelsOf(texture);
  return typeof texels === 'string' && texels !== 'gpu';
}

// How much light a caster's material lets through. The meter and the picture's shadows both ask here.
import type { BufferGeometry, Material, Mesh, MeshPhysicalMaterial, Texture } from 'three';
import { materialOccludes } from './occluder.js';
import { type Texels, texelsOf } from './texels.js';

/** A cut-out is solid or open at each place. What is tinted is blended or transmissive, and passes a share. */
export type Blocking = 'none' | 'opaque' | 'cutout' | 'tinted';

/** A blended colour darker than this tints light less and less, as its hue is hardly seen. */
export const MIN_TINT_LUMINANCE = 0.1;

/** A material whose maps cannot be read yet is opaque, so that nothing is safe by accident. */
export function blockingOf(mesh: Mesh, material: Material | undefined): Blocking {
  if (material === undefined || !materialOccludes(mesh, material)) return 'none';
  const { transmission = 0, transparent, alphaTest, alphaHash, alphaToCoverage } = material as MeshPhysicalMaterial;
  if (!(transmission > 0 || transparent || alphaTest > 0 || alphaHash || alphaToCoverage)) return 'opaque';
  const { map, alphaMap, transmissionMap, opacity, vertexColors } = material as MeshPhysicalMaterial;
  if (isMissing(map) || isMissing(alphaMap) || isMissing(transmissionMap)) return 'opaque';
  if (transmission > 0) return 'tinted';
  const hasVertexAlpha = vertexColors && mesh.geometry.attributes.color?.itemSize === 4;
  const minAlpha = hasVertexAlpha ? 0 : opacity * minimumOf(map, 3) * minimumOf(alphaMap, 1);
  if (minAlpha >= (isGraded(material) ? 1 : 0) && minAlpha >= cutoffOf(material)) return 'opaque';
  return transparent ? 'tinted' : 'cutout';
}

/** Where its alpha is under this, a material is open. */
export function cutoffOf(material: Material): number {
  return material.alphaTest || (material.alphaToCoverage && !isGraded(material) ? 0.5 : 0);
}

/** Whether, at or above its cutoff, it covers only the share that its alpha says. If not, it is solid there. */
export function isGraded({ transparent, alphaHash }: Material): boolean {
  return transparent || alphaHash;
}

/**
 * A slab is a closed, thin mesh, such as a pane or a fence made from a box. Light that crosses it meets two faces, and
 * is dimmed only once: by the face where it leaves.
 */
export function isSlab(mesh: Mesh): boolean {
  return isSlabGeometry(mesh.geometry);
}

function isSlabGeometry(_: BufferGeometry): boolean {
  return false;
}

function isMissing(texture: Texture | null | undefined): boolean {
  const texels = texture && texelsOf(texture);
  return typeof texels === 'string' && texels !== 'gpu';
}

const minima = new WeakMap<Texels, number[]>();

/** From 0 to 1. It is 1 with no texture, and 0 for one that only the GPU can read. */
function minimumOf(texture: Texture | null | undefined, channel: number): number {
  if (!texture) return 1;
  const texels = texelsOf(texture);
  if (typeof texels === 'string') return 0;
  const known = minima.get(texels) ?? [];
  minima.set(texels, known);
  if (known[channel] === undefined) {
    const { data } = texels;
    let least = Infinity;
    for (let at = channel; at < data.length && least > 0; at += 4) least = Math.min(least, data[at]);
    known[channel] = data instanceof Float32Array ? least : least / 255;
  }
  return known[channel];
}

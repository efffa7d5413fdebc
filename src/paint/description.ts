// What painted ground is, apart from how any renderer draws it.
import type { Matrix3, MeshStandardMaterial, Vector4 } from 'three';

/** The layers of painted ground, and how they blend. */
export interface PaintDescription {
  /** One to four materials, the base first. Red, green and blue paint the others over it. */
  layers: readonly MeshStandardMaterial[];
  /** Reads each channel as 1 minus its value, for a mesh whose unpainted colour is white. Default false. */
  invert: boolean;
  /** From 0, the default, a plain blend, to 1, where the higher layer wins along a crisp and uneven edge. */
  heightBlend: number;
  /** For each layer, a multiplier on its maps' `repeat`. Default 1. */
  tiling: readonly number[];
}

export function isPainted(material: unknown): material is MeshStandardMaterial & PaintDescription {
  return (material as { isPaintedMaterial?: boolean } | undefined)?.isPaintedMaterial === true;
}

/** Paint that has no layer shows the base. */
export function fourLayersOf({ layers }: PaintDescription): MeshStandardMaterial[] {
  return [0, 1, 2, 3].map((i) => layers[i] ?? layers[0]);
}

/** From the mesh's texture coordinates to those of one of the four layers. */
export function layerTransformOf({ layers, tiling }: PaintDescription, index: number, out: Matrix3): void {
  const shown = index < layers.length ? index : 0;
  const { map, normalMap, roughnessMap, metalnessMap } = layers[index] ?? layers[0];
  const tiled = map ?? normalMap ?? roughnessMap ?? metalnessMap;
  if (tiled?.matrixAutoUpdate) tiled.updateMatrix();
  out.makeScale(tiling[shown] ?? 1, tiling[shown] ?? 1);
  if (tiled) out.premultiply(tiled.matrix);
}

/** What multiplies a layer's maps: the normal's scale along u and v, roughness and metalness. */
export function layerFactorsOf(
  { normalMap, normalScale, roughness, metalness }: MeshStandardMaterial,
  out: Vector4,
): void {
  out.set(normalMap ? normalScale.x : 0, normalMap ? normalScale.y : 0, roughness, metalness);
}

import type { Material } from 'three';

/** What WebGL2 and WebGPU promise, and all that Direct3D 11 and Metal give. */
export const COMMON_TEXTURE_UNITS = 16;

/** Maps that a material can be drawn without, the least missed first. */
export const DETAIL_MAPS = [
  'sheenRoughnessMap',
  'iridescenceThicknessMap',
  'diffuseRoughnessMap',
  'clearcoatRoughnessMap',
  'anisotropyMap',
  'specularColorMap',
  'specularIntensityMap',
  'sheenColorMap',
  'iridescenceMap',
  'clearcoatNormalMap',
  'thicknessMap',
  'clearcoatMap',
  'specularMap',
  'aoMap',
];

/**
 * What to tell the user of a material that is too large for common GPUs, though this one may have room.
 * @param spare Its detail maps.
 */
export function excessOf(material: Material, units: number, spare: readonly string[]): string {
  const excess = units - COMMON_TEXTURE_UNITS;
  const outcome =
    excess > spare.length ? 'cannot be drawn' : `is drawn without its ${spare.slice(0, excess).join(', ')}`;
  return (
    `${material.type} ${JSON.stringify(material.name)} needs ${units} texture units with Lighting's, and most GPUs have ` +
    `${COMMON_TEXTURE_UNITS}. On those it ${outcome}. Remove ${excess} of its maps.`
  );
}

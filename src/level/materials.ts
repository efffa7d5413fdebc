// Materials between glTF and three.js. three's loader reads them, and this writes each property back to where that
// read it from. Paint is Gloam's own, and both its directions are in paint.ts.

import { type Color, DoubleSide, type Material, MathUtils, type MeshPhysicalMaterial, type Texture } from 'three';
import { isPainted } from '../paint/description.js';
import { tagsOf } from '../scene/tags.js';
import { describeAlpha } from './alpha.js';
import type { ExtensionName } from './gltf-extensions.js';
import { describeExtras, type Json, type Named, unless } from './json.js';
import { describePaint } from './paint.js';
import { uvTransformOf } from './uv-transform.js';

/** How a description names the things that it uses. */
export interface Naming {
  texture(texture: Texture, isColor: boolean): unknown;
  /** glTF has one texture for both. */
  surface(roughness: Texture | null, metalness: Texture | null): unknown;
  layer(layer: Material): string;
}

type Property = [
  inFile: string,
  inThree: keyof MeshPhysicalMaterial | ((material: MeshPhysicalMaterial) => unknown),
  usual?: unknown,
];

/** Each extension is written only if its first property is in use. */
const PHYSICAL: { readonly [Name in ExtensionName]?: Property[] } = {
  KHR_materials_transmission: [
    ['transmissionFactor', 'transmission', 0],
    ['transmissionTexture', 'transmissionMap'],
  ],
  KHR_materials_volume: [
    ['thicknessFactor', 'thickness', 0],
    ['thicknessTexture', 'thicknessMap'],
    ['attenuationDistance', 'attenuationDistance', Infinity],
    ['attenuationColor', 'attenuationColor', [1, 1, 1]],
  ],
  KHR_materials_ior: [['ior', 'ior', 1.5]],
  KHR_materials_dispersion: [['dispersion', 'dispersion', 0]],
  KHR_materials_specular: [
    ['specularFactor', 'specularIntensity'],
    ['specularTexture', 'specularIntensityMap'],
    ['specularColorFactor', 'specularColor', [1, 1, 1]],
    ['specularColorTexture', 'specularColorMap'],
  ],
  KHR_materials_clearcoat: [
    ['clearcoatFactor', 'clearcoat', 0],
    ['clearcoatTexture', 'clearcoatMap'],
    ['clearcoatRoughnessFactor', 'clearcoatRoughness', 0],
    ['clearcoatRoughnessTexture', 'clearcoatRoughnessMap'],
    ['clearcoatNormalTexture', 'clearcoatNormalMap'],
  ],
  KHR_materials_sheen: [
    ['sheenColorFactor', ({ sheen, sheenColor }) => sheenColor.clone().multiplyScalar(sheen), [0, 0, 0]],
    ['sheenColorTexture', 'sheenColorMap'],
    ['sheenRoughnessFactor', 'sheenRoughness'],
    ['sheenRoughnessTexture', 'sheenRoughnessMap'],
  ],
  KHR_materials_iridescence: [
    ['iridescenceFactor', 'iridescence', 0],
    ['iridescenceTexture', 'iridescenceMap'],
    ['iridescenceIor', 'iridescenceIOR', 1.3],
    // Before 0.187, three kept these two as a range.
    [
      'iridescenceThicknessMinimum',
      (film) => film.iridescenceThicknessMinimum ?? film.iridescenceThicknessRange[0],
      100,
    ],
    [
      'iridescenceThicknessMaximum',
      (film) => film.iridescenceThicknessMaximum ?? film.iridescenceThicknessRange[1],
      400,
    ],
    ['iridescenceThicknessTexture', 'iridescenceThicknessMap'],
  ],
  KHR_materials_diffuse_roughness: [
    ['diffuseRoughnessFactor', 'diffuseRoughness', 0],
    ['diffuseRoughnessTexture', 'diffuseRoughnessMap'],
  ],
  KHR_materials_anisotropy: [
    ['anisotropyStrength', 'anisotropy', 0],
    ['anisotropyRotation', 'anisotropyRotation', 0],
    ['anisotropyTexture', 'anisotropyMap'],
  ],
};

/** What a material would be in glTF. It is taken at load and again at save, and only the difference is written. */
export function describeMaterial(source: Material, naming: Naming): Named {
  const material = source as Partial<MeshPhysicalMaterial> & Material;
  const info = (texture?: Texture | null, isColor = false, more?: Json): Json | undefined =>
    texture ? { index: naming.texture(texture, isColor), ...describeTiling(texture), ...more } : undefined;
  // Other viewers show painted ground in its base's colour.
  const { color, roughness = 1, metalness = 0 } = isPainted(source) ? source.layers[0] : material;
  const [roughnessMap, metalnessMap] = [material.roughnessMap ?? null, material.metalnessMap ?? null];
  const surfaceMap = roughnessMap ?? metalnessMap;
  const glow = [...(material.emissive ?? [0, 0, 0])].map((part) => part * (material.emissiveIntensity ?? 1));
  const glowStrength = Math.max(1, ...glow);
  const extensions: Json = {
    KHR_materials_unlit: material.emissive ? undefined : {},
    KHR_materials_emissive_strength: glowStrength > 1 ? { emissiveStrength: glowStrength } : undefined,
  };
  for (const [name, properties] of material.isMeshPhysicalMaterial ? Object.entries(PHYSICAL) : []) {
    const entries = properties.map(([inFile, inThree, usual]) => {
      const value = typeof inThree === 'string' ? material[inThree] : inThree(material as MeshPhysicalMaterial);
      const scale = inThree === 'clearcoatNormalMap' ? unless(1, material.clearcoatNormalScale?.x) : undefined;
      if (inFile.endsWith('Texture'))
        return [inFile, info(value as Texture | null, inFile.includes('Color'), { scale })];
      return [inFile, unless(usual, (value as Color | undefined)?.isColor ? [...(value as Color)] : value)];
    });
    if (entries[0][1] !== undefined) extensions[name] = Object.fromEntries(entries);
  }
  const paint = isPainted(source) ? describePaint(source, naming.layer) : undefined;
  const { alphaMode, alphaCutoff, ...alphaSettings } = describeAlpha(material);
  return {
    name: material.name || undefined,
    pbrMetallicRoughness: {
      baseColorFactor: unless(
        [1, 1, 1, 1],
        [...(color ?? [1, 1, 1]), material.opacity].map((part) => Math.min(part, 1)),
      ),
      baseColorTexture: info(material.map, true),
      metallicFactor: unless(1, MathUtils.clamp(metalness, 0, 1)),
      roughnessFactor: unless(1, MathUtils.clamp(roughness, 0, 1)),
      metallicRoughnessTexture: surfaceMap
        ? { index: naming.surface(roughnessMap, metalnessMap), ...describeTiling(surfaceMap) }
        : undefined,
    },
    normalTexture: info(material.normalMap, false, { scale: unless(1, material.normalScale?.x) }),
    occlusionTexture: info(material.aoMap, false, { strength: unless(1, material.aoMapIntensity) }),
    emissiveTexture: info(material.emissiveMap, true),
    emissiveFactor: unless(
      [0, 0, 0],
      glow.map((part) => part / glowStrength),
    ),
    alphaMode,
    alphaCutoff,
    doubleSided: material.side === DoubleSide || undefined,
    extensions: unless({}, extensions),
    extras: describeExtras(material.userData, { ...tagsOf(material), ...alphaSettings, paint }),
  };
}

function describeTiling(texture: Texture): Json {
  const { offset, scale, rotation } = uvTransformOf(texture) ?? {};
  const transform = { offset: unless([0, 0], offset), scale: unless([1, 1], scale), rotation: unless(0, rotation) };
  return {
    texCoord: unless(0, texture.channel),
    extensions: unless({}, transform) && { KHR_texture_transform: transform },
  };
}

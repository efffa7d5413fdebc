// KHR_materials_pbrSpecularGlossiness, which three's loader no longer reads, and which many downloaded models still have.
import { DataTexture, type MeshPhysicalMaterial, NoColorSpace } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { pixelsOf } from '../scene/pixels.js';
import type { Item } from './gltf-references.js';
import type { Gltf } from './gltf-schema.js';
import { isSame, type Json, patch, setExtension } from './json.js';

const NAME = 'KHR_materials_pbrSpecularGlossiness';
/** At such an index of refraction, a dielectric's reflectance is its specular colour itself. */
const MIRROR_IOR = 1000;
/** Stands for a glossiness map that has no pixels to read. */
const MEAN_MAPPED_GLOSSINESS = 0.5;

export function isSpecularGlossiness(material: Item<'materials'> | undefined): boolean {
  return material?.extensions?.[NAME] !== undefined;
}

/** The same look, in terms that three reads. Any other material is returned as it is. */
export function asMetallicRoughness(material: Gltf['materials'][number]): Gltf['materials'][number] {
  const { [NAME]: given, ...others } = material.extensions ?? {};
  if (!given) return material;
  const { diffuseFactor, diffuseTexture, specularFactor, specularGlossinessTexture, glossinessFactor = 1 } = given;
  return {
    ...material,
    pbrMetallicRoughness: {
      baseColorFactor: diffuseFactor,
      baseColorTexture: diffuseTexture,
      metallicFactor: 0,
      roughnessFactor: 1 - glossinessFactor * (specularGlossinessTexture ? MEAN_MAPPED_GLOSSINESS : 1),
    },
    extensions: {
      ...others,
      KHR_materials_ior: { ior: MIRROR_IOR },
      KHR_materials_specular: { specularColorFactor: specularFactor, specularColorTexture: specularGlossinessTexture },
    },
  };
}

/** three reads roughness from a map's green, and glossiness is in the specular map's alpha. So a map is made of that. */
export function readGlossinessMaps(gltf: Gltf, parser: GLTFParser): void {
  const loadMaterial = parser.loadMaterial.bind(parser);
  parser.loadMaterial = async (index) => {
    const material = (await loadMaterial(index)) as MeshPhysicalMaterial;
    const given = gltf.materials[index].extensions?.[NAME];
    const map = material.specularColorMap;
    const pixels = given && map && pixelsOf(map);
    if (!pixels) return material;
    const { glossinessFactor = 1 } = given;
    const data = Uint8Array.from(pixels.bytes, (_, at) =>
      at % 4 === 1 ? Math.round(255 - glossinessFactor * pixels.bytes[at + 2]) : 255,
    );
    const { source } = new DataTexture(data, pixels.width, pixels.height);
    material.roughnessMap = Object.assign(new DataTexture().copy(map as DataTexture), {
      source,
      colorSpace: NoColorSpace,
    });
    material.roughness = 1;
    return material;
  };
}

type Description = Json & { pbrMetallicRoughness?: Json; extensions?: Json };

function diffuseOf({ pbrMetallicRoughness: pbr }: Description): Json {
  return { diffuseFactor: pbr?.baseColorFactor, diffuseTexture: pbr?.baseColorTexture };
}

/** Whether two descriptions differ in nothing that specular-glossiness says in its own way. */
export function hasSameSpecular(was: Description, now: Description): boolean {
  const specularOf = ({ pbrMetallicRoughness, extensions }: Description): unknown[] => [
    { ...pbrMetallicRoughness, baseColorFactor: undefined, baseColorTexture: undefined },
    extensions?.KHR_materials_ior,
    extensions?.KHR_materials_specular,
  ];
  return isSame(specularOf(was), specularOf(now));
}

/** As `patch`. A specular-glossiness material stays one, unless its shine has changed: then it is written anew. */
export function patchMaterial(material: Item<'materials'>, was: Description, now: Description): Item<'materials'> {
  const given = material.extensions?.[NAME];
  if (!given) return patch(material, was, now);
  if (hasSameSpecular(was, now)) {
    patch(given, diffuseOf(was), diffuseOf(now));
    return patch(material, was, now);
  }
  setExtension(material, NAME, undefined);
  delete material.pbrMetallicRoughness;
  const extensions = { ...was.extensions, KHR_materials_ior: undefined, KHR_materials_specular: undefined };
  return patch(material, { ...was, pbrMetallicRoughness: undefined, extensions }, now);
}

// A material's alpha settings between glTF and three.js. What glTF's three modes cannot say goes in `extras.gloam`.
import type { Material, Mesh, Object3D } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { blockingOf } from '../scene/blocking.js';
import { firstMaterial } from '../scene/meshes.js';
import { type Json, unless } from './json.js';

/** Other viewers show a dithered material as cut out here. */
const USUAL_CUTOFF = 0.5;

export function describeAlpha({ transparent, alphaTest, alphaHash, alphaToCoverage }: Material): Json {
  const isMask = !transparent && (alphaTest > 0 || alphaHash || alphaToCoverage);
  const alphaCutoff = isMask ? alphaTest || USUAL_CUTOFF : undefined;
  return {
    alphaMode: transparent ? 'BLEND' : isMask ? 'MASK' : undefined,
    alphaCutoff,
    alphaTest: unless(alphaCutoff ?? 0, alphaTest),
    alphaHash: alphaHash || undefined,
    alphaToCoverage: alphaToCoverage || undefined,
  };
}

/** The way back from `describeAlpha`, for the settings that three's loader leaves among the extras. */
export function readAlphaSettings(parser: GLTFParser): void {
  const loadMaterial = parser.loadMaterial.bind(parser);
  parser.loadMaterial = async (index) => {
    const material = await loadMaterial(index);
    if (!material.userData.gloam) return material;
    const { alphaTest = material.alphaTest, alphaHash, alphaToCoverage, ...gloam } = material.userData.gloam;
    material.userData.gloam = gloam;
    return Object.assign(material, {
      alphaTest,
      alphaHash: alphaHash === true,
      alphaToCoverage: alphaToCoverage === true,
    });
  };
}

/** Exporters often mark solid materials as blended. With no depth written, far walls would be drawn over near ones. */
export function writeDepthWhereSolid(scene: Object3D): void {
  const isSolid = new Map<Material, boolean>();
  for (const mesh of scene.getObjectsByProperty('isMesh', true) as Mesh[]) {
    const material = firstMaterial(mesh);
    if (material?.transparent && isSolid.get(material) !== false)
      isSolid.set(material, blockingOf(mesh, material) === 'opaque');
  }
  for (const [material, depthWrite] of isSolid) material.depthWrite = depthWrite;
}

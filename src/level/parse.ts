// Drives three's GLTFLoader over a checked document, with every file read through LevelFiles.

import type { Material, Object3D, Texture } from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { Bounce } from '../bounce/bounce.js';
import { readAlphaSettings } from './alpha.js';
import { addPointerTracks } from './animation-pointers.js';
import { isBounceNode } from './bounce.js';
import type { EncodedImage } from './decode-textures.js';
import { documentForThree, restoreExtras } from './document-for-three.js';
import { labelOf } from './gltf-schema.js';
import { packingOf } from './gltf-structure.js';
import { EXPORT_AGAIN, LevelError, messageOf } from './level-error.js';
import { loadLightFiles } from './light-files.js';
import { lightOf, type NodeLight } from './lights.js';
import { applyPaint } from './paint.js';
import { mendSparseAccessors, readBuffersFrom, type Source } from './parser-data.js';
import { deferImages, loadImages } from './parser-images.js';
import type { Platform } from './platform.js';
import { readGlossinessMaps } from './specular-glossiness.js';
import { requireThreeDecodes } from './three-release.js';

export interface Parsed extends Pick<GLTF, 'scene' | 'animations'> {
  /** By node index, for the nodes in the scene. */
  readonly objects: ReadonlyMap<number, Object3D>;
  readonly lights: ReadonlyMap<number, NodeLight>;
  /** As the file has them, before the loader fits copies to meshes. */
  readonly materials: readonly Material[];
  readonly materialIndices: ReadonlyMap<Material, number | undefined>;
  readonly textureIndices: ReadonlyMap<Texture, number>;
  /** The file behind each texture whose pixels the CPU lacks, by its `source`. */
  readonly encodedImages: ReadonlyMap<object, EncodedImage>;
}

export async function parseWithThree(source: Source, inScene: readonly number[], platform: Platform): Promise<Parsed> {
  const { file, gltf } = source;
  const lights = new Map<number, NodeLight>();
  for (const index of inScene) {
    const node = gltf.nodes[index];
    const light = lightOf(gltf, node, (problem) => source.warn(`${labelOf('nodes', index, node)}: ${problem}`));
    if (light) lights.set(index, light);
  }

  const document = documentForThree(gltf);
  requireThreeDecodes(file, document.extensionsUsed, platform.minThreeReleases);
  const textureIndices = new Map<Texture, number>();
  const encodedImages = new Map<object, EncodedImage>();
  const loader = new GLTFLoader().register((parser) => {
    readBuffersFrom(source, parser);
    mendSparseAccessors(parser);
    readAlphaSettings(parser);
    readGlossinessMaps(gltf, parser);
    if (platform.loadImageDecoder) deferImages(source, parser, textureIndices, encodedImages);
    else loadImages(source, parser, textureIndices, encodedImages);
    // Under this name it takes the place of three's own plugin for lights.
    return {
      name: 'KHR_lights_punctual',
      createNodeAttachment(index) {
        if (isBounceNode(gltf, index)) return Promise.resolve(new Bounce());
        const { light } = lights.get(index) ?? {};
        return light ? Promise.resolve(light) : null;
      },
    };
  });
  if (gltf.bufferViews.some(packingOf)) {
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  const decoders = await platform.addDecoders(loader, document.extensionsUsed);
  try {
    const { scene, animations, parser } = await loader.parseAsync(document as never, '');
    scene.traverse(restoreExtras);
    const objects = new Map<number, Object3D>(
      await Promise.all(inScene.map(async (index) => [index, await parser.getDependency('node', index)] as const)),
    );
    await loadLightFiles(source, parser, scene, lights);
    await addPointerTracks(gltf, parser, { animations, objects, lights }, source.warn);
    const materialIndices = new Map<Material, number | undefined>();
    for (const [loaded, { materials }] of [...parser.associations].filter(([, reference]) => reference))
      if (materials !== undefined) materialIndices.set(loaded as Material, materials);
    await applyPaint(scene, gltf, parser, materialIndices, source.warn);
    const indices = source.loadsUnusedMaterials ? gltf.materials.keys() : new Set(materialIndices.values());
    const loadMaterial = async (index: number | undefined): Promise<Material> => {
      const material: Material = await parser.getDependency('material', index as number);
      materialIndices.set(material, index);
      return material;
    };
    const materials = await Promise.all([...indices].sort((a = 0, b = 0) => a - b).map(loadMaterial));
    return {
      scene,
      animations,
      objects,
      lights,
      materials,
      materialIndices,
      textureIndices,
      encodedImages,
    };
  } catch (error) {
    if (error instanceof LevelError) throw error;
    throw new LevelError(file, `its data is damaged (${messageOf(error)}). ${EXPORT_AGAIN}`, { cause: error });
  } finally {
    for (const decoder of decoders) decoder.dispose();
  }
}

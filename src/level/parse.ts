// Drives three's GLTFLoader over a checked document, with every file read through LevelFiles.
import { type Material, type Object3D, RepeatWrapping, Texture } from 'three';
import { type GLTF, GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { type Gltf, labelOf } from './gltf-schema.js';
import { packingOf } from './gltf-structure.js';
import { EXPORT_AGAIN, LevelError, messageOf, quoted } from './level-error.js';
import type { LevelFiles } from './level-files.js';
import { lightOf, type NodeLight } from './lights.js';
import { applyPaint } from './paint.js';
import type { Platform } from './platform.js';

export interface Source {
  readonly file: string;
  readonly gltf: Gltf;
  readonly binary: Uint8Array | undefined;
  readonly files: LevelFiles;
  readonly loadsUnusedMaterials: boolean;
  warn(problem: string): void;
}

export interface Parsed extends Pick<GLTF, 'scene' | 'animations'> {
  /** By node index, for the nodes in the scene. */
  readonly objects: ReadonlyMap<number, Object3D>;
  readonly lights: ReadonlyMap<number, NodeLight>;
  /** As the file has them, before the loader fits copies to meshes. */
  readonly materials: readonly Material[];
  readonly materialIndices: ReadonlyMap<Material, number | undefined>;
  readonly textureIndices: ReadonlyMap<Texture, number>;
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
  const textureIndices = new Map<Texture, number>();
  const loader = new GLTFLoader().register((parser) => {
    readBuffersFrom(source, parser);
    if (platform.hasTextures) readImagesFrom(source, parser);
    noteTextures(parser, textureIndices, platform);
    // Under this name it takes the place of three's own plugin for lights.
    return { name: 'KHR_lights_punctual', createNodeAttachment: (index) => attach(lights.get(index)) };
  });
  if (gltf.bufferViews.some(packingOf)) {
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  const decoders = await platform.addDecoders(loader, document.extensionsUsed);
  try {
    const { scene, animations, parser } = await loader.parseAsync(document as never, '');
    const objects = await Promise.all(
      inScene.map(async (index) => [index, await parser.getDependency('node', index)] as const),
    );
    const materialIndices = new Map<Material, number | undefined>();
    for (const [thing, { materials }] of [...parser.associations].filter(([, reference]) => reference))
      if (materials !== undefined) materialIndices.set(thing as Material, materials);
    await applyPaint(scene, gltf, parser, materialIndices, source.warn);
    const indices = source.loadsUnusedMaterials ? gltf.materials.keys() : new Set(materialIndices.values());
    const materials = await Promise.all(
      [...indices]
        .sort((a = 0, b = 0) => a - b)
        .map(async (index) => {
          const material: Material = await parser.getDependency('material', index as number);
          materialIndices.set(material, index);
          return material;
        }),
    );
    return { scene, animations, objects: new Map(objects), lights, materials, materialIndices, textureIndices };
  } catch (error) {
    if (error instanceof LevelError) throw error;
    throw new LevelError(file, `its data is damaged (${messageOf(error)}). ${EXPORT_AGAIN}`, { cause: error });
  } finally {
    for (const decoder of decoders) decoder.dispose();
  }
}

/** Where images are skipped, a texture with no pixels stands for each, so that a copy of a material is saved with it. */
function noteTextures(parser: GLTFParser, indices: Map<Texture, number>, { hasTextures }: Platform): void {
  const getDependency = parser.getDependency.bind(parser);
  const blanks: Texture[] = [];
  const blank = (index: number): Texture => {
    blanks[index] ??= Object.assign(new Texture(), { flipY: false, wrapS: RepeatWrapping, wrapT: RepeatWrapping });
    return blanks[index];
  };
  const load = async (index: number): Promise<Texture | null> => {
    const texture: Texture | null = hasTextures ? await getDependency('texture', index) : blank(index);
    if (texture) indices.set(texture, index);
    return texture;
  };
  parser.getDependency = (type, index) => (type === 'texture' ? load(index) : getDependency(type, index));
}

function attach(nodeLight: NodeLight | undefined): Promise<Object3D> | null {
  return nodeLight ? Promise.resolve(nodeLight.light) : null;
}

/** A copy for the loader to write on, with just the one scene, and with each image file as a buffer of its own. */
function documentForThree(gltf: Gltf): Gltf {
  const [buffers, bufferViews] = [[...gltf.buffers], [...gltf.bufferViews]];
  const images = gltf.images.map((image) => {
    const { uri } = image;
    if (uri === undefined) return image;
    const buffer = buffers.push({ uri, byteLength: 0 }) - 1;
    return { ...image, bufferView: bufferViews.push({ buffer, byteOffset: 0, byteLength: Infinity }) - 1 };
  });
  const nodes = gltf.nodes.map((node) => {
    // A hand-typed rotation is seldom of unit length, and would scale the node as well as turn it.
    const length = node.rotation ? Math.hypot(...node.rotation) : 0;
    return { ...node, rotation: length > 0 ? node.rotation?.map((part) => part / length) : undefined };
  });
  const extensionsUsed = [...new Set([...gltf.extensionsUsed, ...gltf.extensionsRequired])];
  const meshes = gltf.meshes.map((mesh) => ({ ...mesh }));
  const scenes = [gltf.scenes[gltf.scene]];
  // Required extensions have been checked already, and three would warn of those that are read here instead.
  return {
    ...gltf,
    scene: 0,
    scenes,
    buffers,
    bufferViews,
    images,
    nodes,
    meshes,
    extensionsUsed,
    extensionsRequired: [],
  };
}

function readBuffersFrom({ file, gltf, binary, files }: Source, parser: GLTFParser): void {
  parser.loadBuffer = async (index) => {
    const { uri, byteLength } = (parser.json as Gltf).buffers[index];
    const what = index < gltf.buffers.length ? 'buffer' : 'image';
    const bytes = uri !== undefined ? await files.readBeside(uri, what) : index === 0 ? binary : undefined;
    const label = uri === undefined || uri.startsWith('data:') ? `buffer ${index}` : `its buffer ${quoted(uri)}`;
    if (bytes === undefined)
      throw new LevelError(file, `${label} is missing: it has no data and names no file. ${EXPORT_AGAIN}`);
    if (bytes.length < byteLength) {
      throw new LevelError(
        file,
        `${label} is cut short: it has ${bytes.length} bytes and needs ${byteLength}. Copy or export it again.`,
      );
    }
    const isWhole = bytes.byteLength === bytes.buffer.byteLength && bytes.buffer instanceof ArrayBuffer;
    return isWhole ? (bytes.buffer as ArrayBuffer) : new Uint8Array(bytes).buffer;
  };
  // glTF lets an interleaved view end without the padding of its last vertex, and three reads that padding.
  parser.loadBufferView = async (index) => {
    const { buffer, byteOffset, byteLength, byteStride = 0 } = (parser.json as Gltf).bufferViews[index];
    const bytes = new Uint8Array(await parser.getDependency('buffer', buffer)).subarray(
      byteOffset,
      byteOffset + byteLength,
    );
    const padded = new Uint8Array(bytes.length + byteStride);
    padded.set(bytes);
    return padded.buffer;
  };
}

/** A texture changes no reading, so a bad one is a warning, and its material is drawn without it. */
function readImagesFrom({ gltf, warn }: Source, parser: GLTFParser): void {
  const loadImageSource = parser.loadImageSource.bind(parser);
  const warned = new Set<number>();
  parser.loadImageSource = async (index, loader) => {
    try {
      return await loadImageSource(index, loader);
    } catch (error) {
      const unread = error instanceof LevelError ? error.problem : undefined;
      if (!warned.has(index))
        warn(unread ?? `${labelOf('images', index, gltf.images[index])} cannot be decoded. ${EXPORT_AGAIN}`);
      warned.add(index);
      throw error;
    }
  };
}

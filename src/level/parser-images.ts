// Where three's parser gets its textures.
import { DataTexture, Texture } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { markDamaged } from '../scene/texels.js';
import { getOrInsert } from './collections.js';
import type { EncodedImage } from './decode-textures.js';
import { type Gltf, labelOf } from './gltf-schema.js';
import { EXPORT_AGAIN, LevelError } from './level-error.js';
import type { Source } from './parser-data.js';

/** The maps that say how much light a material passes. */
const BLOCKING_MAPS = ['map', 'transmissionMap'];

/** For an image that could not be read. It draws as no map would, and passes no light. */
function damagedTexture(): Texture {
  const texture = Object.assign(new DataTexture(new Uint8Array(4).fill(255), 1, 1), { needsUpdate: true });
  markDamaged(texture);
  return texture;
}

function imageLabelOf(gltf: Gltf, index: number): string {
  const { name, uri } = gltf.images[index] ?? {};
  return labelOf('images', index, { name: name || (uri?.startsWith('data:') ? undefined : uri) });
}

/** What is read is no copy where the level holds those bytes anyway. */
function encodedImageOf({ gltf, binary, files }: Source, parser: GLTFParser, index: number): EncodedImage {
  const read = async (): Promise<Uint8Array> => {
    const { uri, bufferView = -1 } = gltf.images[index];
    if (uri !== undefined) return files.readBeside(uri, 'image');
    const { buffer, byteOffset, byteLength } = gltf.bufferViews[bufferView];
    return binary && buffer === 0 && gltf.buffers[0].uri === undefined
      ? binary.subarray(byteOffset, byteOffset + byteLength)
      : new Uint8Array(await parser.getDependency('bufferView', bufferView));
  };
  return { label: imageLabelOf(gltf, index), read };
}

/**
 * Lets three load the images. A bad one is a warning, and its material is drawn without it.
 * @param images Is given the file behind each compressed texture, by its `source`.
 */
export function loadImages(
  source: Source,
  parser: GLTFParser,
  indices: Map<Texture, number>,
  images: Map<object, EncodedImage>,
): void {
  const { gltf, warn } = source;
  const loadImageSource = parser.loadImageSource.bind(parser);
  const warned = new Set<number>();
  parser.loadImageSource = async (index, loader) => {
    try {
      const texture = await loadImageSource(index, loader);
      if ('isCompressedTexture' in texture) images.set(texture.source, encodedImageOf(source, parser, index));
      return texture;
    } catch (error) {
      const unread = error instanceof LevelError ? error.problem : undefined;
      if (!warned.has(index)) warn(unread ?? `${imageLabelOf(gltf, index)} cannot be decoded. ${EXPORT_AGAIN}`);
      warned.add(index);
      throw error;
    }
  };
  const assignTexture = parser.assignTexture.bind(parser);
  parser.assignTexture = async (parameters, slot, info, ...rest) => {
    const texture = await assignTexture(parameters, slot, info, ...rest);
    if (texture || !BLOCKING_MAPS.includes(slot)) return texture;
    const standIn = damagedTexture();
    indices.set(standIn, info.index);
    Object.assign(parameters, { [slot]: standIn });
    return standIn;
  };
  const getDependency = parser.getDependency.bind(parser);
  noteTextures(parser, indices, (index) => getDependency('texture', index));
}

/**
 * Makes each texture with no pixels, so that a copy of a material is saved with it.
 * @param images Is given the file behind each, by the texture's `source`.
 */
export function deferImages(
  source: Source,
  parser: GLTFParser,
  indices: Map<Texture, number>,
  images: Map<object, EncodedImage>,
): void {
  const { gltf } = source;
  const blanks = new Map<number, Texture>();
  const blankOf = (index: number): Texture => {
    const blank = new Texture();
    images.set(blank.source, encodedImageOf(source, parser, index));
    return blank;
  };
  parser.loadImageSource = async (index) => getOrInsert(blanks, index, () => blankOf(index)).clone();
  noteTextures(parser, indices, async (index) => {
    const image = imageIndexOf(gltf.textures[index]);
    if (gltf.images[image]) return parser.loadTextureImage(index, image, parser.textureLoader);
    const blank = Object.assign(new Texture(), { flipY: false });
    const label = `the image of ${labelOf('textures', index, gltf.textures[index])}`;
    images.set(blank.source, { label, read: () => Promise.reject(new Error('It has none.')) });
    return blank;
  });
}

/** As three chooses, but that an AVIF image, which Node cannot decode, yields to its fallback. */
function imageIndexOf(texture: Gltf['textures'][number] | undefined): number {
  const { KHR_texture_basisu, EXT_texture_webp, EXT_texture_avif } = (texture?.extensions ?? {}) as Record<
    string,
    { source?: unknown } | undefined
  >;
  return Number(KHR_texture_basisu?.source ?? EXT_texture_webp?.source ?? texture?.source ?? EXT_texture_avif?.source);
}

function noteTextures(
  parser: GLTFParser,
  indices: Map<Texture, number>,
  load: (index: number) => Promise<Texture | null>,
): void {
  const getDependency = parser.getDependency.bind(parser);
  const note = async (index: number): Promise<Texture | null> => {
    const texture = await load(index);
    if (texture) indices.set(texture, index);
    return texture;
  };
  parser.getDependency = (type, index) => (type === 'texture' ? note(index) : getDependency(type, index));
}

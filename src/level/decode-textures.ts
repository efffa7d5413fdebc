// Where the platform loads no images, gives pixels to just those textures that a reading depends on.

import type { BufferGeometry, Mesh, MeshPhysicalMaterial, Object3D, Texture } from 'three';
import { mayPassLight } from '../scene/blocking.js';
import type { Pixels } from '../scene/pixels.js';
import { markDamaged } from '../scene/texels.js';
import { objectsIn } from './collections.js';
import { EXPORT_AGAIN, LevelError, type Warn } from './level-error.js';
import { LEVEL_LIMITS } from './limits.js';
import type { ImageDecoder } from './platform.js';

/** The file behind a texture that has no pixels yet. */
export interface EncodedImage {
  /** Such as `image "Leaves"`. */
  readonly label: string;
  read(): Promise<Uint8Array>;
}

/**
 * Decodes the maps of cut-out, blended and transmissive materials. One that cannot be is named.
 * @param images By each texture's `source`.
 */
export async function decodeTextures(
  scene: Object3D,
  images: ReadonlyMap<object, EncodedImage>,
  loadDecoder: () => Promise<ImageDecoder>,
  warn: Warn,
): Promise<void> {
  const textures = objectsIn(scene).flatMap(texturesReadOn);
  let bytesLeft: number = LEVEL_LIMITS.decodedBytes;
  for (const [source, texture] of new Map(textures.map((each) => [each.source, each]))) {
    const image = images.get(source);
    if (!image) continue;
    const decoder = await loadDecoder();
    try {
      const { bytes: data, ...size } = decodeImage(decoder, image.label, await image.read(), bytesLeft);
      bytesLeft -= data.length;
      // As the image itself, the pixels outlast a clone() of the texture, and the picker and the saver see them too.
      source.data = { ...size, data };
      texture.needsUpdate = true;
    } catch (error) {
      warn(`${problemOfImage(image.label, error)} Until then, it blocks all light.`);
      source.data = {};
      markDamaged(texture);
    }
  }
}

export function decodeImage(decoder: ImageDecoder, label: string, file: Uint8Array, maxBytes = Infinity): Pixels {
  if (!decoder.reads(file))
    throw new LevelError('', `${label} is not in a format that Node reads. Export it as ${decoder.formats}.`);
  const { width, height } = decoder.sizeOf(file);
  if (!(width * height <= Math.min(LEVEL_LIMITS.imagePixels, maxBytes / 4)))
    throw new LevelError('', `${label} is too large to decode, at ${width} × ${height} pixels. Shrink it.`);
  return decoder.decode(file);
}

/** Words for an error in reading or decoding it. */
export function problemOfImage(label: string, error: unknown): string {
  return error instanceof LevelError ? error.problem : `${label} cannot be decoded. ${EXPORT_AGAIN}`;
}

function texturesReadOn(object: Object3D): Texture[] {
  const { isMesh, material } = object as Mesh<BufferGeometry, MeshPhysicalMaterial>;
  if (!isMesh || !mayPassLight(material)) return [];
  const { map, transmissionMap, transmission } = material;
  return [map, transmission > 0 && transmissionMap].flatMap((each) => each || []);
}

// Image files as textures, and pixels as image files.
import { encode } from 'fast-png';
import { RepeatWrapping, Texture } from 'three';
import type { Pixels } from '../scene/pixels.js';

const SIGNATURES: Readonly<Record<string, RegExp>> = {
  'image/png': /^.PNG/s,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/avif': /^.{4}ftypavi/s,
  'image/ktx2': /^.KTX 20/s,
};

export function imageTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.keys(SIGNATURES).find((type) => SIGNATURES[type].test(start));
}

const imageFiles = new WeakMap<object, Uint8Array>();

/** The PNG or JPEG that `textureOfFile` made a texture from. */
export function imageFileOf({ source }: Texture): Uint8Array | undefined {
  return imageFiles.get(source);
}

/** A repeating texture that is saved as the very PNG or JPEG that it is made from. In Node it has no pixels. */
export async function textureOfFile(bytes: Uint8Array): Promise<Texture> {
  const image = await globalThis.createImageBitmap?.(new Blob([bytes as BlobPart]), {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  });
  const texture = Object.assign(new Texture(image), {
    flipY: false,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: Boolean(image),
  });
  imageFiles.set(texture.source, bytes);
  return texture;
}

export function encodePng({ width, height, bytes }: Pixels): Uint8Array {
  return encode({ width, height, data: bytes });
}

/** One image as glTF packs them: occlusion or height in red, roughness in green, metalness in blue. A missing one is 1. */
export function joinSurface(roughness?: Pixels, metalness?: Pixels, occlusion?: Pixels): Pixels {
  const sources = [occlusion, roughness, metalness];
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(...sources.map((each) => each?.[side] ?? 1)),
  );
  const bytes = new Uint8Array(width * height * 4).fill(255);
  for (const [channel, source] of sources.entries()) {
    for (let i = 0; source && i < width * height; i++) {
      const x = Math.floor(((i % width) * source.width) / width);
      const y = Math.floor((Math.floor(i / width) * source.height) / height);
      bytes[i * 4 + channel] = source.bytes[(y * source.width + x) * 4 + channel];
    }
  }
  return { width, height, bytes };
}

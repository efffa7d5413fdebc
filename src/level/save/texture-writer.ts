import {
  ClampToEdgeWrapping,
  Color,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  NearestMipmapLinearFilter,
  NearestMipmapNearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from 'three';
import { type Pixels, pixelsOf } from '../../scene/pixels.js';
import { getOrInsert } from '../collections.js';
import { itemsOf } from '../gltf-references.js';
import { encodePng, imageFileOf, imageTypeOf, joinSurface } from '../images.js';
import { isSame, type Json } from '../json.js';
import { quoted } from '../level-error.js';
import type { Draft } from './draft.js';
import { imageKeyOf, textureKeyOf } from './origins.js';

const GL_CONSTANTS: Readonly<Record<number, number>> = {
  [NearestFilter]: 9728,
  [LinearFilter]: 9729,
  [NearestMipmapNearestFilter]: 9984,
  [LinearMipmapNearestFilter]: 9985,
  [NearestMipmapLinearFilter]: 9986,
  [LinearMipmapLinearFilter]: 9987,
  [ClampToEdgeWrapping]: 33071,
  [MirroredRepeatWrapping]: 33648,
  [RepeatWrapping]: 10497,
};

/** Gives each texture's index. An image that came from a file keeps its bytes, and any other becomes a PNG. */
export class TextureWriter {
  /** Of the one that is being written, for messages. */
  materialName = '';
  private readonly indices: Map<string, number>;

  /** @param known Those that the file has already: see `Origins.textures`. */
  constructor(
    private readonly draft: Draft,
    known: ReadonlyMap<string, number>,
  ) {
    this.indices = new Map(known);
  }

  indexOf(texture: Texture, isColor = false): number {
    return this.once(textureKeyOf(texture), texture, () => {
      const sibling = this.indices.get(imageKeyOf(texture));
      if (sibling !== undefined) return structuredClone(itemsOf(this.draft.json, 'textures')[sibling]);
      this.indices.set(imageKeyOf(texture), itemsOf(this.draft.json, 'textures').length);
      const file = imageFileOf(texture);
      if (file) return this.withImage(texture.name, file, imageTypeOf(file));
      const pixels = this.pixelsOf(texture);
      const isLinearColor = isColor && texture.colorSpace !== SRGBColorSpace;
      return this.withImage(texture.name, encodePng(isLinearColor ? inSrgb(pixels) : pixels));
    });
  }

  surfaceIndexOf(roughness: Texture | null, metalness: Texture | null): number {
    const first = (roughness ?? metalness) as Texture;
    if (roughness?.source === metalness?.source) return this.indexOf(first);
    const key = [roughness, metalness].map((each) => each && textureKeyOf(each)).join(' and ');
    return this.once(key, first, () => {
      const [rough, metal] = [roughness, metalness].map((each) => (each ? this.pixelsOf(each) : undefined));
      return this.withImage(first.name, encodePng(joinSurface(rough, metal)));
    });
  }

  private once(key: string, texture: Texture, describe: () => Json): number {
    const add = (): number => this.draft.add('textures', { ...describe(), sampler: this.samplerOf(texture) });
    return getOrInsert(this.indices, key, add);
  }

  private samplerOf(texture: Texture): number {
    const keys = ['magFilter', 'minFilter', 'wrapS', 'wrapT'] as const;
    const sampler = Object.fromEntries(keys.map((key) => [key, GL_CONSTANTS[texture[key]]]));
    const known = itemsOf(this.draft.json, 'samplers').findIndex((each) => isSame(each, sampler));
    return known >= 0 ? known : this.draft.add('samplers', sampler);
  }

  private withImage(name: string, bytes: Uint8Array | Promise<Uint8Array>, mimeType = 'image/png'): Json {
    const { draft } = this;
    const bufferView = draft.add('bufferViews', draft.viewOf(bytes));
    return { source: draft.add('images', { name: name || undefined, mimeType, bufferView }) };
  }

  private pixelsOf(texture: Texture): Pixels {
    const pixels = pixelsOf(texture);
    if (!pixels) {
      throw this.draft.cannotStore(
        `a texture of material ${quoted(this.materialName)}, whose pixels cannot be read`,
        "Use a loaded image, a canvas, or a DataTexture of RGBA bytes. In Node, most of another level's textures have no pixels.",
      );
    }
    const { width, height, bytes } = pixels;
    // glTF has no flipY, so the rows are turned over instead. It has no effect on an ImageBitmap.
    const isFlipped = texture.flipY && (texture.image as object).constructor.name !== 'ImageBitmap';
    const rows = new Uint8Array(bytes.length);
    for (let y = 0; y < height; y++)
      rows.set(bytes.subarray(y * width * 4, (y + 1) * width * 4), (isFlipped ? height - 1 - y : y) * width * 4);
    return { width, height, bytes: rows };
  }
}

/** glTF takes a colour texture for sRGB, whatever three took it for. */
function inSrgb(pixels: Pixels): Pixels {
  const table = Array.from({ length: 256 }, (_, byte) =>
    Math.round(255 * new Color().setScalar(byte / 255).convertLinearToSRGB().r),
  );
  return { ...pixels, bytes: pixels.bytes.map((byte, at) => (at % 4 === 3 ? byte : table[byte])) };
}

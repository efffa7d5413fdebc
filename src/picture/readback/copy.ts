// How a texture is copied to the CPU: drawn into a small target, which is then read.
import {
  DataUtils,
  FloatType,
  HalfFloatType,
  RGB_BPTC_SIGNED_Format,
  RGB_BPTC_UNSIGNED_Format,
  type Texture,
  type TextureDataType,
  UnsignedByteType,
} from 'three';
import { isCube, isEquirectangular, MAX_FACE_TEXELS, maxEquirectangularTexelsOf } from '../../scene/panorama.js';
import type { Texels } from '../../scene/texels.js';

/** The longest side of a copy. What may change is read often, and so smaller. */
const MAX_SIDE = { still: 2048, target: 1024, video: 256 };
const HDR_FORMATS: readonly number[] = [RGB_BPTC_SIGNED_Format, RGB_BPTC_UNSIGNED_Format];

export type Shape = 'flat' | 'volume' | 'cube';
export type Numbers = Uint8Array | Uint16Array | Float32Array;

export interface Layout {
  readonly shape: Shape;
  /** The layers follow one another along the target's rows. */
  readonly size: readonly [width: number, height: number, layers: number];
  /** Of a box filter, each way. Mipmaps may be missing, and a sun of one texel must not be. */
  readonly taps: readonly number[];
  readonly lod: number;
  /** Bytes are in the texture's colour space. All else is linear. */
  readonly isBytes: boolean;
}

/** Copies textures from the GPU, laid out as `Texels` says. Call it within `Offscreen.borrow`. */
export interface TextureReader {
  /** Waits for the GPU, which only WebGLRenderer can. */
  readNow?(texture: Texture): Texels;
  /** Gives nothing if the GPU is lost meanwhile. */
  read(texture: Texture): Promise<Texels | undefined>;
  dispose(): void;
}

export function layoutOf(texture: Texture): Layout {
  const image = (isCube(texture) ? texture.image[0] : texture.image) as Partial<Record<string, number>> | null;
  const shape = isCube(texture) ? 'cube' : 'isData3DTexture' in texture || 'is3DTexture' in texture ? 'volume' : 'flat';
  // The last level of a prefiltered environment is its diffuse light.
  const lod = 'isPMREMTexture' in texture && texture.isPMREMTexture ? (texture.mipmaps?.length ?? 1) - 1 : 0;
  // An external texture does not say its size.
  const sides = [image?.videoWidth ?? image?.width, image?.videoHeight ?? image?.height].map(
    (side) => (side || MAX_SIDE.video) >> lod,
  );
  const maxSide = shape === 'volume' ? Infinity : maxSideOf(texture);
  const [width, height] = sides.map((side) => Math.min(side, maxSide));
  const layers = { flat: 1, cube: 6, volume: image?.depth ?? 1 }[shape];
  const taps = sides.map((side) => Math.ceil(side / maxSide) || 1);
  const isPlain = shape === 'flat' && !isEquirectangular(texture) && !HDR_FORMATS.includes(texture.format);
  // WebGLRenderer leaves a video's colours encoded until a material reads them, so only bytes can say what they are.
  const isBytes = 'isVideoTexture' in texture || (isPlain && texture.type === UnsignedByteType);
  return { shape, size: [width, height, layers], taps, lod, isBytes };
}

function maxSideOf(texture: Texture): number {
  if (isCube(texture)) return MAX_FACE_TEXELS;
  if (isEquirectangular(texture)) return maxEquirectangularTexelsOf(texture);
  if ('isVideoTexture' in texture) return MAX_SIDE.video;
  return 'isCompressedTexture' in texture ? MAX_SIDE.still : MAX_SIDE.target;
}

/** How many texels a texture's copy has. */
export function copyTexelsOf(texture: Texture): number {
  return layoutOf(texture).size.reduce((product, side) => product * side);
}

export function copyTypeOf({ isBytes }: Layout, drawsFloats: boolean): TextureDataType {
  return isBytes ? UnsignedByteType : drawsFloats ? FloatType : HalfFloatType;
}

export function texelsFrom({ width, height }: { width: number; height: number }, numbers: Numbers): Texels {
  const data = numbers instanceof Uint16Array ? Float32Array.from(numbers, DataUtils.fromHalfFloat) : numbers;
  return { width, height, data, ignoresFlipY: true };
}

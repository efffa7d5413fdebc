// A texture as the CPU reads it, for cut-outs, glass, cookies and light maps.
import {
  ClampToEdgeWrapping,
  Color,
  ColorManagement,
  type CubeTexture,
  DataUtils,
  HalfFloatType,
  MirroredRepeatWrapping,
  NearestFilter,
  RedFormat,
  RGFormat,
  SRGBColorSpace,
  type Texture,
  type Vector2Like,
  type Vector4,
  type Wrapping,
} from 'three';
import { gpuRequests } from './gpu-requests.js';
import { isCube, isEquirectangular, MAX_FACE_TEXELS, maxEquirectangularTexelsOf, shrunk } from './panorama.js';
import { pixelsOf } from './pixels.js';

/**
 * Four numbers a texel, first row first. Bytes run to 255, and are in the texture's colour space. Floats are linear.
 * A cube's faces, and a volume's slices, follow one another down the rows. An environment map is shrunk, to floats.
 */
export interface Texels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray | Float32Array;
  /** True where a texture's `flipY` does nothing, as for an ImageBitmap under WebGLRenderer, or what was read back from the GPU. */
  readonly ignoresFlipY?: boolean;
}

/** Why a texture has no texels: its image has not come, it is from another origin, its file could not be read, or it lives only on the GPU. */
export type Unreadable = 'loading' | 'tainted' | 'damaged' | 'gpu';

const readings = new WeakMap<object, { version: number; result: Texels | Unreadable; flipsBitmaps?: boolean }>();
/** In place of a version, for a reading that holds until another is supplied. */
const SUPPLIED = -1;

/** The `Lighting`s of WebGPURenderer, which heeds an ImageBitmap's `flipY`. While there is any, so do readings. */
export const bitmapFlippers = new Set<object>();

const isBitmap = (image: unknown): boolean => (image as object | null)?.constructor.name === 'ImageBitmap';

/**
 * The same object for as long as the image stays the same. For a texture that lives only on the GPU, asking has the
 * `Lighting` of its scene read it back, and a later call gets the texels.
 */
export function texelsOf(texture: Texture): Texels | Unreadable {
  const { source } = texture;
  const known = readings.get(source);
  if (known?.version === SUPPLIED) return known.result;
  const flipsBitmaps = bitmapFlippers.size > 0;
  const isFresh = known?.version === source.version && (known.flipsBitmaps ?? flipsBitmaps) === flipsBitmaps;
  if (isFresh && known.result !== 'loading') return known.result;
  const result = read(texture);
  if (result === 'gpu') gpuRequests.add(texture);
  const dependsOnRenderer = texture.flipY && isBitmap(texture.image);
  readings.set(source, { version: source.version, result, flipsBitmaps: dependsOnRenderer ? flipsBitmaps : undefined });
  return result;
}

/** For an image that was read back from the GPU. It holds until the next is supplied. */
export function supplyTexels({ source }: Texture, texels: Texels): void {
  readings.set(source, { version: SUPPLIED, result: texels });
}

const damagedImages = new WeakSet<object>();

/** For a texture whose image stands in for one that could not be read. Whoever calls this has told the user. */
export function markDamaged({ image, source }: Texture): void {
  damagedImages.add(image as object);
  readings.delete(source);
}

/** A video could be copied to the CPU, but at the cost of a stall for each of its frames. */
const GPU_FLAGS = [
  'isCompressedTexture',
  'isFramebufferTexture',
  'isExternalTexture',
  'isStorageTexture',
  'isVideoTexture',
];

/** Whether it is an image, a bitmap or a canvas, of which `texelsOf` would keep a whole copy. */
export function isCopiedToRead(texture: Texture): boolean {
  const image = texture.image as Image | null;
  if (!image || image.data !== undefined || image.constructor === Object || Array.isArray(image)) return false;
  return !('isVideoTexture' in texture || 'isExternalTexture' in texture);
}

function read(texture: Texture): Texels | Unreadable {
  if (damagedImages.has(texture.image as object)) return 'damaged';
  if (texture.isRenderTargetTexture || GPU_FLAGS.some((flag) => flag in texture)) return 'gpu';
  if (isCube(texture)) return readCube(texture);
  if (isEquirectangular(texture)) return readShrunk(texture, texture.image, maxEquirectangularTexelsOf(texture));
  return readImage(texture, texture.image);
}

function readCube(texture: CubeTexture): Texels | Unreadable {
  const images = Array.from({ length: 6 }, (_, face) => texture.image?.[face] as Texture | undefined);
  if (!images.every(Boolean)) return 'loading';
  const faces = images.map((each) => readShrunk(texture, each?.isTexture ? each.image : each, MAX_FACE_TEXELS));
  const problem = faces.find((face) => typeof face === 'string');
  if (problem) return problem;
  const [{ width, ignoresFlipY }] = faces as Texels[];
  if ((faces as Texels[]).some((face) => face.width !== width || face.height !== width)) return 'damaged';
  const data = new Float32Array(6 * width * width * 4);
  for (let row = 0; row < 6 * width; row++) {
    const stored = texture.flipY && !ignoresFlipY ? width - 1 - (row % width) : row % width;
    const face = faces[Math.floor(row / width)] as Texels;
    data.set(face.data.subarray(stored * width * 4, (stored + 1) * width * 4), row * width * 4);
  }
  return { width, height: 6 * width, data, ignoresFlipY: true };
}

let fromHalf: Float32Array | undefined;

function readShrunk(texture: Texture, image: unknown, maxSide: number): Texels | Unreadable {
  const { width = 0, height = 0, data } = (image ?? {}) as Image;
  // An HDR file's halves are not expanded first, as at 4K that takes 130 MB.
  if (texture.type === HalfFloatType && data instanceof Uint16Array && data.length === width * height * 4) {
    fromHalf ??= Float32Array.from({ length: 1 << 16 }, (_, half) => DataUtils.fromHalfFloat(half));
    return shrunk({ width, height, data }, maxSide, fromHalf);
  }
  const texels = readImage(texture, image);
  if (typeof texels === 'string') return texels;
  return { ...texels, ...shrunk(texels, maxSide, texels.data instanceof Float32Array ? undefined : colorsOf(texture)) };
}

type Image = { width?: number; height?: number; depth?: number; data?: unknown; complete?: boolean };

function readImage(texture: Texture, source: unknown): Texels | Unreadable {
  const image = (source ?? {}) as Image;
  const { width = 0, height = 0, depth = 1, data } = image;
  if (ArrayBuffer.isView(data)) return expanded(texture, width, height * depth, data as Uint8Array);
  try {
    const pixels = image.complete === false ? undefined : pixelsOf({ image });
    if (pixels === undefined) return 'loading';
    const ignoresFlipY = isBitmap(image) && bitmapFlippers.size === 0;
    return { width: pixels.width, height: pixels.height, data: pixels.bytes, ignoresFlipY };
  } catch (error) {
    if ((error as Error).name === 'SecurityError') return 'tainted';
    // An image whose file failed to load.
    if ((error as Error).name === 'InvalidStateError') return 'loading';
    throw error;
  }
}

/** A data texture's numbers, with the channels that it lacks as the GPU fills them in. */
function expanded({ format, type }: Texture, width: number, height: number, data: ArrayLike<number>): Texels | 'gpu' {
  const channels = format === RedFormat ? 1 : format === RGFormat ? 2 : 4;
  const isBytes = data instanceof Uint8Array || data instanceof Uint8ClampedArray;
  const isHalf = type === HalfFloatType;
  if (data.length < width * height * channels || !(isBytes || isHalf || data instanceof Float32Array)) return 'gpu';
  if (channels === 4 && !isHalf) return { width, height, data: data as Float32Array };
  const all = new (isBytes ? Uint8Array : Float32Array)(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    all[i * 4 + 3] = isBytes ? 255 : 1;
    for (let k = 0; k < channels; k++)
      all[i * 4 + k] = isHalf ? DataUtils.fromHalfFloat(data[i * channels + k]) : data[i * channels + k];
  }
  return { width, height, data: all };
}

export const FROM_BYTE = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);
export const FROM_SRGB_BYTE = FROM_BYTE.map(
  (value) => ColorManagement.colorSpaceToWorking(new Color(value, 0, 0), SRGBColorSpace).r,
);

function colorsOf({ colorSpace }: Texture): Float32Array {
  return colorSpace === SRGBColorSpace ? FROM_SRGB_BYTE : FROM_BYTE;
}

/** A texel's place along one side, for any whole number. */
export function wrapped(place: number, size: number, wrapping: Wrapping): number {
  if (wrapping === ClampToEdgeWrapping) return Math.min(Math.max(place, 0), size - 1);
  const period = wrapping === MirroredRepeatWrapping ? 2 * size : size;
  const within = ((place % period) + period) % period;
  return within < size ? within : period - 1 - within;
}

/**
 * The linear colour and alpha that a shader would read from the full-size image. It allocates nothing.
 * @param uv After the texture's own matrix, if that applies.
 */
export function sampleTexels(texture: Texture, texels: Texels, uv: Vector2Like, target: Vector4): Vector4 {
  const { width, height, data } = texels;
  const isNearest = texture.magFilter === NearestFilter;
  const x = uv.x * width - (isNearest ? 0 : 0.5);
  const y = uv.y * height - (isNearest ? 0 : 0.5);
  const isFloat = data instanceof Float32Array;
  const colors = colorsOf(texture);
  target.set(0, 0, 0, 0);
  for (let corner = 0; corner < (isNearest ? 1 : 4); corner++) {
    const column = Math.floor(x) + (corner & 1);
    const row = Math.floor(y) + (corner >> 1);
    const weight = isNearest ? 1 : (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
    const upward = wrapped(row, height, texture.wrapT);
    const stored = texture.flipY && !texels.ignoresFlipY ? height - 1 - upward : upward;
    const at = (stored * width + wrapped(column, width, texture.wrapS)) * 4;
    target.x += weight * (isFloat ? data[at] : colors[data[at]]);
    target.y += weight * (isFloat ? data[at + 1] : colors[data[at + 1]]);
    target.z += weight * (isFloat ? data[at + 2] : colors[data[at + 2]]);
    target.w += weight * (isFloat ? data[at + 3] : FROM_BYTE[data[at + 3]]);
  }
  return target;
}

// A texture as the CPU reads it, for cut-outs, glass, cookies and light maps.
import {
  ClampToEdgeWrapping,
  Color,
  ColorManagement,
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
import { pixelsOf } from './pixels.js';

/** Four numbers a texel, first row first. Bytes run to 255, and are in the texture's colour space. Floats are linear. */
export interface Texels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray | Float32Array;
  /** True where a texture's `flipY` does nothing, as for an ImageBitmap or what was read back from the GPU. */
  readonly ignoresFlipY?: boolean;
}

/** Why a texture has no texels: its image has not come, it is from another origin, its file could not be read, or it lives only on the GPU. */
export type Unreadable = 'loading' | 'tainted' | 'damaged' | 'gpu';

const readings = new WeakMap<object, { version: number; result: Texels | Unreadable }>();

/** The same object for as long as the image stays the same. */
export function texelsOf(texture: Texture): Texels | Unreadable {
  const { source } = texture;
  const known = readings.get(source);
  if (known?.version === source.version && known.result !== 'loading') return known.result;
  const result = read(texture);
  readings.set(source, { version: source.version, result });
  return result;
}

/** For an image that was read back from the GPU. It holds until the texture's image changes. */
export function supplyTexels({ source }: Texture, texels: Texels): void {
  readings.set(source, { version: source.version, result: texels });
}

const damagedImages = new WeakSet<object>();

/** For a texture whose image stands in for one that could not be read. Whoever calls this has told the user. */
export function markDamaged({ image, source }: Texture): void {
  damagedImages.add(image as object);
  readings.delete(source);
}

function read(texture: Texture): Texels | Unreadable {
  if (damagedImages.has(texture.image as object)) return 'damaged';
  if (texture.isRenderTargetTexture || 'isCompressedTexture' in texture) return 'gpu';
  const image = (texture.image ?? {}) as { width?: number; height?: number; data?: unknown; complete?: boolean };
  const { width = 0, height = 0, data } = image;
  if (ArrayBuffer.isView(data)) return expanded(texture, width, height, data as Uint8Array);
  try {
    const pixels = image.complete === false ? undefined : pixelsOf(texture);
    if (pixels === undefined) return 'loading';
    const ignoresFlipY = image.constructor.name === 'ImageBitmap';
    return { width: pixels.width, height: pixels.height, data: pixels.bytes, ignoresFlipY };
  } catch (error) {
    if ((error as Error).name === 'SecurityError') return 'tainted';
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

const FROM_BYTE = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);
const FROM_SRGB_BYTE = FROM_BYTE.map(
  (value) => ColorManagement.colorSpaceToWorking(new Color(value, 0, 0), SRGBColorSpace).r,
);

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
  const colors = texture.colorSpace === SRGBColorSpace ? FROM_SRGB_BYTE : FROM_BYTE;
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

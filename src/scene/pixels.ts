import type { Texture, Vector2 } from 'three';

/** Four bytes a pixel, the image's first row first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array | Uint8ClampedArray;
}

/** Undefined for a texture that has no image yet, or that only the GPU can read, such as a compressed one. */
export function pixelsOf({ image }: Pick<Texture, 'image'>): Pixels | undefined {
  const { width = 0, height = 0, data } = (image ?? {}) as { width?: number; height?: number; data?: unknown };
  if (data instanceof Uint8Array || data instanceof Uint8ClampedArray)
    return data.length === width * height * 4 ? { width, height, bytes: data } : undefined;
  if (width === 0 || (image as object).constructor === Object) return undefined;
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(image as CanvasImageSource, 0, 0);
  return { width, height, bytes: context.getImageData(0, 0, width, height).data };
}

const cache = new WeakMap<object, { version: number; pixels: Pixels | undefined }>();

/** One channel of a texture at a place, from 0 to 1. A texture that has no pixels to read gives 1. */
export function channelAt(texture: Texture, uv: Vector2, channel: number): number {
  const { source } = texture;
  if (cache.get(source)?.version !== source.version)
    cache.set(source, { version: source.version, pixels: pixelsOf(texture) });
  const { pixels } = cache.get(source) ?? {};
  if (pixels === undefined) return 1;
  const { width, height, bytes } = pixels;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const { x, y } = texture.transformUv(uv.clone());
  const [column, row] = [Math.min(width - 1, Math.floor(x * width)), Math.min(height - 1, Math.floor(y * height))];
  return bytes[(row * width + column) * 4 + channel] / 255;
}

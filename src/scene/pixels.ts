import type { Texture } from 'three';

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

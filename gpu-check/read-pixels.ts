// The drawing tests read their pictures by this too.
import type { RenderTarget, WebGLRenderTarget } from 'three';
import type { EitherRenderer } from '../src/viewer/graphics.js';

type Pixels = Float32Array | Uint16Array | Uint8Array;

/**
 * A target's numbers, four to a pixel, bottom row first.
 * @param Numbers The kind of array that suits the target's type.
 */
export async function readPixels(
  renderer: EitherRenderer,
  target: RenderTarget,
  Numbers: new (length: number) => Pixels = Float32Array,
): Promise<Pixels> {
  const { width, height } = target;
  const pixels = new Numbers(4 * width * height);
  if (!('backend' in renderer)) {
    renderer.readRenderTargetPixels(target as WebGLRenderTarget, 0, 0, width, height, pixels);
    return pixels;
  }
  const read = (await renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height)) as Pixels;
  if ('isWebGLBackend' in renderer.backend) return read;
  // WebGPU gives the top row first, and may pad each row but the last.
  const stride = height > 1 ? (read.length - 4 * width) / (height - 1) : 0;
  for (let y = 0; y < height; y++)
    pixels.set(read.subarray(y * stride, y * stride + 4 * width), 4 * width * (height - 1 - y));
  return pixels;
}

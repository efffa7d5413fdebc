import type { Texture, Vector2 } from 'three';
import { type Pixels, pixelsOf } from '../scene/pixels.js';

const cache = new WeakMap<object, { version: number; pixels: Pixels | undefined }>();

/** One channel of a texture at a place, from 0 to 1. A texture that only the GPU can read, such as a compressed one, gives 1. */
export function channelAt(texture: Texture, uv: Vector2, channel: number): number {
  const { source } = texture;
  if (cache.get(source)?.version !== source.version)
    cache.set(source, { version: source.version, pixels: pixelsOf(texture) });
  const { pixels } = cache.get(source) ?? {};
  if (pixels === undefined) return 1;
  const { width, height, bytes } = pixels;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const { x, y } = texture.transformUv(uv.clone());
  return (
    bytes[
      (Math.min(height - 1, Math.floor(y * height)) * width + Math.min(width - 1, Math.floor(x * width))) * 4 + channel
    ] / 255
  );
}

import type { Texture, Vector2 } from 'three';

interface Texels {
  readonly version: number;
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array | Uint8ClampedArray | undefined;
}

const cache = new WeakMap<object, Texels>();

function texelsOf({ source, image }: Texture): Texels {
  const known = cache.get(source);
  if (known?.version === source.version) return known;
  const { width = 0, height = 0, data } = (image ?? {}) as { width?: number; height?: number; data?: unknown };
  let bytes: Texels['bytes'];
  if (data instanceof Uint8Array || data instanceof Uint8ClampedArray) {
    bytes = data.length === width * height * 4 ? data : undefined;
  } else if (width > 0 && (image as object).constructor !== Object) {
    const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.drawImage(image as CanvasImageSource, 0, 0);
    bytes = context.getImageData(0, 0, width, height).data;
  }
  const texels = { version: source.version, width, height, bytes };
  cache.set(source, texels);
  return texels;
}

/** One channel of a texture at a place, from 0 to 1. A texture that only the GPU can read, such as a compressed one, gives 1. */
export function channelAt(texture: Texture, uv: Vector2, channel: number): number {
  const { width, height, bytes } = texelsOf(texture);
  if (bytes === undefined) return 1;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const { x, y } = texture.transformUv(uv.clone());
  return (
    bytes[
      (Math.min(height - 1, Math.floor(y * height)) * width + Math.min(width - 1, Math.floor(x * width))) * 4 + channel
    ] / 255
  );
}

// `SpotLight.map`, which three projects through the light's shadow camera.
import type { SpotLight, Texture } from 'three';
import { type Texels, texelsOf, type Unreadable } from '../scene/texels.js';
import type { Emitter } from './emitter.js';

/** The most that is read of a canvas or a video, each way. It is prime, so that no fine stripes fall in step with it. */
const LIVE_TEXELS = 251;

/** So that the image is shrunk before it comes to the CPU. */
const ON_THE_GPU = { willReadFrequently: false };

interface Thumbnail {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly version: number;
  readonly result: Texels | Unreadable;
}

const thumbnails = new WeakMap<object, Thumbnail>();

/** Outside the projection's frustum the light is as it would be with no map. */
export function describeCookie({ map, shadow, angle, distance }: SpotLight, out: Emitter): void {
  if (!map) return;
  const { camera, focus, aspect, mapSize } = shadow;
  out.cookie = map;
  out.cookieTangentY = Math.tan(angle * focus);
  out.cookieTangentX = (out.cookieTangentY * aspect * mapSize.width) / mapSize.height;
  out.cookieNearMetres = camera.near;
  out.cookieFarMetres = distance || camera.far;
}

/** Gives a described emitter its cookie's texels, which the picture has no need of. Returns what is wrong with them. */
export function readCookie(emitter: Emitter): string | undefined {
  const { cookie } = emitter;
  if (cookie === undefined) return undefined;
  const texels = cookieTexelsOf(cookie);
  emitter.cookieTexels = typeof texels === 'string' ? undefined : texels;
  return texels === 'tainted' ? 'its map is from another origin. Serve it with CORS, and set crossOrigin' : undefined;
}

/** The same object for as long as the image stays the same. */
export function cookieTexelsOf(cookie: Texture): Texels | Unreadable {
  // three draws black until a texture's first `needsUpdate`.
  if (cookie.version === 0 && !cookie.isRenderTargetTexture && !('isExternalTexture' in cookie)) return 'loading';
  return isLive(cookie) ? thumbnailOf(cookie) : texelsOf(cookie);
}

/** Whether it shows a canvas or a video, which may change every frame. */
export function isLive({ image }: Texture): boolean {
  return typeof image === 'object' && image !== null && ('getContext' in image || 'videoWidth' in image);
}

/** The same object until the texture is next updated. */
function thumbnailOf({ source, image }: Texture): Texels | Unreadable {
  const last = thumbnails.get(source);
  if (last?.version === source.version) return last.result;
  const live = image as HTMLVideoElement;
  const [fullWidth, fullHeight] = [live.videoWidth ?? live.width, live.videoHeight ?? live.height];
  const [width, height] = [Math.min(fullWidth, LIVE_TEXELS), Math.min(fullHeight, LIVE_TEXELS)];
  if (width * height === 0 || live.readyState < live.HAVE_CURRENT_DATA) return 'loading';
  const isReusable = last && last.result !== 'tainted';
  const context = isReusable
    ? last.context
    : (new OffscreenCanvas(1, 1).getContext('2d', ON_THE_GPU) as Thumbnail['context']);
  Object.assign(context.canvas, { width, height });
  // A canvas averages sRGB bytes, which would darken a fine pattern. Firefox heeds this for a fill, but not for drawImage.
  context.imageSmoothingEnabled = false;
  context.fillStyle = context.createPattern(image as CanvasImageSource, 'no-repeat') as CanvasPattern;
  context.scale(width / fullWidth, height / fullHeight);
  context.fillRect(0, 0, fullWidth, fullHeight);
  let result: Texels | Unreadable = 'tainted';
  try {
    result = { width, height, data: context.getImageData(0, 0, width, height).data };
  } catch (error) {
    if ((error as Error).name !== 'SecurityError') throw error;
  }
  thumbnails.set(source, { context, version: source.version, result });
  return result;
}

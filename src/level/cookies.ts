// A spot's cookie as plain data, for levels, edits and light settings. It is a PNG, which is read and written in one
// step on every platform, so that undo, a replay and a level's first reading never wait for it.
import { convertIndexedToRgb, decode, encode } from 'fast-png';
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  NoColorSpace,
  type SpotLight,
  SRGBColorSpace,
  type Texture,
} from 'three';
import * as v from 'valibot';
import { positive, settings, text, yesOrNo } from '../options/schema-parts.js';
import { type Texels, texelsOf } from '../scene/texels.js';
import { WeakCache } from '../scene/weak-cache.js';
import { dataUriOf } from './bytes.js';
import { imageTypeOf } from './images.js';
import { isSame, unless } from './json.js';
import { messageOf } from './level-error.js';

const MAX_COOKIE_TEXELS = 4096;
/** Those of three's own shadow camera. */
const FRAMING = { focus: 1, aspect: 1, near: 0.5, far: 500 };
const { optional } = v;

export const storedCookie = settings({
  // A data: URI, upright as the light sees it. A file has a key here instead: see `SharedFiles`.
  image: text,
  linear: optional(yesOrNo),
  nearest: optional(yesOrNo),
  focus: optional(positive),
  aspect: optional(positive),
  near: optional(positive),
  far: optional(positive),
});
export type StoredCookie = v.InferOutput<typeof storedCookie>;

const textures = new WeakCache<Texture>();
const images = new WeakMap<Texels, string>();

/** Null for a light with none, and undefined for one whose pixels are not bytes that can be read. */
export function cookieOf({ map, shadow, distance }: SpotLight): StoredCookie | null | undefined {
  if (!map) return null;
  const image = imageOf(map);
  if (image === undefined) return undefined;
  return {
    image,
    linear: unless(false, map.colorSpace !== SRGBColorSpace),
    nearest: unless(false, map.magFilter === NearestFilter),
    focus: unless(FRAMING.focus, shadow.focus),
    aspect: unless(FRAMING.aspect, (shadow.aspect * shadow.mapSize.width) / shadow.mapSize.height),
    near: unless(FRAMING.near, shadow.camera.near),
    far: distance > 0 ? undefined : unless(FRAMING.far, shadow.camera.far),
  };
}

/** A light that has this cookie already keeps its own texture. Throws if the image is damaged. */
export function setCookie(light: SpotLight, cookie: StoredCookie | null): void {
  if (cookie === null) light.map = null;
  if (cookie === null || isSame(cookie, cookieOf(light))) return;
  const { shadow } = light;
  const { focus = FRAMING.focus, aspect = FRAMING.aspect, near = FRAMING.near, far = FRAMING.far } = cookie;
  light.map = textureOfCookie(cookie);
  Object.assign(shadow, { focus, aspect: (aspect * shadow.mapSize.height) / shadow.mapSize.width });
  Object.assign(shadow.camera, { near, far }).updateProjectionMatrix();
}

/** Lights with the same image share one, until it is repainted. Throws if the image is damaged. */
export function textureOfCookie({ image, linear = false, nearest = false }: StoredCookie): Texture {
  const make = (): Texture => {
    const { data, width, height } = decoded(image);
    const texture = Object.assign(new DataTexture(data, width, height), {
      flipY: true,
      colorSpace: linear ? NoColorSpace : SRGBColorSpace,
      magFilter: nearest ? NearestFilter : LinearFilter,
      minFilter: LinearMipmapLinearFilter,
      generateMipmaps: true,
      needsUpdate: true,
    });
    images.set(texelsOf(texture) as Texels, image);
    return texture;
  };
  return textures.get(`${linear} ${nearest} ${image}`, make, ({ version }) => version === 1);
}

/** Alpha is left out, as it changes no light. */
export function imageOfTexels({ width, height, data }: Texels, isTopFirst: boolean): string {
  const rgb = new Uint8Array(width * height * 3);
  for (let y = 0; y < height; y++) {
    const from = (isTopFirst ? y : height - 1 - y) * width * 4;
    for (let x = 0; x < width; x++) for (let k = 0; k < 3; k++) rgb[(y * width + x) * 3 + k] = data[from + x * 4 + k];
  }
  return dataUriOf(encode({ width, height, channels: 3, data: rgb }), 'image/png');
}

function imageOf(map: Texture): string | undefined {
  const texels = texelsOf(map);
  if (typeof texels === 'string' || texels.data instanceof Float32Array || map.premultiplyAlpha) return undefined;
  if (Math.max(texels.width, texels.height) > MAX_COOKIE_TEXELS) return undefined;
  if (!images.has(texels)) images.set(texels, imageOfTexels(texels, map.flipY && !texels.ignoresFlipY));
  return images.get(texels);
}

function decoded(uri: string): Texels {
  try {
    const [, base64] = /^data:[^,]*;base64,(.*)/s.exec(uri) ?? [];
    if (base64 === undefined) throw new Error('it is not in the file');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    if (imageTypeOf(bytes) !== 'image/png') throw new Error('it is not a PNG');
    const header = new DataView(bytes.buffer);
    if (Math.max(header.getUint32(16), header.getUint32(20)) > MAX_COOKIE_TEXELS)
      throw new Error(`it is over ${MAX_COOKIE_TEXELS} pixels on a side`);
    const png = decode(bytes, { checkCrc: true });
    const { width, height, depth, palette } = png;
    if (depth < 8 && !palette) throw new Error('it has under 8 bits a channel');
    const [samples, channels] = palette ? [convertIndexedToRgb(png), palette[0].length] : [png.data, png.channels];
    const data = new Uint8Array(width * height * 4).fill(255);
    for (let i = 0; i < width * height; i++)
      for (let k = 0; k < 3; k++)
        data[i * 4 + k] = samples[i * channels + (channels < 3 ? 0 : k)] >> (depth > 8 ? 8 : 0);
    return { width, height, data };
  } catch (error) {
    throw new Error(`The cookie's image cannot be read: ${messageOf(error)}.`, { cause: error });
  }
}

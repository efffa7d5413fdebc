// The mean colour of a texture, which is all that bounced light needs of it. No image is kept.
import {
  Color,
  type Material,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  SRGBColorSpace,
  type Texture,
} from 'three';
import { gpuRequests } from './gpu-requests.js';
import type { Pixels } from './pixels.js';
import { FROM_BYTE, FROM_SRGB_BYTE, isCopiedToRead, type Texels, texelsOf, type Unreadable } from './texels.js';

/** A taller image is judged by this many whole rows, evenly spaced. It is prime, so as to fall in step with no pattern. */
const MAX_ROWS = 257;
const [WHITE, BLACK] = [new Color(1, 1, 1), new Color(0, 0, 0)];

/** What is said of a texture, once it has been asked for so many times in vain. A level's loader names those that are damaged. */
const PROBLEMS: Partial<Record<Unreadable, readonly [asks: number, text: string]>> = {
  tainted: [1, 'it is from another origin. Serve it with CORS headers, and load it with crossOrigin set'],
  gpu: [4, 'it lives only on the GPU. Draw the scene with Lighting, which reads it back'],
  loading: [1800, 'it has still not loaded. Check its address'],
};

/** Textures that share an image may differ in colour space. */
interface Means {
  readonly fromSrgb: Color;
  readonly fromLinear: Color;
}

interface Reading {
  readonly image: unknown;
  /** Undefined for an image that cannot change. */
  readonly version?: number;
  result: Means | Unreadable;
  asks: number;
  decode?: Decode;
}

/** Gives undefined for a file that cannot be read, once it has told the user. */
type Decode = () => Pixels | undefined | Promise<Pixels | undefined>;

/** By each texture's `source`. */
const readings = new WeakMap<object, Reading>();
const meansOfTexels = new WeakMap<Texels, Means>();

/** Counts up when there is something new for `reportUnreadMeans`. */
export const unreadMeans = { count: 0 };

/** Linear. White for no texture, and black while its image cannot be read, so that nothing is safe by accident. */
export function meanColorOf(texture: Texture | null | undefined): Readonly<Color> {
  if (!texture) return WHITE;
  const reading = readingOf(texture);
  const { result } = reading;
  if (typeof result !== 'string') return texture.colorSpace === SRGBColorSpace ? result.fromSrgb : result.fromLinear;
  if (++reading.asks === PROBLEMS[result]?.[0]) unreadMeans.count++;
  return BLACK;
}

/** For a texture whose pixels are still in a file. `decode` is called when its mean is first asked for. */
export function deferMean({ source }: Texture, decode: Decode): void {
  readings.set(source, { image: source.data, result: 'loading', asks: 0, decode });
}

/** The maps that say what a mesh reflects and gives off, with those of its painted layers. */
export function colorMapsOn(object: Object3D): Texture[] {
  const materials = [(object as Partial<Mesh>).material ?? []].flat() as (Material & { layers?: Material[] })[];
  return materials.flatMap((material) => [material, ...(material?.layers ?? [])]).flatMap(colorMapsOf);
}

export function colorMapsOf(material: Material | undefined): Texture[] {
  const { map, emissiveMap } = (material ?? {}) as Partial<MeshStandardMaterial>;
  return [map, emissiveMap].flatMap((each) => each ?? []);
}

/** Tells of each texture in a scene whose mean is needed and cannot be had. */
export function reportUnreadMeans(
  scene: Object3D,
  report: (owner: Object3D, texture: Texture, problem: string) => void,
): void {
  scene.traverse((object) => {
    for (const texture of colorMapsOn(object)) {
      const { result, asks = 0 } = readings.get(texture.source) ?? {};
      const problem = typeof result === 'string' ? PROBLEMS[result] : undefined;
      if (problem && asks >= problem[0] && !(result === 'gpu' && gpuRequests.areServedFor(scene)))
        report(object, texture, `${problem[1]}. Until then it bounces no light`);
    }
  });
}

function readingOf(texture: Texture): Reading {
  const { source } = texture;
  let reading = readings.get(source);
  const isSame = reading && reading.image === source.data && (reading.version ?? source.version) === source.version;
  if (!reading || !isSame) {
    reading = { image: source.data, version: source.version, result: read(texture), asks: 0 };
    readings.set(source, reading);
  } else if (reading.decode) decodeInto(reading, reading.decode);
  // What is loading, or is read back from the GPU, changes with no new version.
  else if (reading.version !== undefined && (reading.result === 'loading' || !isCopiedToRead(texture)))
    reading.result = read(texture);
  return reading;
}

function decodeInto(reading: Reading, decode: Decode): void {
  const take = (pixels: Pixels | undefined): void => {
    reading.result = pixels ? meansOf({ ...pixels, data: pixels.bytes }) : 'damaged';
  };
  reading.decode = undefined;
  const pixels = decode();
  if (pixels instanceof Promise) pixels.then(take);
  else take(pixels);
}

function read(texture: Texture): Means | Unreadable {
  if (isCopiedToRead(texture)) return readRows(texture.image as HTMLImageElement);
  const texels = texelsOf(texture);
  if (typeof texels === 'string') return texels;
  const means = meansOfTexels.get(texels) ?? meansOf(texels);
  meansOfTexels.set(texels, means);
  return means;
}

function rowsOf(height: number): number[] {
  return Array.from({ length: Math.min(height, MAX_ROWS) }, (_, n) =>
    height <= MAX_ROWS ? n : Math.floor(((n + 0.5) / MAX_ROWS) * height),
  );
}

/** Of an image, a bitmap or a canvas. */
function readRows(image: HTMLImageElement): Means | Unreadable {
  const [width, height] = [image.naturalWidth || image.width, image.naturalHeight || image.height];
  if (image.complete === false || !(width * height > 0)) return 'loading';
  const rows = rowsOf(height);
  const context = new OffscreenCanvas(width, rows.length).getContext('2d', { willReadFrequently: true });
  if (!context) return 'loading';
  try {
    context.imageSmoothingEnabled = false;
    if (rows.length === height) context.drawImage(image, 0, 0);
    else for (const [n, row] of rows.entries()) context.drawImage(image, 0, row, width, 1, 0, n, width, 1);
    return meansOf(context.getImageData(0, 0, width, rows.length));
  } catch (error) {
    if ((error as Error).name === 'SecurityError') return 'tainted';
    // An image whose file failed to load.
    if ((error as Error).name === 'InvalidStateError') return 'loading';
    throw error;
  }
}

/** Weighted by alpha, as what is cut out has any colour. */
function meansOf({ width, height, data }: Texels): Means {
  const isBytes = !(data instanceof Float32Array);
  const sums = new Float64Array(6);
  let weight = 0;
  for (const row of rowsOf(height)) {
    for (let at = 4 * row * width, end = at + 4 * width; at < end; at += 4) {
      const alpha = data[at + 3];
      if (!(alpha > 0)) continue;
      weight += alpha;
      for (let k = 0; k < 3; k++) {
        const value = data[at + k];
        sums[k] += alpha * (isBytes ? FROM_SRGB_BYTE[value] : value);
        sums[3 + k] += alpha * (isBytes ? FROM_BYTE[value] : value);
      }
    }
  }
  const means = sums.map((sum) => (Number.isFinite(sum / weight) ? sum / weight : 0));
  return { fromSrgb: new Color().fromArray(means), fromLinear: new Color().fromArray(means, 3) };
}

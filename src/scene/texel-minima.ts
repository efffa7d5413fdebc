// The least value of a texture's channel: over all of it, and under each triangle of a geometry.
import type { BufferGeometry, Texture } from 'three';
import { triangleCountOf } from './attributes.js';
import { MapReader } from './map-reader.js';
import { type Texels, wrapped } from './texels.js';

/** A row's texels are passed over this many at a time where none of them can be the least. */
const RUN_TEXELS = 16;
/** A triangle over more texels than this covers only those whose centres it covers, as an atlas's painter takes it to. */
const LARGE_TRIANGLE_TEXELS = 256;

interface Runs {
  /** In the texels' own unit. */
  readonly minima: Float32Array;
  readonly least: number;
}

const known = new WeakMap<Texels, Runs[]>();

/** The stored value that stands for 1. */
export function unitOf({ data }: Texels): number {
  return data instanceof Float32Array ? 1 : 255;
}

/** From 0 to 1. */
export function minimumOf(texels: Texels, channel: number): number {
  return runsOf(texels, channel).least / unitOf(texels);
}

/** From 0 to 1, for each triangle. It may err low. */
export function minimaUnder(geometry: BufferGeometry, texture: Texture, texels: Texels, channel: number): Float64Array {
  const map = new MapReader(geometry, texture, texels);
  const runs = runsOf(texels, channel);
  return Float64Array.from({ length: triangleCountOf(geometry) }, (_, triangle) => {
    map.load(triangle);
    return leastUnder(map, channel, runs) / unitOf(texels);
  });
}

function runsOf(texels: Texels, channel: number): Runs {
  const channels = known.get(texels) ?? [];
  known.set(texels, channels);
  if (channels[channel] !== undefined) return channels[channel];
  const { width, height, data } = texels;
  const runsPerRow = Math.ceil(width / RUN_TEXELS);
  const minima = new Float32Array(runsPerRow * height);
  for (let y = 0, run = 0; y < height; y++) {
    for (let x = 0; x < width; x += RUN_TEXELS) {
      const end = (y * width + Math.min(x + RUN_TEXELS, width)) * 4;
      let least = data[end - 4 + channel];
      for (let at = (y * width + x) * 4 + channel; at < end; at += 4) least = Math.min(least, data[at]);
      minima[run++] = least;
    }
  }
  channels[channel] = { minima, least: minima.reduce((a, b) => Math.min(a, b), Infinity) };
  return channels[channel];
}

function leastUnder(map: MapReader, channel: number, runs: Runs): number {
  const { texture, texels, corners, span } = map;
  const { width, height, data } = texels;
  const top = height * Math.max(corners[1], corners[3], corners[5]);
  const bottom = height * Math.min(corners[1], corners[3], corners[5]);
  if (!(top - bottom < 4 * height && Math.abs(top) < 1e9)) return runs.least;
  const inset = map.area() * width * height > LARGE_TRIANGLE_TEXELS ? 0.499 : 0.02;
  const firstRow = Math.floor(Math.min(bottom + inset, (bottom + top) / 2));
  let least = Infinity;
  for (let y = firstRow; y <= Math.max(firstRow, top - inset) && least > runs.least; y++) {
    map.spanBetween((y + inset) / height, (y + 1 - inset) / height);
    const [left, right] = [span[0] * width, span[1] * width];
    if (!(right - left < 4 * width && Math.abs(left) < 1e9)) return runs.least;
    const upward = wrapped(y, height, texture.wrapT);
    const row = map.isFlipped ? height - 1 - upward : upward;
    const first = Math.floor(inset > 0.4 ? left + inset : Math.min(left + inset, (left + right) / 2));
    for (let x = first, last = inset > 0.4 ? right - inset : Math.max(first, right - inset); x <= last; x++) {
      const column = wrapped(x, width, texture.wrapS);
      if (runs.minima[row * Math.ceil(width / RUN_TEXELS) + Math.floor(column / RUN_TEXELS)] < least)
        least = Math.min(least, data[(row * width + column) * 4 + channel]);
      else if (wrapped(x + 1, width, texture.wrapS) === column + 1)
        x += Math.min(RUN_TEXELS - (column % RUN_TEXELS), width - column) - 1;
    }
  }
  return least === Infinity ? runs.least : least;
}

// Square images that are worked on as numbers, and the fields and stamps that they are drawn with.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three';
import { type Field, noise } from '../../../../shared/art/textures.js';
import { seededRandom } from '../../../../shared/random.js';

export const TEXELS = 256;

/** A value for each texel of a sheet, row by row. */
export type Sheet = Float32Array;

export function sheetOf(field: (u: number, v: number, texel: number) => number): Sheet {
  const sheet = new Float32Array(TEXELS * TEXELS);
  for (let i = 0; i < sheet.length; i++) sheet[i] = field((i % TEXELS) / TEXELS, Math.floor(i / TEXELS) / TEXELS, i);
  return sheet;
}

/** Noise that is stretched to fill 0 to 1. */
export function noiseSheet(seed: number, cellsU: number, cellsV = cellsU, octaves = 3): Sheet {
  const sheet = sheetOf(noise(seed, cellsU, cellsV, octaves) satisfies Field);
  let [low, high] = [1, 0];
  for (const value of sheet) {
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return sheet.map((value) => (value - low) / (high - low));
}

/** The difference across a texel, along u or along v. It wraps. */
export function slopeOf(sheet: Sheet, texel: number, axis: 'u' | 'v'): number {
  if (axis === 'v') return (sheet[(texel + TEXELS) % sheet.length] - (sheet.at(texel - TEXELS) as number)) / 2;
  const row = texel - (texel % TEXELS);
  return (sheet[row + ((texel + 1) % TEXELS)] - sheet[row + ((texel + TEXELS - 1) % TEXELS)]) / 2;
}

export interface Mosaic {
  /** The distance to the nearest joint, in cells. */
  readonly joint: Sheet;
  /** A number from 0 to 1 for each piece. */
  readonly piece: Sheet;
}

/**
 * A Voronoi diagram that tiles.
 * @param rounding Of the pieces' corners, in cells.
 * @param warp It bends the joints.
 */
export function mosaic(columns: number, rows: number, rounding: number, warp: Sheet): Mosaic {
  const random = seededRandom(columns + 31 * rows);
  const sites = Float32Array.from({ length: 3 * columns * rows }, (_, i) =>
    i % 3 < 2 ? random(0.12, 0.88) : random(),
  );
  const [xs, ys, piece] = [new Float32Array(9), new Float32Array(9), new Float32Array(TEXELS * TEXELS)];
  const joint = sheetOf((u, v, texel) => {
    const x = u * columns + 0.22 * warp[texel];
    const y = v * rows + 0.22 * warp[(texel + 97 * TEXELS) % warp.length];
    let own = 0;
    let least = 9;
    for (let near = 0; near < 9; near++) {
      const column = Math.floor(x) + (near % 3) - 1;
      const row = Math.floor(y) + Math.floor(near / 3) - 1;
      const site = 3 * (((row + rows) % rows) * columns + ((column + columns) % columns));
      xs[near] = column + sites[site] - x;
      ys[near] = row + sites[site + 1] - y;
      const squared = xs[near] * xs[near] + ys[near] * ys[near];
      if (squared >= least) continue;
      least = squared;
      own = near;
      piece[texel] = sites[site + 2];
    }
    let distance = 9;
    for (let near = 0; near < 9; near++) {
      if (near === own) continue;
      const across = xs[near] - xs[own];
      const down = ys[near] - ys[own];
      const toBisector =
        (xs[near] * xs[near] + ys[near] * ys[near] - least) / (2 * Math.sqrt(across * across + down * down));
      const overlap = Math.max(0, rounding - Math.abs(distance - toBisector));
      distance = Math.min(distance, toBisector) - (overlap * overlap) / (4 * rounding);
    }
    return distance;
  });
  return { joint, piece };
}

/** A leaf or a stroke, in texels. It starts at its point, and runs along its heading. */
export interface Blade {
  readonly x: number;
  readonly y: number;
  readonly radians: number;
  readonly length: number;
  readonly halfWidth: number;
}

/** Visits the texels of a pointed oval. `cover` is soft over its last texel, `along` runs from 0 to 1, and `across` from −1 to 1. */
export function stampBlade(
  { x, y, radians, length, halfWidth }: Blade,
  paint: (column: number, row: number, cover: number, along: number, across: number) => void,
): void {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const [endX, endY, margin] = [x + cos * length, y + sin * length, halfWidth + 1];
  for (let row = Math.floor(Math.min(y, endY) - margin); row < Math.max(y, endY) + margin; row++)
    for (let column = Math.floor(Math.min(x, endX) - margin); column < Math.max(x, endX) + margin; column++) {
      const along = ((column - x) * cos + (row - y) * sin) / length;
      if (along <= 0 || along >= 1) continue;
      const aside = (row - y) * cos - (column - x) * sin;
      const width = halfWidth * 2.6 * Math.sqrt(along) * (1 - along);
      const cover = Math.min(1, width - Math.abs(aside) + 0.5);
      if (cover > 0) paint(column, row, cover, along, MathUtils.clamp(aside / width, -1, 1));
    }
}

/**
 * A texture that tiles, from up to four channels that run from 0 to 1.
 * It has no anisotropic filtering: vertex shaders read some, and Mesa's llvmpipe then hangs.
 */
export function textureOf(channels: readonly ArrayLike<number>[], side = TEXELS): DataTexture {
  const data = new Uint8ClampedArray(4 * side * side).fill(255);
  for (const [k, channel] of channels.entries())
    for (let i = 0; i < side * side; i++) data[4 * i + k] = 255 * channel[i];
  return Object.assign(new DataTexture(new Uint8Array(data.buffer), side, side), {
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
}

/** Makes a thing when it is first asked for. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

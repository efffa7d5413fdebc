// Tiling textures made from noise.
import { DataTexture, MathUtils, MeshStandardMaterial, type MeshStandardMaterialParameters } from 'three';
import { seededRandom } from './random.js';

/** Gives 0 to 1 over the unit square, and repeats beyond it. */
export type Field = (u: number, v: number) => number;

/** Smooth noise with `cellsU` by `cellsV` bumps, and finer octaves over it. */
export function noise(seed: number, cellsU: number, cellsV = cellsU, octaves = 4): Field {
  const random = seededRandom(seed);
  const layers = Array.from({ length: octaves }, (_, octave) => {
    const [columns, rows] = [cellsU << octave, cellsV << octave];
    return {
      columns,
      rows,
      weight: 0.6 ** octave,
      values: Float32Array.from({ length: columns * rows }, () => random()),
    };
  });
  const totalWeight = layers.reduce((sum, { weight }) => sum + weight, 0);
  return (u, v) => {
    let sum = 0;
    for (const { columns, rows, weight, values } of layers) {
      const [x, y] = [MathUtils.euclideanModulo(u, 1) * columns, MathUtils.euclideanModulo(v, 1) * rows];
      const [i, j] = [Math.floor(x), Math.floor(y)];
      const row = (at: number): number =>
        MathUtils.lerp(
          values[(at % rows) * columns + i],
          values[(at % rows) * columns + ((i + 1) % columns)],
          MathUtils.smoothstep(x - i, 0, 1),
        );
      sum += weight * MathUtils.lerp(row(j), row(j + 1), MathUtils.smoothstep(y - j, 0, 1));
    }
    return sum / totalWeight;
  };
}

/** 0 on each of `count` evenly spaced lines, rising to 1 at `width` from it. */
export function seams(along: number, count: number, width: number): number {
  return MathUtils.smoothstep(Math.abs(along * count - Math.round(along * count)) / count, width * 0.3, width);
}

export interface Texel {
  /** sRGB, 0 to 1. */
  readonly color: readonly number[];
  readonly heightMetres: number;
  readonly roughness: number;
}

function texture(name: string, size: number, texel: (u: number, v: number) => readonly number[]): DataTexture {
  const data = new Uint8Array(size * size * 4).fill(255);
  for (let i = 0; i < size * size; i++) {
    // Even values only, which no eye misses and which pack far smaller.
    data.set(
      texel(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size).map(
        (part) => Math.round(MathUtils.clamp(part, 0, 1) * 127) * 2,
      ),
      i * 4,
    );
  }
  return Object.assign(new DataTexture(data, size, size), { name });
}

/** Colour, normal and roughness maps of one surface, which repeats every `tileMetres`. */
export function surfaceMaps(
  name: string,
  tileMetres: number,
  size: number,
  texel: (u: number, v: number) => Texel,
): MeshStandardMaterialParameters {
  const step = 1 / size;
  const normal = (u: number, v: number): number[] => {
    const rise = (du: number, dv: number): number =>
      (texel(u + du, v + dv).heightMetres - texel(u - du, v - dv).heightMetres) / (2 * step * tileMetres);
    const slope = [-rise(step, 0), rise(0, step), 1];
    return slope.map((part) => 0.5 + part / Math.hypot(...slope) / 2);
  };
  return {
    map: texture(`${name} colour`, size, (u, v) => texel(u, v).color),
    normalMap: texture(`${name} normal`, size, normal),
    roughnessMap: texture(`${name} roughness`, size / 2, (u, v) => [0, texel(u, v).roughness, 1]),
  };
}

/** A material whose maps repeat every `tileMetres` on the parts of a `Kit`. */
export class TiledMaterial extends MeshStandardMaterial {
  constructor(
    readonly tileMetres: number,
    parameters: MeshStandardMaterialParameters,
  ) {
    super(parameters);
  }
}

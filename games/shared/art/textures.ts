// Tiling textures made from noise.
import type { PaintedMaterial } from 'gloam';
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  type Mesh,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type Object3D,
  RepeatWrapping,
  SRGBColorSpace,
  Vector2,
} from 'three';
import { seededRandom } from '../random.js';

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
      const x = (u - Math.floor(u)) * columns;
      const y = (v - Math.floor(v)) * rows;
      const left = Math.floor(x) % columns;
      const right = (left + 1) % columns;
      const top = (Math.floor(y) % rows) * columns;
      const bottom = (top + columns) % values.length;
      const across = MathUtils.smoothstep(x % 1, 0, 1);
      sum +=
        weight *
        MathUtils.lerp(
          MathUtils.lerp(values[top + left], values[top + right], across),
          MathUtils.lerp(values[bottom + left], values[bottom + right], across),
          MathUtils.smoothstep(y % 1, 0, 1),
        );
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

function texture(name: string, size: number, texel: (column: number, row: number) => readonly number[]): DataTexture {
  const data = new Uint8Array(size * size * 4).fill(255);
  for (let i = 0; i < size * size; i++) {
    const parts = texel(i % size, Math.floor(i / size));
    // Even values only, which no eye misses and which pack far smaller.
    for (let k = 0; k < 3; k++) data[i * 4 + k] = Math.round(MathUtils.clamp(parts[k], 0, 1) * 127) * 2;
  }
  const sampling = {
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
  };
  return Object.assign(new DataTexture(data, size, size), sampling, {
    name,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
}

export interface SurfaceMaps {
  readonly map: DataTexture;
  readonly normalMap: DataTexture;
  readonly roughnessMap: DataTexture;
  readonly normalScale: Vector2;
}

/** Colour, normal and roughness maps of one surface, which repeats every `tileMetres`. */
export function surfaceMaps(
  name: string,
  tileMetres: number,
  size: number,
  texel: (u: number, v: number) => Texel,
): SurfaceMaps {
  const texels = Array.from({ length: size * size }, (_, i) =>
    texel(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size),
  );
  const at = (column: number, row: number): Texel => texels[((row + size) % size) * size + ((column + size) % size)];
  const normal = (column: number, row: number): number[] => {
    const rise = (across: number, down: number): number =>
      ((at(column + across, row + down).heightMetres - at(column - across, row - down).heightMetres) * size) /
      (2 * tileMetres);
    const [x, y] = [-rise(1, 0), rise(0, 1)];
    const length = 2 * Math.sqrt(x * x + y * y + 1);
    return [0.5 + x / length, 0.5 + y / length, 0.5 + 1 / length];
  };
  return {
    map: Object.assign(
      texture(`${name} colour`, size, (column, row) => at(column, row).color),
      { colorSpace: SRGBColorSpace },
    ),
    normalMap: texture(`${name} normal`, size, normal),
    roughnessMap: texture(`${name} roughness`, size / 2, (column, row) => [0, at(2 * column, 2 * row).roughness, 1]),
    // Green is up the image, as in glTF.
    normalScale: new Vector2(1, -1),
  };
}

/** The same, for meshes whose uvs are in metres. */
export function tiledMaps(...surface: Parameters<typeof surfaceMaps>): SurfaceMaps {
  const maps = surfaceMaps(...surface);
  for (const map of [maps.map, maps.normalMap, maps.roughnessMap]) map.repeat.setScalar(1 / surface[1]);
  return maps;
}

export function grey(shade: number): number[] {
  return [shade, shade, shade];
}

/** Each material under these objects, and each layer of painted ground. */
export function materialsIn(...roots: Object3D[]): Set<MeshStandardMaterial> {
  const meshes = roots.flatMap((root) => root.getObjectsByProperty('isMesh', true) as Mesh[]);
  return new Set(meshes.flatMap(({ material }) => (material as PaintedMaterial).layers ?? material));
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

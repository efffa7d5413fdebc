// The planet's own shading, which takes no light from a chamber and gives it none.
import {
  type BufferGeometry,
  DataTexture,
  Float32BufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  Mesh,
  PlaneGeometry,
  RepeatWrapping,
  ShaderMaterial,
  Uniform,
} from 'three';
import { noise } from '../../../shared/art/textures.js';
import { SKY_FRAGMENT, SKY_VERTEX } from './sky.glsl.js';
import { shadeAt } from './terrain.js';

const TEXELS = 256;

export interface AirUniforms extends Record<string, Uniform> {
  readonly noiseMap: Uniform<DataTexture>;
  readonly seconds: Uniform<number>;
}

/** Red is fractal noise, green and blue are its slopes, and alpha is a second noise. */
function noiseMap(): DataTexture {
  const [first, second] = [noise(51, 8, 8, 5), noise(52, 6, 6, 4)];
  const sample = (i: number, field = first): number => field((i % TEXELS) / TEXELS, Math.floor(i / TEXELS) / TEXELS);
  const heights = Float32Array.from({ length: TEXELS ** 2 }, (_, i) => sample(i));
  const data = new Uint8Array(4 * heights.length);
  for (const [i, height] of heights.entries()) {
    const [across, down] = [(i + 1) % TEXELS ? i + 1 : i + 1 - TEXELS, (i + TEXELS) % heights.length];
    const texel = [height, 0.5 + 7 * (heights[across] - height), 0.5 + 7 * (heights[down] - height), sample(i, second)];
    for (const [k, value] of texel.entries()) data[4 * i + k] = 255 * MathUtils.clamp(value, 0, 1);
  }
  return Object.assign(new DataTexture(data, TEXELS, TEXELS), {
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
}

let sharedNoise: DataTexture | undefined;

export function airUniforms(): AirUniforms {
  sharedNoise ??= noiseMap();
  return { noiseMap: new Uniform(sharedNoise), seconds: new Uniform(0) };
}

/** It is drawn after all else that is opaque, so that only the pixels where it shows are shaded. */
export function skyMesh(uniforms: AirUniforms): Mesh {
  const shaders = { vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT };
  const material = new ShaderMaterial({ ...shaders, uniforms, depthWrite: false });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
    name: 'Sky',
    frustumCulled: false,
    renderOrder: 1,
  });
}

/** Gives terrain what the land's shader reads: a `Model`'s attributes, and the shadow of the hills at each vertex in use. */
export function asRock(terrain: BufferGeometry): BufferGeometry {
  const { position } = terrain.attributes;
  const ground = new Float32Array(2 * position.count);
  for (const i of terrain.index?.array ?? [])
    if (!ground[2 * i]) ground.set([1, shadeAt(position.getX(i), position.getY(i), position.getZ(i))], 2 * i);
  const matt = new Float32Array(4 * position.count).map((_, i) => Number(i % 4 === 0));
  return terrain
    .setAttribute('ground', new Float32BufferAttribute(ground, 2))
    .setAttribute('color', new Float32BufferAttribute(new Float32Array(3 * position.count), 3))
    .setAttribute('finish', new Float32BufferAttribute(matt, 4));
}

/** The same for a `Model`'s geometry. @param shade 0 in the sun, and 1 out of it. */
export function asStructure(geometry: BufferGeometry, shade = 0): BufferGeometry {
  const { count } = geometry.attributes.position;
  return geometry
    .setAttribute(
      'ground',
      new Float32BufferAttribute(
        new Float32Array(2 * count).map((_, i) => (i % 2) * shade),
        2,
      ),
    )
    .setIndex(Array.from({ length: count }, (_, i) => i));
}

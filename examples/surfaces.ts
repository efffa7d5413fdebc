// Ordinary three.js materials for the examples, with tiling maps made from noise. Nothing here is Gloam's.
import * as THREE from 'three';

const TEXELS = 256;
const { clamp, euclideanModulo, lerp, smoothstep } = THREE.MathUtils;

/** From 0 to 1, and the same again every `period` steps, so that a map tiles. */
function hash(x: number, y: number, period: number, seed = 0): number {
  let bits = euclideanModulo(x, period) * 7919 + euclideanModulo(y, period) * 104729 + period * 31 + seed * 1299709;
  bits = Math.imul(bits ^ (bits >>> 13), 0x5bd1e995);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1, with `period` blobs across a tile, and finer detail in each further octave. */
function noise(u: number, v: number, period: number, octaves = 1): number {
  const [x, y] = [Math.floor(u * period), Math.floor(v * period)];
  const across = smoothstep(u * period - x, 0, 1);
  const row = (at: number): number => lerp(hash(x, at, period), hash(x + 1, at, period), across);
  const value = lerp(row(y), row(y + 1), smoothstep(v * period - y, 0, 1));
  return octaves > 1 ? lerp(value, noise(u, v, period * 2, octaves - 1), 0.5) : value;
}

/** Irregular cells, `period` across a tile. `inset` is 0 on a cell's border, and `shade` is the cell's own. */
function cell(u: number, v: number, period: number): { inset: number; shade: number } {
  let [nearest, second, shade] = [9, 9, 0];
  for (let i = 0; i < 9; i++) {
    const x = Math.floor(u * period) + (i % 3) - 1;
    const y = Math.floor(v * period) + Math.floor(i / 3) - 1;
    const dx = x + 0.15 + 0.7 * hash(x, y, period, 1) - u * period;
    const dy = y + 0.15 + 0.7 * hash(x, y, period, 2) - v * period;
    const distance = Math.sqrt(dx * dx + dy * dy);
    second = Math.min(second, Math.max(nearest, distance));
    if (distance < nearest) [nearest, shade] = [distance, hash(x, y, period, 3)];
  }
  return { inset: second - nearest, shade };
}

interface Recipe {
  readonly tileMetres: number;
  /** How far height 1 stands above height 0. */
  readonly reliefMetres: number;
  /** The colours at tone 0 and tone 1. */
  readonly colors: readonly [number, number];
  /** Each from 0 to 1. */
  texel(u: number, v: number): { height: number; tone: number; roughness: number };
}

/** For a mesh whose `uv` is in metres. */
function surface({ tileMetres, reliefMetres, colors, texel }: Recipe): THREE.MeshStandardMaterial {
  const steps = Array.from({ length: TEXELS }, (_, i) => i / TEXELS);
  const texels = steps.flatMap((v) => steps.map((u) => texel(u, v)));
  const mapOf = (rgb: (index: number) => number[], colorSpace: string = THREE.NoColorSpace): THREE.Texture => {
    const bytes = new Uint8ClampedArray(4 * texels.length).fill(255);
    for (let i = 0; i < texels.length; i++) bytes.set(rgb(i), 4 * i);
    const map = new THREE.DataTexture(new Uint8Array(bytes.buffer), TEXELS, TEXELS);
    map.wrapS = map.wrapT = THREE.RepeatWrapping;
    map.repeat.setScalar(1 / tileMetres);
    [map.magFilter, map.minFilter] = [THREE.LinearFilter, THREE.LinearMipmapLinearFilter];
    return Object.assign(map, { colorSpace, generateMipmaps: true, needsUpdate: true });
  };
  const color = (i: number): number[] =>
    [16, 8, 0].map((bits) => lerp((colors[0] >> bits) & 255, (colors[1] >> bits) & 255, clamp(texels[i].tone, 0, 1)));
  const slope = (i: number, step: number): number =>
    ((texels[(i + step) % texels.length].height - texels[i].height) * reliefMetres * TEXELS) / tileMetres;
  const normal = (i: number): number[] =>
    new THREE.Vector3(-slope(i, 1), -slope(i, TEXELS), 1).setLength(127).addScalar(128).toArray();
  // three.js reads occlusion from red and roughness from green, so one map serves for both.
  const packed = mapOf((i) => [255 * texels[i].height, 255 * texels[i].roughness, 0]);
  const maps = { map: mapOf(color, THREE.SRGBColorSpace), normalMap: mapOf(normal) };
  return new THREE.MeshStandardMaterial({ ...maps, roughnessMap: packed, aoMap: packed });
}

export const dirt = (): THREE.MeshStandardMaterial =>
  surface({
    tileMetres: 3.1,
    reliefMetres: 0.09,
    colors: [0x382b20, 0x8f785a],
    texel(u, v) {
      const { inset, shade } = cell(u, v, 26);
      const pebble = shade > 0.88 ? smoothstep(inset, 0.15, 0.6) : 0;
      const height = 0.7 * noise(u, v, 6, 5) + 0.3 * pebble;
      return { height, tone: height + 0.3 * noise(u, v, 90), roughness: 0.7 + height };
    },
  });

export const grass = (): THREE.MeshStandardMaterial =>
  surface({
    tileMetres: 3.7,
    reliefMetres: 0.025,
    colors: [0x223a1c, 0x869c4a],
    texel(u, v) {
      const height = 0.55 * noise(u, v, 14, 3) + 0.45 * noise(u, v, 150);
      return { height, tone: height + 0.5 * noise(u, v, 4, 2) - 0.25, roughness: 0.9 };
    },
  });

export const cobbles = (): THREE.MeshStandardMaterial =>
  surface({
    tileMetres: 2.6,
    reliefMetres: 0.04,
    colors: [0x24211e, 0xaaa8a6],
    texel(u, v) {
      const { inset, shade } = cell(u, v, 7);
      const dome = 1 - (1 - Math.min(inset / 0.35, 1)) ** 2;
      const grain = noise(u, v, 24, 3);
      return {
        height: dome * (0.8 + 0.2 * grain),
        tone: smoothstep(inset, 0, 0.14) * (0.3 + 0.4 * shade + 0.3 * grain),
        roughness: 1 - 0.5 * dome,
      };
    },
  });

export const sand = (): THREE.MeshStandardMaterial =>
  surface({
    tileMetres: 4.3,
    reliefMetres: 0.08,
    colors: [0xa88654, 0xe6cf9c],
    texel(u, v) {
      const ripple = Math.sin(2 * Math.PI * (11 * u + 5 * v) + 11 * noise(u, v, 4, 2));
      return { height: 0.45 + 0.2 * ripple, tone: 0.3 + 0.1 * ripple + 0.45 * noise(u, v, 128), roughness: 0.85 };
    },
  });

export const flagstones = (): THREE.MeshStandardMaterial =>
  surface({
    tileMetres: 5,
    reliefMetres: 0.03,
    colors: [0x3a3836, 0xaaa59c],
    texel(u, v) {
      const row = Math.floor(v * 6);
      const along = u * 4 + hash(0, row, 6);
      const inset = Math.min(1.5 * (0.5 - Math.abs((along % 1) - 0.5)), 0.5 - Math.abs(v * 6 - row - 0.5));
      const [face, grain] = [smoothstep(inset, 0, 0.05), noise(u, v, 10, 4)];
      const shade = hash(Math.floor(along) % 4, row, 6, 1);
      return {
        height: 0.5 * (face + grain),
        tone: face * (0.3 + 0.3 * shade + 0.4 * grain),
        roughness: 0.5 + grain / 2,
      };
    },
  });

/** A box whose `uv` is in metres on every face, as these materials need. */
export function slab(width: number, height: number, depth: number): THREE.BufferGeometry {
  const box = new THREE.BoxGeometry(width, height, depth);
  const { position, normal, uv } = box.attributes;
  for (let i = 0; i < uv.count; i++)
    uv.setXY(i, position.getComponent(i, normal.getX(i) ? 2 : 0), position.getComponent(i, normal.getY(i) ? 2 : 1));
  return box;
}

import {
  Box3,
  CubeTexture,
  Data3DTexture,
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  FloatType,
  HalfFloatType,
  Light,
  LinearFilter,
  Vector3,
} from 'three';
import { at, ORIGIN, sheet } from './scenes.js';

/** @param rgbAt Is given a place from 0 to 1. Bytes run to 1 too. */
export function imageOf(width, height, rgbAt, type = FloatType) {
  const values = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) values.push(...rgbAt((x + 0.5) / width, (y + 0.5) / height), 1);
  const data =
    type === FloatType
      ? Float32Array.from(values)
      : type === HalfFloatType
        ? Uint16Array.from(values, DataUtils.toHalfFloat)
        : Uint8Array.from(values, (value) => Math.round(255 * value));
  const texture = new DataTexture(data, width, height);
  return Object.assign(texture, { type, magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true });
}

/** As the inverse of `equirectUv`, in three's shaders. */
export const directionAt = (u, v) =>
  new Vector3().setFromSphericalCoords(1, Math.PI * (1 - v), Math.PI / 2 - 2 * Math.PI * (u - 0.5));

/** @param nitsAt Is given a direction. */
export function panorama(nitsAt, { width = 64, type } = {}) {
  const texture = imageOf(width, width / 2, (u, v) => nitsAt(directionAt(u, v)), type);
  return Object.assign(texture, { mapping: EquirectangularReflectionMapping });
}

/** OpenGL's faces, with x mirrored as three does for a cube of images. */
export function cubeOf(nitsAt, { side = 8, type = FloatType } = {}) {
  const faces = [
    (s, t) => at(-1, -t, -s),
    (s, t) => at(1, -t, s),
    (s, t) => at(-s, 1, t),
    (s, t) => at(-s, -1, -t),
    (s, t) => at(-s, -t, 1),
    (s, t) => at(s, -t, -1),
  ].map((toward) => imageOf(side, side, (u, v) => nitsAt(toward(2 * u - 1, 2 * v - 1).normalize()), type));
  return Object.assign(new CubeTexture(faces), {
    type,
    generateMipmaps: false,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** It casts no shadow. Its u runs along +X, and its v along −Z. */
export function bakedFloor(size, luxAt, position = ORIGIN) {
  const floor = Object.assign(sheet(position, size), { castShadow: false });
  floor.material.lightMap = imageOf(16, 16, luxAt);
  return floor;
}

/**
 * A probe grid as three's renderer sees one, with cells of 1 m, about the origin.
 * @param luxAt Gives a probe's lux on every surface, from its x, y and z among the probes.
 */
export function gridOf([nx, ny, nz], luxAt) {
  const data = new Float32Array(4 * nx * ny * 7 * (nz + 2));
  for (let i = 0; i < nx * ny * (nz + 2); i++) {
    const z = Math.min(Math.max(Math.floor(i / nx / ny) - 1, 0), nz - 1);
    data.set(
      luxAt(i % nx, Math.floor(i / nx) % ny, z).map((lux) => lux / 0.886227),
      4 * i,
    );
  }
  const texture = Object.assign(new Data3DTexture(data, nx, ny, 7 * (nz + 2)), { type: FloatType, needsUpdate: true });
  const resolution = at(nx, ny, nz);
  const boundingBox = new Box3().setFromCenterAndSize(ORIGIN, resolution);
  return Object.assign(new Light(), { isLightProbeGrid: true, texture, resolution, boundingBox, priority: 0 });
}

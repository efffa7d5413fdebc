import { DataTexture, LinearFilter, LinearMipmapLinearFilter, Mesh, PlaneGeometry, RepeatWrapping } from 'three';
import { at, lamp, panel, placed, spot, sun } from '../../../support/scenes.js';

/** @param texelAt Gives red, green, blue and alpha, from 0 to 1, for a place from 0 to 1. */
export function textureOf(size, texelAt, properties) {
  const bytes = Uint8Array.from({ length: size * size * 4 }, (_, i) => {
    const [x, y] = [(i >> 2) % size, Math.floor(i / 4 / size)];
    return Math.round(255 * texelAt((x + 0.5) / size, (y + 0.5) / size)[i & 3]);
  });
  const filters = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true };
  return Object.assign(new DataTexture(bytes, size, size), filters, { needsUpdate: true }, properties);
}

/** Diagonal wire, in both green and alpha. */
export function netting(repeat) {
  const isWire = (place) => ((place % 1) + 1) % 1 < 0.25;
  const wrapping = { wrapS: RepeatWrapping, wrapT: RepeatWrapping };
  const texture = textureOf(64, (u, v) => Array(4).fill(Number(isWire(u + v) || isWire(u - v))), wrapping);
  texture.repeat.setScalar(repeat);
  return texture;
}

/** A level sheet, facing up. */
export const canopy = (material, position = at(0, 1.5, 0), size = 3) =>
  placed(new Mesh(new PlaneGeometry(size, size).rotateX(-Math.PI / 2), material), position);

/** One of each kind, over the middle of the floor. */
export const LIGHTS = {
  sun: () => placed(sun(20), at(1, 9, 0)).rotateY(0.3),
  point: () => lamp(at(0.3, 4, 0.2), { intensity: 300 }),
  spot: () => spot(at(0.3, 5, 0.2), { intensity: 500, angle: 0.8, penumbra: 0.3 }),
  rect: () => panel(at(0.3, 4, 0.2), { nits: 1200, width: 0.6, height: 0.4 }),
};

import { Data3DTexture, LinearFilter, MathUtils, RepeatWrapping } from 'three';

const SIDE = 32;
/** Cells across the texture, for each channel: billows, wisps, and two that bend the others. */
const CELLS = [6, 10, 4, 4];

function hash(x: number, y: number, z: number, salt: number): number {
  let bits =
    Math.imul(x + 1, 0x2c1b3c6d) ^
    Math.imul(y + 1, 0x297a2d39) ^
    Math.imul(z + 1, 0x68e31da5) ^
    Math.imul(salt + 1, 0x1b56c4e9);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 8) / 2 ** 23 - 1;
}

/** Gradient noise from about -0.6 to 0.6, which repeats every `cells`. */
function gradientNoise(x: number, y: number, z: number, cells: number, salt: number): number {
  let sum = 0;
  for (let corner = 0; corner < 8; corner++) {
    const [i, j, k] = [
      Math.floor(x) + (corner & 1),
      Math.floor(y) + ((corner >> 1) & 1),
      Math.floor(z) + (corner >> 2),
    ];
    const slope = (axis: number): number => hash(i % cells, j % cells, k % cells, salt * 3 + axis);
    const fade = (offset: number): number => 1 - MathUtils.smootherstep(Math.abs(offset), 0, 1);
    sum += fade(x - i) * fade(y - j) * fade(z - k) * (slope(0) * (x - i) + slope(1) * (y - j) + slope(2) * (z - k));
  }
  return sum;
}

let texels: Uint8Array | undefined;

/** Four kinds of smooth noise around 0.5, which tile in every direction. */
export function noiseTexture(): Data3DTexture {
  texels ??= Uint8Array.from({ length: SIDE ** 3 * 4 }, (_, at) => {
    const [channel, texel] = [at & 3, at >> 2];
    const scale = CELLS[channel] / SIDE;
    const [x, y, z] = [texel % SIDE, Math.floor(texel / SIDE) % SIDE, Math.floor(texel / SIDE ** 2)];
    return MathUtils.clamp(
      128 + 200 * gradientNoise((x + 0.5) * scale, (y + 0.5) * scale, (z + 0.5) * scale, CELLS[channel], channel),
      0,
      255,
    );
  });
  const sampling = {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    wrapR: RepeatWrapping,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  };
  return Object.assign(new Data3DTexture(texels, SIDE, SIDE, SIDE), sampling, { needsUpdate: true });
}

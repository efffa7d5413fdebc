import { DataTexture, FloatType, IntType, RGBAFormat, RGBAIntegerFormat } from 'three';
import { ivec2, screenCoordinate, textureLoad, vec4 } from 'three/tsl';
import { coveringMaterial } from '../../../src/webgpu/bare-material.ts';
import { WebGPUOffscreen } from '../../../src/webgpu/offscreen.ts';
import { newRenderer, readPixels } from './renderer.js';
import { floatTarget, inTurn } from './rig.js';

const SIDE = 64;

/** Every number of a texture is changed, and spans in these rows are sent. Returns the rows that the GPU then has, for each kind of texture. */
export async function rowsThatArrive(rows) {
  const offscreen = new WebGPUOffscreen(await newRenderer());
  const kinds = [
    [Float32Array, RGBAFormat, FloatType],
    [Int32Array, RGBAIntegerFormat, IntType],
  ];
  return inTurn(kinds, async ([Numbers, format, type]) => {
    const numbers = new Numbers(4 * SIDE * SIDE);
    const [texture, target] = [new DataTexture(numbers, SIDE, SIDE, format, type), floatTarget(SIDE)];
    offscreen.borrow(() => {
      offscreen.upload(texture);
      numbers.set(numbers.map((_, i) => i + 1));
      offscreen.upload(
        texture,
        rows.map((row) => [4 * SIDE * row + 8, 4 * SIDE * row + 16]),
      );
      offscreen.pass(coveringMaterial(vec4(textureLoad(texture, ivec2(screenCoordinate)))), target);
    });
    const pixels = await readPixels(offscreen.renderer, target);
    const hasArrived = (row) => pixels[4 * SIDE * (SIDE - 1 - row) + 8] === numbers[4 * SIDE * row + 8];
    return [...Array(SIDE).keys()].filter(hasArrived);
  });
}

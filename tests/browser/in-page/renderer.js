// The renderer that the page's address asks for. vitest.drawing.config.js runs the same tests on each.
import { WebGLRenderer } from 'three';

/** 'webgl' is WebGLRenderer. 'webgpu' and 'fallback' are WebGPURenderer's two backends. */
export const RENDERER = new URLSearchParams(globalThis.location?.search).get('renderer') ?? 'webgl';
export const isWebGL = RENDERER === 'webgl';

export const { Lighting } = await (isWebGL
  ? import('../../../src/render/index.ts')
  : import('../../../src/webgpu/index.ts'));

export async function newRenderer(options) {
  if (isWebGL) return new WebGLRenderer(options);
  const { WebGPURenderer } = await import('three/webgpu');
  const forceWebGL = RENDERER === 'fallback';
  const renderer = await new WebGPURenderer({ ...options, forceWebGL }).init();
  if (Boolean(renderer.backend.isWebGLBackend) !== forceWebGL) throw new Error('This browser has no WebGPU.');
  return renderer;
}

/** The numbers of a target of full floats, or of half floats or bytes, bottom row first. */
export async function readPixels(renderer, target, Numbers = Float32Array) {
  const { width, height } = target;
  const pixels = new Numbers(4 * width * height);
  if (renderer.isWebGLRenderer) {
    renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
    return pixels;
  }
  const read = await renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height);
  if (renderer.backend.isWebGLBackend) return read;
  // WebGPU gives the top row first, and may pad each row but the last.
  const stride = height > 1 ? (read.length - 4 * width) / (height - 1) : 0;
  for (let y = 0; y < height; y++)
    pixels.set(read.subarray(y * stride, y * stride + 4 * width), 4 * width * (height - 1 - y));
  return pixels;
}

// The renderer that the page's address asks for. vitest.drawing.config.js runs the same tests on each.
import { WebGLCubeRenderTarget, PMREMGenerator as WebGLPMREMGenerator, WebGLRenderer } from 'three';

export { readPixels } from '../../../gpu-check/read-pixels.ts';

/** 'webgl' is WebGLRenderer. 'webgpu' and 'fallback' are WebGPURenderer's two backends. */
export const RENDERER = new URLSearchParams(globalThis.location?.search).get('renderer') ?? 'webgl';
export const isWebGL = RENDERER === 'webgl';

export const { Lighting } = await (isWebGL
  ? import('../../../src/render/index.ts')
  : import('../../../src/webgpu/index.ts'));

export const { PMREMGenerator, CubeRenderTarget } = isWebGL
  ? { PMREMGenerator: WebGLPMREMGenerator, CubeRenderTarget: WebGLCubeRenderTarget }
  : await import('three/webgpu');

export async function newRenderer(options) {
  if (isWebGL) return new WebGLRenderer(options);
  const { WebGPURenderer } = await import('three/webgpu');
  const forceWebGL = RENDERER === 'fallback';
  const renderer = await new WebGPURenderer({ ...options, forceWebGL }).init();
  if (Boolean(renderer.backend.isWebGLBackend) !== forceWebGL) throw new Error('This browser has no WebGPU.');
  return renderer;
}

const pause = () => new Promise((resume) => setTimeout(resume, 10));

/** Takes away the renderer's context, or its device. Gives a function that waits until the renderer has one again. */
export async function loseGpu(renderer) {
  const { backend, domElement } = renderer;
  const isBack = async () => {
    do await pause();
    while (backend && renderer.backend === backend);
  };
  if (backend?.device) {
    backend.device.destroy();
    await backend.device.lost;
    return () => {
      // A page can only destroy a device, which three does not report.
      renderer.onDeviceLost({ api: 'WebGPU', message: 'Lost for a test', reason: 'unknown' });
      return isBack();
    };
  }
  const extension = renderer.getContext().getExtension('WEBGL_lose_context');
  const after = (event, act) =>
    new Promise((resume) => [domElement.addEventListener(event, () => setTimeout(resume), { once: true }), act()]);
  await after('webglcontextlost', () => extension.loseContext());
  return () => after('webglcontextrestored', () => extension.restoreContext()).then(isBack);
}

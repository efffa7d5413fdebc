import { WebGPURenderer } from 'three/webgpu';
import { apiOf, Lighting, nameOfGpu, suitedQuality } from '../webgpu/lighting.js';
import type { Graphics, RendererSettings } from './graphics.js';
import { inverseAces } from './inverse-aces.js';

export async function webgpuGraphics(
  settings: RendererSettings,
  forceWebGL: boolean,
): Promise<Graphics<WebGPURenderer>> {
  const renderer = await new WebGPURenderer({ ...settings, forceWebGL, powerPreference: 'high-performance' }).init();
  const api = apiOf(renderer);
  return {
    renderer,
    backendName: 'queue' in api ? 'WebGPU' : "three's WebGL2 fallback",
    api,
    gpuName: nameOfGpu(renderer),
    suitedQuality: suitedQuality(renderer),
    createLighting: (scene, options) => new Lighting(renderer, scene, options),
    // This renderer tone maps the whole picture, background and all.
    backgroundFor: (shown) => inverseAces(shown).multiplyScalar(1 / renderer.toneMappingExposure),
  };
}

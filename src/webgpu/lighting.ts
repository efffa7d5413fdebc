import { REVISION, type Scene, type WebGPURenderer } from 'three/webgpu';
import { askWebGl } from '../gpu/ask-webgl.js';
import { BaseLighting, type LightingOptions } from '../picture/base-lighting.js';
import { gpuNameOf, type Quality, qualityForGpu } from '../picture/quality.js';
import { requireRelease, requireScene } from '../picture/support.js';
import { WebGPUBackend } from './webgpu-backend.js';

function requireRenderer(renderer: WebGPURenderer, user: string): void {
  if (renderer instanceof Promise)
    throw new TypeError(`${user} was given a promise. Give it the result of await renderer.init().`);
  if (!(renderer as Partial<WebGPURenderer> | undefined)?.isWebGPURenderer) {
    throw new TypeError(
      `This ${user} needs three's WebGPURenderer. For a WebGLRenderer, import { ${user} } from 'gloam/render'.`,
    );
  }
  if (!renderer.initialized)
    throw new Error(`The WebGPURenderer is not ready for ${user}. First call await renderer.init().`);
}

/**
 * Draws a scene's lights as the meter reads them, every kind shadowed, and its toxins, with a `WebGPURenderer`.
 *
 * ```ts
 * await renderer.init();
 * const lighting = new Lighting(renderer, scene);
 * lighting.addFog(toxin);
 * lighting.update(camera); // each frame, and then:
 * renderer.render(scene, camera);
 * ```
 */
export class Lighting extends BaseLighting<WebGPURenderer> {
  /** Throws if the renderer has not been initialised, or this release of three.js cannot be drawn with. */
  constructor(renderer: WebGPURenderer, scene: Scene, options: LightingOptions = {}) {
    requireRelease(REVISION);
    requireScene(renderer, scene);
    requireRenderer(renderer, 'Lighting');
    super(renderer, scene, options, (warn) => new WebGPUBackend(renderer, scene, warn));
  }
}

/** @internal What the renderer's backend draws through. */
export function apiOf(renderer: WebGPURenderer): WebGL2RenderingContext | GPUDevice {
  const { gl, device } = renderer.backend as { gl?: WebGL2RenderingContext; device?: GPUDevice };
  return gl ?? (device as GPUDevice);
}

/** @internal As far as the browser tells it. */
export function nameOfGpu(renderer: WebGPURenderer): string {
  const api = apiOf(renderer);
  if (!('queue' in api)) return gpuNameOf(api);
  const { vendor, architecture, description }: Partial<GPUAdapterInfo> = api.adapterInfo ?? {};
  // Safari gives one word for all three. A browser that gives none may still tell WebGL.
  return [...new Set([vendor, architecture, description])].filter(Boolean).join(' ') || (askWebGl(gpuNameOf) ?? '');
}

/** A first guess from the GPU's name. Let the player change it. Call it after `renderer.init()`. */
export function suitedQuality(renderer: WebGPURenderer): Quality {
  requireRenderer(renderer, 'suitedQuality');
  return qualityForGpu(nameOfGpu(renderer));
}

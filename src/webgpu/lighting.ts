import { REVISION, type Scene, type WebGPURenderer } from 'three/webgpu';
import { BaseLighting, type LightingOptions } from '../picture/base-lighting.js';
import { gpuNameOf, type Quality, qualityForGpu } from '../picture/quality.js';
import { requireRelease, requireScene } from '../picture/support.js';
import { WebGPUBackend } from './webgpu-backend.js';

function requireRenderer(renderer: WebGPURenderer): void {
  if (!(renderer as Partial<WebGPURenderer> | undefined)?.isWebGPURenderer) {
    throw new TypeError(
      "This Lighting needs three's WebGPURenderer. For a WebGLRenderer, import { Lighting } from 'gloam/render'.",
    );
  }
  if (!renderer.initialized) throw new Error('The WebGPURenderer is not ready. First call await renderer.init().');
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
    requireRenderer(renderer);
    super(renderer, scene, options, () => new WebGPUBackend(renderer, scene));
  }
}

/** As far as the browser tells it. */
export function nameOfGpu(renderer: WebGPURenderer): string {
  const { device, gl } = renderer.backend as {
    device?: { adapterInfo?: Record<string, string> };
    gl?: WebGL2RenderingContext;
  };
  if (gl) return gpuNameOf(gl);
  const { vendor, architecture, description } = device?.adapterInfo ?? {};
  return [vendor, architecture, description].filter(Boolean).join(' ');
}

/** A first guess from the GPU's name. Let the player change it. Call it after `renderer.init()`. */
export function suitedQuality(renderer: WebGPURenderer): Quality {
  requireRenderer(renderer);
  return qualityForGpu(nameOfGpu(renderer));
}

import type { Scene, WebGLRenderer } from 'three';
import { BaseLighting, type LightingOptions } from '../picture/base-lighting.js';
import { gpuNameOf, type Quality, qualityForGpu } from '../picture/quality.js';
import { checkPatches } from './patch-check.js';
import { requireRenderer, requireSupport, requireWorkingPatches } from './support.js';
import { registerChunk } from './takeover/library.js';
import { WebGLBackend } from './webgl-backend.js';

/**
 * Draws a scene's lights as the meter reads them, every kind shadowed, and its toxins, with a `WebGLRenderer`.
 *
 * ```ts
 * const lighting = new Lighting(renderer, scene);
 * lighting.addFog(toxin);
 * lighting.update(camera); // each frame, and then:
 * renderer.render(scene, camera);
 * ```
 */
export class Lighting extends BaseLighting<WebGLRenderer> {
  /** Throws if the renderer, or this release of three.js, cannot be drawn with. */
  constructor(renderer: WebGLRenderer, scene: Scene, options: LightingOptions = {}) {
    requireSupport(renderer, scene);
    requireWorkingPatches(renderer, () =>
      checkPatches(renderer, (trial) => new Lighting(renderer, trial, { quality: 'low' })),
    );
    registerChunk();
    super(renderer, scene, options, (warn) => new WebGLBackend(renderer, scene, warn));
  }
}

/** A first guess from the GPU's name. Let the player change it. */
export function suitedQuality(renderer: WebGLRenderer): Quality {
  requireRenderer(renderer, 'suitedQuality');
  return qualityForGpu(gpuNameOf(renderer.getContext()));
}

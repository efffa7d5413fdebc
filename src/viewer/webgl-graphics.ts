import { WebGLRenderer } from 'three';
import { gpuNameOf } from '../picture/quality.js';
import { Lighting, suitedQuality } from '../render/index.js';
import type { Graphics, RendererSettings } from './graphics.js';

export function webglGraphics(settings: RendererSettings): Graphics<WebGLRenderer> {
  const renderer = new WebGLRenderer({ ...settings, powerPreference: 'high-performance' });
  return {
    renderer,
    backendName: 'WebGL',
    api: renderer.getContext() as WebGL2RenderingContext,
    gpuName: gpuNameOf(renderer.getContext()),
    suitedQuality: suitedQuality(renderer),
    createLighting: (scene, options) => new Lighting(renderer, scene, options),
    // This renderer shows a background colour as it is.
    backgroundFor: (shown) => shown,
  };
}

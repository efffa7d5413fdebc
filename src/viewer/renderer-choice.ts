import { hasWebGl2, NO_WEBGL2 } from '../page/dom.js';
import type { Graphics, RendererSettings } from './graphics.js';

/** The last is `WebGPURenderer` held to its WebGL2 backend, as it runs for a player who has no WebGPU. */
const CHOICES = ['webgl', 'webgpu', 'fallback'] as const;
export type RendererChoice = (typeof CHOICES)[number];

/** By `?renderer=`, or else WebGL. */
export function choiceInAddress(): RendererChoice {
  return CHOICES.find((each) => each === new URLSearchParams(location.search).get('renderer')) ?? 'webgl';
}

export function putChoiceInAddress(choice: RendererChoice): void {
  const address = new URL(location.href);
  address.searchParams.set('renderer', choice);
  history.replaceState(null, '', address);
}

/** Fetches the code for that renderer, and none of the other's. */
export async function openGraphics(choice: RendererChoice, settings: RendererSettings = {}): Promise<Graphics> {
  if (!hasWebGl2() && !(choice === 'webgpu' && (await navigator.gpu?.requestAdapter()))) throw new Error(NO_WEBGL2);
  if (choice === 'webgl') return (await import('./webgl-graphics.js')).webglGraphics(settings);
  return (await import('./webgpu-graphics.js')).webgpuGraphics(settings, choice === 'fallback');
}

import type { Color, Scene, WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import type { BaseLighting, LightingOptions, Quality } from '../picture/index.js';

export type EitherRenderer = WebGLRenderer | WebGPURenderer;

/** What both renderers are made with. */
export interface RendererSettings {
  readonly canvas?: HTMLCanvasElement;
  readonly antialias?: boolean;
}

/** A renderer that is ready to draw, with the half of Gloam that serves it. */
export interface Graphics<Renderer extends EitherRenderer = EitherRenderer> {
  readonly renderer: Renderer;
  /** What really draws, which may not be what was asked for. */
  readonly backendName: 'WebGL' | 'WebGPU' | "three's WebGL2 fallback";
  /** What the renderer draws through. */
  readonly api: WebGL2RenderingContext | GPUDevice;
  readonly gpuName: string;
  readonly suitedQuality: Quality;
  createLighting(scene: Scene, options?: LightingOptions): BaseLighting<Renderer>;
  /** The `scene.background` that is shown as this colour, under ACES tone mapping at the renderer's exposure. */
  backgroundFor(shown: Color): Color;
}

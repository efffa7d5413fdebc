// The half of the WebGPU benchmark that runs in the browser.
import { RenderTarget, type Scene, WebGLRenderer, WebGLRenderTarget } from 'three';
import { WebGPURenderer, type WebGPURendererParameters } from 'three/webgpu';
import { Lighting as WebGLLighting } from '../src/render/index.js';
import { Lighting } from '../src/webgpu/index.js';
import { hallOf, type Size } from './hall.js';

/** Gloam on either renderer, or stock WebGPURenderer. */
export type Contender = 'webgpu' | 'webgl' | 'stock';

export interface Race {
  readonly lampCount: number;
  readonly size: Size;
  readonly contenders: readonly Contender[];
  /** Has WebGPURenderer use its WebGL2 fallback. */
  readonly forceWebGL?: boolean;
}

export interface Times {
  readonly firstMicros: number;
  readonly frameMicros: number;
  readonly shadowedLamps: number;
}

type Entrant = { readonly shadowedLamps: number; draw(): Promise<void> };

const ROUNDS = 7;

type Limits = Record<'maxSampledTexturesPerShaderStage' | 'maxSamplersPerShaderStage', number>;

async function roomiestLimits(): Promise<Limits> {
  const { gpu } = navigator as unknown as { gpu: { requestAdapter(): Promise<{ limits: Limits }> } };
  const { maxSampledTexturesPerShaderStage, maxSamplersPerShaderStage } = (await gpu.requestAdapter()).limits;
  return { maxSampledTexturesPerShaderStage, maxSamplersPerShaderStage };
}

/** Stock three.js takes a texture for each shadow, and one for its material. Lamps past what the GPU has room for lose theirs. */
function fitShadows(scene: Scene, textures: number): number {
  const lamps = scene.children.filter((object) => 'isLight' in object);
  for (const lamp of lamps.slice(textures - 1)) lamp.castShadow = false;
  return Math.min(lamps.length, textures - 1);
}

/** `draw` waits for the GPU. All draw to a target, so that none pays for a pass to the screen. */
async function entrantOf(contender: Contender, { lampCount, size, forceWebGL }: Race): Promise<Entrant> {
  const { scene, camera } = hallOf(lampCount, size);
  if (contender === 'webgl') {
    const [renderer, target] = [new WebGLRenderer(), new WebGLRenderTarget(size.width, size.height)];
    const lighting = new WebGLLighting(renderer, scene);
    renderer.setRenderTarget(target);
    const draw = async (): Promise<void> => {
      lighting.update(camera.translateX(0.001));
      renderer.render(scene, camera);
      renderer.readRenderTargetPixels(target, 0, 0, 1, 1, new Uint8Array(4));
    };
    return { draw, shadowedLamps: lampCount };
  }
  const isStock = contender === 'stock';
  // Gloam keeps to the default limits.
  const requiredLimits = isStock ? await roomiestLimits() : undefined;
  const renderer = await new WebGPURenderer({ forceWebGL, requiredLimits } as WebGPURendererParameters).init();
  const gl = forceWebGL ? (renderer.getContext() as WebGL2RenderingContext) : undefined;
  const textures = gl?.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) ?? requiredLimits?.maxSampledTexturesPerShaderStage;
  const shadowedLamps = isStock ? fitShadows(scene, textures) : lampCount;
  const target = new RenderTarget(size.width, size.height);
  const lighting = isStock ? undefined : new Lighting(renderer, scene);
  const failures: string[] = [];
  Object.assign(renderer, { onError: ({ message }: Error) => failures.push(message), frameAutoUpdate: false });
  renderer.debug.onShaderError = () => void failures.push('A shader does not link.');
  renderer.shadowMap.enabled = isStock;
  renderer.setRenderTarget(target);
  const draw = async (): Promise<void> => {
    renderer.updateFrame();
    camera.translateX(0.001);
    lighting?.update(camera);
    renderer.render(scene, camera);
    await renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1);
    if (failures.length > 0) throw new Error(`${contender}: ${failures[0]}`);
  };
  return { draw, shadowedLamps };
}

async function timed({ draw }: Entrant): Promise<number> {
  const start = performance.now();
  await draw();
  return (performance.now() - start) * 1000;
}

/** The contenders' times, in their order. They take turns, so that a busy machine slows all alike. A frame's is the median. */
export async function race(settings: Race): Promise<Times[]> {
  const running: (Entrant & { firstMicros: number; frames: number[] })[] = [];
  for (const contender of settings.contenders) {
    const entrant = await entrantOf(contender, settings);
    running.push({ ...entrant, firstMicros: await timed(entrant), frames: [] });
    await entrant.draw();
  }
  for (let round = 0; round < ROUNDS; round++) for (const each of running) each.frames.push(await timed(each));
  return running.map(({ firstMicros, shadowedLamps, frames }) => ({
    firstMicros,
    shadowedLamps,
    frameMicros: frames.sort((a, b) => a - b)[ROUNDS >> 1],
  }));
}

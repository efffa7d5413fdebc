// The half of the drawing benchmark that runs in the browser.
import { AnimationMixer, type Camera, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { Bounce, LightMeter, Toxin } from '../src/index.js';
import { loadLevel } from '../src/level/browser.js';
import { gpuNameOf } from '../src/picture/quality.js';
import { Lighting, type Quality } from '../src/render/index.js';
import { hallOf, type Size } from './hall.js';
import { buildHouse } from './house.js';

export interface HallTimes {
  readonly firstMicros: number;
  readonly frameMicros: number;
  /** For stock three.js: with `shadowMap.autoUpdate` off. */
  readonly frozenMicros?: number;
}

function rendererOf({ width, height }: Size): WebGLRenderer {
  const renderer = new WebGLRenderer();
  renderer.setSize(width, height);
  return renderer;
}

/** Reading a pixel waits for the GPU, so a frame's time is all of its work. */
function timeFrame(renderer: WebGLRenderer, draw: () => void): number {
  const gl = renderer.getContext();
  const start = performance.now();
  draw();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return (performance.now() - start) * 1000;
}

/** The median of at least five frames, or of a second's worth. */
function steadyFrame(renderer: WebGLRenderer, draw: () => void): number {
  timeFrame(renderer, draw);
  const times: number[] = [];
  for (const end = performance.now() + 1000; times.length < 5 || performance.now() < end; )
    times.push(timeFrame(renderer, draw));
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** Undefined where the shader does not link. */
export function hall({
  lampCount,
  isStock,
  size,
}: {
  lampCount: number;
  isStock: boolean;
  size: Size;
}): HallTimes | undefined {
  const { scene, camera } = hallOf(lampCount, size);
  const renderer = rendererOf(size);
  let hasFailed = false;
  renderer.debug.onShaderError = () => {
    hasFailed = true;
  };
  renderer.shadowMap.enabled = isStock;
  let lighting: Lighting | undefined;
  const draw = (): void => {
    if (!isStock) lighting ??= new Lighting(renderer, scene);
    camera.translateX(0.001);
    lighting?.update(camera);
    renderer.render(scene, camera);
  };
  timeFrame(renderer, () => renderer.clear());
  const firstMicros = timeFrame(renderer, draw);
  if (hasFailed) return undefined;
  const frameMicros = steadyFrame(renderer, draw);
  renderer.shadowMap.autoUpdate = false;
  return { firstMicros, frameMicros, frozenMicros: isStock ? steadyFrame(renderer, draw) : undefined };
}

/** Frames of the sample level from its spawn, with its searchlight and crate moving. */
export async function looks({
  quality,
  size,
}: {
  quality: Quality;
  size: Size;
}): Promise<Record<'bare' | 'fog' | 'motes', number>> {
  const level = await loadLevel('/examples/pump-hall.glb');
  // Its work in each frame would make the fog's share look smaller.
  level.bounce?.removeFromParent();
  const scene = new Scene().add(level.scene);
  const mixer = new AnimationMixer(scene);
  for (const clip of level.animations) mixer.clipAction(clip).play();
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, level.toxinVolumes[0]);
  toxin.settle();
  const renderer = rendererOf(size);
  const lighting = new Lighting(renderer, scene, { quality });
  const [fog, motes] = [lighting.addFog(toxin), lighting.addMotes(toxin)];
  const camera = new PerspectiveCamera(64, size.width / size.height, 0.05, 500).translateY(1.65).translateZ(13.2);
  const frameWith = (shown: object | undefined): number => {
    for (const look of [fog, motes]) look.visible = look === shown;
    return steadyFrame(renderer, () => {
      mixer.update(1 / 60);
      meter.update();
      toxin.update(1 / 60);
      lighting.update(camera);
      renderer.render(scene, camera);
    });
  };
  frameWith(undefined);
  return { bare: frameWith(undefined), fog: frameWith(fog), motes: frameWith(motes) };
}

/** A place to time bounced light in. The house fills the picture with few lights, so the bounce's share is at its largest. */
export type BouncePlace = 'house' | 'hall';

function placeOf(place: BouncePlace, size: Size): { scene: Scene; camera: Camera } {
  if (place === 'hall') return hallOf(28, size);
  const { scene, pointIn } = buildHouse(1);
  const camera = new PerspectiveCamera(70, size.width / size.height, 0.1, 100);
  camera.position.copy(pointIn('lit', 0.95, 0.55, 0.8));
  camera.lookAt(pointIn('lit', 0, 0.4, 0.3));
  return { scene, camera };
}

/** The same scene twice, in two renderers that take turns, so that a busy machine slows both alike. */
export function bounced({ place, size }: { place: BouncePlace; size: Size }): Record<'without' | 'withBounce', number> {
  const frames = [undefined, new Bounce()].map((bounce) => {
    const { scene, camera } = placeOf(place, size);
    if (bounce) scene.add(bounce);
    bounce?.settle();
    const renderer = rendererOf(size);
    const lighting = new Lighting(renderer, scene);
    return () =>
      timeFrame(renderer, () => {
        camera.translateX(0.001);
        lighting.update(camera);
        renderer.render(scene, camera);
      });
  });
  const rounds = Array.from({ length: 17 }, () => frames.map((frame) => frame())).slice(2);
  const [without, withBounce] = rounds.sort((a, b) => a[1] / a[0] - b[1] / b[0])[rounds.length >> 1];
  return { without, withBounce };
}

export function gpuName(): string {
  return gpuNameOf(new WebGLRenderer().getContext());
}

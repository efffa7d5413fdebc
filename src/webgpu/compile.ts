import { type Camera, type Object3D, REVISION, type RenderTarget, type Scene, type WebGPURenderer } from 'three/webgpu';
import { Override } from '../gpu/override.js';

/** The settings of a renderer that a shader depends on. */
export interface RenderState {
  readonly contextNode: WebGPURenderer['contextNode'];
  readonly mrt: ReturnType<WebGPURenderer['getMRT']>;
  readonly target: RenderTarget | null;
}

function stateOf(renderer: WebGPURenderer): RenderState {
  return { contextNode: renderer.contextNode, mrt: renderer.getMRT(), target: renderer.getRenderTarget() };
}

function apply(renderer: WebGPURenderer, { contextNode, mrt, target }: RenderState): void {
  Object.assign(renderer, { contextNode }).setMRT(mrt);
  renderer.setRenderTarget(target);
}

const queues = new WeakMap<WebGPURenderer, Promise<unknown>>();

/** Starts to compile all that is under these roots, as it would be drawn in a scene. Call it within `borrow`. */
export function compile(
  renderer: WebGPURenderer,
  state: RenderState,
  roots: readonly Object3D[],
  camera: Camera,
  scene: Scene,
): Promise<unknown> {
  const start = (root: Object3D): Promise<unknown> => {
    apply(renderer, state);
    // three compiles only what is in view.
    const culled: Object3D[] = [];
    root.traverse((object) => object.frustumCulled && culled.push(object));
    for (const object of culled) object.frustumCulled = false;
    const compiled = renderer.compileAsync(root, camera, scene);
    for (const object of culled) object.frustumCulled = true;
    return compiled;
  };
  if (Number.parseInt(REVISION, 10) > 187) return Promise.all(roots.map(start));
  let queue = queues.get(renderer) ?? Promise.resolve();
  for (const root of roots) queue = queue.then(() => keepingState(renderer, state, () => start(root)));
  queues.set(
    renderer,
    queue.catch(() => undefined),
  );
  return queue;
}

/**
 * 0.187 compiles in steps, one job at a time. Between them it forgets the context, and leaves the job's target set. It marks
 * each step with these two private methods.
 */
async function keepingState(
  renderer: WebGPURenderer,
  { contextNode }: RenderState,
  start: () => Promise<unknown>,
): Promise<void> {
  const steps = renderer as unknown as Record<'_beginPreCompile' | '_finishPreCompile', (step?: unknown) => void>;
  let users: RenderState | undefined = stateOf(renderer);
  const overrides = [
    new Override(steps, '_beginPreCompile', (inner) => (step) => {
      users ??= stateOf(renderer);
      renderer.contextNode = contextNode;
      inner.call(renderer, step);
    }),
    new Override(steps, '_finishPreCompile', (inner) => () => {
      inner.call(renderer);
      if (users) apply(renderer, users);
      users = undefined;
    }),
  ];
  try {
    await start();
  } finally {
    for (const override of overrides) override.undo();
    if (users) apply(renderer, users);
  }
}

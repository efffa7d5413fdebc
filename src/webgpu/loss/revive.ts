// three gives up on a renderer whose device is lost. This starts it again, and is all that touches the private members it takes.
import type { Texture, WebGPURenderer } from 'three/webgpu';
import { Override } from '../../gpu/override.js';
import { renew } from '../../picture/readback/environment-watch.js';
import { isCube, isEquirectangular } from '../../scene/panorama.js';
import { contextOf } from '../three-internals.js';

/** A browser has no adapter to give while it starts its GPU process again. */
const RETRY_MILLISECONDS = 1000;
const MAX_TRIES = 30;

interface Backend {
  readonly parameters: { canvas?: unknown; readonly device?: unknown };
  readonly constructor: new (parameters: object) => Backend;
  getDomElement(): EventTarget;
  init(renderer: WebGPURenderer): unknown;
  dispose(): unknown;
}

interface Internals {
  backend: Backend;
  _isDeviceLost: boolean;
  _initPromise: Promise<unknown> | null;
  readonly _onDeviceLost: unknown;
  readonly _animation: { dispose(): void };
  readonly _nodes: { readonly nodeFrame: { time: number } };
  readonly _textures: { readonly _tracked: ReadonlySet<{ deref(): Texture | undefined }> };
}

const internalsOf = (renderer: WebGPURenderer): Internals => renderer as unknown as Internals;

/** Whether the user has neither a handler of their own, nor a device that only they can replace. */
export function isLeftToThree(renderer: WebGPURenderer): boolean {
  const { backend, _onDeviceLost = renderer.onDeviceLost } = internalsOf(renderer);
  return renderer.onDeviceLost === _onDeviceLost && backend.parameters?.device === undefined;
}

function requireInternals({ backend, _isDeviceLost, _initPromise, _animation, _nodes, _textures }: Internals): void {
  const members = {
    'backend.parameters': backend.parameters,
    _isDeviceLost,
    _initPromise,
    _animation: _animation?.dispose,
    '_nodes.nodeFrame': _nodes?.nodeFrame,
    '_textures._tracked': _textures?._tracked,
  };
  const lacking = Object.entries(members).flatMap(([name, value]) => (value === undefined ? name : []));
  if (lacking.length > 0) throw new Error(`This release of three.js has no ${lacking.join(' or ')} in its renderer.`);
}

/** Gives the renderer a new device, or its restored context. Meanwhile its animation loop runs on, and `render` draws nothing. */
export async function revive(renderer: WebGPURenderer): Promise<void> {
  const internals = internalsOf(renderer);
  requireInternals(internals);
  internals._isDeviceLost = true;
  const { backend: old, _nodes: nodes, _textures: textures } = internals;
  const { time } = nodes.nodeFrame;
  const uploaded = [...textures._tracked].flatMap((each) => each.deref() ?? []);
  // The fallback would give up for good a context on a canvas that it made itself.
  old.parameters.canvas = old.getDomElement();
  const restored = contextOf(renderer)?.isContextLost() && eventOn(old.getDomElement(), 'webglcontextrestored');
  await release(renderer);

  let isDisposed = false;
  const disposal = new Override(renderer, 'dispose', (inner) => () => {
    isDisposed = true;
    return inner.call(renderer);
  });
  try {
    await restored;
    const fresh = await startBackend(renderer, old, () => isDisposed);
    if (isDisposed) await fresh?.dispose();
    if (isDisposed || !fresh) return;
    await install(renderer, fresh);
  } finally {
    disposal.undo();
  }
  internals._nodes.nodeFrame.time = time;
  // What three has prefiltered or unwrapped from these is now blank, and it does not know.
  for (const texture of uploaded)
    if (texture.isTexture && !texture.isRenderTargetTexture && (isCube(texture) || isEquirectangular(texture)))
      renew(texture);
  internals._isDeviceLost = false;
}

function eventOn(target: EventTarget, name: string): Promise<unknown> {
  return new Promise((resume) => target.addEventListener(name, resume, { once: true }));
}

/** Has three let go of all that it held on the GPU, and of nothing else. */
async function release(renderer: WebGPURenderer): Promise<void> {
  const target = renderer.getRenderTarget();
  const spared = [internalsOf(renderer)._animation, renderer.inspector as unknown as { dispose(): void }].map(
    (part) => new Override(part, 'dispose', () => () => {}),
  );
  try {
    await renderer.dispose();
  } finally {
    for (const override of spared) override.undo();
  }
  renderer.setRenderTarget(target);
}

async function startBackend(
  renderer: WebGPURenderer,
  old: Backend,
  isCancelled: () => boolean,
): Promise<Backend | undefined> {
  for (let tries = 1; !isCancelled(); tries++) {
    const fresh = new old.constructor(old.parameters);
    try {
      await fresh.init(renderer);
      return fresh;
    } catch (error) {
      if (tries === MAX_TRIES) throw error;
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
  }
}

/** It waits only for microtasks, so no frame finds the renderer half made. */
async function install(renderer: WebGPURenderer, fresh: Backend): Promise<void> {
  const internals = internalsOf(renderer);
  const loop = renderer.getAnimationLoop();
  internals._animation.dispose();
  const started = new Override(fresh, 'init', () => () => {});
  Object.assign(internals, { backend: fresh, _initPromise: null });
  await renderer.init();
  started.undo();
  // This has it listen to the canvas again.
  renderer.setCanvasTarget(renderer.getCanvasTarget());
  await renderer.setAnimationLoop(loop);
}

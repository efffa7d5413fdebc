import { REVISION, type Scene, type WebGLRenderer } from 'three';
import { NEWEST_THREE, requireRelease, requireScene } from '../picture/support.js';

export function requireRenderer(renderer: WebGLRenderer, user: string): void {
  if (!(renderer as { isWebGLRenderer?: boolean } | undefined)?.isWebGLRenderer) {
    throw new TypeError(
      `This ${user} needs three's WebGLRenderer. For a WebGPURenderer, import { ${user} } from 'gloam/webgpu'.`,
    );
  }
}

export function requireSupport(renderer: WebGLRenderer, scene: Scene, revision: string = REVISION): void {
  requireRelease(revision);
  requireScene(renderer, scene);
  requireRenderer(renderer, 'Lighting');
  if (!renderer.extensions.has('EXT_color_buffer_float') && !renderer.extensions.has('EXT_color_buffer_half_float')) {
    throw new Error(
      'Lighting needs a GPU that can draw to float textures (EXT_color_buffer_float), and this one cannot.',
    );
  }
}

/** Once the patches are known to take, or while that is being tried. */
let isTrusted = Number.parseInt(REVISION, 10) <= NEWEST_THREE;

/** On a newer three.js than Gloam knows, tries its patches, once. `check` returns what is wrong, and may make a `Lighting`. */
export function requireWorkingPatches(renderer: WebGLRenderer, check: () => string | undefined): void {
  if (isTrusted || renderer.getContext().isContextLost()) return;
  isTrusted = true;
  const problem = check();
  if (problem === undefined) return;
  isTrusted = false;
  throw new Error(
    `Lighting cannot draw with three 0.${REVISION}, which is newer than this Gloam: ${problem}. Install three@0.${NEWEST_THREE}, or update Gloam.`,
  );
}

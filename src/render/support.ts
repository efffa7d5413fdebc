import { REVISION, type Scene, type WebGLRenderer } from 'three';

/** The releases of three.js whose shaders the patches have been tested on. */
const [OLDEST_THREE, NEWEST_THREE] = [187, 188];

export function requireSupport(renderer: WebGLRenderer, scene: Scene, revision: string = REVISION): void {
  if (Number.parseInt(revision, 10) < OLDEST_THREE) {
    throw new Error(
      `Lighting needs three 0.${OLDEST_THREE} or later, and this is 0.${revision}. Install three@0.${NEWEST_THREE}. The meter, toxin, picker and paths need no Lighting.`,
    );
  }
  if ('isScene' in Object(renderer)) throw new TypeError('Lighting takes the renderer first, and then the scene.');
  if (!(renderer as { isWebGLRenderer?: boolean } | undefined)?.isWebGLRenderer) {
    throw new TypeError("Lighting needs three's WebGLRenderer. It cannot draw with WebGPURenderer.");
  }
  if (scene?.isScene !== true)
    throw new TypeError("Lighting needs the Scene that you render. Add a level's scene to one.");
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

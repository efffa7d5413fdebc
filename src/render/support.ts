import { REVISION, type Scene, type WebGLRenderer } from 'three';

/** The releases of three.js whose shaders the patches have been tested on. */
const [OLDEST_THREE, NEWEST_THREE] = [187, 188];

export function requireSupport(renderer: WebGLRenderer, scene: Scene, revision: string = REVISION): void {
  const release = Number.parseInt(revision, 10);
  if (!(release >= OLDEST_THREE && release <= NEWEST_THREE)) {
    throw new Error(
      `Lighting works with three 0.${OLDEST_THREE} to 0.${NEWEST_THREE}, and this is 0.${revision}. Install three@0.${NEWEST_THREE}, or a Gloam made for yours.`,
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

import type { Scene } from 'three';

/** The releases of three.js that drawing has been tested on. */
export const [OLDEST_THREE, NEWEST_THREE] = [187, 188];

export function requireRelease(revision: string): void {
  if (Number.parseInt(revision, 10) < OLDEST_THREE) {
    throw new Error(
      `Lighting needs three 0.${OLDEST_THREE} or later, and this is 0.${revision}. Install three@0.${NEWEST_THREE}. The meter, toxin, picker and paths need no Lighting.`,
    );
  }
}

export function requireScene(renderer: unknown, scene: Scene): void {
  if ('isScene' in Object(renderer)) throw new TypeError('Lighting takes the renderer first, and then the scene.');
  if (scene?.isScene !== true)
    throw new TypeError("Lighting needs the Scene that you render. Add a level's scene to one.");
}

import type { Scene, Texture } from 'three';

/** Prefiltering takes some milliseconds, so an image that keeps changing is taken no more often than this. */
const MIN_INTERVAL_MILLISECONDS = 250;

const renewals = new WeakMap<Texture, number>();

/** Has three make a texture again on the GPU, with all that it derives from it. Its own `dispose()` would stop a video. */
export function renew(texture: Texture): void {
  renewals.set(texture, renewalsOf(texture) + 1);
  texture.dispatchEvent({ type: 'dispose' });
}

export function renewalsOf(texture: Texture | null): number {
  return (texture && renewals.get(texture)) ?? 0;
}

/**
 * three prefilters an environment's image once, and goes on drawing that after the image has changed or has at last
 * loaded. Readings follow the image, so this has the picture follow it too.
 */
export class EnvironmentWatch {
  private readonly versions = new WeakMap<Texture, number>();
  private dueMilliseconds = 0;

  update({ environment }: Scene): void {
    if (!environment || environment.isRenderTargetTexture) return;
    const drawn = this.versions.get(environment);
    if (drawn === environment.version) return;
    if (drawn !== undefined) {
      if (performance.now() < this.dueMilliseconds) return;
      this.dueMilliseconds = performance.now() + MIN_INTERVAL_MILLISECONDS;
      renew(environment);
    }
    this.versions.set(environment, environment.version);
  }
}

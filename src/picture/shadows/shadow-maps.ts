import type { Mesh, Texture } from 'three';
import type { ShadowPass } from '../plan/shadow-pass.js';
import type { TexelRect } from '../plan/view-patch.js';
import { type DepthDrawer, depthTarget } from './depth-drawer.js';
import { ShadowCamera } from './shadow-camera.js';

/** The atlas's depth texture, and the drawing of shadow views into it. */
export class ShadowMaps {
  private readonly target = Object.assign(depthTarget(), { scissorTest: true });
  private readonly camera = new ShadowCamera();

  constructor(private readonly drawer: DepthDrawer) {}

  get texture(): Texture {
    return this.target.depthTexture as Texture;
  }

  draw(passes: readonly ShadowPass[], atlasTexels: number): void {
    const { drawer, camera, target } = this;
    target.setSize(atlasTexels, atlasTexels);
    for (const { view, corner, sideTexels, scissor, casters } of passes) {
      this.confine(...corner, sideTexels, scissor);
      drawer.drawCasters(casters, camera.lookThrough(view, drawer.offscreen), 'opaque', target);
    }
  }

  /** Has the shaders that draw these meshes' depth compiled now, rather than when a light first reaches them. */
  warm(casters: Mesh[], occluders: Mesh[]): void {
    const { drawer, camera, target } = this;
    this.confine(0, 0, 1, [0, 0, 0, 0]);
    drawer.drawCasters(casters, camera, 'opaque', target);
    drawer.drawOccluders(occluders, camera, target, true);
  }

  dispose(): void {
    this.target.dispose();
  }

  private confine(x: number, y: number, sideTexels: number, [left, bottom, width, height]: TexelRect): void {
    this.target.viewport.set(x, y, sideTexels, sideTexels);
    this.target.scissor.set(x + left, y + bottom, width, height);
  }
}

import type { DepthTexture, Mesh, WebGLRenderer } from 'three';
import type { ShadowPass } from '../plan/shadow-pass.js';
import type { TexelRect } from '../plan/view-patch.js';
import { type DepthDrawer, depthTarget } from './depth-drawer.js';
import { ShadowCamera } from './shadow-camera.js';

/** The atlas's depth texture, and the drawing of shadow views into it. */
export class ShadowMaps {
  private readonly target = Object.assign(depthTarget(1, 1), { scissorTest: true });
  private readonly camera = new ShadowCamera();

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly drawer: DepthDrawer,
  ) {}

  get texture(): DepthTexture | null {
    return this.target.depthTexture;
  }

  draw(passes: readonly ShadowPass[], atlasTexels: number): void {
    const isReversed = this.renderer.state.buffers.depth.getReversed();
    this.target.setSize(atlasTexels, atlasTexels);
    for (const { view, corner, sideTexels, scissor, casters } of passes) {
      this.drawInto(...corner, sideTexels, scissor);
      this.drawer.drawCasters(casters, this.camera.lookThrough(view, isReversed), 'opaque');
    }
  }

  /** Has the shaders that draw these meshes' depth compiled now, rather than when a light first reaches them. */
  warm(casters: Mesh[], occluders: Mesh[]): void {
    if (casters.length + occluders.length === 0) return;
    this.drawInto(0, 0, 0, [0, 0, 0, 0]);
    for (const layer of ['opaque', 'cutout', 'tinted'] as const) this.drawer.drawCasters(casters, this.camera, layer);
    this.drawer.drawOccluders(occluders, this.camera, true);
  }

  dispose(): void {
    this.target.dispose();
  }

  private drawInto(x: number, y: number, sideTexels: number, [left, bottom, width, height]: TexelRect): void {
    this.target.viewport.set(x, y, sideTexels, sideTexels);
    this.target.scissor.set(x + left, y + bottom, width, height);
    this.drawer.begin(this.target);
  }
}

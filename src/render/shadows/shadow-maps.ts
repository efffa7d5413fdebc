import { Camera, type DepthTexture, type Mesh, type WebGLRenderer } from 'three';
import { type DepthDrawer, depthTarget } from '../depth-drawer.js';
import { SHADOW_NEAR_METRES } from '../plan/layout.js';
import type { ShadowPass } from '../plan/shadow-atlas.js';
import type { ShadowView } from '../plan/shadow-view.js';

/** Looks through a shadow view. A perspective one has no far plane, so that a light needs no range. */
class ShadowCamera extends Camera {
  override matrixWorldAutoUpdate = false;

  /** three calls this on a camera when the renderer's depth is reversed. */
  updateProjectionMatrix(): void {}

  lookThrough({ axes: [right, up, forward], origin, extent, depthMetres }: ShadowView, isDepthReversed: boolean): this {
    this.matrixWorld.makeBasis(right, up, forward.clone().negate()).setPosition(origin);
    this.matrixWorldInverse.copy(this.matrixWorld).invert();
    const projection = this.projectionMatrix.makeScale(1 / extent, 1 / extent, 0).elements;
    if (depthMetres > 0) {
      [projection[10], projection[14]] = isDepthReversed ? [1 / depthMetres, 1] : [-2 / depthMetres, -1];
    } else {
      [projection[10], projection[14]] = isDepthReversed ? [0, SHADOW_NEAR_METRES] : [-1, -2 * SHADOW_NEAR_METRES];
      [projection[11], projection[15]] = [-1, 0];
    }
    return this;
  }
}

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
    for (const { view, corner, sideTexels, casters } of passes) {
      this.drawInto(...corner, sideTexels);
      this.drawer.drawCasters(casters, this.camera.lookThrough(view, isReversed));
    }
  }

  /** Has the shaders that draw these meshes' depth compiled now, rather than when a light first reaches them. */
  warm(casters: Mesh[], occluders: Mesh[]): void {
    if (casters.length + occluders.length === 0) return;
    this.drawInto(0, 0, 0);
    this.drawer.drawCasters(casters, this.camera);
    this.drawer.drawOccluders(occluders, this.camera, true);
  }

  dispose(): void {
    this.target.dispose();
  }

  private drawInto(x: number, y: number, sideTexels: number): void {
    this.target.scissor.copy(this.target.viewport.set(x, y, sideTexels, sideTexels));
    this.drawer.begin(this.target);
  }
}

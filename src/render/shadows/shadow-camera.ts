import { Camera } from 'three';
import { SHADOW_NEAR_METRES } from '../plan/layout.js';
import type { ShadowView } from '../plan/shadow-view.js';

/** A vertex just abreast of the light, as round numbers often put it, would have a w of 0. SwiftShader draws a false shadow from that. */
const W_OFFSET_METRES = 1.37e-6;

/** Looks through a shadow view. A perspective one has no far plane, so that a light needs no range. */
export class ShadowCamera extends Camera {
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
      [projection[10], projection[14]] = isDepthReversed
        ? [0, SHADOW_NEAR_METRES]
        : [-1, W_OFFSET_METRES - 2 * SHADOW_NEAR_METRES];
      [projection[11], projection[15]] = [-1, W_OFFSET_METRES];
    }
    return this;
  }
}

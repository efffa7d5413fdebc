import { Camera } from 'three';
import type { Offscreen } from '../../gpu/offscreen.js';
import { SHADOW_NEAR_METRES } from '../plan/layout.js';
import type { ShadowView } from '../plan/shadow-view.js';

/** A vertex just abreast of the light, as round numbers often put it, would have a w of 0. SwiftShader draws a false shadow from that. */
const W_OFFSET_METRES = 1.37e-6;

/** Looks through a shadow view. A perspective one has no far plane, so that a light needs no range. */
export class ShadowCamera extends Camera {
  override matrixWorldAutoUpdate = false;

  /** three calls this on a camera that is not yet in the renderer's conventions. */
  updateProjectionMatrix(): void {}

  /** Whatever the clip space, the depth that is stored is 1 less the nearness or, if reversed, the nearness. */
  lookThrough(
    { axes: [right, up, forward], origin, extent, depthMetres }: ShadowView,
    { isDepthReversed, isDepthFromZero }: Offscreen,
  ): this {
    this.matrixWorld.makeBasis(right, up, forward.clone().negate()).setPosition(origin);
    this.matrixWorldInverse.copy(this.matrixWorld).invert();
    const projection = this.projectionMatrix.makeScale(1 / extent, 1 / extent, 0).elements;
    const isCascade = depthMetres > 0;
    // Each is a row of the projection: a factor of z, and a constant. The first is the nearness, times w.
    const nearness = isCascade ? [1 / depthMetres, 1] : [0, SHADOW_NEAR_METRES];
    const w = isCascade ? [0, 1] : [-1, W_OFFSET_METRES];
    const depth = nearness.map((part, i) => (isDepthReversed ? part : w[i] - (isDepthFromZero ? 1 : 2) * part));
    [projection[10], projection[14], projection[11], projection[15]] = [...depth, ...w];
    return this;
  }
}

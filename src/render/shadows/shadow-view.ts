import { type Box3, Camera, Vector3 } from 'three';
import { SHADOW_NEAR_METRES } from '../lights/layout.js';

const [centre, halfSize] = [new Vector3(), new Vector3()];

/** One picture of the casters from a light: a spot's cone, a face of a cube, or a cascade of the sun's. */
export class ShadowView {
  readonly origin = new Vector3();
  /** The tangent at the view's edge, or a cascade's radius. */
  extent = 0;
  /** A cascade's depth, or 0 in perspective. */
  depthMetres = 0;
  tile = -1;
  isStale = true;
  /** False for a cascade that a nearer one has made needless. */
  isInUse = true;

  /** @param axes Right, up and forward. */
  constructor(
    readonly slot: number,
    readonly axes: readonly Vector3[],
  ) {}

  touches(box: Box3): boolean {
    box.getCenter(centre).sub(this.origin);
    box.getSize(halfSize).multiplyScalar(0.5);
    const forward = this.axes[2];
    const [slope, radius] = this.depthMetres > 0 ? [0, this.extent] : [this.extent, 0];
    for (let side = 0; side < 4; side++) {
      const [axis, sign] = [this.axes[side >> 1], side & 1 ? -1 : 1];
      const [x, y, z] = [
        sign * axis.x - slope * forward.x,
        sign * axis.y - slope * forward.y,
        sign * axis.z - slope * forward.z,
      ];
      const nearest =
        centre.x * x +
        centre.y * y +
        centre.z * z -
        halfSize.x * Math.abs(x) -
        halfSize.y * Math.abs(y) -
        halfSize.z * Math.abs(z);
      if (nearest > radius) return false;
    }
    return true;
  }
}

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
      [projection[10], projection[14]] = isDepthReversed ? [0, SHADOW_NEAR_METRES] : [-1, -2 * SHADOW_NEAR_METRES];
      [projection[11], projection[15]] = [-1, 0];
    }
    return this;
  }
}

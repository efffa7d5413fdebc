import { type Box3, Vector3 } from 'three';
import type { ShadowLayer } from './filter-atlas.js';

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
  /** Its cut-outs and its glass, as of when it was last drawn. */
  layers: readonly ShadowLayer[] = [];

  /** @param axes Right, up and forward. */
  constructor(
    readonly slot: number,
    readonly axes: readonly Vector3[],
  ) {}

  /** How far ahead the nearest part of a box lies, or 0 if that is behind. */
  depthTo(box: Box3): number {
    const { x, y, z } = this.axes[2];
    box.getSize(halfSize).multiplyScalar(0.5);
    const halfDepth = halfSize.x * Math.abs(x) + halfSize.y * Math.abs(y) + halfSize.z * Math.abs(z);
    return Math.max(0, box.getCenter(centre).sub(this.origin).dot(this.axes[2]) - halfDepth);
  }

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

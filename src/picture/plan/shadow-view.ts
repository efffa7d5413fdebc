import { type Box3, type Mesh, Vector3 } from 'three';
import type { ShadowLayer } from './filter-atlas.js';
import { ViewPatch } from './view-patch.js';

const [centre, halfSize] = [new Vector3(), new Vector3()];
const covered = new ViewPatch();

/** One picture of the casters from a light: a spot's cone, a face of a cube, or a cascade of the sun's. */
export class ShadowView {
  readonly origin = new Vector3();
  /** The tangent at the view's edge, or a cascade's radius. */
  extent = 0;
  /** A cascade's depth, or 0 in perspective. */
  depthMetres = 0;
  tile = -1;
  /** The part that is out of date. */
  readonly stale = new ViewPatch().fill();
  /** The casters in its layers that have changed. */
  staleInLayers: Set<Mesh> | undefined = undefined;
  /** False for a cascade that a nearer one has made needless. */
  isInUse = true;
  /** Its cut-outs and its glass, as of when it was last drawn. */
  layers: readonly ShadowLayer[] = [];

  /** @param axes Right, up and forward. */
  constructor(
    readonly slot: number,
    readonly axes: readonly Vector3[],
  ) {}

  /** All of it is out of date. */
  invalidate(): void {
    this.stale.fill();
    this.layers = [];
  }

  /** A caster has come, gone or changed in this box. With no mesh, anything in the view may have. */
  noteChange(box: Box3, mesh: Mesh | undefined): void {
    if (!this.touches(box)) return;
    if (mesh === undefined) {
      this.invalidate();
      return;
    }
    if (covered.cover(this, box).isEmpty) return;
    this.stale.add(covered);
    if (!this.layers.some(({ casters }) => casters.includes(mesh))) return;
    this.staleInLayers ??= new Set();
    this.staleInLayers.add(mesh);
  }

  touches(box: Box3): boolean {
    box.getCenter(centre).sub(this.origin);
    box.getSize(halfSize).multiplyScalar(0.5);
    const forward = this.axes[2];
    const radius = this.depthMetres > 0 ? this.extent : 0;
    const slope = this.extent - radius;
    for (let side = 0; side < 4; side++) {
      const axis = this.axes[side >> 1];
      const sign = side & 1 ? -1 : 1;
      const x = sign * axis.x - slope * forward.x;
      const y = sign * axis.y - slope * forward.y;
      const z = sign * axis.z - slope * forward.z;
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

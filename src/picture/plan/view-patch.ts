import { type Box3, type Frustum, Vector3 } from 'three';
import { SHADOW_NEAR_METRES } from './layout.js';
import type { ShadowView } from './shadow-view.js';

/** A rectangle of a tile: its corner, from the tile's own, and its size. */
export type TexelRect = readonly [x: number, y: number, width: number, height: number];

/** How far from a point's own texel the filters of a hard shadow read. */
const FILTER_TEXELS = 4;
/** More than a point is lifted off its surface, or a caster may be behind it and still count. */
const BIAS_METRES = 0.2;
/** The fog is marched a little outside the picture, and a camera may be jittered: this share of the distance. */
const VIEW_MARGIN = 0.02;
const FARTHEST_METRES = 1e7;

/** A box's low and high ends along a view's right, up and forward. */
const spans = new Float64Array(6);
const corner = new Vector3();

/** A part of a shadow view: a rectangle across it, where the edges are at ±1, from some depth on. It starts empty. */
export class ViewPatch {
  left = Infinity;
  right = -Infinity;
  bottom = Infinity;
  top = -Infinity;
  nearMetres = Infinity;

  get isEmpty(): boolean {
    return this.left > this.right || this.bottom > this.top;
  }

  get isWhole(): boolean {
    return this.left <= -1 && this.right >= 1 && this.bottom <= -1 && this.top >= 1;
  }

  clear(): this {
    this.left = this.bottom = this.nearMetres = Infinity;
    this.right = this.top = -Infinity;
    return this;
  }

  fill(): this {
    this.left = this.bottom = -1;
    this.right = this.top = 1;
    this.nearMetres = 0;
    return this;
  }

  /** Becomes what a box may cover of a view. */
  cover({ origin, axes, extent, depthMetres }: ShadowView, { min, max }: Box3): this {
    for (let k = 0; k < 3; k++) {
      const { x, y, z } = axes[k];
      const sum =
        x * (min.x + max.x - 2 * origin.x) + y * (min.y + max.y - 2 * origin.y) + z * (min.z + max.z - 2 * origin.z);
      const size = Math.abs(x) * (max.x - min.x) + Math.abs(y) * (max.y - min.y) + Math.abs(z) * (max.z - min.z);
      spans[k] = (sum - size) / 2;
      spans[k + 3] = (sum + size) / 2;
    }
    let near = 1;
    let far = 1;
    this.nearMetres = Math.max(0, spans[2]);
    if (depthMetres === 0) {
      // What lies aside comes into a perspective view only at some depth.
      const aside = Math.max(spans[0], spans[1], -spans[3], -spans[4]);
      near = Math.max(spans[2], aside / extent, SHADOW_NEAR_METRES / 2);
      far = spans[5];
      if (near > far) return this.clear();
    }
    this.left = Math.max(-1, spans[0] / (extent * (spans[0] < 0 ? near : far)));
    this.bottom = Math.max(-1, spans[1] / (extent * (spans[1] < 0 ? near : far)));
    this.right = Math.min(1, spans[3] / (extent * (spans[3] > 0 ? near : far)));
    this.top = Math.min(1, spans[4] / (extent * (spans[4] > 0 ? near : far)));
    return this.isEmpty ? this.clear() : this;
  }

  /** Sets a box to hold all that lies in this part of a view, as deep as a light's range. */
  enclose({ origin, axes, extent, depthMetres }: ShadowView, rangeMetres: number, target: Box3): Box3 {
    const far = depthMetres || Math.min(rangeMetres, FARTHEST_METRES);
    target.makeEmpty();
    for (let i = 0; i < 8; i++) {
      const depth = i < 4 ? 0 : far;
      const size = extent * (depthMetres > 0 ? 1 : depth);
      corner.copy(origin).addScaledVector(axes[2], depth);
      corner.addScaledVector(axes[0], size * (i & 1 ? this.right : this.left));
      target.expandByPoint(corner.addScaledVector(axes[1], size * (i & 2 ? this.top : this.bottom)));
    }
    return target;
  }

  add(other: ViewPatch): void {
    this.left = Math.min(this.left, other.left);
    this.right = Math.max(this.right, other.right);
    this.bottom = Math.min(this.bottom, other.bottom);
    this.top = Math.max(this.top, other.top);
    this.nearMetres = Math.min(this.nearMetres, other.nearMetres);
  }

  overlaps(other: ViewPatch): boolean {
    return this.left <= other.right && other.left <= this.right && this.bottom <= other.top && other.bottom <= this.top;
  }

  /** Grows to whole texels, with one to spare for rounding, and returns them. */
  snap(sideTexels: number): TexelRect {
    const half = sideTexels / 2;
    const x = Math.max(0, Math.floor((this.left + 1) * half) - 1);
    const y = Math.max(0, Math.floor((this.bottom + 1) * half) - 1);
    const endX = Math.min(sideTexels, Math.ceil((this.right + 1) * half) + 1);
    const endY = Math.min(sideTexels, Math.ceil((this.top + 1) * half) + 1);
    this.left = x / half - 1;
    this.bottom = y / half - 1;
    this.right = endX / half - 1;
    this.top = endY / half - 1;
    return [x, y, endX - x, endY - y];
  }

  /** False only if no point in a camera's frustum, and in the light's range, is shaded by this part of a perspective view. */
  mayShow(
    { origin, axes, extent }: ShadowView,
    sideTexels: number,
    rangeMetres: number,
    { planes }: Frustum,
    cameraMetres: number,
  ): boolean {
    const pad = (2 * FILTER_TEXELS) / sideTexels;
    const left = (this.left - pad) * extent;
    const right = (this.right + pad) * extent;
    const bottom = (this.bottom - pad) * extent;
    const top = (this.top + pad) * extent;
    const near = Math.max(0, this.nearMetres * (1 - pad * extent));
    const slant = Math.sqrt(1 + Math.max(0, left, -right) ** 2 + Math.max(0, bottom, -top) ** 2);
    const far = Math.max(near, Math.min(rangeMetres, FARTHEST_METRES) / slant);
    for (const plane of planes) {
      const across = plane.normal.dot(axes[0]);
      const up = plane.normal.dot(axes[1]);
      const inward =
        plane.normal.dot(axes[2]) +
        across * (across > 0 ? right : left) +
        up * (up > 0 ? top : bottom) +
        2 * VIEW_MARGIN;
      const inside = plane.distanceToPoint(origin) + inward * (inward > 0 ? far : near);
      if (inside < -BIAS_METRES - VIEW_MARGIN * cameraMetres) return false;
    }
    return true;
  }
}

import type { Vector3Like } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';

/** Triangles overlap by this share of their size, so that no ray slips through a seam. */
const SEAM_OVERLAP = 1e-9;

/** A line segment `origin + t · delta`, for t from 0 to `reach`, ready for many box tests. */
export class Segment {
  x = UNSET_DOUBLE;
  y = UNSET_DOUBLE;
  z = UNSET_DOUBLE;
  dx = UNSET_DOUBLE;
  dy = UNSET_DOUBLE;
  dz = UNSET_DOUBLE;
  /** 1 is the whole segment. A search for the nearest hit shortens it. */
  reach = UNSET_DOUBLE;
  inverseX = UNSET_DOUBLE;
  inverseY = UNSET_DOUBLE;
  inverseZ = UNSET_DOUBLE;

  between(from: Vector3Like, to: Vector3Like): this {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    this.dx = to.x - from.x;
    this.dy = to.y - from.y;
    this.dz = to.z - from.z;
    this.reach = 1;
    this.prepare();
    return this;
  }

  /** Becomes `source` in another space. `matrices` holds three rows of four at `at`. */
  transform(source: Segment, matrices: Float64Array, at: number): void {
    const { x, y, z, dx, dy, dz } = source;
    this.x = matrices[at] * x + matrices[at + 1] * y + matrices[at + 2] * z + matrices[at + 3];
    this.y = matrices[at + 4] * x + matrices[at + 5] * y + matrices[at + 6] * z + matrices[at + 7];
    this.z = matrices[at + 8] * x + matrices[at + 9] * y + matrices[at + 10] * z + matrices[at + 11];
    this.dx = matrices[at] * dx + matrices[at + 1] * dy + matrices[at + 2] * dz;
    this.dy = matrices[at + 4] * dx + matrices[at + 5] * dy + matrices[at + 6] * dz;
    this.dz = matrices[at + 8] * dx + matrices[at + 9] * dy + matrices[at + 10] * dz;
    this.reach = source.reach;
    this.prepare();
  }

  /** Call after setting the delta by hand. */
  prepare(): void {
    // The nudge keeps an axis-parallel segment's inverse finite, so that no box test meets 0 × ∞.
    this.inverseX = 1 / (this.dx + 1e-200);
    this.inverseY = 1 / (this.dy + 1e-200);
    this.inverseZ = 1 / (this.dz + 1e-200);
  }

  touches(boxes: Float32Array, at: number): boolean {
    const x0 = (boxes[at] - this.x) * this.inverseX;
    const x1 = (boxes[at + 3] - this.x) * this.inverseX;
    const y0 = (boxes[at + 1] - this.y) * this.inverseY;
    const y1 = (boxes[at + 4] - this.y) * this.inverseY;
    const z0 = (boxes[at + 2] - this.z) * this.inverseZ;
    const z1 = (boxes[at + 5] - this.z) * this.inverseZ;
    const enter = Math.max(Math.min(x0, x1), Math.min(y0, y1), Math.min(z0, z1), 0);
    return enter <= Math.min(Math.max(x0, x1), Math.max(y0, y1), Math.max(z0, z1), this.reach);
  }

  /** Whether its endless line passes through a triangle. */
  crosses(corners: Float32Array, at: number): boolean {
    const { x, y, z, dx, dy, dz } = this;
    const ax = corners[at] - x;
    const ay = corners[at + 1] - y;
    const az = corners[at + 2] - z;
    const bx = corners[at + 3] - x;
    const by = corners[at + 4] - y;
    const bz = corners[at + 5] - z;
    const cx = corners[at + 6] - x;
    const cy = corners[at + 7] - y;
    const cz = corners[at + 8] - z;
    const px = dy * cz - dz * cy;
    const py = dz * cx - dx * cz;
    const pz = dx * cy - dy * cx;
    // The line passes each edge on one side or the other: inside, it is the same side for all three.
    const u = -(px * bx + py * by + pz * bz);
    const v = px * ax + py * ay + pz * az;
    const w = dx * (ay * bz - az * by) + dy * (az * bx - ax * bz) + dz * (ax * by - ay * bx);
    return Math.abs(u) + Math.abs(v) + Math.abs(w) < Math.abs(u + v + w) * (1 + SEAM_OVERLAP);
  }
}

import { UNSET_DOUBLE } from '../scene/double.js';
import { FLOAT32_ERROR, SURFACE_GAP_METRES } from './facet.js';
import type { Shaft } from './shaft.js';

/** How much of a box a shadow covers. `NONE` and `WHOLE` are proofs, and `SOME` is all that cannot be proved. */
export const Overlap = { NONE: 0, SOME: 1, WHOLE: 2 } as const;

/** The triangle that completes a quad is looked for this many slots to either side. */
const NEIGHBOUR_SLOTS = 3;
/** A proof must hold by this share of the numbers that it is worked out from, which is far more than they are rounded by. */
const MARGIN = 1e-7;

/**
 * Judges a triangle's shadow, from a point or a sun, against a whole box. The shadow is bounded by the triangle's plane
 * and by a plane through each edge and the light, so the box's extremes along four normals decide.
 */
export class TriangleShadow {
  /** Whether the shaft's far end is its near end moved toward a sun. Otherwise it is a point. */
  isParallel = false;

  /** In the mesh's space: the box's centre, the far end's centre, and the box's three half edges. */
  private readonly places = new Float64Array(15);
  /** The linear part of the world-to-mesh matrix, by columns. */
  private readonly columns = new Float64Array(9);
  /** What a ray from the box takes for lying on a surface, at most, apart from the mesh's own rounding. */
  private gapMetres = UNSET_DOUBLE;
  /** 1 if the light is in front of the last triangle, and -1 if behind. */
  private side = 1;

  constructor(private readonly shaft: Shaft) {}

  /** Takes the shaft, as it is now, into a placement's space. */
  enter(toLocal: Float64Array, at: number): void {
    const { places, columns } = this;
    const { from, to } = this.shaft;
    let farthest = 0;
    for (let row = 0; row < 3; row++) {
      places[row] = places[3 + row] = toLocal[at + row * 4 + 3];
      farthest += Math.max(Math.abs(from[row]), Math.abs(from[row + 3]));
      for (let k = 0; k < 3; k++) {
        const half = toLocal[at + row * 4 + k] / 2;
        places[row] += half * (from[k] + from[k + 3]);
        places[3 + row] += half * (to[k] + to[k + 3]);
        places[6 + 3 * k + row] = half * (from[k + 3] - from[k]);
        columns[3 * k + row] = 2 * half;
      }
    }
    this.gapMetres = SURFACE_GAP_METRES + FLOAT32_ERROR * farthest;
  }

  /** `WHOLE` also if it takes the triangle across one of its edges to complete the shadow, as on a wall. */
  overlapOf(corners: Float32Array, slot: number): number {
    const at = slot * 9;
    const depth = this.overlapOfPlane(corners, at);
    if (depth === Overlap.NONE || this.side === 0) return depth;
    let openEdge = 0;
    let openCount = 0;
    for (let edge = 0; edge < 9; edge += 3) {
      const overlap = this.overlapOfEdge(corners, at + edge, at + ((edge + 3) % 9));
      if (overlap === Overlap.NONE) return overlap;
      if (overlap === Overlap.WHOLE) continue;
      openEdge = edge;
      openCount++;
    }
    if (depth !== Overlap.WHOLE || openCount > 1) return Overlap.SOME;
    return openCount === 0 || this.isCompleted(corners, slot, openEdge) ? Overlap.WHOLE : Overlap.SOME;
  }

  /** Whether every ray that passes outside this edge meets the triangle that shares it. */
  private isCompleted(corners: Float32Array, slot: number, edge: number): boolean {
    const { side } = this;
    const start = slot * 9 + edge;
    const end = slot * 9 + ((edge + 3) % 9);
    const last = Math.min(corners.length - 9, (slot + NEIGHBOUR_SLOTS) * 9);
    for (let at = Math.max(0, slot - NEIGHBOUR_SLOTS) * 9; at <= last; at += 9) {
      for (let corner = 0; corner < 9; corner += 3) {
        const next = at + ((corner + 3) % 9);
        if (!isSame(corners, at + corner, end) || !isSame(corners, next, start)) continue;
        const apex = at + ((corner + 6) % 9);
        return (
          this.overlapOfPlane(corners, at) === Overlap.WHOLE &&
          this.side === side &&
          this.overlapOfEdge(corners, next, apex) === Overlap.WHOLE &&
          this.overlapOfEdge(corners, apex, at + corner) === Overlap.WHOLE
        );
      }
    }
    return false;
  }

  /** How much of the box the triangle's plane parts from the light. Sets `side`, to 0 if a sun grazes the plane. */
  private overlapOfPlane(corners: Float32Array, at: number): number {
    const { places: p, columns: m } = this;
    const ax = corners[at];
    const ay = corners[at + 1];
    const az = corners[at + 2];
    const ux = corners[at + 3] - ax;
    const uy = corners[at + 4] - ay;
    const uz = corners[at + 5] - az;
    const vx = corners[at + 6] - ax;
    const vy = corners[at + 7] - ay;
    const vz = corners[at + 8] - az;
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const radius =
      Math.abs(x * p[6] + y * p[7] + z * p[8]) +
      Math.abs(x * p[9] + y * p[10] + z * p[11]) +
      Math.abs(x * p[12] + y * p[13] + z * p[14]);
    const worldX = x * m[0] + y * m[1] + z * m[2];
    const worldY = x * m[3] + y * m[4] + z * m[5];
    const worldZ = x * m[6] + y * m[7] + z * m[8];
    const length = Math.sqrt(worldX * worldX + worldY * worldY + worldZ * worldZ);
    const toLight = x * (p[3] - ax) + y * (p[4] - ay) + z * (p[5] - az);
    const side = toLight < 0 ? -1 : 1;
    const boxDepth = -side * (x * (p[0] - ax) + y * (p[1] - ay) + z * (p[2] - az));
    const lightHeight = side * toLight - (this.isParallel ? radius : 0);
    this.side = lightHeight > 0 ? side : 0;
    if (lightHeight < 0) return Overlap.SOME;
    // A ray is stopped only if both its ends are clear of the plane. Half and twice that gap leave room for rounding.
    const minGap = (SURFACE_GAP_METRES / 2) * length;
    if (boxDepth + radius <= minGap || (!this.isParallel && lightHeight <= minGap)) return Overlap.NONE;
    const maxGap =
      2 * (this.gapMetres * length + FLOAT32_ERROR * (Math.abs(x * ax) + Math.abs(y * ay) + Math.abs(z * az)));
    return boxDepth - radius > maxGap && lightHeight > maxGap ? Overlap.WHOLE : Overlap.SOME;
  }

  /** How much of the box lies on the inner side of the plane through an edge and the light. */
  private overlapOfEdge(corners: Float32Array, start: number, end: number): number {
    const { places: p, isParallel } = this;
    const ax = corners[start];
    const ay = corners[start + 1];
    const az = corners[start + 2];
    const ux = corners[end] - ax;
    const uy = corners[end + 1] - ay;
    const uz = corners[end + 2] - az;
    const vx = p[3] - (isParallel ? p[0] : ax);
    const vy = p[4] - (isParallel ? p[1] : ay);
    const vz = p[5] - (isParallel ? p[2] : az);
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const inward = this.side * (x * (ax - p[0]) + y * (ay - p[1]) + z * (az - p[2]));
    const radius =
      Math.abs(x * p[6] + y * p[7] + z * p[8]) +
      Math.abs(x * p[9] + y * p[10] + z * p[11]) +
      Math.abs(x * p[12] + y * p[13] + z * p[14]);
    const doubt = radius + MARGIN * (radius + Math.abs(x * ax) + Math.abs(y * ay) + Math.abs(z * az));
    return inward > doubt ? Overlap.WHOLE : inward < -doubt ? Overlap.NONE : Overlap.SOME;
  }
}

function isSame(corners: Float32Array, a: number, b: number): boolean {
  return corners[a] === corners[b] && corners[a + 1] === corners[b + 1] && corners[a + 2] === corners[b + 2];
}

import { UNSET_DOUBLE } from '../scene/double.js';

/** A point this near to a surface lies on it. */
export const SURFACE_GAP_METRES = 0.001;

/** What a 32-bit coordinate may be off by, as a share of its size. */
export const FLOAT32_ERROR = 2 ** -23;

/** The plane of a placed triangle, and how near to it counts as on it. */
export class Facet {
  /** The normal in the mesh's space, at any length. Set it, then call `measure`. */
  x = UNSET_DOUBLE;
  y = UNSET_DOUBLE;
  z = UNSET_DOUBLE;
  /** The normal in world space, at the length that keeps dot products the same in both spaces. */
  worldX = UNSET_DOUBLE;
  worldY = UNSET_DOUBLE;
  worldZ = UNSET_DOUBLE;
  /** A point lies on the plane if its offset along the normal, as a dot product, is within this. */
  gap = UNSET_DOUBLE;

  /** @param origin Where the query starts in the world: far from the world's centre, coordinates are coarser. */
  measure(
    corners: Float32Array,
    at: number,
    toLocal: Float64Array,
    row: number,
    origin: { x: number; y: number; z: number },
  ): void {
    const { x, y, z } = this;
    const worldX = toLocal[row] * x + toLocal[row + 4] * y + toLocal[row + 8] * z;
    const worldY = toLocal[row + 1] * x + toLocal[row + 5] * y + toLocal[row + 9] * z;
    const worldZ = toLocal[row + 2] * x + toLocal[row + 6] * y + toLocal[row + 10] * z;
    const localSize = Math.abs(x * corners[at]) + Math.abs(y * corners[at + 1]) + Math.abs(z * corners[at + 2]);
    const worldSize = Math.abs(worldX * origin.x) + Math.abs(worldY * origin.y) + Math.abs(worldZ * origin.z);
    const length = Math.sqrt(worldX * worldX + worldY * worldY + worldZ * worldZ);
    this.gap = SURFACE_GAP_METRES * length + FLOAT32_ERROR * (localSize + worldSize);
    this.worldX = worldX;
    this.worldY = worldY;
    this.worldZ = worldZ;
  }
}

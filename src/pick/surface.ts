// What the picture shows at a point on a mesh.
import { BackSide, DoubleSide, type Object3D, type Plane, type Vector3 } from 'three';
import type { PaintedMaterial } from '../paint/painted-material.js';
import { type PaintWeights, paintWeights } from '../paint/weights.js';
import { pickCutoffOf } from '../scene/blocking.js';
import type { SurfacePoint } from '../scene/surface-point.js';

/** It comes from three/webgpu. */
type ClippingGroup = Object3D &
  Partial<{ isClippingGroup: boolean; enabled: boolean; clippingPlanes: Plane[]; clipIntersection: boolean }>;

export function isDrawn(surface: SurfacePoint, direction: Vector3, usesOwnClipping: boolean): boolean {
  const { material, mesh, triangle, point } = surface;
  if (!material?.visible || !material.colorWrite) return false;
  // The renderer turns the winding round for a mirrored object, though not for a mirrored instance.
  const isFront = triangle.isFrontFacing(direction) !== mesh.matrixWorld.determinant() < 0;
  if (material.side !== DoubleSide && isFront === (material.side === BackSide)) return false;
  if (usesOwnClipping && isClipped(point, material.clippingPlanes ?? [], material.clipIntersection)) return false;
  const cutoff = pickCutoffOf(material);
  return cutoff === 0 || surface.alpha >= cutoff;
}

/** Undefined for a mesh with no vertex colours. */
export function paintAt(surface: SurfacePoint): PaintWeights | undefined {
  const color = surface.interpolate('color');
  return color && paintWeights(color.x, color.y, color.z, (surface.material as PaintedMaterial | undefined)?.invert);
}

/** Whether a `ClippingGroup` above an object takes a point of it away. */
export function isClippedByGroup(point: Vector3, { parent }: Object3D): boolean {
  if (parent === null) return false;
  const { isClippingGroup, enabled, clippingPlanes = [], clipIntersection } = parent as ClippingGroup;
  return (
    Boolean(isClippingGroup && enabled && isClipped(point, clippingPlanes, clipIntersection)) ||
    isClippedByGroup(point, parent)
  );
}

export function isClipped(point: Vector3, planes: readonly Plane[], needsAll = false): boolean {
  const isBehind = (plane: Plane): boolean => plane.distanceToPoint(point) < 0;
  return planes.length > 0 && (needsAll ? planes.every(isBehind) : planes.some(isBehind));
}

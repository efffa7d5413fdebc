import type { Box3, Vector3 } from 'three';
import { NORMAL_OFFSET_METRES } from '../diffuse/bounce-field.js';
import { areaVectorOf, clipPolygon, middleOf, sidesOf } from './polygons.js';
import type { Surfaces } from './surfaces.js';

/** Of a cell with more triangles than this, only so many are looked at. */
const MAX_POLYGONS = 16;
/** Of a cell's face. */
const WALL_SHARE = 0.02;
const MAX_FLAT_WAYS = 6;
/** A polygon's corners are drawn this far toward its middle, so that they lie clear of what it joins. */
const INSET_METRES = 0.03;

export interface CheckPoint {
  readonly point: Vector3;
  /** Whether it lies off the front of its surface. */
  readonly isFront: boolean;
  /** Away from its surface. */
  readonly outward: Vector3;
  /** Whether that has area enough to be a wall. */
  readonly isLarge: boolean;
}

interface Polygon {
  readonly corners: readonly Vector3[];
  readonly normal: Vector3;
  readonly squareMetres: number;
}

/** Points on both sides of the surfaces in a cell, where they will be looked up: the places in which a wrong cut would show. */
export function checkPointsIn(cell: Box3, surfaces: Surfaces): CheckPoint[] {
  const polygons: Polygon[] = [];
  const wider = cell.clone().expandByScalar(NORMAL_OFFSET_METRES);
  const sides = sidesOf(wider);
  surfaces.forEachTriangleNear(wider, (triangle, placement) => {
    if (!wider.intersectsTriangle(triangle)) return;
    const corners = clipPolygon([triangle.a.clone(), triangle.b.clone(), triangle.c.clone()], sides);
    const area = areaVectorOf(corners);
    if (surfaces.isInsideOut(placement)) area.negate();
    polygons.push({ corners, squareMetres: area.length(), normal: area.normalize() });
  });
  const cellFace = (cell.max.x - cell.min.x) ** 2;
  const stride = Math.ceil(polygons.length / MAX_POLYGONS);
  const chosen = polygons.filter(
    ({ squareMetres }, n) => squareMetres > 0 && (n % stride === 0 || squareMetres > cellFace / MAX_POLYGONS),
  );
  return chosen.slice(0, 4 * MAX_POLYGONS).flatMap(({ corners, normal, squareMetres }) => {
    const middle = middleOf(corners);
    const isSmall = stride > 1 && squareMetres < cellFace / MAX_POLYGONS;
    const insets = isSmall
      ? []
      : corners.map((corner) => corner.clone().lerp(middle, Math.min(1, INSET_METRES / corner.distanceTo(middle))));
    const offsets = [NORMAL_OFFSET_METRES, -NORMAL_OFFSET_METRES];
    const points = [middle, ...insets].flatMap((point) =>
      offsets.map((metres) => ({
        point: point.clone().addScaledVector(normal, metres),
        isFront: metres > 0,
        outward: normal.clone().multiplyScalar(Math.sign(metres)),
        isLarge: squareMetres > WALL_SHARE * cellFace,
      })),
    );
    return points.filter(({ point }) => cell.containsPoint(point));
  });
}

/** Whether the surfaces lie in more ways than walls, floors and a few boxes do. */
export function isCurved(checks: readonly CheckPoint[]): boolean {
  const ways: Vector3[] = [];
  for (const { outward } of checks) if (ways.every((way) => Math.abs(way.dot(outward)) < 0.9999)) ways.push(outward);
  return ways.length > MAX_FLAT_WAYS;
}

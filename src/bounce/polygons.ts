// Convex polygons, as lists of corners.
import { type Box3, Plane, Vector3 } from 'three';

/** The piece that lies in front of every plane, by Sutherland and Hodgman's clipping. */
export function clipPolygon(polygon: readonly Vector3[], planes: readonly Plane[]): readonly Vector3[] {
  let corners = polygon;
  for (const plane of planes) {
    const kept: Vector3[] = [];
    for (let n = 0; n < corners.length; n++) {
      const [from, to] = [corners[n], corners[(n + 1) % corners.length]];
      const [here, there] = [plane.distanceToPoint(from), plane.distanceToPoint(to)];
      if (here >= 0) kept.push(from);
      if (here * there < 0) kept.push(from.clone().lerp(to, here / (here - there)));
    }
    corners = kept;
  }
  return corners;
}

/** They face inward: the low and then the high one of x, y and z. */
export function sidesOf({ min, max }: Box3): Plane[] {
  return [0, 1, 2].flatMap((axis) => [
    new Plane(new Vector3().setComponent(axis, 1), -min.getComponent(axis)),
    new Plane(new Vector3().setComponent(axis, -1), max.getComponent(axis)),
  ]);
}

/** Its normal, times its area. */
export function areaVectorOf(corners: readonly Vector3[]): Vector3 {
  const [area, edge, other] = [new Vector3(), new Vector3(), new Vector3()];
  for (let n = 2; n < corners.length; n++)
    area.add(edge.subVectors(corners[n - 1], corners[0]).cross(other.subVectors(corners[n], corners[0])));
  return area.divideScalar(2);
}

export function middleOf(corners: readonly Vector3[]): Vector3 {
  return corners.reduce((sum, corner) => sum.addScaledVector(corner, 1 / corners.length), new Vector3());
}

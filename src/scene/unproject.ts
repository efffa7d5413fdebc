import { type Camera, type Vector2Like, Vector3 } from 'three';

/** The point in the world that a place across the picture shows at a depth, for any projection. */
export function pointSeenAt(
  { projectionMatrix, matrixWorldInverse }: Camera,
  place: Vector2Like,
  depthMetres: number,
): Vector3 {
  const p = projectionMatrix.elements;
  const w = p[15] - p[11] * depthMetres;
  const [x, y] = [place.x, place.y].map(
    (across, axis) => (across * w + p[8 + axis] * depthMetres - p[12 + axis]) / p[axis * 5],
  );
  return new Vector3(x, y, -depthMetres).applyMatrix4(matrixWorldInverse.clone().invert());
}

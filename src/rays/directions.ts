import { Vector3 } from 'three';

const GOLDEN_RADIANS = Math.PI * (3 - Math.sqrt(5));

/** Unit directions, spread evenly over a whole sphere. */
export function evenDirections(count: number): Vector3[] {
  return Array.from({ length: count }, (_, i) =>
    new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * i + 1) / count), i * GOLDEN_RADIANS),
  );
}

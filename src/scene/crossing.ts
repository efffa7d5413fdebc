import { UNSET_DOUBLE } from './double.js';

/** A reading averages a surface's holes over a square this wide. */
export const FOOTPRINT_METRES = 0.2;

/** Where a ray passes through a triangle, and what the surface does to light there. */
export class Crossing {
  /** Its number in the geometry. */
  triangle = 0;
  /** The barycentric shares of the second and third corners. */
  second = UNSET_DOUBLE;
  third = UNSET_DOUBLE;
  /** How they change for each metre along two square axes in the triangle's plane. The second does not change along y. */
  secondPerX = UNSET_DOUBLE;
  thirdPerX = UNSET_DOUBLE;
  thirdPerY = UNSET_DOUBLE;
  /** Which ray of a beam it is, or -1 for a lone ray. A beam's rays share the work of averaging. */
  beamRay = -1;
  /** The instance's own red, green, blue and alpha. */
  readonly instanceColor = new Float64Array(4);

  /** The results: the shares of red, green and blue that pass, and then of the view. */
  readonly passed = new Float64Array(4);
}

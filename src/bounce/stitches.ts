// The two sides of a thin wall meet in its doorway. One probe for both would put a halo on the wall's dark face, and two would
// draw a seam across the floor. So each side keeps its own, and one is stitched to the other: it shows that one's light on the
// faces of its cube that the floor reads.
import { MathUtils, Vector3 } from 'three';
import type { Surfaces } from './surfaces.js';
import type { Wall } from './wall.js';

/** The normals of an ambient cube's faces, in the field's order. */
export const FACES = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => new Vector3().setComponent(axis, sign)));
/** A face runs across a wall if their normals' cosine is under this. */
const MAX_ACROSS = 0.3;
/**
 * A face is not stitched where one probe has this many times the other's light, so a stitch lights no dark room through its wall.
 * It depends on whether the probes see each other, and whether a surface runs from one to the other. The floor beside a ramp
 * faces up as the ramp does, so that face is always worth a stitch.
 */
const MAX_CONTRAST = {
  inSight: { crossed: 1000, upward: 2, other: 2 },
  hidden: { crossed: 3, upward: 2, other: 1 },
} as const;

/** How a probe follows another of its vertex. */
export interface Stitch {
  readonly leader: number;
  /** By face. */
  readonly maxContrasts: readonly number[];
}

/** For two probes with these walls between them. Only a surface within a cell of them reads them. */
export function maxContrastsOf(
  surfaces: Surfaces,
  walls: readonly Wall[],
  positions: readonly Vector3[],
  cellMetres: number,
  areInSight: boolean,
): number[] {
  return FACES.map((face) => {
    const isCrossed =
      walls.every(({ normal }) => Math.abs(normal.dot(face)) < MAX_ACROSS) &&
      positions.every((from) => surfaces.nearest(from, from.clone().addScaledVector(face, -cellMetres)));
    return MAX_CONTRAST[areInSight ? 'inSight' : 'hidden'][isCrossed ? 'crossed' : face.y > 0 ? 'upward' : 'other'];
  });
}

/** Moves a probe's light toward its leader's. The mean, which safety is judged by, stays its own. */
export function applyStitch({ maxContrasts }: Stitch, leaderLux: Float64Array, lux: Float64Array): void {
  for (let face = 0, at = 0; face < FACES.length; face++, at += 3) {
    let contrast = 1;
    for (let n = at; n < at + 3; n++)
      if (lux[n] !== leaderLux[n]) contrast = Math.max(contrast, lux[n] / leaderLux[n], leaderLux[n] / lux[n]);
    const share = 1 - MathUtils.smoothstep(contrast, Math.sqrt(maxContrasts[face]), maxContrasts[face]);
    for (let n = at; n < at + 3; n++) lux[n] += share * (leaderLux[n] - lux[n]);
  }
}

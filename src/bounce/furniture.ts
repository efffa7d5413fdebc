import { Box3, Matrix4, Vector3 } from 'three';
import type { RayHit } from '../rays/segment-caster.js';
import type { Surfaces } from './surfaces.js';

/** Furniture is narrower than this along two of its sides. */
const MAX_WIDTH_METRES = 1.5;
/** What is thinner than this share of its width, and stands up, may be a door or a piece of a wall. */
const PLATE_SHARE = 0.3;
/** What is touched on this many of its six sides is built in. */
const BUILT_IN_SIDES = 3;
/** What faces its own middle from this many sides is a duct or a closet. */
const HOLLOW_SIDES = 4;
const TOUCH_METRES = 0.03;

/** Whether light goes round a mesh so readily that no cell should be cut for it. A cut would show on it as a seam. */
export function isFurniture(surfaces: Surfaces, placement: number): boolean {
  const { placements } = surfaces;
  const bounds = placements.bvhs[placement]?.bounds ?? [];
  const toWorld = placements.toWorld(placement, new Matrix4());
  const [low, high] = [0, 3].map((at) => new Vector3(bounds[at], bounds[at + 1], bounds[at + 2]));
  const centre = low.clone().lerp(high, 0.5).applyMatrix4(toWorld);
  const sides = [0, 1, 2]
    .map((axis) => new Vector3().setFromMatrixColumn(toWorld, axis))
    .map((along, axis) => ({ metres: along.length() * (bounds[axis + 3] - bounds[axis]), along: along.normalize() }))
    .sort((a, b) => a.metres - b.metres);
  const [thinnest, middle] = sides;
  if (middle.metres >= MAX_WIDTH_METRES) return false;
  if (thinnest.metres < PLATE_SHARE * middle.metres && Math.abs(thinnest.along.y) < 0.7) return false;
  const ends = sides.flatMap(({ metres, along }) =>
    [1, -1].map((sign) => centre.clone().addScaledVector(along, sign * (metres / 2 + TOUCH_METRES))),
  );
  const hits = ends.map((end) => surfaces.walls(centre, end));
  const facesInward = ([first]: RayHit[], n: number): boolean =>
    first?.placement === placement && !surfaces.isBack(first, ends[n].clone().sub(centre));
  if (hits.filter(facesInward).length >= HOLLOW_SIDES) return false;
  const isTouched = (end: Vector3, n: number): boolean => {
    // A tile of one sheet lies in line with its neighbours, so no ray meets them.
    const around = new Box3(end.clone(), end.clone()).expandByScalar(TOUCH_METRES);
    let isFound = hits[n].some((hit) => hit.placement !== placement);
    surfaces.forEachTriangleNear(around, (triangle, other) => {
      isFound ||= other !== placement && around.intersectsTriangle(triangle);
    });
    return isFound;
  };
  return ends.filter(isTouched).length < BUILT_IN_SIDES;
}

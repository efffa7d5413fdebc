import { Box3, Matrix4, type Mesh, Triangle, Vector3, type Vector3Like } from 'three';
import { isSolid } from '../scene/solid.js';
import { type CastHit, castHit } from './cast-hit.js';
import { forEachSlotNear, type MeshBvh } from './mesh-bvh.js';
import type { Placements } from './placements.js';
import { Segment } from './segment.js';

/** A ball with no size could slip through a seam. */
const MIN_RADIUS_METRES = 1e-5;
/** A ball that nears a surface by less than this for each metre is moving along it. */
const MIN_APPROACH = 1e-6;

const [toWorld, triangle, box] = [new Matrix4(), new Triangle(), new Box3()];
const [normal, edge, offset, drift, centre] = Array.from({ length: 5 }, () => new Vector3());

/** The path of a ball in a mesh's own space, where a stretched mesh makes it wider along some axes. */
class SweptRegion {
  readonly segment = new Segment();
  private readonly margins = new Float64Array(3);
  private readonly widened = new Float32Array(6);

  enter(path: Segment, radiusMetres: number, toLocal: Float64Array, at: number): void {
    this.segment.transform(path, toLocal, at);
    for (let k = 0, row = at; k < 3; k++, row += 4)
      this.margins[k] = radiusMetres * Math.hypot(toLocal[row], toLocal[row + 1], toLocal[row + 2]);
  }

  /** Becomes a region that holds `source` in a frame that is only turned. */
  transform(source: SweptRegion, frame: Float64Array, at: number): void {
    this.segment.transform(source.segment, frame, at);
    this.margins.fill(Math.hypot(...source.margins));
  }

  touches(boxes: Float32Array, at: number): boolean {
    for (let k = 0; k < 3; k++) {
      this.widened[k] = boxes[at + k] - this.margins[k];
      this.widened[k + 3] = boxes[at + k + 3] + this.margins[k];
    }
    return this.segment.touches(this.widened, 0);
  }
}

const [path, region, turned] = [new Segment(), new SweptRegion(), new SweptRegion()];

/** The first triangle that a ball touches as its centre goes from one point to another. */
export function sweepSphere(
  placements: Placements,
  heeds: (id: number) => boolean,
  from: Vector3Like,
  to: Vector3Like,
  radiusMetres: number,
): CastHit | null {
  const radius = Math.max(radiusMetres, MIN_RADIUS_METRES);
  const [start, direction] = [new Vector3().copy(from), new Vector3().subVectors(to, from)];
  const lengthMetres = direction.length();
  if (lengthMetres === 0) return null;
  direction.divideScalar(lengthMetres);
  path.between(from, to);
  box.makeEmpty().expandByPoint(start).expandByPoint(centre.copy(to)).expandByScalar(radius);
  const point = new Vector3();
  let [nearestId, nearestMetres] = [-1, lengthMetres];
  for (const id of placements.index.idsNear(box)) {
    const pose = placements.poses[id];
    if (!heeds(id) || (pose === undefined && !isSolid(placements.meshes[id] as Mesh))) continue;
    region.enter(path, radius, placements.toLocal, id * 12);
    pose?.bvh?.reveal(region);
    placements.toWorld(id, toWorld);
    const tree = placements.bvhs[id] as MeshBvh;
    forEachSlotNear(tree, region, turned, (slot) => {
      for (const [i, corner] of [triangle.a, triangle.b, triangle.c].entries())
        corner.fromArray(tree.corners, slot * 9 + i * 3).applyMatrix4(toWorld);
      const metres = metresToTouch(start, direction, radius);
      if (!(metres < nearestMetres)) return;
      [nearestId, nearestMetres] = [id, metres];
      triangle.closestPointToPoint(centre.copy(start).addScaledVector(direction, metres), point);
      path.reach = region.segment.reach = metres / lengthMetres;
    });
  }
  if (nearestId < 0) return null;
  const toCentre = start.addScaledVector(direction, nearestMetres).sub(point).normalize();
  return castHit(placements, nearestId, point, toCentre, nearestMetres);
}

/** How far a ball goes before it touches `triangle`: its face, or else an edge or a corner. Infinity if it never does. */
function metresToTouch(start: Vector3, direction: Vector3, radius: number): number {
  const { a, b, c } = triangle;
  if (triangle.getNormal(normal).lengthSq() === 0) return Infinity;
  const gap = triangle.closestPointToPoint(start, offset).sub(start).length();
  // The distance to a triangle is convex along a line, so one that does not shrink at first never does.
  if (gap <= radius) return gap > MIN_RADIUS_METRES && offset.dot(direction) > MIN_APPROACH * gap ? 0 : Infinity;

  if (normal.dot(offset) > 0) normal.negate();
  const toFace = (offset.dot(normal) + radius) / direction.dot(normal);
  if (toFace >= 0 && direction.dot(normal) < 0) {
    centre.copy(start).addScaledVector(direction, toFace);
    if (triangle.containsPoint(centre)) return toFace;
  }
  return Math.min(
    metresToEdge(a, b, start, direction, radius),
    metresToEdge(b, c, start, direction, radius),
    metresToEdge(c, a, start, direction, radius),
  );
}

/** To an edge, or to its first corner. */
function metresToEdge(corner: Vector3, end: Vector3, start: Vector3, direction: Vector3, radius: number): number {
  const toCorner = timeToRadius(offset.subVectors(start, corner), direction, radius);
  const length = edge.subVectors(end, corner).length();
  edge.divideScalar(length);
  const [along, speedAlong] = [offset.dot(edge), direction.dot(edge)];
  offset.addScaledVector(edge, -along);
  const toLine = timeToRadius(offset, drift.copy(direction).addScaledVector(edge, -speedAlong), radius);
  const touchedAt = along + toLine * speedAlong;
  return touchedAt >= 0 && touchedAt <= length ? Math.min(toLine, toCorner) : toCorner;
}

/** When a moving point first comes within `radius` of the origin from outside, or Infinity. */
function timeToRadius(place: Vector3, velocity: Vector3, radius: number): number {
  const [approach, excess] = [-place.dot(velocity), place.lengthSq() - radius * radius];
  const discriminant = approach * approach - velocity.lengthSq() * excess;
  return approach > 0 && excess >= 0 && discriminant >= 0 ? excess / (approach + Math.sqrt(discriminant)) : Infinity;
}

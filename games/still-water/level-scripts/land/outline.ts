// Lines and polygons as seen from above. They are written as flat lists: x, z, x, z…
import { Box2, MathUtils, ShapeUtils, Vector2 } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { pairs } from '../../../shared/art/shapes.js';

export const pointsOf = (list: readonly number[]): Vector2[] => pairs(list).map((pair) => new Vector2(...pair));

export function oval([x, z]: Spot, halfWidth: number, halfDepth = halfWidth, corners = 9): number[] {
  const turns = Array.from({ length: corners }, (_, i) => (2 * Math.PI * i) / corners);
  return turns.flatMap((turn) => [x + halfWidth * Math.sin(turn), z + halfDepth * Math.cos(turn)]);
}

export function rectangle(west: number, north: number, east: number, south: number): number[] {
  return [west, north, east, north, east, south, west, south];
}

/** Chaikin's corner cutting, twice, by at most so many metres. */
export function rounded(points: readonly Vector2[], metres: number, isClosed: boolean): Vector2[] {
  const cut = (corners: readonly Vector2[], most: number): Vector2[] =>
    corners.flatMap((corner, i) => {
      if (!isClosed && (i === 0 || i === corners.length - 1)) return [corner];
      return [corners.at(i - 1) as Vector2, corners[(i + 1) % corners.length]].map((other) =>
        corner.clone().lerp(other, Math.min(0.25, most / corner.distanceTo(other))),
      );
    });
  return cut(cut(points, metres), metres / 2);
}

/** The nearest point of a line through points. */
export function nearestOn(points: readonly Vector2[], x: number, z: number): Vector2 {
  const nearest = new Vector2();
  let minSquare = Infinity;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const [runX, runZ] = [to.x - from.x, to.y - from.y];
    const along = MathUtils.clamp(((x - from.x) * runX + (z - from.y) * runZ) / (runX ** 2 + runZ ** 2), 0, 1);
    const [atX, atZ] = [from.x + along * runX, from.y + along * runZ];
    const square = (atX - x) ** 2 + (atZ - z) ** 2;
    if (square >= minSquare) continue;
    minSquare = square;
    nearest.set(atX, atZ);
  }
  return nearest;
}

export function metresTo(points: readonly Vector2[], x: number, z: number): number {
  const nearest = nearestOn(points, x, z);
  return Math.hypot(nearest.x - x, nearest.y - z);
}

/** A place on an outline, and the level direction that leads out from it. */
export interface Station {
  readonly point: Vector2;
  readonly outward: Vector2;
}

/** A simple polygon. */
export class Outline {
  /** Anticlockwise in x and z, with the first again at the end. */
  readonly points: readonly Vector2[];
  readonly bounds: Box2;
  readonly lengthMetres: number;
  private readonly starts = [0];

  constructor(corners: readonly Vector2[]) {
    const ordered = ShapeUtils.isClockWise([...corners]) ? corners.toReversed() : corners;
    this.points = [...ordered, ordered[0]];
    this.bounds = new Box2().setFromPoints([...corners]);
    for (const [i, point] of ordered.entries()) this.starts.push(this.starts[i] + point.distanceTo(this.points[i + 1]));
    this.lengthMetres = this.starts[ordered.length];
  }

  contains(x: number, z: number): boolean {
    const { points, bounds } = this;
    if (x < bounds.min.x || x > bounds.max.x || z < bounds.min.y || z > bounds.max.y) return false;
    let isInside = false;
    for (let i = 1; i < points.length; i++) {
      const [from, to] = [points[i - 1], points[i]];
      if (from.y > z !== to.y > z && x < from.x + ((to.x - from.x) * (z - from.y)) / (to.y - from.y))
        isInside = !isInside;
    }
    return isInside;
  }

  /** Below 0 inside. */
  signedMetres(x: number, z: number): number {
    return metresTo(this.points, x, z) * (this.contains(x, z) ? -1 : 1);
  }

  /** So far round it. The direction is that of a stretch `spanMetres` long. */
  stationAt(metres: number, spanMetres = 1.5): Station {
    const run = this.pointAt(metres + spanMetres / 2).sub(this.pointAt(metres - spanMetres / 2));
    return { point: this.pointAt(metres), outward: new Vector2(run.y, -run.x).normalize() };
  }

  /** Evenly round it, about this far apart. */
  stations(gapMetres: number): Station[] {
    const count = Math.max(5, Math.round(this.lengthMetres / gapMetres));
    return Array.from({ length: count }, (_, i) => this.stationAt((i * this.lengthMetres) / count));
  }

  private pointAt(metres: number): Vector2 {
    const { starts, points } = this;
    const along = MathUtils.euclideanModulo(metres, this.lengthMetres);
    const i = Math.min(
      starts.findLastIndex((start) => start <= along),
      points.length - 2,
    );
    return points[i].clone().lerp(points[i + 1], MathUtils.inverseLerp(starts[i], starts[i + 1], along));
  }
}

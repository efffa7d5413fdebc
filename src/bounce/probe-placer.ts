import { Vector3 } from 'three';
import type { CutPart } from './partition.js';
import type { Surfaces } from './surfaces.js';
import { Walls } from './walls.js';

/** A probe that cannot stand at its vertex comes this near to the surface in its way. */
const STANDOFF_METRES = 0.08;

/** A part of one of the eight cells around a vertex. */
export interface Neighbour {
  /** Which of that cell's corners the vertex is. */
  readonly corner: number;
  readonly keys: readonly number[];
  /** Undefined for a cell that is not cut. */
  readonly cut: CutPart | undefined;
}

/** One of a vertex's probes, and the parts that it serves. */
export interface Placement<Part> {
  readonly position: Vector3;
  readonly parts: Part[];
}

/**
 * Finds a vertex's probes: one at the vertex for the parts that hold it, and one for each other body of air around it, as
 * near as that air comes. Parts that share a probe blend into each other with no seam.
 */
export function placeProbes<Part extends Neighbour>(
  surfaces: Surfaces,
  vertex: Vector3,
  vertexSeedKey: number,
  around: readonly Part[],
): Placement<Part>[] {
  const own = around.filter(({ keys }) => keys.includes(vertexSeedKey));
  const others = around
    .filter((part) => !own.includes(part))
    .map((part) => ({ part, position: nearestIn(surfaces, part.cut as CutPart, vertex) }))
    .sort((a, b) => a.position.distanceToSquared(vertex) - b.position.distanceToSquared(vertex));
  const placements: Placement<Part>[] = own.length > 0 ? [{ position: vertex, parts: own }] : [];
  while (others.length > 0) {
    const { part, position } = others.shift() as (typeof others)[number];
    const parts = [part];
    for (let n = 0; n < others.length; n++) {
      const next = others[n].part;
      // The two sides of a wall meet in its doorway, but keep their own probes.
      if (parts.some(({ corner }) => corner === next.corner)) continue;
      if (!parts.some(({ keys }) => keys.some((key) => next.keys.includes(key)))) continue;
      if (isWalledOff(surfaces, position, next.cut as CutPart)) continue;
      parts.push(next);
      others.splice(n, 1);
      n = -1;
    }
    placements.push({ position, parts });
  }
  return placements;
}

/** A part that reaches through a window must not lend its probe outside to one that lies within. Round a crate it may, as a seam would show. */
function isWalledOff(surfaces: Surfaces, position: Vector3, { seeds }: CutPart): boolean {
  const blocked = seeds.filter(({ point }) => surfaces.nearest(position, point));
  const walls = new Walls(surfaces);
  return 2 * blocked.length > seeds.length && blocked.some(({ point }) => walls.crossesBroad(position, point));
}

/** Slides from a part's nearest seed toward a vertex, along one axis after another. */
function nearestIn(surfaces: Surfaces, { seeds, planes }: CutPart, vertex: Vector3): Vector3 {
  const distanceOf = ({ point }: (typeof seeds)[number]): number => point.distanceToSquared(vertex);
  const position = seeds
    .reduce((nearest, seed) => (distanceOf(seed) < distanceOf(nearest) ? seed : nearest))
    .point.clone();
  const to = new Vector3();
  for (const axis of [1, 0, 2]) {
    const offset = vertex.getComponent(axis) - position.getComponent(axis);
    if (offset === 0) continue;
    to.copy(position).setComponent(axis, vertex.getComponent(axis) + Math.sign(offset) * STANDOFF_METRES);
    let t = surfaces.nearest(position, to)?.t ?? 1;
    for (const plane of planes) {
      const [here, there] = [plane.distanceToPoint(position), plane.distanceToPoint(to)];
      if (there < 0) t = Math.min(t, here / (here - there));
    }
    const freeMetres = t * (Math.abs(offset) + STANDOFF_METRES) - STANDOFF_METRES;
    if (t === 1) position.setComponent(axis, vertex.getComponent(axis));
    else if (freeMetres > 0) position.setComponent(axis, position.getComponent(axis) + Math.sign(offset) * freeMetres);
  }
  return position;
}

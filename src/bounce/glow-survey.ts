// Sorts a mesh's glowing triangles into small sources.
import { BackSide, FrontSide, type Mesh, Triangle, Vector3 } from 'three';
import { materialOfTriangle } from '../scene/surface-point.js';
import type { Work } from '../scene/work.js';
import { Cost, type Effort } from './effort.js';
import type { Finish } from './finish.js';
import type { Surfaces } from './surfaces.js';

/** A mesh that glows over more than this in each cell, on average and in cells' faces, is well found by rays. So is a larger triangle. */
const SPREAD = { ofCell: 0.7, ofTriangle: 4 };
/** So many cells are too many to sample one by one. */
const MAX_CELLS = 2048;

/** What faces about the same way in one cell. */
export interface Facet {
  /** On the surface, near its middle. */
  readonly point: Vector3;
  /** Its normal, times its area in square metres. */
  readonly area: Vector3;
}

/** A cell's worth of facets for each source. Undefined if the glow is so widely spread that rays serve better. */
export function* surveyGlow(
  surfaces: Surfaces,
  mesh: Mesh,
  { material }: Finish,
  cellMetres: number,
  effort: Effort,
): Work<Facet[][] | undefined> {
  const cells = new Map<string, Sum[]>();
  const [area, cell] = [new Vector3(), new Vector3()];
  let squareMetres = 0;
  const add = (triangle: Triangle): void => {
    const { a, b, c } = triangle;
    const sides = [a.distanceTo(b), b.distanceTo(c), c.distanceTo(a)];
    const longest = sides.indexOf(Math.max(...sides));
    effort.spent += 3 * Cost.CULL;
    if (cells.size > MAX_CELLS) return;
    if (sides[longest] > cellMetres / 3) {
      const [from, to, apex] = [0, 1, 2].map((n) => [a, b, c][(longest + n) % 3]);
      const middle = from.clone().lerp(to, 0.5);
      for (const half of [new Triangle(from, middle, apex), new Triangle(middle, to, apex)]) add(half);
      return;
    }
    const point = triangle.getMidpoint(new Vector3());
    const key = cell.copy(point).divideScalar(cellMetres).floor().toArray().join();
    const facets = cells.get(key) ?? [];
    cells.set(key, facets);
    triangle.getNormal(area).multiplyScalar(triangle.getArea());
    if (material.side !== BackSide) addFacet(facets, point, area, 0);
    // Kept apart from the fronts, as the backs of a solid lie inside it.
    if (material.side !== FrontSide) addFacet(facets, point, area.negate(), 6);
  };
  for (const { placement } of surfaces.placementsOf(new Set([mesh]))) {
    for (const [triangle, number] of surfaces.trianglesOf(placement)) {
      effort.spent += 3 * Cost.CULL;
      if (materialOfTriangle(mesh, number) === material) {
        if (triangle.getArea() > SPREAD.ofTriangle * cellMetres ** 2) return undefined;
        squareMetres += triangle.getArea();
        add(triangle);
      }
      if (cells.size > MAX_CELLS) return undefined;
      yield;
    }
  }
  if (cells.size > 16 && squareMetres > SPREAD.ofCell * cells.size * cellMetres ** 2) return undefined;
  return [...cells.values()].map((facets) => facets.filter(Boolean).map(finished));
}

/** While a facet is being summed. */
interface Sum {
  readonly area: Vector3;
  readonly moment: Vector3;
  squareMetres: number;
  readonly points: Vector3[];
}

function addFacet(facets: Sum[], point: Vector3, area: Vector3, firstWay: number): void {
  const sizes = area.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  if (!(sizes[axis] > 0)) return;
  const way = firstWay + 2 * axis + (area.getComponent(axis) < 0 ? 1 : 0);
  facets[way] ??= { area: new Vector3(), moment: new Vector3(), squareMetres: 0, points: [] };
  const sum = facets[way];
  sum.area.add(area);
  sum.moment.addScaledVector(point, area.length());
  sum.squareMetres += area.length();
  sum.points.push(point);
}

function finished({ area, moment, squareMetres, points }: Sum): Facet {
  const middle = moment.divideScalar(squareMetres);
  const point = points.reduce((best, each) =>
    each.distanceToSquared(middle) < best.distanceToSquared(middle) ? each : best,
  );
  return { area, point };
}

// Turns ink into outlines, by marching squares and Ramer-Douglas-Peucker.
import { ShapeUtils, Vector2 } from 'three';
import type { Ink } from './brush.js';

/** Closed. Ink and the holes in it wind opposite ways. */
export type Outline = readonly Vector2[];

/** Specks and holes of fewer cells than this are dropped. */
const MIN_CELLS = 5;

function simplify(points: readonly Vector2[], tolerance: number): Vector2[] {
  const [first, last] = [points[0], points[points.length - 1]];
  const chord = last.clone().sub(first).normalize();
  const misses = points.map((point) => Math.abs(point.clone().sub(first).cross(chord)));
  const worst = misses.indexOf(Math.max(...misses));
  if (misses[worst] <= tolerance) return [first];
  return [...simplify(points.slice(0, worst + 1), tolerance), ...simplify(points.slice(worst), tolerance)];
}

/** @param tolerance How far an outline may stray from the ink's edge. */
export function trace({ left, top, columns, rows, cell, depths }: Ink, tolerance: number): Outline[] {
  const placeOf = (index: number): Vector2 =>
    new Vector2(left + (index % columns) * cell, top + Math.floor(index / columns) * cell);
  /** By the side of a square that the edge comes in through: where, and the side that it leaves by. */
  const links = new Map<string, { point: Vector2; next: string }>();
  for (let index = 0; index < columns * (rows - 1) - 1; index++) {
    const corners = [index, index + 1, index + 1 + columns, index + columns];
    const crossings = corners.flatMap((from, i) => {
      const to = corners[(i + 1) % 4];
      return depths[from] > 0 === depths[to] > 0
        ? []
        : [{ from, to, side: `${Math.min(from, to)} ${Math.max(from, to)}` }];
    });
    for (const [i, { from, to, side }] of crossings.entries()) {
      if (depths[from] <= 0) continue;
      const point = placeOf(from).lerp(placeOf(to), depths[from] / (depths[from] - depths[to]));
      links.set(side, { point, next: crossings[(i + 1) % crossings.length].side });
    }
  }
  const outlines: Outline[] = [];
  for (const start of links.keys()) {
    const loop: Vector2[] = [];
    for (let side = start, link = links.get(side); link; side = link.next, link = links.get(side)) {
      loop.push(link.point);
      links.delete(side);
    }
    if (Math.abs(ShapeUtils.area(loop)) < MIN_CELLS * cell ** 2) continue;
    const half = loop.length >> 1;
    outlines.push([loop.slice(0, half + 1), [...loop.slice(half), loop[0]]].flatMap((arc) => simplify(arc, tolerance)));
  }
  return outlines.filter(({ length }) => length > 2);
}

/** SVG path data, in short relative steps to a tenth of a unit. */
export function toPathData(outlines: readonly Outline[]): string {
  const spell = ({ x, y }: Vector2): string => `${x / 10} ${y / 10}`;
  return outlines
    .map((outline) => {
      const tenths = outline.map((point) => point.clone().multiplyScalar(10).round());
      const steps = tenths.slice(1).map((point, i) => spell(point.clone().sub(tenths[i])));
      return `M${spell(tenths[0])}l${steps.join(' ')}z`;
    })
    .join('')
    .replace(/\b0\./g, '.')
    .replaceAll(' -', '-');
}

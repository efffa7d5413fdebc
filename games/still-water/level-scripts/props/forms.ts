// Shapes for things that are seen from afar. Each is flat shaded, so only its positions count.
import { BoxGeometry, BufferGeometry, Float32BufferAttribute } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { aimed, block, lathe, pairs } from '../../../shared/art/shapes.js';
import type { Random } from '../../../shared/random.js';

export const CORNERS = pairs([-1, -1, -1, 1, 1, 1, 1, -1]);

/** It stands on its place. */
export function box([x, y, z]: Triple, size: Triple, bevelMetres = 0): BufferGeometry {
  const centre = [x, y + size[1] / 2, z] as const;
  return bevelMetres ? block(centre, size, bevelMetres) : new BoxGeometry(...size).translate(...centre);
}

/** A squared timber from one place to another. */
export function beam(from: Triple, to: Triple, width: number, depth = width): BufferGeometry {
  const [x, y, z] = to.map((metres, i) => metres - from[i]);
  return new BoxGeometry(width, depth, Math.hypot(x, y, z))
    .rotateX(-Math.atan2(y, Math.hypot(x, z)))
    .rotateY(Math.atan2(x, z))
    .translate(from[0] + x / 2, from[1] + y / 2, from[2] + z / 2);
}

/** A round timber that tapers, and is open at its foot. */
export function pole(from: Triple, to: Triple, radius: number, topRadius = radius, sides = 6): BufferGeometry {
  const length = Math.hypot(...to.map((metres, i) => metres - from[i]));
  return aimed(lathe([radius, 0, topRadius, length, 0, length], sides), from, to);
}

/** Turned about an upright through a place, from radius, height, radius, height… */
export function turned(place: Triple, profile: readonly number[], sides = 8): BufferGeometry {
  return lathe(profile, sides)
    .rotateY(Math.PI / sides)
    .translate(...place);
}

/** An egg with these half sizes. */
export function ball(centre: Triple, halves: Triple, sides = 8): BufferGeometry {
  const profile = [0, -1, 0.62, -0.78, 0.97, -0.26, 0.97, 0.26, 0.62, 0.78, 0, 1];
  return turned([0, 0, 0], profile, sides)
    .scale(...halves)
    .translate(...centre);
}

function triangles(corners: readonly Triple[]): BufferGeometry {
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners.flat(), 3));
}

function between(rows: readonly (readonly Triple[])[]): Triple[] {
  return rows.slice(1).flatMap((upper, row) => {
    const lower = rows[row];
    return upper.slice(1).flatMap((_, i) => [lower[i], lower[i + 1], upper[i + 1], lower[i], upper[i + 1], upper[i]]);
  });
}

/** A surface through rows of points. Seen from its front, each row runs to the right, and the next lies above. */
export function sheet(rows: readonly (readonly Triple[])[]): BufferGeometry {
  return triangles(between(rows));
}

/** A solid through convex rings, which run anticlockwise as seen from beyond the last. Only that end is closed. */
export function loft(rings: readonly (readonly Triple[])[]): BufferGeometry {
  const last = rings[rings.length - 1];
  const cap = last.slice(2).flatMap((corner, i) => [last[0], last[i + 1], corner]);
  return triangles([...between(rings.map((ring) => [...ring, ring[0]])), ...cap]);
}

/** A weathered block with these half widths and this height, which stands on the origin and is sunk a little. */
export function crag(
  random: Random,
  [halfWidth, height, halfDepth]: Triple,
  sides = 6,
  topScale = 0.62,
): BufferGeometry {
  const [start, tiltX, tiltZ] = [random(0, 7), random(-0.14, 0.14), random(-0.1, 0.14)];
  const spokes = Array.from({ length: sides }, (_, i) => {
    const [turn, reach] = [start + (2 * Math.PI * (i + random(-0.22, 0.22))) / sides, random(0.88, 1.12)];
    return [reach * Math.sin(turn), reach * Math.cos(turn), random(0.62, 0.84)];
  });
  const tilt = Math.min(height, 2 * halfWidth);
  const ring = (scale: number, yOf: (x: number, z: number, shoulder: number) => number): Triple[] =>
    spokes.map(([x, z, shoulder]) => [scale * x * halfWidth, yOf(x, z, shoulder), scale * z * halfDepth]);
  return loft([
    ring(1, () => -0.3),
    ring(0.95, (_x, _z, shoulder) => height - (1 - shoulder) * tilt),
    ring(topScale, (x, z) => height + topScale * tilt * (tiltX * x - tiltZ * z)),
  ]);
}

/** A six-sided column of basalt between two heights. */
export function column(random: Random, x: number, z: number, [foot, top]: number[], radius: number): BufferGeometry {
  const start = random(-0.25, 0.25);
  const ring = (y: number): Triple[] =>
    [0, 1, 2, 3, 4, 5].map((i) => {
      const turn = start + (i * Math.PI) / 3;
      return [x + radius * Math.sin(turn), y, z + radius * Math.cos(turn)];
    });
  return loft([ring(foot), ring(top)]);
}

/** From 0 to 1, in so many even steps, with both ends. */
export function fractions(steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, i) => i / steps);
}

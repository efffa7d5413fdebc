// Hard-surface shapes for things that are seen close. Their bevels carry an `edge` attribute, where a `Model` wears the paint.
import {
  BufferGeometry,
  CatmullRomCurve3,
  Float32BufferAttribute,
  Quaternion,
  ShapeUtils,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { Triple } from './kit.js';

export type Pair = readonly [number, number];
type Corner = readonly [position: Triple, normal: Triple];

/** A lathe's profile is shaded smooth through a turn of less than this. */
const CREASE_COS = Math.cos(0.6);

class Faces {
  private readonly values = { position: [] as number[], normal: [] as number[], edge: [] as number[] };

  /** A convex polygon, which is wound to face as its normals do. */
  add(corners: readonly Corner[], isEdge = false): void {
    for (let i = 2; i < corners.length; i++) {
      const triangle = [corners[0], corners[i - 1], corners[i]];
      const [a, b, c] = triangle.map(([position]) => new Vector3(...position));
      const facing = b.sub(a).cross(c.sub(a));
      if (facing.lengthSq() < 1e-20) continue;
      if (triangle.reduce((sum, [, normal]) => sum + facing.dot(new Vector3(...normal)), 0) < 0) triangle.reverse();
      for (const [position, normal] of triangle) {
        this.values.position.push(...position);
        this.values.normal.push(...normal);
        this.values.edge.push(Number(isEdge));
      }
    }
  }

  get geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    for (const [name, values] of Object.entries(this.values))
      geometry.setAttribute(name, new Float32BufferAttribute(values, name === 'edge' ? 1 : 3));
    return geometry;
  }
}

/** Pairs from a flat list, which keeps an outline to a line or two. */
export function pairs(numbers: readonly number[]): Pair[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);
}

/** An outline in XY, as x, y, x, y…, extruded to each side of z = 0, with its rim bevelled. */
export function plate(outline: readonly number[], thickness: number, bevel = 0): BufferGeometry {
  const points = pairs(outline).map((pair) => new Vector2(...pair));
  if (ShapeUtils.isClockWise(points)) points.reverse();
  const next = (i: number): number => (i + 1) % points.length;
  const normals = points.map(({ x, y }, i) => new Vector2(points[next(i)].y - y, x - points[next(i)].x).normalize());
  const inset = points.map((point, i) => {
    const before = normals.at(i - 1) as Vector2;
    return point.clone().addScaledVector(before.clone().add(normals[i]), -bevel / (1 + before.dot(normals[i])));
  });
  const faces = new Faces();
  const cap = (i: number, way: number): Corner => [
    [inset[i].x, inset[i].y, (way * thickness) / 2],
    [0, 0, way],
  ];
  for (const triangle of ShapeUtils.triangulateShape(inset, []))
    for (const way of [-1, 1]) faces.add(triangle.map((i) => cap(i, way)));
  for (const [i, { x, y }] of normals.entries()) {
    const side = (k: number, way: number): Corner => [
      [points[k].x, points[k].y, way * (thickness / 2 - bevel)],
      [x, y, 0],
    ];
    const isChamfer = points[i].distanceTo(points[next(i)]) < 1.6 * bevel;
    faces.add([side(i, -1), side(next(i), -1), side(next(i), 1), side(i, 1)], isChamfer);
    for (const way of [-1, 1]) faces.add([side(i, way), side(next(i), way), cap(next(i), way), cap(i, way)], true);
  }
  return faces.geometry;
}

/** The outline of a rectangle with its corners cut off. */
export function chamfered(width: number, height: number, cut: number): number[] {
  const [x, y] = [width / 2, height / 2];
  const half = [x, cut - y, x, y - cut, x - cut, y, cut - x, y];
  return [...half, ...half.map((value) => -value)];
}

/** A box with all twelve edges bevelled. */
export function block(centre: Triple, [width, height, depth]: Triple, bevel: number): BufferGeometry {
  return plate(chamfered(width, height, bevel), depth, 0.98 * bevel).translate(...centre);
}

/**
 * Turned about Y, from radius, height, radius, height… that run upward on the outside. Sharp turns stay sharp, and a short
 * slope between two outward turns is a bevel. With 6 sides or fewer it is faceted, as a nut is.
 */
export function lathe(profile: readonly number[], sides = 16, arcRadians = 2 * Math.PI): BufferGeometry {
  const points = pairs(profile).map((pair) => new Vector2(...pair));
  const runs = points.slice(1).map((point, i) => point.clone().sub(points[i]));
  const normals = runs.map(({ x, y }) => new Vector2(y, -x).normalize());
  const faces = new Faces();
  for (const [i, normal] of normals.entries()) {
    const isBevel = [-1, 1].every(
      (way) =>
        runs[i + way] && way * normal.cross(normals[i + way]) > 0.45 && runs[i].length() < 0.8 * runs[i + way].length(),
    );
    for (let side = 0; side < sides; side++) {
      const corner = (end: number, across: number): Corner => {
        const other = normals[i + 2 * end - 1];
        const { x, y } = other?.dot(normal) > CREASE_COS ? other.clone().add(normal).normalize() : normal;
        const [turn, facing] = [across, sides > 6 ? across : 0.5].map((part) => (arcRadians * (side + part)) / sides);
        const { x: radius, y: height } = points[i + end];
        return [
          [radius * Math.sin(turn), height, radius * Math.cos(turn)],
          [x * Math.sin(facing), y, x * Math.cos(facing)],
        ];
      };
      faces.add([corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)], isBevel);
    }
  }
  return faces.geometry;
}

/** Moves a shape that stands on the origin to a place, with its Y toward another. */
export function aimed(geometry: BufferGeometry, from: Triple, toward: Triple): BufferGeometry {
  const along = new Vector3(...toward).sub(new Vector3(...from)).normalize();
  return geometry.applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along)).translate(...from);
}

/** A round bar with closed ends, which may be bevelled. */
export function bar(from: Triple, to: Triple, radius: number, sides = 8, bevel = 0): BufferGeometry {
  const length = new Vector3(...from).distanceTo(new Vector3(...to));
  const wall = bevel
    ? [radius - bevel, 0, radius, bevel, radius, length - bevel, radius - bevel, length]
    : [radius, 0, radius, length];
  return aimed(lathe([0, 0, ...wall, 0, length], sides), from, to);
}

/** A hexagonal head, which stands on a surface with this normal. */
export function bolt([x, y, z]: Triple, normal: Triple, radius: number): BufferGeometry {
  const head = lathe([radius, 0, radius, 0.7 * radius, 0, 0.85 * radius], 6);
  return aimed(head, [x, y, z], [x + normal[0], y + normal[1], z + normal[2]]);
}

/** A smooth tube through points: a cable, a hose or a bent handle. */
export function hose(points: readonly Triple[], radius: number, sides = 6, stepsPerPoint = 3): BufferGeometry {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  return new TubeGeometry(curve, stepsPerPoint * (points.length - 1), radius, sides);
}

/** A flat polygon that faces +Z, for paint on a surface. */
export function decal(...outlines: (readonly number[])[]): BufferGeometry {
  const faces = new Faces();
  for (const outline of outlines) {
    const points = pairs(outline).map((pair) => new Vector2(...pair));
    for (const triangle of ShapeUtils.triangulateShape(points, []))
      faces.add(
        triangle.map((i) => [
          [points[i].x, points[i].y, 0],
          [0, 0, 1],
        ]),
      );
  }
  return faces.geometry;
}

/** Slanted warning stripes that fill a strip about the origin. */
export function stripes(width: number, height: number, count: number): BufferGeometry {
  const [pitch, y] = [width / count, height / 2];
  return decal(
    ...Array.from({ length: count }, (_, i) => {
      const x = i * pitch - width / 2;
      return [x, -y, x + pitch / 2, -y, x + pitch, y, x + pitch / 2, y];
    }),
  );
}

/** Bends what is drawn in XY round an upright cylinder, about its +Z side. */
export function wrapped(geometry: BufferGeometry, radius: number): BufferGeometry {
  const { position, normal } = geometry.attributes;
  const [point, up] = [new Vector3(), new Vector3(0, 1, 0)];
  for (let i = 0; i < position.count; i++) {
    const turn = position.getX(i) / radius;
    position.setXYZ(
      i,
      ...point
        .set(0, position.getY(i), radius + position.getZ(i))
        .applyAxisAngle(up, turn)
        .toArray(),
    );
    normal.setXYZ(i, ...point.fromBufferAttribute(normal, i).applyAxisAngle(up, turn).toArray());
  }
  return geometry;
}

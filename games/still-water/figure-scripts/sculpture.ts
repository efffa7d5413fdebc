// One figure's mesh, as it is being made: clay for flesh, sheets for cloth, and marks that are painted on.
import { CatmullRomCurve3, Euler, MathUtils, Matrix3, Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import type { Triple } from '../../shared/art/kit.js';
import type { Spring } from '../view/characters/figure.js';
import {
  ARM_DROOP_DEGREES,
  Armature,
  type Proportions,
  SIDES,
  type Side,
  type Skin,
  type Weights,
} from './armature.js';
import { type Blob, Clay, type Vertex } from './clay.js';
import { colorAt, linear, type Paint } from './paint.js';

/** A place on a tube's path, and its radius there. */
export type Station = readonly [x: number, y: number, z: number, radius: number];
/** A level ring: its height, its half width, its half depth if that differs, and how far forward it is. */
export type Ring = readonly [y: number, x: number, z?: number, forward?: number];

interface SheetOptions {
  readonly isOpen?: boolean;
  readonly isFaceted?: boolean;
  /** Rows to a band of paint. */
  readonly smooth?: number;
  /** Multiplies the colour of a vertex. */
  shade?(row: number, column: number): number;
}

export interface LatheOptions extends Pick<SheetOptions, 'isFaceted'> {
  readonly sides?: number;
  /** The depth of its pleats at the last ring, as a fraction of the radius. */
  readonly folds?: number;
  /** The same, of the few broad waves of a hem that spreads like a puddle. */
  readonly lobes?: number;
  /** How far every other corner of the last ring hangs below it. */
  readonly tatters?: number;
  /** Degrees from the front toward the left, for part of a ring. */
  readonly arc?: readonly [from: number, to: number];
}

const VIEWS = {
  front: { direction: new Vector3(0, 0, -1), start: (x: number, y: number) => new Vector3(x, y, 4) },
  back: { direction: new Vector3(0, 0, 1), start: (x: number, y: number) => new Vector3(x, y, -4) },
  top: { direction: new Vector3(0, -1, 0), start: (x: number, z: number) => new Vector3(x, 6, z) },
};

export function turnOf([pitch, yaw, roll]: readonly number[]): Quaternion {
  const { degToRad } = MathUtils;
  return new Quaternion().setFromEuler(new Euler(degToRad(pitch), degToRad(yaw), degToRad(roll), 'YXZ'));
}

export class Sculpture {
  readonly armature: Armature;
  /** Three for each triangle. */
  readonly vertices: Vertex[] = [];
  private frame = new Matrix4();

  constructor(proportions: Proportions) {
    this.armature = new Armature(proportions);
  }

  /** Builds in a frame of its own, turned by pitch, yaw and roll in degrees. */
  within(origin: Triple, scale: number | Triple, degrees: Triple, build: () => void): void {
    const outer = this.frame;
    const scales = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
    this.frame = outer.clone().multiply(new Matrix4().compose(new Vector3(...origin), turnOf(degrees), scales));
    build();
    this.frame = outer;
  }

  /** Builds the left side, and then the same in a mirror. */
  both(build: (side: Side) => void): void {
    for (const [side, x] of SIDES) this.within([0, 0, 0], [x, 1, 1], [0, 0, 0], () => build(side));
  }

  /** From a joint of each arm, with +X down the arm, the palm to −Y and the thumb to +Z. */
  alongArms(joint: 'upperArm' | 'forearm' | 'hand', scale: number, build: (side: Side) => void): void {
    this.both((side) =>
      this.within(this.armature.placeOf(`${joint}L`), scale, [0, 0, -ARM_DROOP_DEGREES], () => build(side)),
    );
  }

  /** A place in the present frame, in the figure's. */
  placed([x, y, z]: Triple | Station): Triple {
    return new Vector3(x, y, z).applyMatrix4(this.frame).toArray();
  }

  /** Adds spring bones, and returns the skin of what hangs from them. */
  chain(name: string, parent: string, points: readonly (Triple | Station)[], spring: Omit<Spring, 'tail'>): Skin {
    return this.armature.near(
      ...this.armature.addChain(
        name,
        parent,
        points.map((point) => this.placed(point)),
        spring,
      ),
    );
  }

  clay(blobs: readonly Blob[], melt: number, triangles: number): Clay {
    const clay = new Clay(blobs, melt);
    this.add(clay.triangles(triangles));
    return clay;
  }

  /** A brush stroke on clay, through points as they are seen from one side. It tapers to both ends. */
  mark(
    clay: Clay,
    points: readonly (readonly [number, number])[],
    width: number,
    color: number,
    { view = 'front' as keyof typeof VIEWS, lift = 0.25 * width } = {},
  ): void {
    const { start, direction } = VIEWS[view];
    const curve = new CatmullRomCurve3(points.map(([x, y]) => new Vector3(x, y, 0)));
    const count = Math.max(4, 2 * points.length - 2);
    const rows = Array.from({ length: count + 1 }, (_, i) => {
      const along = (1 - Math.cos((Math.PI * i) / count)) / 4 + i / count / 2;
      const [centre, tangent] = [curve.getPoint(along), curve.getTangent(along)];
      const half = (width / 2) * Math.abs(Math.sin(Math.PI * along)) ** 0.6;
      return [-half, half].map((offset) => {
        const vertex = clay.hit(start(centre.x - offset * tangent.y, centre.y + offset * tangent.x), direction);
        return { ...vertex, point: vertex.point.addScaledVector(vertex.normal, lift), color: linear(color) };
      });
    });
    for (const [i, [c, d]] of rows.slice(1).entries())
      for (const corners of [
        [rows[i][0], c, d],
        [rows[i][0], d, rows[i][1]],
      ]) {
        const facing = new Triangle(...corners.map(({ point }) => point)).getNormal(new Vector3());
        this.add(facing.dot(corners[0].normal) > 0 ? corners : corners.reverse());
      }
  }

  /** A surface through rows of points. Each row is a loop, unless it `isOpen`. */
  sheet(
    rows: readonly Vector3[][],
    paint: Paint,
    skin: Skin,
    { isOpen, isFaceted, smooth = 1, shade }: SheetOptions = {},
  ): void {
    const width = rows[0].length;
    const centre = rows
      .flat()
      .reduce((sum, point) => sum.add(point), new Vector3())
      .divideScalar(rows.length * width);
    const keyOf = (point: Vector3): string => point.clone().multiplyScalar(1e4).round().toArray().join();
    const normals = new Map<string, Vector3>();
    const faces = [];
    let volume = 0;
    for (let row = 0; row < rows.length - 1; row++)
      for (let column = 0; column < width - (isOpen ? 1 : 0); column++) {
        const next = (column + 1) % width;
        const cell = [
          [row, column],
          [row + 1, column],
          [row + 1, next],
          [row, next],
        ];
        const [a, b, c, d] = cell.map(([i, j]) => rows[i][j]);
        const area = c.clone().sub(a).cross(d.clone().sub(b));
        volume += area.dot(a.clone().lerp(c, 0.5).sub(centre));
        const facing = area.normalize();
        for (const key of new Set([a, b, c, d].map(keyOf)))
          normals.set(key, facing.clone().add(normals.get(key) ?? new Vector3()));
        faces.push({ row, column, cell, facing });
      }
    const order = volume < 0 ? [0, 2, 1, 0, 3, 2] : [0, 1, 2, 0, 2, 3];
    for (const { row, column, cell, facing } of faces) {
      const corners = cell.map(([i, j]): Vertex => {
        const point = rows[i][j];
        const color = linear(
          colorAt(paint, { point, band: Math.floor(row / smooth), column, along: i / (rows.length - 1) }),
        );
        const normal = (isFaceted ? facing : (normals.get(keyOf(point)) as Vector3))
          .clone()
          .setLength(volume < 0 ? -1 : 1);
        const weights: Weights =
          typeof skin === 'string' ? { [skin]: 1 } : skin(point.clone().applyMatrix4(this.frame));
        return {
          point,
          normal,
          weights,
          color: color
            .clone()
            .multiplyScalar(shade?.(i, j) ?? 1)
            .setW(color.w),
        };
      });
      this.add(order.map((i) => corners[i]));
    }
  }

  /** @param flat Its thickness over its width, which lies toward `across`. */
  tube(
    stations: readonly Station[],
    paint: Paint,
    skin: Skin,
    { sides = 6, smooth = 1, flat = 1, across = [1, 0.01, 0.02] as Triple, isFaceted = false } = {},
  ): void {
    const path = new CatmullRomCurve3(stations.map(([x, y, z]) => new Vector3(x, y, z)));
    const radii = new CatmullRomCurve3(
      stations.map(([, , , radius], i) => new Vector3(i, radius, 0)),
      false,
      'catmullrom',
    );
    const count = smooth * (stations.length - 1);
    const wide = new Vector3(...across);
    const rows = Array.from({ length: count + 1 }, (_, i) => {
      const [centre, radius] = [path.getPoint(i / count), Math.max(0, radii.getPoint(i / count).y)];
      const tangent = path
        .getPoint(Math.min(1, (i + 0.5) / count))
        .sub(path.getPoint(Math.max(0, (i - 0.5) / count)))
        .normalize();
      const thick = wide.projectOnPlane(tangent).normalize().clone().cross(tangent);
      return Array.from({ length: sides }, (_, j) => {
        const radians = (2 * Math.PI * j) / sides;
        return centre
          .clone()
          .addScaledVector(wide, radius * Math.cos(radians))
          .addScaledVector(thick, flat * radius * Math.sin(radians));
      });
    });
    this.sheet(rows, paint, skin, { smooth, isFaceted });
  }

  /** Rings about the Y axis. */
  lathe(
    rings: readonly Ring[],
    paint: Paint,
    skin: Skin,
    { sides = 12, folds = 0, lobes = 0, tatters = 0, arc, isFaceted }: LatheOptions = {},
  ): void {
    const [from, to] = (arc ?? [0, 360]).map(MathUtils.degToRad);
    // Uneven, as cloth is.
    const pleat = (i: number, j: number): number =>
      folds * (i / (rings.length - 1)) ** 0.7 * (j % 2 ? -1 : 1) * (1 + 0.45 * Math.sin(2.1 * j));
    const rows = rings.map(([y, x, z = x, forward = 0], i) =>
      Array.from({ length: sides + (arc ? 1 : 0) }, (_, j) => {
        const radians = MathUtils.lerp(from, to, j / sides);
        const wave = Math.sin(6 * radians) + 0.5 * Math.sin(4 * radians + 1);
        const swell = 1 + pleat(i, j) + lobes * wave * (i / (rings.length - 1)) ** 2;
        const hang = i === rings.length - 1 && j % 2 === 0 ? tatters * (1 + 0.4 * Math.sin(1.7 * j)) : 0;
        return new Vector3(swell * x * Math.sin(radians), y - hang, swell * z * Math.cos(radians) + forward);
      }),
    );
    this.sheet(rows, paint, skin, {
      isOpen: Boolean(arc),
      isFaceted,
      shade: (i, j) => Math.max(0.55, 1 + 4 * Math.min(0, pleat(i, j))),
    });
  }

  bead([x, y, z]: Triple, radius: number, paint: Paint, skin: Skin, sides = 5): void {
    const rings = sides > 6 ? 6 : 3;
    const profile = Array.from(
      { length: rings + 1 },
      (_, i): Ring => [Math.cos((Math.PI * i) / rings), Math.sin((Math.PI * i) / rings)],
    );
    this.within([x, y, z], radius, [0, 0, 0], () => this.lathe(profile, paint, skin, { sides }));
  }

  private add(vertices: readonly Vertex[]): void {
    const { frame } = this;
    const normalMatrix = new Matrix3().getNormalMatrix(frame);
    for (let i = 0; i < vertices.length; i += 3) {
      const corners = vertices.slice(i, i + 3).map((vertex) => ({
        ...vertex,
        point: vertex.point.clone().applyMatrix4(frame),
        normal: vertex.normal.clone().applyNormalMatrix(normalMatrix),
      }));
      if (new Triangle(...corners.map(({ point }) => point)).getArea() < 1e-8) continue;
      this.vertices.push(...(frame.determinant() < 0 ? corners.reverse() : corners));
    }
  }
}

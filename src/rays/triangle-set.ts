import { Triangle, Vector3 } from 'three';
import { finishNow } from '../scene/work.js';
import { type Bvh, buildBvh, forEachNear, storeSpan } from './bvh.js';

const LEAF_TRIANGLES = 4;
/** Most points lie on a triangle, and a small search finds that at once. */
const FIRST_REACH_METRES = 0.004;

/** Triangles that stay put, and the nearest of them to a point. */
export class TriangleSet {
  /** After `nearest`: the shares of that triangle's three corners in the nearest point, and how far that is. */
  readonly shares = new Vector3();
  distanceMetres = 0;
  private readonly tree: Bvh;
  private readonly triangle = new Triangle();
  private readonly closest = new Vector3();

  /** @param corners Three vertex numbers for each triangle. */
  constructor(
    private readonly positions: ArrayLike<number>,
    private readonly corners: ArrayLike<number>,
  ) {
    const boxes = new Float32Array(corners.length * 2);
    const usable: number[] = [];
    for (let i = 0; i < corners.length / 3; i++) {
      const { a, b, c } = this.load(i);
      for (const [k, axis] of AXES)
        storeSpan(boxes, i * 6 + k, Math.min(a[axis], b[axis], c[axis]), Math.max(a[axis], b[axis], c[axis]));
      if (this.triangle.getArea() > 0) usable.push(i);
    }
    this.tree = finishNow(buildBvh(boxes, Int32Array.from(usable), LEAF_TRIANGLES));
  }

  /** The triangle's number, or -1 if there is none so near. */
  nearest(point: Vector3, withinMetres: number): number {
    let [found, reachSquared] = [-1, 0];
    const ball = {
      touches: (boxes: Float32Array, at: number): boolean => gapSquared(point, point, boxes, at) < reachSquared,
    };
    for (let reach = FIRST_REACH_METRES; found < 0 && reachSquared < withinMetres ** 2; reach *= 6) {
      reachSquared = Math.min(reach, withinMetres) ** 2;
      forEachNear(this.tree, ball, (place) => {
        const triangle = this.load(this.tree.order[place]);
        const distanceSquared = triangle.closestPointToPoint(point, this.closest).distanceToSquared(point);
        if (!(distanceSquared < reachSquared)) return;
        [found, reachSquared] = [this.tree.order[place], distanceSquared];
        triangle.getBarycoord(this.closest, this.shares);
      });
    }
    this.distanceMetres = Math.sqrt(reachSquared);
    return found;
  }

  normalOf(triangle: number): Vector3 {
    return this.load(triangle).getNormal(new Vector3());
  }

  /** Whether any triangle may lie so near to a box. It errs toward yes. */
  isNear(min: Vector3, max: Vector3, withinMetres: number): boolean {
    let isFound = false;
    const region = {
      touches: (boxes: Float32Array, at: number): boolean =>
        !isFound && gapSquared(min, max, boxes, at) <= withinMetres ** 2,
    };
    forEachNear(this.tree, region, () => {
      isFound = true;
    });
    return isFound;
  }

  private load(index: number): Triangle {
    const { triangle, positions, corners } = this;
    triangle.a.fromArray(positions, corners[index * 3] * 3);
    triangle.b.fromArray(positions, corners[index * 3 + 1] * 3);
    triangle.c.fromArray(positions, corners[index * 3 + 2] * 3);
    return triangle;
  }
}

const AXES = [...(['x', 'y', 'z'] as const).entries()];

function gapSquared(min: Vector3, max: Vector3, boxes: Float32Array, at: number): number {
  const x = Math.max(0, boxes[at] - max.x, min.x - boxes[at + 3]);
  const y = Math.max(0, boxes[at + 1] - max.y, min.y - boxes[at + 4]);
  const z = Math.max(0, boxes[at + 2] - max.z, min.z - boxes[at + 5]);
  return x * x + y * y + z * z;
}

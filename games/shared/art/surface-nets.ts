// Naive surface nets: the skin of a shape that is given as a field.
import { Vector3 } from 'three';
import type { Triple } from './kit.js';

const BISECTIONS = 9;

/** Triangles that share their points. They face where the field is negative. The skin must lie within the two corners. */
export function surfaceNets(
  field: (point: Vector3) => number,
  min: Triple,
  max: Triple,
  cellMetres: number,
): { points: Vector3[]; indices: number[] } {
  const counts = max.map((metres, axis) => Math.ceil((metres - min[axis]) / cellMetres) + 1);
  const strides = [1, counts[0], counts[0] * counts[1]];
  const nodeAt = (index: number): Vector3 =>
    new Vector3(index % counts[0], Math.floor(index / strides[1]) % counts[1], Math.floor(index / strides[2]));
  const origin = new Vector3(...min);
  const placeOf = (node: Vector3): Vector3 => node.clone().multiplyScalar(cellMetres).add(origin);
  const isOpen = (node: Vector3): boolean => field(placeOf(node)) < 0;
  const open = Array.from({ length: strides[2] * counts[2] }, (_, index) => isOpen(nodeAt(index)));
  /** Each cell's point is the mean of the crossings on its edges. */
  const cells = new Map<number, { index: number; sum: Vector3; count: number }>();
  const indices: number[] = [];
  for (let index = 0; index < open.length - strides[2]; index++)
    for (let axis = 0; axis < 3; axis++) {
      if (open[index] === open[index + strides[axis]]) continue;
      const [near, far] = [nodeAt(index), nodeAt(index + strides[axis])];
      for (let step = 0; step < BISECTIONS; step++) {
        const middle = near.clone().lerp(far, 0.5);
        (isOpen(middle) === open[index] ? near : far).copy(middle);
      }
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const corners = [index, index - u, index - u - v, index - v].map((key) => {
        const cell = cells.get(key) ?? { index: cells.size, sum: new Vector3(), count: 0 };
        cells.set(key, cell);
        cell.sum.add(placeOf(near));
        cell.count++;
        return cell.index;
      });
      const [a, b, c, d] = open[index] ? corners.reverse() : corners;
      indices.push(a, b, c, a, c, d);
    }
  return { points: [...cells.values()].map(({ sum, count }) => sum.divideScalar(count)), indices };
}

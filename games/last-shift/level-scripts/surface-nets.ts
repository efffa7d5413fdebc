// Naive surface nets: the skin of a shape that is given as a field.
import { Triangle, Vector3 } from 'three';
import type { Triple } from '../../shared/art/kit.js';

const BISECTIONS = 9;
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

/** The faces look toward where the field is negative, which must lie within the two corners. */
export function surfaceNets(
  field: (point: Vector3) => number,
  min: Triple,
  max: Triple,
  cellMetres: number,
): Triangle[] {
  const placeOf = (node: Vector3): Vector3 =>
    node
      .clone()
      .multiplyScalar(cellMetres)
      .add(new Vector3(...min));
  const isOpen = (node: Vector3): boolean => field(placeOf(node)) < 0;
  const counts = max.map((metres, k) => Math.ceil((metres - min[k]) / cellMetres));
  /** Each cell's vertex is the mean of the crossings on its edges. */
  const crossings = new Map<string, Vector3[]>();
  const quads: Vector3[][][] = [];
  for (let i = 0; i < counts[0] * counts[1] * counts[2]; i++) {
    const node = new Vector3(i % counts[0], Math.floor(i / counts[0]) % counts[1], i / counts[0] / counts[1]).floor();
    const startsOpen = isOpen(node);
    for (const [k, axis] of AXES.entries()) {
      const [near, far] = [node.clone(), node.clone().add(axis)];
      if (isOpen(far) === startsOpen) continue;
      for (let step = 0; step < BISECTIONS; step++) {
        const middle = near.clone().lerp(far, 0.5);
        (isOpen(middle) === startsOpen ? near : far).copy(middle);
      }
      const [u, v] = [AXES[(k + 1) % 3], AXES[(k + 2) % 3]];
      const cells = [node, node.clone().sub(u), node.clone().sub(u).sub(v), node.clone().sub(v)].map((cell) => {
        const key = cell.toArray().join();
        const own = crossings.get(key) ?? [];
        own.push(placeOf(near));
        crossings.set(key, own);
        return own;
      });
      quads.push(startsOpen ? cells.reverse() : cells);
    }
  }
  return quads.flatMap((cells) => {
    const [a, b, c, d] = cells.map((own) =>
      own.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(own.length),
    );
    return [new Triangle(a, b, c), new Triangle(a, c, d)];
  });
}

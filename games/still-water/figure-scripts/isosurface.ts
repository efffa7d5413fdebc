import { type Box3, Vector3 } from 'three';

/** Naive surface nets, with shared vertices. The faces look toward where the field is positive. */
export function isosurface(
  field: (point: Vector3) => number,
  bounds: Box3,
  cell: number,
): { points: Vector3[]; indices: number[] } {
  const counts = bounds.getSize(new Vector3()).divideScalar(cell).ceil().addScalar(1).toArray();
  const strides = [1, counts[0], counts[0] * counts[1]];
  const placeOf = (node: number): Vector3 =>
    new Vector3(node % counts[0], Math.floor(node / strides[1]) % counts[1], Math.floor(node / strides[2]))
      .multiplyScalar(cell)
      .add(bounds.min);
  const values = Float32Array.from({ length: strides[2] * counts[2] }, (_, node) => field(placeOf(node)));
  const cells = new Map<number, { index: number; sum: Vector3; count: number }>();
  const indices: number[] = [];
  for (let node = 0; node < values.length - strides[2]; node++)
    for (let axis = 0; axis < 3; axis++) {
      const [here, next] = [values[node], values[node + strides[axis]]];
      if (here < 0 === next < 0) continue;
      const crossing = placeOf(node).lerp(placeOf(node + strides[axis]), here / (here - next));
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const corners = [node, node - u, node - u - v, node - v].map((key) => {
        const own = cells.get(key) ?? { index: cells.size, sum: new Vector3(), count: 0 };
        cells.set(key, own);
        own.sum.add(crossing);
        own.count++;
        return own.index;
      });
      const [a, b, c, d] = here < 0 ? corners : corners.reverse();
      indices.push(a, b, c, a, c, d);
    }
  return { points: [...cells.values()].map(({ sum, count }) => sum.divideScalar(count)), indices };
}

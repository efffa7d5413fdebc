// What a mesh's triangles add up to. Each answer is worked out once for a geometry, and only if it is asked for.
import { Vector3 } from 'three';
import type { MeshBvh } from '../rays/mesh-bvh.js';

function remembered(measure: (corners: Float32Array) => number): (tree: MeshBvh) => number {
  const known = new WeakMap<MeshBvh, number>();
  return (tree) => known.get(tree) ?? (known.set(tree, measure(tree.corners)).get(tree) as number);
}

/** In the geometry's own units. It is negative for a closed mesh whose faces point inward. */
export const signedVolumeOf = remembered((corners) => {
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let volume = 0;
  for (let at = 0; at < corners.length; at += 9)
    volume += a.fromArray(corners, at).dot(b.fromArray(corners, at + 3).cross(c.fromArray(corners, at + 6))) / 6;
  return volume;
});

/** The share of triangles' edges that join no other: 0 for a closed mesh, little for terrain, 2/3 for loose quads. */
export const boundaryShareOf = remembered((corners) => {
  const unpaired = new Set<string>();
  for (let at = 0; at < corners.length; at += 9) {
    const [a, b, c] = [at, at + 3, at + 6].map((i) => `${corners[i]},${corners[i + 1]},${corners[i + 2]}`);
    for (const ends of [
      [a, b],
      [b, c],
      [c, a],
    ]) {
      const edge = ends.sort().join();
      if (!unpaired.delete(edge)) unpaired.add(edge);
    }
  }
  return unpaired.size / (corners.length / 3);
});

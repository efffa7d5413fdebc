import { BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import type { Vertex } from './clay.js';

const RAYS = 48;
/** Spread evenly over a sphere. */
const DIRECTIONS = Array.from({ length: RAYS }, (_, i) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * i + 1) / RAYS), 2.39996 * i),
);

/** Ambient occlusion among some triangles: from 0, in the open, to 1. */
export function occlusionIn(vertices: readonly Vertex[], reach: number): (vertex: Vertex) => number {
  const bvh = new MeshBVH(new BufferGeometry().setFromPoints(vertices.map(({ point }) => point)));
  const ray = new Ray();
  return ({ point, normal }) => {
    ray.origin.copy(point).addScaledVector(normal, 0.12 * reach);
    let blocked = 0;
    for (const direction of DIRECTIONS) {
      ray.direction.copy(direction).add(normal).normalize();
      const hit = bvh.raycastFirst(ray, DoubleSide, 0, reach);
      if (hit) blocked += 1 - (hit.distance / reach) ** 2;
    }
    return blocked / RAYS;
  };
}

// Voxels see only surfaces, so the floor inside a pillar looks as good as any.
import { BackSide, type Mesh, Vector3 } from 'three';
import type { SceneIndex } from '../rays/scene-index.js';
import { firstMaterial } from '../scene/meshes.js';
import { BURIED, type Cells } from './cells.js';

const SIDEWAYS = [new Vector3(1, 0, 0), new Vector3(-1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 0, -1)];
const FAR_METRES = 1e3;

/** Strikes out the islands that lie inside solids. One that is half of the largest is kept: it may be a room made of one cube. */
export function buryIslands(cells: Cells, solids: SceneIndex, eyeMetres: number): void {
  const members = new Map<number, number[]>();
  for (const [cell, island] of cells.islands.entries()) {
    if (!members.has(island)) members.set(island, []);
    members.get(island)?.push(cell);
  }
  const islands = [...members.values()].sort((a, b) => b.length - a.length);
  for (const island of islands.filter(({ length }) => length < islands[0].length / 2)) {
    const isInside = [0, island.length >> 1, island.length - 1].every((i) => {
      const { cell, x, z } = cells.centre(island[i]);
      return isInsideSolid(solids, new Vector3(x, cells.heights[cell] + eyeMetres, z));
    });
    if (isInside) for (const cell of island) cells.islands[cell] = BURIED;
  }
}

/** Whether a point sees only the backs of faces around it, and one of those meshes closes over it. */
function isInsideSolid({ rays, placements }: SceneIndex, point: Vector3): boolean {
  const walls = new Set<number>();
  rays.ignore = undefined;
  for (const way of SIDEWAYS) {
    rays.segment.between(point, point.clone().addScaledVector(way, FAR_METRES));
    if (!rays.findNearest() || rays.facet.worldX * way.x + rays.facet.worldZ * way.z < 0) return false;
    if (firstMaterial(placements.meshes[rays.hitId] as Mesh)?.side === BackSide) return false;
    walls.add(rays.hitId);
  }
  let hasLid = false;
  rays.segment.between(point, point.clone().setY(point.y + FAR_METRES));
  rays.findAll(() => {
    hasLid ||= walls.has(rays.hitId) && rays.facet.worldY > 0;
  });
  return hasLid;
}

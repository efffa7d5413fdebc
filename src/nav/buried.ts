// Voxels see only surfaces, so the floor inside a pillar looks as good as any.
import { BackSide, Vector3 } from 'three';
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
function isInsideSolid(solids: SceneIndex, point: Vector3): boolean {
  const walls = new Set<number>();
  for (const way of SIDEWAYS) {
    const hit = solids.firstHit(point, point.clone().addScaledVector(way, FAR_METRES));
    if (!hit || way.dot(hit.faceNormal) < 0 || firstMaterial(hit.object)?.side === BackSide) return false;
    walls.add(hit.placement);
  }
  const overhead = solids.allHits(point, point.clone().setY(point.y + FAR_METRES));
  return overhead.some(({ placement, faceNormal }) => walls.has(placement) && faceNormal.y > 0);
}

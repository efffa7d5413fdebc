// Connected stretches of floor that have something in common, and how wide each is.
import { Vector3 } from 'three';
import { type CellTest, NO_CELL } from '../nav/cells.js';
import type { Cells } from './cells.js';

export interface Patch {
  readonly cells: Int32Array;
  readonly squareMetres: number;
  /** The cell farthest from its edge, and the width of the largest circle that fits there. */
  readonly heart: number;
  readonly widthMetres: number;
}

export function floorPointOf(cells: Cells, cell: number, target = new Vector3()): Vector3 {
  const half = cells.cellMetres / 2;
  return target.set(cells.minX(cell) + half, cells.heights[cell], cells.minZ(cell) + half);
}

/** The largest first. */
export function patchesOf(cells: Cells, belongs: CellTest): Patch[] {
  const { count, links, cellMetres } = cells;
  const isIn = Uint8Array.from({ length: count }, (_, cell) => Number(belongs(cell)));
  const depths = depthsOf(cells, isIn);
  const order = new Int32Array(count);
  const patches: Patch[] = [];
  for (let [seed, end] = [0, 0]; seed < count; seed++) {
    if (isIn[seed] !== 1) continue;
    const start = end;
    let heart = seed;
    order[end++] = seed;
    isIn[seed] = 2;
    for (let at = start; at < end; at++) {
      if (depths[order[at]] > depths[heart]) heart = order[at];
      for (let side = 0; side < 4; side++) {
        const next = links[order[at] * 4 + side];
        if (next === NO_CELL || isIn[next] !== 1) continue;
        isIn[next] = 2;
        order[end++] = next;
      }
    }
    // The true edge lies up to a cell beyond the last centre, and the true middle up to half a cell from the heart.
    const widthMetres = (2 * depths[heart] + 1.5) * cellMetres;
    patches.push({
      cells: order.subarray(start, end),
      squareMetres: (end - start) * cellMetres ** 2,
      heart,
      widthMetres,
    });
  }
  return patches.sort((a, b) => b.squareMetres - a.squareMetres);
}

/** How many cells each is from the edge of its patch, by two sweeps. Cells are numbered row by row. */
function depthsOf(cells: Cells, isIn: Uint8Array): Float32Array {
  const { count, links } = cells;
  const depths = new Float32Array(count).fill(Infinity);
  const beside = (cell: number, side: number): number => (cell === NO_CELL ? NO_CELL : links[cell * 4 + (side & 3)]);
  const depthOf = (cell: number): number => (cell !== NO_CELL && isIn[cell] ? depths[cell] : -1);
  for (let i = -count; i < count; i++) {
    const cell = i < 0 ? count + i : count - 1 - i;
    for (let side = 0; isIn[cell] && side < 4; side++) {
      const next = beside(cell, side);
      depths[cell] = Math.min(depths[cell], depthOf(next) + 1, depthOf(beside(next, side + 1)) + Math.SQRT2);
    }
  }
  return depths;
}

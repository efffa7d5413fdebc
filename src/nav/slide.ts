import { anyCell, type Cells, NO_CELL, type Station } from './cells.js';

/** A round wall is a staircase of cells. Looking this far ahead tells a stair from a wall that is met head on. */
const LOOK_CELLS = 3;

/** A step of a cell or less, or else as much of it as runs along what is in the way. Null if none of it does. */
export function slideStep(cells: Cells, from: Station, dx: number, dz: number): Station | null {
  const stepTo = (x: number, z: number): Station | null => {
    const cell = cells.trace(from, x, z, anyCell);
    return cell === NO_CELL ? null : cells.closestIn(cell, { x, y: 0, z });
  };
  const straight = stepTo(from.x + dx, from.z + dz);
  if (straight) return straight;

  const metres = Math.hypot(dx, dz);
  const reach = (LOOK_CELLS * cells.cellMetres) / metres;
  const aim = { x: from.x + dx * reach, y: 0, z: from.z + dz * reach };
  const missOf = ({ x, z }: Station): number => Math.hypot(x - aim.x, z - aim.z);
  const met = [{ cell: from.cell, first: from.cell, steps: 0 }];
  let [best, first] = [cells.closestIn(from.cell, aim), from.cell];
  for (const each of met) {
    const place = cells.closestIn(each.cell, aim);
    if (missOf(place) < missOf(best) - 1e-6) [best, first] = [place, each.first];
    for (let side = 0; side < 4 && each.steps <= LOOK_CELLS; side++) {
      const cell = cells.step(each.cell, side, anyCell);
      if (cell !== NO_CELL && !met.some((other) => other.cell === cell))
        met.push({ cell, first: each.steps === 0 ? cell : each.first, steps: each.steps + 1 });
    }
  }
  const gap = Math.hypot(best.x - from.x, best.z - from.z);
  if (gap < 1e-6) return null;
  const along = (dx * (best.x - from.x) + dz * (best.z - from.z)) / gap;
  const toward = ({ x, z }: Station): Station | null => {
    const share = Math.min(1, along / Math.hypot(x - from.x, z - from.z));
    return stepTo(from.x + (x - from.x) * share, from.z + (z - from.z) * share);
  };
  return along > 0 ? (toward(best) ?? toward(cells.closestIn(first, { ...best, y: 0 }))) : null;
}

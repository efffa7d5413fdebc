import { anyCell, type CellGrid, NO_CELL, type Station } from './cells.js';

/** A round wall is a staircase of cells. Looking this far ahead tells a stair from a wall that is met head on. */
const LOOK_CELLS = 3;

function stepToward(cells: CellGrid, from: Station, x: number, z: number, metres: number): Station | null {
  const share = Math.min(1, metres / Math.sqrt((x - from.x) ** 2 + (z - from.z) ** 2));
  const to = { x: from.x + (x - from.x) * share, y: 0, z: from.z + (z - from.z) * share };
  const cell = cells.trace(from, to.x, to.z, anyCell);
  return cell === NO_CELL ? null : cells.closestIn(cell, to);
}

/** A step of a cell or less, or else as much of it as runs along what is in the way. Null if none of it does. */
export function slideStep(cells: CellGrid, from: Station, dx: number, dz: number): Station | null {
  const straight = stepToward(cells, from, from.x + dx, from.z + dz, Infinity);
  if (straight) return straight;

  const reach = (LOOK_CELLS * cells.cellMetres) / Math.sqrt(dx * dx + dz * dz);
  const aim = { x: from.x + dx * reach, y: 0, z: from.z + dz * reach };
  // The cells within a few steps, and for each the first step on the way to it.
  const [met, firsts] = [[from.cell], [from.cell]];
  let [best, first, leastMiss] = [from, from.cell, Infinity];
  for (let [i, steps, ringEnd] = [0, 0, 1]; i < met.length; i++) {
    if (i === ringEnd) [steps, ringEnd] = [steps + 1, met.length];
    const place = cells.closestIn(met[i], aim);
    const miss = (place.x - aim.x) ** 2 + (place.z - aim.z) ** 2;
    if (miss < leastMiss - 1e-6) [best, first, leastMiss] = [place, firsts[i], miss];
    for (let side = 0; side < 4 && steps <= LOOK_CELLS; side++) {
      const cell = cells.step(met[i], side, anyCell);
      if (cell === NO_CELL || met.includes(cell)) continue;
      met.push(cell);
      firsts.push(steps === 0 ? cell : firsts[i]);
    }
  }
  const along = (dx * (best.x - from.x) + dz * (best.z - from.z)) / Math.hypot(best.x - from.x, best.z - from.z);
  if (!(along > 0)) return null;
  const corner = cells.closestIn(first, { ...best, y: 0 });
  return stepToward(cells, from, best.x, best.z, along) ?? stepToward(cells, from, corner.x, corner.z, along);
}

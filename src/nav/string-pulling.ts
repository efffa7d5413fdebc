import { type CellCost, type CellGrid, type CellTest, NO_CELL, type Station } from './cells.js';

/** Turns a way from cell to cell into a few straight legs that stay on open cells, and cost no more than it did. */
export function pullString(cells: CellGrid, way: Station[], isOpen: CellTest, costOf?: CellCost): Station[] {
  // A pull overshoots each corner. Pulling from the two ends in turn draws the corners in.
  let corners = pull(cells, way, isOpen, costOf);
  for (let pass = 0; pass < 4; pass++) corners = pull(cells, divided(cells, corners.reverse(), isOpen), isOpen, costOf);
  return corners;
}

function pull(cells: CellGrid, way: readonly Station[], isOpen: CellTest, costOf?: CellCost): Station[] {
  const costsSoFar = [0];
  for (let i = 1; costOf && i < way.length; i++) {
    const cost = cells.costBetween(way[i - 1], way[i], isOpen, costOf);
    costsSoFar.push(costsSoFar[i - 1] + (cost < Infinity ? cost : 0));
  }
  const isShortcut = (from: number, to: number): boolean =>
    costOf
      ? cells.costBetween(way[from], way[to], isOpen, costOf) <= (costsSoFar[to] - costsSoFar[from]) * (1 + 1e-6)
      : cells.sees(way[from], way[to], isOpen);
  const corners = [way[0]];
  for (let from = 0; from < way.length - 1; ) {
    let seen = from + 1;
    for (let stride = 2 ** Math.ceil(Math.log2(way.length - from)); stride >= 1; stride /= 2) {
      const to = Math.min(seen + stride, way.length - 1);
      if (to > seen && isShortcut(from, to)) seen = to;
    }
    corners.push(way[seen]);
    from = seen;
  }
  return corners;
}

function divided(cells: CellGrid, corners: readonly Station[], isOpen: CellTest): Station[] {
  const way = [corners[0]];
  for (const to of corners.slice(1)) {
    const from = way[way.length - 1];
    const parts = Math.ceil(Math.hypot(to.x - from.x, to.z - from.z) / cells.cellMetres);
    for (let part = 1; part < parts; part++) {
      const [x, z] = [from.x + ((to.x - from.x) * part) / parts, from.z + ((to.z - from.z) * part) / parts];
      const cell = cells.trace(way[way.length - 1], x, z, isOpen);
      if (cell === NO_CELL) continue;
      // A corner on the very side of a cell would not be found in that cell again.
      const inset = cells.closestIn(cell, { x, y: 0, z });
      if (inset.x === x && inset.z === z) way.push(inset);
    }
    way.push(to);
  }
  return way;
}

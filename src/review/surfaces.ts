// Every surface of a level that could be a floor, found by dropping a line through each column of a grid.

import { type Box3, Vector3 } from 'three';
import { BODY, STEEPEST_NORMAL_Y } from '../floor/body.js';
import { FloorSampler } from '../floor/floor-sampler.js';
import { floorTagOf } from '../floor/solids.js';
import { MINUS_X, MINUS_Z, NO_CELL, PLUS_X, PLUS_Z } from '../nav/cells.js';
import type { SceneIndex } from '../rays/scene-index.js';
import { Cells } from './cells.js';
import { GrowableArray } from './growable-array.js';
import type { Stepwise } from './work.js';

export const Trait = {
  /** Within a closed mesh: a pillar, or a room made of one cube. */
  BURIED: 1,
  /** The inside of such a mesh's own bottom. */
  UNDERSIDE: 2,
  TAGGED: 4,
} as const;

export interface Surfaces {
  readonly cells: Cells;
  /** Infinity under the sky. */
  readonly headroomMetres: Float32Array;
  readonly traits: Uint8Array;
  /** By column: the height of the highest thing in it. */
  readonly tops: Float32Array;
}

/** Neighbours are joined if nothing stands between them this far above the higher. */
const ANKLE_METRES = 0.2;
const STEEPEST_RISE = Math.sqrt(1 - STEEPEST_NORMAL_Y ** 2) / STEEPEST_NORMAL_Y;

/** The grid lies on whole multiples of the cell, so that two reviews of a level can be laid over each other. */
export function* findSurfaces(solids: SceneIndex, bounds: Box3, cellMetres: number): Stepwise<Surfaces> {
  const [minX, minZ] = [bounds.min.x, bounds.min.z].map((metres) => Math.floor(metres / cellMetres + 1e-3));
  const width = Math.max(1, Math.ceil(bounds.max.x / cellMetres - 1e-3) - minX);
  const depth = Math.max(1, Math.ceil(bounds.max.z / cellMetres - 1e-3) - minZ);
  const origin = { x: minX * cellMetres, y: bounds.min.y, z: minZ * cellMetres };
  const [heights, headrooms] = [new GrowableArray(Float32Array), new GrowableArray(Float32Array)];
  const traits = new GrowableArray(Uint8Array);
  const [firsts, tops] = [new Int32Array(width * depth + 1), new Float32Array(width * depth)];
  const floors = new FloorSampler(solids, { minNormalY: STEEPEST_NORMAL_Y });
  for (let row = 0; row < depth; row++) {
    for (let at = row * width; at < (row + 1) * width; at++) {
      const column = floors.column(origin.x + ((at % width) + 0.5) * cellMetres, origin.z + (row + 0.5) * cellMetres);
      tops[at] = column.at(-1)?.y ?? -Infinity;
      for (const { y, mesh, normalY, headroomMetres, enclosures, isFloor } of column) {
        const tag = isFloor && floorTagOf(mesh);
        if (tag === false || y < bounds.min.y - 0.01 || y > bounds.max.y + 0.01) continue;
        heights.push(y);
        headrooms.push(headroomMetres);
        traits.push(enclosures > 0 ? Trait.BURIED | (normalY < 0 ? Trait.UNDERSIDE : 0) : tag ? Trait.TAGGED : 0);
      }
      firsts[at + 1] = heights.length;
    }
    yield (0.6 * row) / depth;
  }
  const cells = new Cells(origin, cellMetres, width, depth, heights.length);
  cells.firstInColumn.set(firsts);
  cells.heights.set(heights.toList());
  for (let at = 0; at < width * depth; at++) cells.columns.fill(at, firsts[at], firsts[at + 1]);
  const surfaces = { cells, headroomMetres: headrooms.toList(), traits: traits.toList(), tops };
  cells.links.fill(NO_CELL);
  for (let row = 0; row < depth; row++) {
    linkRow(surfaces, solids, row);
    yield 0.6 + (0.4 * row) / depth;
  }
  cells.findIslands();
  return surfaces;
}

function linkRow({ cells, traits }: Surfaces, solids: SceneIndex, row: number): void {
  const { width, depth, firstInColumn, heights, links, columns, cellMetres } = cells;
  const stepMetres = Math.max(BODY.stepMetres, cellMetres * STEEPEST_RISE) + 0.01;
  // A wall that runs right through a cell's centre must part it from one side or the other.
  const offCentreMetres = cellMetres / 2 + 0.003;
  const [from, to] = [new Vector3(), new Vector3()];
  const link = (cell: number, column: number, side: number, back: number): void => {
    for (let other = firstInColumn[column + 1] - 1; other >= firstInColumn[column]; other--) {
      if (Math.abs(heights[other] - heights[cell]) > stepMetres || links[other * 4 + back] !== NO_CELL) continue;
      if ((traits[cell] ^ traits[other]) & Trait.BURIED) continue;
      const y = Math.max(heights[cell], heights[other]) + ANKLE_METRES;
      from.set(cells.minX(cell) + offCentreMetres, y, cells.minZ(cell) + offCentreMetres);
      to.set(cells.minX(other) + offCentreMetres, y, cells.minZ(other) + offCentreMetres);
      if (solids.blocked(from, to)) continue;
      [links[cell * 4 + side], links[other * 4 + back]] = [other, cell];
      return;
    }
  };
  for (let cell = firstInColumn[row * width]; cell < firstInColumn[(row + 1) * width]; cell++) {
    if (columns[cell] % width < width - 1) link(cell, columns[cell] + 1, PLUS_X, MINUS_X);
    if (row < depth - 1) link(cell, columns[cell] + width, PLUS_Z, MINUS_Z);
  }
}

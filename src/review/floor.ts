// Tells a level's floor from its roofs, ledges and the insides of its solids. docs/review.md gives the rules.
import type { Box3, Vector3, Vector3Like } from 'three';
import { BODY } from '../floor/body.js';
import { anyCell, NO_CELL } from '../nav/cells.js';
import type { SceneIndex } from '../rays/scene-index.js';
import { Cells } from './cells.js';
import { type Patch, patchesOf } from './patches.js';
import { findSurfaces, type Surfaces, Trait } from './surfaces.js';
import type { Stepwise } from './work.js';

export interface Floor extends Pick<Surfaces, 'cells' | 'headroomMetres' | 'tops'> {
  /** Of roofs and the tops of things. */
  readonly leftOutSquareMetres: number;
}

/** Signs that people go somewhere. */
interface Hints {
  readonly marks: readonly Vector3[];
  readonly lamps: readonly Vector3[];
}

const MIN_SQUARE_METRES = 2;
const MIN_PLATFORM = { squareMetres: 9, widthMetres: 1.5 };
/** A roofed place this small, with no way in, is the inside of a box. */
const LARGEST_BOX_SQUARE_METRES = 16;
const JUMP_METRES = 1.2;
/** A mark is often sunk a little into its floor. */
const SUNK_METRES = 0.3;
/** A column and its four neighbours, as steps in x and z. */
const AROUND = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The cell that is straight under a point, with nothing between. */
export function cellUnder(
  { cells, headroomMetres }: Pick<Floor, 'cells' | 'headroomMetres'>,
  point: Vector3Like,
): number {
  const { origin, cellMetres, width, depth, firstInColumn, heights } = cells;
  const [x, z] = [Math.floor((point.x - origin.x) / cellMetres), Math.floor((point.z - origin.z) / cellMetres)];
  if (!(x >= 0 && x < width && z >= 0 && z < depth)) return NO_CELL;
  for (let cell = firstInColumn[z * width + x + 1] - 1; cell >= firstInColumn[z * width + x]; cell--)
    if (heights[cell] <= point.y + SUNK_METRES)
      return point.y <= heights[cell] + headroomMetres[cell] + 0.05 ? cell : NO_CELL;
  return NO_CELL;
}

export function* findFloor(
  solids: SceneIndex,
  bounds: Box3,
  cellMetres: number,
  { marks, lamps }: Hints,
): Stepwise<Floor> {
  const surfaces = yield* findSurfaces(solids, bounds, cellMetres);
  const { cells, traits, headroomMetres } = surfaces;
  const islandsUnder = (points: readonly Vector3[]): Set<number> =>
    new Set(points.map((point) => cells.islands[cellUnder(surfaces, point)]));
  const [marked, lit] = [islandsUnder(marks), islandsUnder(lamps)];
  const regions = patchesOf(cells, anyCell);
  const largest = regions.find(({ heart }) => !(traits[heart] & Trait.BURIED));
  const isKept = new Uint8Array(cells.count);

  const isFloor = (region: Patch): boolean => {
    const { squareMetres, widthMetres, heart } = region;
    const island = cells.islands[heart];
    const shareOfLargest = squareMetres / (largest?.squareMetres ?? squareMetres);
    const shareThat = (test: (cell: number) => boolean): number =>
      region.cells.reduce((count, cell) => count + Number(test(cell)), 0) / region.cells.length;
    if (traits[heart] & Trait.BURIED) return shareOfLargest >= 0.5 && (marked.has(island) || lit.has(island));
    if (shareThat((cell) => (traits[cell] & Trait.TAGGED) > 0) > 0) return true;
    if (squareMetres < MIN_SQUARE_METRES || widthMetres < 2 * BODY.radiusMetres) return false;
    if (shareThat((cell) => headroomMetres[cell] >= BODY.heightMetres) === 0) return false;
    const isSealed =
      squareMetres <= LARGEST_BOX_SQUARE_METRES &&
      shareOfLargest < 0.1 &&
      shareThat((cell) => headroomMetres[cell] < Infinity) === 1;
    if (isSealed && !marked.has(island)) return false;
    const isOverFloor = shareThat((cell) => riseOver(surfaces, isKept, cell, cells.columns[cell]) < Infinity) > 0.5;
    const riseMetres = region.cells.reduce(
      (least, cell) => Math.min(least, riseAround(surfaces, isKept, cell)),
      Infinity,
    );
    if (riseMetres === Infinity || (region === largest && !isOverFloor)) return true;
    // A mark on a table is on the table, and its floor is the one beside.
    if (squareMetres < MIN_PLATFORM.squareMetres || widthMetres < MIN_PLATFORM.widthMetres)
      return marked.has(island) && riseMetres > JUMP_METRES;
    const isStorey = shareOfLargest >= 0.25 && shareThat((cell) => headroomMetres[cell] < Infinity) > 0.5;
    return marked.has(island) || lit.has(island) || isStorey || riseMetres <= JUMP_METRES;
  };
  let leftOutSquareMetres = 0;
  for (const region of regions.toSorted((a, b) => cells.heights[a.heart] - cells.heights[b.heart])) {
    if (isFloor(region)) for (const cell of region.cells) isKept[cell] = 1;
    else if (!(traits[region.heart] & Trait.BURIED)) leftOutSquareMetres += region.squareMetres;
  }
  return { ...only(surfaces, isKept), leftOutSquareMetres };
}

/** How far a cell is over the next kept floor down in a column, or else over the lowest that has been built on. */
function riseOver({ cells, traits }: Surfaces, isKept: Uint8Array, cell: number, column: number): number {
  let overBuried = Infinity;
  for (let lower = cells.firstInColumn[column + 1] - 1; lower >= cells.firstInColumn[column]; lower--) {
    const riseMetres = cells.heights[cell] - cells.heights[lower];
    if (riseMetres <= BODY.stepMetres) continue;
    if (isKept[lower]) return riseMetres;
    if (traits[lower] === Trait.BURIED) overBuried = riseMetres;
  }
  return overBuried;
}

function riseAround(surfaces: Surfaces, isKept: Uint8Array, cell: number): number {
  const { columns, width, depth } = surfaces.cells;
  const [x, z] = [columns[cell] % width, Math.floor(columns[cell] / width)];
  let least = Infinity;
  for (const [dx, dz] of AROUND) {
    const isInGrid = x + dx >= 0 && x + dx < width && z + dz >= 0 && z + dz < depth;
    if (isInGrid) least = Math.min(least, riseOver(surfaces, isKept, cell, columns[cell] + dz * width + dx));
  }
  return least;
}

function only({ cells: all, headroomMetres, tops }: Surfaces, isKept: Uint8Array): Omit<Floor, 'leftOutSquareMetres'> {
  const numbers = new Int32Array(all.count + 1);
  for (let cell = 0; cell < all.count; cell++) numbers[cell + 1] = numbers[cell] + isKept[cell];
  const cells = new Cells(all.origin, all.cellMetres, all.width, all.depth, numbers[all.count]);
  const headrooms = new Float32Array(cells.count);
  cells.firstInColumn.set(all.firstInColumn.map((first) => numbers[first]));
  for (let old = 0; old < all.count; old++) {
    if (!isKept[old]) continue;
    const cell = numbers[old];
    cells.columns[cell] = all.columns[old];
    cells.heights[cell] = all.heights[old];
    cells.islands[cell] = all.islands[old];
    headrooms[cell] = headroomMetres[old];
    for (let side = 0; side < 4; side++) cells.links[cell * 4 + side] = numbers[all.links[old * 4 + side]] ?? NO_CELL;
  }
  return { cells, headroomMetres: headrooms, tops };
}

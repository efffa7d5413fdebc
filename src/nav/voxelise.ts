// Finds where a body can stand, with navcat's voxel passes.
import {
  BuildContext,
  buildCompactHeightfield,
  type CompactHeightfield,
  createHeightfield,
  DIR_OFFSETS,
  erodeWalkableArea,
  filterLowHangingWalkableObstacles,
  filterWalkableLowHeightSpans,
  getCon,
  type Heightfield,
  NOT_CONNECTED,
  NULL_AREA,
  rasterizeTriangles,
  WALKABLE_AREA,
} from 'navcat';
import { type Box3, MathUtils, Vector3 } from 'three';
import type { Solids } from '../floor/solids.js';
import { Cells, NO_CELL } from './cells.js';

/** The size of a walking body, and what it can climb. */
export interface BodyShape {
  /** How far it keeps from walls. Default 0.3. */
  readonly radiusMetres: number;
  /** The headroom that it needs. Default 1.8. */
  readonly heightMetres: number;
  /** The highest step that it takes, up or down. Default 0.35. */
  readonly stepMetres: number;
  /** The steepest slope that it stands on. Default 45. */
  readonly slopeDegrees: number;
}

export const VOXEL_HEIGHT_METRES = 0.05;
const MAX_COLUMNS = 2 ** 21;
/** navcat counts heights in 13 bits. */
const MAX_HEIGHT_METRES = 400;
/** Holding all of a level's triangles at once would cost more in garbage than rasterising them does. */
const BATCH_TRIANGLES = 1024;

export function voxelise(solids: Solids, bounds: Box3, cellMetres: number, body: BodyShape): Cells {
  const size = bounds.getSize(new Vector3());
  const [width, depth] = [size.x, size.z].map((metres) => Math.ceil(metres / cellMetres) + 2);
  if (!(width * depth <= MAX_COLUMNS && size.y <= MAX_HEIGHT_METRES)) {
    throw new RangeError(
      `The ground is ${size.toArray().map(Math.round).join(' × ')} m, and may be ${MAX_HEIGHT_METRES} m high and ` +
        `${MAX_COLUMNS} cells of ${cellMetres} m. ${solids.whyLarge('all')} ` +
        `Give { bounds }, a larger cellMetres, or { ignore } for the backdrop.`,
    );
  }
  const origin = bounds.min.clone().sub({ x: cellMetres, y: 2 * VOXEL_HEIGHT_METRES, z: cellMetres });
  const end = origin.clone().add({ x: width * cellMetres, y: size.y + body.heightMetres, z: depth * cellMetres });
  const field = createHeightfield(
    width,
    depth,
    [...origin.toArray(), ...end.toArray()],
    cellMetres,
    VOXEL_HEIGHT_METRES,
  );
  const headroom = Math.ceil(body.heightMetres / VOXEL_HEIGHT_METRES - 1e-6);
  const climb = Math.floor(body.stepMetres / VOXEL_HEIGHT_METRES + 1e-6);
  rasterise(solids, bounds.clone().set(origin, end), body, climb, field);
  filterLowHangingWalkableObstacles(field, climb);
  filterWalkableLowHeightSpans(field, headroom);
  const spans = buildCompactHeightfield(BuildContext.create(), headroom, climb, field);
  erodeWalkableArea(Math.ceil(body.radiusMetres / cellMetres - 1e-6), spans);
  return cellsOf(spans, origin);
}

function rasterise(solids: Solids, box: Box3, body: BodyShape, climb: number, field: Heightfield): void {
  const corners = new Float64Array(BATCH_TRIANGLES * 9);
  const inOrder = new Uint32Array(BATCH_TRIANGLES * 3).map((_, i) => i);
  const areas = new Uint8Array(BATCH_TRIANGLES);
  const [normal, minNormalY] = [new Vector3(), Math.cos(MathUtils.degToRad(body.slopeDegrees)) - 1e-6];
  let count = 0;
  const flush = (): void => {
    // A steep face that rises no more than a step from a tread, such as a riser and its bevel, is stepped onto.
    rasterizeTriangles(BuildContext.create(), field, corners, inOrder.subarray(0, count * 3), areas, climb);
    count = 0;
  };
  solids.forEachTriangleNear(box, (triangle) => {
    triangle.a.toArray(corners, count * 9);
    triangle.b.toArray(corners, count * 9 + 3);
    triangle.c.toArray(corners, count * 9 + 6);
    // Either way up, as mirrored and double-sided floors are wound at random.
    areas[count] = Math.abs(triangle.getNormal(normal).y) >= minNormalY ? WALKABLE_AREA : NULL_AREA;
    if (++count === BATCH_TRIANGLES) flush();
  });
  flush();
}

/** Keeps only the walkable spans, in typed arrays. */
function cellsOf(field: CompactHeightfield, origin: Vector3): Cells {
  const { width, height: depth, spans, areas } = field;
  let count = 0;
  const cellOfSpan = Int32Array.from(areas, (area) => (area === NULL_AREA ? NO_CELL : count++));
  const cells = new Cells(origin, field.cellSize, width, depth, count);
  let next = 0;
  for (const [column, { index: first, count: layers }] of field.cells.entries()) {
    for (let span = first; span < first + layers; span++) {
      if (cellOfSpan[span] === NO_CELL) continue;
      cells.columns[next] = column;
      cells.heights[next] = origin.y + spans[span].y * VOXEL_HEIGHT_METRES;
      for (let side = 0; side < 4; side++) {
        const layer = getCon(spans[span], side);
        const beside = column + DIR_OFFSETS[side][0] + DIR_OFFSETS[side][1] * width;
        cells.links[next * 4 + side] =
          layer === NOT_CONNECTED ? NO_CELL : cellOfSpan[field.cells[beside].index + layer];
      }
      next++;
    }
    cells.firstInColumn[column + 1] = next;
  }
  cells.findIslands();
  return cells;
}

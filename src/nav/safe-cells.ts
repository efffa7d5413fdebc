import type { Vector3 } from 'three';
import type { LightMeter } from '../meter/light-meter.js';
import type { Objects } from '../scene/walk.js';
import { anyCell, type Cells, type CellTest, NO_CELL, PLUS_X, PLUS_Z, type Station } from './cells.js';

/** What a path needs to keep to safe light. */
export interface SafeLight {
  /** It is read as of its last `update()`. */
  readonly meter: LightMeter;
  /** The least light that is safe. Above 0. */
  readonly safeLux: number;
  /** What casts no shadow on the way, such as the one who walks it. */
  readonly ignore?: Objects;
}

/** Tells whether all four corners of a cell are safe, by the light as it is now. Each is read once. */
export function safeCells(cells: Cells, light: SafeLight, floorAt: (station: Station) => Vector3): CellTest {
  const { meter, safeLux, ignore } = light;
  if (typeof meter?.safetyLux !== 'function' || !(safeLux > 0))
    throw new TypeError('{ safe } needs a meter and a safeLux of more than 0, such as level.safeLux.');
  const read = (cell: number, right: number, ahead: number): boolean => {
    const [x, z] = [cells.minX(cell) + right * cells.cellMetres, cells.minZ(cell) + ahead * cells.cellMetres];
    return meter.safetyLux(floorAt({ cell, x, z }), { ignore }) >= safeLux;
  };
  const isFirstCornerSafe = remembered((cell) => read(cell, 0, 0));
  const isCornerSafe = (cell: number, right: number, ahead: number): boolean => {
    const beside = right ? cells.step(cell, PLUS_X, anyCell) : cell;
    const owner = ahead ? cells.step(beside, PLUS_Z, anyCell) : beside;
    return owner === NO_CELL ? read(cell, right, ahead) : isFirstCornerSafe(owner);
  };
  return remembered(
    (cell) =>
      isFirstCornerSafe(cell) && isCornerSafe(cell, 1, 0) && isCornerSafe(cell, 0, 1) && isCornerSafe(cell, 1, 1),
  );
}

function remembered(test: CellTest): CellTest {
  const known = new Map<number, boolean>();
  return (cell) => {
    let result = known.get(cell);
    if (result === undefined) {
      result = test(cell);
      known.set(cell, result);
    }
    return result;
  };
}

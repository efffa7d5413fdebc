import type { LightMeter } from '../meter/light-meter.js';
import { shown } from '../options/checks.js';
import type { Objects } from '../scene/walk.js';
import type { CellCost } from './cells.js';
import type { Floors } from './floors.js';
import type { LightMemory } from './light-memory.js';
import { READING_WORK } from './safe-cells.js';
import type { Tiles } from './tiles.js';

/**
 * Makes a path prefer the dark, or the light.
 *
 * ```ts
 * const cost = { meter, perMetre: (lux) => (lux > 5 ? 10 : 1) }; // up to 10 m of dark to avoid 1 m of light
 * ```
 */
export interface LightCost {
  /** It is read as of its last `update()`, 0.25 m above the middle of each cell. */
  readonly meter: LightMeter;
  /** What a metre costs in this much light: a finite number, 1 or more. Let the best ground cost 1. */
  readonly perMetre: (lux: number) => number;
  /** What casts no shadow on the way, such as the one who walks it. */
  readonly ignore?: Objects;
}

export function cellCosts(
  tiles: Tiles,
  floors: Floors,
  memory: LightMemory,
  { perMetre, ignore }: LightCost,
): CellCost {
  const options = { ignore };
  return (cell) => {
    const light = memory.at(tiles.pageOf(cell).tile);
    light.lux ??= new Float32Array(light.cells.length).fill(Number.NaN);
    const index = tiles.indexOf(cell);
    if (Number.isNaN(light.lux[index])) {
      light.lux[index] = memory.meter.safetyLux(floors.at(tiles.centre(cell)), options);
      tiles.work += READING_WORK;
    }
    const cost = perMetre(light.lux[index]);
    if (cost >= 1 && cost < Infinity) return cost;
    throw new RangeError(
      `perMetre must give a finite number, 1 or more. For ${light.lux[index]} lx it gave ${shown(cost)}.`,
    );
  };
}

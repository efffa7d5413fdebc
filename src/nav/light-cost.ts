import { Vector3, type Vector3Like } from 'three';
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

/** A follower plans again before it has walked this far. */
const FOCUS_METRES = 4;

/** @param focus If given, a tile whose lamps have only flickered is read again only near this. */
export function cellCosts(
  tiles: Tiles,
  floors: Floors,
  memory: LightMemory,
  { perMetre, ignore }: LightCost,
  focus?: Vector3Like,
): CellCost {
  const options = { ignore };
  const centre = focus && new Vector3().copy(focus);
  return (cell) => {
    const light = memory.at(tiles.pageOf(cell).tile);
    light.lux ??= new Float32Array(light.cells.length).fill(Number.NaN);
    if (light.hasLuxFlickered && !(centre && light.box.distanceToPoint(centre) > FOCUS_METRES)) {
      light.lux.fill(Number.NaN);
      light.hasLuxFlickered = false;
    }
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

import { type Box3, Vector3 } from 'three';
import { requirePoint, shown } from '../options/checks.js';
import { MAX_BOUNCE_CELL_METRES, MIN_BOUNCE_CELL_METRES } from '../scene/tags.js';
import { type Objects, requireIgnorable } from '../scene/walk.js';

/** Where bounced light is worked out, and how finely. */
export interface BounceOptions {
  /** A box in the `Bounce`'s own space. Default: around all the scene's surfaces, and it grows when more are added. */
  readonly bounds?: Box3;
  /** The distance between probes, from 0.1 to 16. By default 0.7 for a house, 1.5 for a hall of 100 m, and up to 8 for more. */
  readonly cellMetres?: number;
  /** The work that one update may do, counted in rays. The rest waits for the next. Default 4,000. */
  readonly rayBudget?: number;
  /** Bodies that are lit by it, but neither reflect, stop nor glow, such as the player's. A `Gloam` adds its own `ignore`. */
  readonly ignore?: Objects;
}

export const DEFAULT_RAY_BUDGET = 4000;
export const CELL_METRES = { min: MIN_BOUNCE_CELL_METRES, max: MAX_BOUNCE_CELL_METRES } as const;
/** Room above the highest surface, for whoever stands on it. */
export const HEADROOM_METRES = 2;
export const MAX_CELLS = 300_000;
/** The default is the first of these sizes of which the bounds hold no more than so many cells. */
const USUAL_CELLS = [
  [0.7, 12_000],
  [1, 30_000],
  [1.5, 30_000],
  [2, 40_000],
  [3, 60_000],
  [4, 100_000],
  [6, 100_000],
  [8, Infinity],
] as const;

export function checkBounceOptions({ bounds, cellMetres, rayBudget, ignore }: BounceOptions): void {
  requireIgnorable(ignore);
  const { min, max } = CELL_METRES;
  if (cellMetres !== undefined && !(typeof cellMetres === 'number' && cellMetres >= min && cellMetres <= max))
    throw new RangeError(`cellMetres must be from ${min} to ${max}, not ${shown(cellMetres)}.`);
  if (!(typeof rayBudget === 'number' && rayBudget > 0))
    throw new RangeError(`rayBudget must be more than 0, not ${shown(rayBudget)}.`);
  if (bounds === undefined) return;
  if (bounds?.isBox3 !== true || bounds.isEmpty())
    throw new TypeError("A Bounce's bounds must be a Box3 that is not empty.");
  for (const corner of [bounds.min, bounds.max]) requirePoint(corner);
}

/** The size of cell for some bounds in world space. It throws if they are past the limit. */
export function cellMetresFor(bounds: Box3, wanted: number | undefined): number {
  const size = bounds.getSize(new Vector3());
  const cellCountAt = (metres: number): number =>
    size.toArray().reduce((cells, side) => cells * (side / metres + 1), 1);
  const cellMetres =
    wanted ??
    Math.min(...USUAL_CELLS.filter(([metres, most]) => !(cellCountAt(metres) > most)).map(([metres]) => metres));
  if (cellCountAt(cellMetres) <= MAX_CELLS) return cellMetres;
  throw new RangeError(
    `Bounced light over ${size.round().toArray().join(' × ')} m, in cells of ${cellMetres} m, is past the limit of ${MAX_CELLS.toLocaleString('en')} cells. ` +
      'Give it smaller bounds or larger cells. Was the level exported in millimetres? One unit must be a metre.',
  );
}

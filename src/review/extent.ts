// How finely a level is reviewed.
import { type Box3, Vector3 } from 'three';
import type { Solids } from '../floor/solids.js';
import { LevelError } from '../level/level-error.js';

export const MAX_COLUMNS = 2 ** 23;
/** The first that keeps within its count of columns. */
const CELL_CHOICES = [
  [0.125, 2 ** 17],
  [0.25, MAX_COLUMNS],
  [0.5, MAX_COLUMNS],
];

export function cellFor(file: string, solids: Solids, bounds: Box3, wanted: number | undefined): number {
  const { x, z } = bounds.getSize(new Vector3());
  const fits = ([metres, most]: number[]): boolean => (x / metres + 2) * (z / metres + 2) <= most;
  const choices = wanted ? [[wanted, MAX_COLUMNS]] : CELL_CHOICES;
  const [cellMetres] = choices.find(fits) ?? [];
  if (cellMetres && cellMetres > 1 && cellMetres > Math.min(x, z) / 4)
    throw new LevelError(
      file,
      `it is ${Math.round(x)} × ${Math.round(z)} m, which cells of ${cellMetres} m cannot measure. Give a smaller --cell.`,
    );
  if (cellMetres) return cellMetres;
  throw new LevelError(
    file,
    `it is ${Math.round(x)} × ${Math.round(z)} m, and a review takes ${MAX_COLUMNS.toLocaleString('en-GB')} cells of ${choices.at(-1)?.[0]} m. ` +
      `${solids.whyLarge('floor')} ` +
      'If the size is right, review a part with --within, give a larger --cell, or tag the backdrop {"gloam": {"floor": false}}.',
  );
}

import { type Box3, MathUtils, type Vector3Like } from 'three';
import { type CellTest, NO_CELL } from './cells.js';
import { NO_FLOOR, PAGE_BITS, TILE_SIDE, type Tile } from './tile.js';
import type { Tiles } from './tiles.js';
import { LATTICE_SHIFT, VOXEL_HEIGHT_METRES } from './voxelise.js';

/** From high over a wide world, all of it is about as near. This many rings of tiles past the first find are enough. */
const MAX_RINGS_PAST_FIND = 12;

/** It gives up after this much work: some hundred metres of empty tiles all round. */
const MAX_WORK = 2_000_000;

export interface NearestRules {
  /** Heights within this count as level, so that on a slope the nearest cell is the one underfoot. */
  readonly slackMetres: number;
  readonly withinMetres: number;
  readonly accepts: CellTest;
  /** Asked before a tile is built or looked into. */
  mayHold?(x: number, z: number): boolean;
}

/** The lowest cell straight over or under a point, within `slackMetres` of it. */
export function cellAt(tiles: Tiles, point: Vector3Like, slackMetres: number, accepts: CellTest): number {
  const x = tiles.voxeliser.columnAt(point.x);
  const z = tiles.voxeliser.columnAt(point.z);
  const at = ((z & 31) << 5) | (x & 31);
  for (const { floors, number } of tiles.tileAt(x >> 5, z >> 5).pages) {
    const cell = (number << PAGE_BITS) | at;
    if (Math.abs(floors[at] * VOXEL_HEIGHT_METRES - point.y) <= slackMetres + 1e-6 && accepts(cell)) return cell;
  }
  return NO_CELL;
}

/** Looks in ever larger rings of tiles, as far as `extent` goes. */
export function nearestCell(tiles: Tiles, extent: Box3, point: Vector3Like, rules: NearestRules): number {
  const { cellMetres, voxeliser } = tiles;
  const { slackMetres, accepts, mayHold } = rules;
  if (extent.isEmpty()) return NO_CELL;
  const [x0, z0, x1, z1] = [extent.min.x, extent.min.z, extent.max.x, extent.max.z].map(
    (metres) => voxeliser.columnAt(metres) >> 5,
  );
  const [u, v] = [point.x / cellMetres - LATTICE_SHIFT, point.z / cellMetres - LATTICE_SHIFT];
  const centreX = MathUtils.clamp(Math.floor(u / TILE_SIDE), x0, x1);
  const centreZ = MathUtils.clamp(Math.floor(v / TILE_SIDE), z0, z1);
  let [best, bestMetres] = [NO_CELL, rules.withinMetres];

  const scan = ({ columns, pages }: Tile): void => {
    const reach = bestMetres / cellMetres;
    const [left, right] = [Math.max(columns.x0, Math.floor(u - reach)), Math.min(columns.x1 - 1, u + reach)];
    for (let z = Math.max(columns.z0, Math.floor(v - reach)); z < columns.z1 && z <= v + reach; z++) {
      const dz = Math.max(0, z - v, v - z - 1) * cellMetres;
      tiles.work += 2 * pages.length;
      for (let x = left; x <= right && dz < bestMetres; x++) {
        const dx = Math.max(0, x - u, u - x - 1) * cellMetres;
        const at = ((z & 31) << 5) | (x & 31);
        for (let layer = 0; layer < pages.length && pages[layer].floors[at] !== NO_FLOOR; layer++) {
          const dy = Math.max(0, Math.abs(pages[layer].floors[at] * VOXEL_HEIGHT_METRES - point.y) - slackMetres);
          const metres = Math.sqrt(dx * dx + dy * dy + dz * dz);
          const cell = (pages[layer].number << PAGE_BITS) | at;
          if (!(metres < bestMetres && accepts(cell))) continue;
          best = cell;
          bestMetres = metres;
        }
      }
    }
  };

  const deadline = tiles.work + MAX_WORK;
  let lastRing = Math.max(centreX - x0, x1 - centreX, centreZ - z0, z1 - centreZ);
  for (let ring = 0; ring <= lastRing && (ring - 1) * TILE_SIDE * cellMetres < bestMetres; ring++) {
    for (let z = Math.max(z0, centreZ - ring); z <= Math.min(z1, centreZ + ring); z++) {
      const stride = Math.abs(z - centreZ) === ring ? 1 : 2 * ring;
      const dz = Math.max(0, z * TILE_SIDE - v, v - (z + 1) * TILE_SIDE);
      for (let x = centreX - ring; x <= centreX + ring; x += stride) {
        const dx = Math.max(0, x * TILE_SIDE - u, u - (x + 1) * TILE_SIDE);
        const isNear = x >= x0 && x <= x1 && Math.sqrt(dx * dx + dz * dz) * cellMetres < bestMetres;
        if (isNear && (mayHold?.(x, z) ?? true)) scan(tiles.tileAt(x, z));
      }
    }
    tiles.work += ring;
    if (tiles.work > deadline) break;
    if (best !== NO_CELL) lastRing = Math.min(lastRing, ring + MAX_RINGS_PAST_FIND);
  }
  return best;
}

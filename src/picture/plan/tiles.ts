import { TILE_GRID, TILE_STEP_TEXELS } from './layout.js';

export const MAX_TILE_TEXELS = 1024;

/** Hands out squares of an atlas whose sides are powers of two, by quartering larger ones and joining them again. */
export class Tiles {
  private readonly freeBySide = new Map<number, Set<number>>();

  constructor(atlasTexels: number) {
    for (let side = TILE_STEP_TEXELS; side <= MAX_TILE_TEXELS; side *= 2) this.freeBySide.set(side, new Set());
    for (let y = 0; y < atlasTexels; y += MAX_TILE_TEXELS) {
      for (let x = 0; x < atlasTexels; x += MAX_TILE_TEXELS)
        this.give((x + y * TILE_GRID) / TILE_STEP_TEXELS, MAX_TILE_TEXELS);
    }
  }

  /** Returns -1 if there is no room. */
  take(sideTexels: number): number {
    const free = this.freeBySide.get(sideTexels);
    if (free === undefined) return -1;
    if (free.size === 0) {
      const larger = this.take(sideTexels * 2);
      if (larger < 0) return -1;
      for (const quarter of quartersOf(larger, sideTexels)) free.add(quarter);
    }
    const [tile] = free;
    free.delete(tile);
    return tile;
  }

  give(tile: number, sideTexels: number): void {
    const free = (this.freeBySide.get(sideTexels) as Set<number>).add(tile);
    if (sideTexels === MAX_TILE_TEXELS) return;
    const steps = sideTexels / TILE_STEP_TEXELS;
    const larger = tile & ~(steps + steps * TILE_GRID);
    const quarters = quartersOf(larger, sideTexels);
    if (!quarters.every((quarter) => free.has(quarter))) return;
    for (const quarter of quarters) free.delete(quarter);
    this.give(larger, sideTexels * 2);
  }
}

function quartersOf(tile: number, quarterTexels: number): number[] {
  const steps = quarterTexels / TILE_STEP_TEXELS;
  return [tile, tile + steps, tile + steps * TILE_GRID, tile + steps + steps * TILE_GRID];
}

export function cornerOf(tile: number): [x: number, y: number] {
  return [(tile % TILE_GRID) * TILE_STEP_TEXELS, Math.floor(tile / TILE_GRID) * TILE_STEP_TEXELS];
}

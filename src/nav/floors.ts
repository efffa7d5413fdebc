import { Vector3 } from 'three';
import type { FloorSampler } from '../floor/floor-sampler.js';
import { BURIED, type Cells, type Station } from './cells.js';
import { VOXEL_HEIGHT_METRES } from './voxelise.js';

const UNKNOWN = Number.NaN;
const UNEVEN = Infinity;
const LEVEL_WITHIN_METRES = 1e-4;

/** The true floor of each cell, which its voxel only comes near. */
export class Floors {
  private levelHeights: Float32Array | undefined;

  constructor(
    private readonly cells: Cells,
    private readonly sampler: FloorSampler,
    private readonly stepMetres: number,
  ) {}

  /**
   * Voxels see only surfaces, so the floor inside a pillar looks as good as any. This strikes out such islands.
   * One that is half of the largest is kept: it may be a room made of one cube.
   */
  buryIslands(eyeMetres: number): void {
    const { cells, sampler } = this;
    const members = new Map<number, number[]>();
    for (const [cell, island] of cells.islands.entries()) {
      if (!members.has(island)) members.set(island, []);
      members.get(island)?.push(cell);
    }
    const islands = [...members.values()].sort((a, b) => b.length - a.length);
    for (const island of islands.filter(({ length }) => length < islands[0].length / 2)) {
      const isInside = [0, island.length >> 1, island.length - 1].every((i) => {
        const { cell, x, z } = cells.centre(island[i]);
        return sampler.isInside(new Vector3(x, cells.heights[cell] + eyeMetres, z));
      });
      if (isInside) for (const cell of island) cells.islands[cell] = BURIED;
    }
  }

  /** Over a crack, the voxel has to do. */
  at({ cell, x, z }: Station): Vector3 {
    const top = this.cells.heights[cell];
    const lowest = top - this.stepMetres - 2 * VOXEL_HEIGHT_METRES;
    const hit = this.sampler.hitBelow({ x, y: top + VOXEL_HEIGHT_METRES, z }, lowest);
    return new Vector3(x, hit?.point.y ?? top - VOXEL_HEIGHT_METRES / 2, z);
  }

  /** For bodies that tread the same cells tick after tick: one whose corners and centre are level needs no more rays. */
  heightUnderfoot(station: Station): number {
    this.levelHeights ??= new Float32Array(this.cells.count).fill(UNKNOWN);
    const { levelHeights } = this;
    const { cell } = station;
    if (Number.isNaN(levelHeights[cell])) levelHeights[cell] = this.levelHeightOf(cell);
    return levelHeights[cell] === UNEVEN ? this.at(station).y : levelHeights[cell];
  }

  private levelHeightOf(cell: number): number {
    const { y } = this.at(this.cells.centre(cell));
    for (const x of [-Infinity, Infinity]) {
      for (const z of [-Infinity, Infinity])
        if (Math.abs(this.at(this.cells.closestIn(cell, { x, y, z })).y - y) > LEVEL_WITHIN_METRES) return UNEVEN;
    }
    return y;
  }
}

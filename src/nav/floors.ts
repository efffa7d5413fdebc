import { Vector3 } from 'three';
import type { SceneIndex } from '../rays/scene-index.js';
import type { Cells, Station } from './cells.js';
import { VOXEL_HEIGHT_METRES } from './voxelise.js';

const UNKNOWN = Number.NaN;
const UNEVEN = Infinity;
const LEVEL_WITHIN_METRES = 1e-4;

/** The true floor of each cell, which its voxel only comes near. */
export class Floors {
  private levelHeights: Float32Array | undefined;

  constructor(
    private readonly cells: Cells,
    private readonly solids: SceneIndex,
    private readonly stepMetres: number,
  ) {}

  /** Over a crack, the voxel has to do. */
  at({ cell, x, z }: Station): Vector3 {
    const top = this.cells.heights[cell];
    const lowest = top - this.stepMetres - 2 * VOXEL_HEIGHT_METRES;
    const hit = this.solids.firstHit({ x, y: top + VOXEL_HEIGHT_METRES, z }, { x, y: lowest, z });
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

import { Vector3 } from 'three';
import type { FloorSampler } from '../floor/floor-sampler.js';
import type { Station } from './cells.js';
import { IN_PAGE, PAGE_CELLS } from './tile.js';
import type { Tiles } from './tiles.js';
import { VOXEL_HEIGHT_METRES } from './voxelise.js';

const UNKNOWN = Number.NaN;
const UNEVEN = Infinity;
const LEVEL_WITHIN_METRES = 1e-4;

/** The true floor of each cell, which its voxel only comes near. */
export class Floors {
  constructor(
    private readonly cells: Tiles,
    private readonly sampler: FloorSampler,
    private readonly stepMetres: number,
  ) {}

  /** Over a crack, the voxel has to do. */
  at({ cell, x, z }: Station): Vector3 {
    const top = this.cells.heightOf(cell);
    const lowest = top - this.stepMetres - 2 * VOXEL_HEIGHT_METRES;
    const hit = this.sampler.hitBelow({ x, y: top + VOXEL_HEIGHT_METRES, z }, lowest);
    return new Vector3(x, hit?.point.y ?? top - VOXEL_HEIGHT_METRES / 2, z);
  }

  /** For bodies that tread the same cells tick after tick: one whose corners and centre are level needs no more rays. */
  heightUnderfoot(station: Station): number {
    const page = this.cells.pageOf(station.cell);
    page.levelHeights ??= new Float32Array(PAGE_CELLS).fill(UNKNOWN);
    const { levelHeights } = page;
    const at = station.cell & IN_PAGE;
    if (Number.isNaN(levelHeights[at])) levelHeights[at] = this.levelHeightOf(station.cell);
    return levelHeights[at] === UNEVEN ? this.at(station).y : levelHeights[at];
  }

  /** The floor at a cell's corner of least x and z, where light is read again and again. */
  firstCorner(cell: number, target: Vector3): Vector3 {
    const page = this.cells.pageOf(cell);
    page.cornerHeights ??= new Float32Array(PAGE_CELLS).fill(UNKNOWN);
    const [x, z, at] = [this.cells.minX(cell), this.cells.minZ(cell), cell & IN_PAGE];
    if (Number.isNaN(page.cornerHeights[at])) page.cornerHeights[at] = this.at({ cell, x, z }).y;
    return target.set(x, page.cornerHeights[at], z);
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

// Finds where a body can stand in a window of columns, by Recast's method: solid spans, the gaps over them, and erosion.
import { Box3, MathUtils, type Triangle, Vector3 } from 'three';
import type { Solids } from '../floor/solids.js';
import { enlarged } from '../rays/dynamic-bvh.js';
import { MINUS_X, MINUS_Z, NO_CELL, PLUS_X, PLUS_Z } from './cells.js';
import { BOTTOM, type ColumnRect, NEXT, NO_SPAN, Spans, TOP, TREAD } from './spans.js';

/** The size of a walking body, and what it can climb. */
export interface BodyShape {
  /** How far it keeps from walls. Default 0.3. */
  readonly radiusMetres: number;
  /** The headroom that it needs. Default 1.8. */
  readonly heightMetres: number;
  /** The highest step that it takes, up or down. Default 0.35. */
  readonly stepMetres: number;
  /** The steepest slope that it stands on. Default 45. */
  readonly slopeDegrees: number;
}

export const VOXEL_HEIGHT_METRES = 0.05;
/** Columns are fixed in the world, and shifted by this share of one, so that an edge at a round number lies well inside one. */
export const LATTICE_SHIFT = 0.29;
const MAX_GAP_VOXELS = 0xffff;
const MAX_METRES = 1e6;

/** A column's cells depend only on what is near it, so windows of any shape agree where they meet. */
export class Voxeliser {
  /** In columns: how far a solid changes the cells around it. */
  readonly reach: number;
  readonly stepMetres: number;
  /** The last window with its border. The arrays below are by its columns, and by their gaps from the lowest up. */
  window: ColumnRect = { x0: 0, z0: 0, x1: 0, z1: 0 };
  firstInColumn = new Int32Array(0);
  floors = new Int32Array(1024);
  gaps = new Int32Array(1024);
  /** To the nearest wall or drop, in half cells. */
  private distances = new Int32Array(0);
  private links = new Int32Array(0);
  private readonly headroom: number;
  private readonly climb: number;
  private readonly minNormalY: number;
  /** What lies outside is not there. */
  readonly limits = new Box3().setFromArray([-1, -1, -1, 1, 1, 1].map((sign) => sign * MAX_METRES));
  private readonly spans: Spans;
  private readonly normal = new Vector3();
  private triangleCount = 0;

  constructor(
    private readonly solids: Solids,
    readonly cellMetres: number,
    body: BodyShape,
    bounds?: Box3,
  ) {
    this.reach = Math.max(1, Math.ceil(body.radiusMetres / cellMetres - 1e-6));
    this.stepMetres = body.stepMetres;
    this.headroom = Math.max(1, Math.ceil(body.heightMetres / VOXEL_HEIGHT_METRES - 1e-6));
    // A step as high as the body could lead to two storeys at once.
    this.climb = Math.min(Math.floor(body.stepMetres / VOXEL_HEIGHT_METRES + 1e-6), this.headroom - 1);
    this.minNormalY = Math.cos(MathUtils.degToRad(body.slopeDegrees)) - 1e-6;
    const { min, max } = this.limits;
    if (bounds) {
      min.max(bounds.min.clone().sub({ x: cellMetres, y: 2 * VOXEL_HEIGHT_METRES, z: cellMetres }));
      max.min(bounds.max.clone().add({ x: cellMetres, y: body.heightMetres, z: cellMetres }));
    }
    this.spans = new Spans(Math.ceil(min.y / VOXEL_HEIGHT_METRES), Math.floor(max.y / VOXEL_HEIGHT_METRES));
  }

  columnAt(metres: number): number {
    return Math.floor(metres / this.cellMetres - LATTICE_SHIFT);
  }

  /** The columns whose cells a solid in this box has a part in. */
  columnsAround({ min, max }: Box3): ColumnRect {
    const { reach } = this;
    return {
      x0: this.columnAt(min.x - 1e-3) - reach,
      z0: this.columnAt(min.z - 1e-3) - reach,
      x1: this.columnAt(max.x + 1e-3) + reach + 1,
      z1: this.columnAt(max.z + 1e-3) + reach + 1,
    };
  }

  /** Whether the body can step between two gaps in neighbouring columns. */
  joins(floor: number, gap: number, otherFloor: number, otherGap: number): boolean {
    return (
      Math.abs(floor - otherFloor) <= this.climb &&
      Math.min(floor + gap, otherFloor + otherGap) - Math.max(floor, otherFloor) >= this.headroom
    );
  }

  /** Whether a gap of the last window is far enough from walls and drops to be a cell. */
  isCell(gap: number): boolean {
    return this.distances[gap] >= 2 * this.reach;
  }

  /** Returns the work that it took. */
  run({ x0, z0, x1, z1 }: ColumnRect): number {
    const { reach, limits, cellMetres } = this;
    this.window = { x0: x0 - reach, z0: z0 - reach, x1: x1 + reach, z1: z1 + reach };
    const { window } = this;
    const min = new Vector3(window.x0 * cellMetres, limits.min.y, window.z0 * cellMetres);
    const max = new Vector3((window.x1 + 1) * cellMetres, limits.max.y, (window.z1 + 1) * cellMetres);
    // A box that is much taller than the level would be vast in the space of a tilted mesh.
    const box = new Box3(min, max).intersect(this.solids.bounds()).expandByScalar(1e-3);
    this.spans.begin(window);
    this.triangleCount = 0;
    if (!box.isEmpty()) this.solids.forEachTriangleNear(box, this.addTriangle);
    const count = this.findGaps();
    if (count > 0) this.erode(count);
    return 50 + count + 2 * this.triangleCount;
  }

  private readonly addTriangle = (triangle: Triangle): void => {
    const { corners } = this.spans;
    for (let at = 0; at < 9; at += 3) {
      const { x, y, z } = at === 0 ? triangle.a : at === 3 ? triangle.b : triangle.c;
      corners[at] = x / this.cellMetres - LATTICE_SHIFT;
      corners[at + 1] = y / VOXEL_HEIGHT_METRES;
      corners[at + 2] = z / this.cellMetres - LATTICE_SHIFT;
    }
    // Either way up, as mirrored and double-sided floors are wound at random.
    this.spans.addTriangle(Math.abs(triangle.getNormal(this.normal).y) >= this.minNormalY);
    this.triangleCount++;
  };

  /** Lists the gaps that can be stood in, and returns their number. */
  private findGaps(): number {
    const { window, climb, limits } = this;
    const { fields, firsts } = this.spans;
    const columnCount = (window.x1 - window.x0) * (window.z1 - window.z0);
    if (this.firstInColumn.length <= columnCount) this.firstInColumn = new Int32Array(columnCount + 1);
    const [minX, minZ, maxX, maxZ] = [limits.min.x, limits.min.z, limits.max.x, limits.max.z].map(this.columnAt, this);
    let count = 0;
    for (let z = window.z0, column = 0; z < window.z1; z++) {
      for (let x = window.x0; x < window.x1; x++) {
        const isInBounds = x >= minX && x <= maxX && z >= minZ && z <= maxZ;
        let lastFloor = -(2 ** 30);
        for (let span = isInBounds ? firsts[column] : NO_SPAN; span !== NO_SPAN; span = fields[span + NEXT]) {
          const top = fields[span + TOP];
          const next = fields[span + NEXT];
          const gap = next === NO_SPAN ? MAX_GAP_VOXELS : Math.min(fields[next + BOTTOM] - top, MAX_GAP_VOXELS);
          // A steep face that rises no more than a step from a tread, such as a riser and its bevel, is stepped onto.
          const isFloor = top - fields[span + TREAD] <= climb;
          if ((isFloor || top - lastFloor <= climb) && gap >= this.headroom) {
            if (count === this.floors.length) {
              this.floors = enlarged(this.floors, 2 * count);
              this.gaps = enlarged(this.gaps, 2 * count);
            }
            this.floors[count] = top;
            this.gaps[count++] = gap;
          }
          if (isFloor) lastFloor = top;
        }
        this.firstInColumn[++column] = count;
      }
    }
    return count;
  }

  /** A chamfer distance transform, in a pass each way. */
  private erode(count: number): void {
    if (this.distances.length < count)
      [this.distances, this.links] = [1, 4].map((each) => new Int32Array(each * this.floors.length));
    const { window, firstInColumn, distances, links } = this;
    const width = window.x1 - window.x0;
    const columnCount = width * (window.z1 - window.z0);
    links.fill(NO_CELL, 0, 4 * count);
    for (let column = 0; column < columnCount; column++) {
      for (let gap = firstInColumn[column]; gap < firstInColumn[column + 1]; gap++) {
        if ((column + 1) % width > 0) this.link(gap, column + 1, PLUS_X, MINUS_X);
        if (column + width < columnCount) this.link(gap, column + width, PLUS_Z, MINUS_Z);
        const at = 4 * gap;
        distances[gap] = (links[at] | links[at + 1] | links[at + 2] | links[at + 3]) < 0 ? 0 : 2 * this.reach;
      }
    }
    for (let gap = 0; gap < count; gap++) {
      if (distances[gap] === 0) continue;
      this.relax(gap, MINUS_X, MINUS_Z);
      this.relax(gap, MINUS_Z, PLUS_X);
    }
    for (let gap = count - 1; gap >= 0; gap--) {
      if (distances[gap] === 0) continue;
      this.relax(gap, PLUS_X, PLUS_Z);
      this.relax(gap, PLUS_Z, MINUS_X);
    }
  }

  private link(gap: number, column: number, side: number, back: number): void {
    const { firstInColumn, floors, gaps, links } = this;
    for (let other = firstInColumn[column]; other < firstInColumn[column + 1]; other++) {
      if (!this.joins(floors[gap], gaps[gap], floors[other], gaps[other])) continue;
      links[4 * gap + side] = other;
      links[4 * other + back] = gap;
      return;
    }
  }

  private relax(gap: number, side: number, turn: number): void {
    const { distances, links } = this;
    const beside = links[4 * gap + side];
    const across = links[4 * beside + turn];
    if (distances[beside] + 2 < distances[gap]) distances[gap] = distances[beside] + 2;
    if (across !== NO_CELL && distances[across] + 3 < distances[gap]) distances[gap] = distances[across] + 3;
  }
}

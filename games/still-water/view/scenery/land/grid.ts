import { type Box3, type InstancedMesh, Matrix4, type Mesh, Vector3 } from 'three';

const CELL_METRES = 0.25;
const MAX_CELLS_ACROSS = 900;

/** Where one triangle lies over the middle of one cell. It is used again for the next. */
export interface Crossing {
  cell: number;
  y: number;
  /** The y of its normal. */
  upness: number;
  /** Its vertices, and their weights here. */
  readonly corners: number[];
  readonly weights: number[];
}

/** Each place that a mesh is drawn in: one, unless it is instanced. */
export function placementsOf(mesh: Mesh): Matrix4[] {
  const { isInstancedMesh, count, instanceMatrix } = mesh as InstancedMesh;
  if (!isInstancedMesh) return [mesh.matrixWorld];
  return Array.from({ length: count }, (_, i) =>
    new Matrix4().fromArray(instanceMatrix.array, 16 * i).premultiply(mesh.matrixWorld),
  );
}

export function worldPositions({ geometry }: Mesh, placement: Matrix4): Float32Array {
  const { position } = geometry.attributes;
  const [points, point] = [new Float32Array(3 * position.count), new Vector3()];
  for (let i = 0; i < position.count; i++)
    point
      .fromBufferAttribute(position, i)
      .applyMatrix4(placement)
      .toArray(points, 3 * i);
  return points;
}

export function indicesOf({ geometry }: Mesh): ArrayLike<number> {
  return geometry.index?.array ?? Uint32Array.from({ length: geometry.attributes.position.count }, (_, i) => i);
}

/** Square cells over a realm, seen from above. */
export class Grid {
  readonly cellMetres: number;
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly top: number;

  constructor({ min, max }: Box3) {
    const [width, depth] = [max.x - min.x, max.z - min.z];
    this.cellMetres = Math.max(CELL_METRES, Math.max(width, depth) / MAX_CELLS_ACROSS);
    [this.columns, this.rows] = [width, depth].map((metres) => Math.ceil(metres / this.cellMetres));
    [this.left, this.top] = [min.x, min.z];
  }

  filled(value: number): Float32Array {
    return new Float32Array(this.columns * this.rows).fill(value);
  }

  /** The nearest, for a place outside. */
  cellAt(x: number, z: number): number {
    const column = Math.min(this.columns - 1, Math.max(0, Math.floor((x - this.left) / this.cellMetres)));
    const row = Math.min(this.rows - 1, Math.max(0, Math.floor((z - this.top) / this.cellMetres)));
    return row * this.columns + column;
  }

  /** Visits each cell of a square about a place, with that cell's middle. */
  around(x: number, z: number, halfMetres: number, visit: (cell: number, x: number, z: number) => void): void {
    const { columns, cellMetres, left, top } = this;
    const [first, last] = [this.cellAt(x - halfMetres, z - halfMetres), this.cellAt(x + halfMetres, z + halfMetres)];
    for (let row = Math.floor(first / columns); row <= Math.floor(last / columns); row++)
      for (let column = first % columns; column <= last % columns; column++)
        visit(row * columns + column, left + (column + 0.5) * cellMetres, top + (row + 0.5) * cellMetres);
  }

  rasterise(mesh: Mesh, visit: (crossing: Crossing) => void): void {
    const { columns, rows, cellMetres, left, top } = this;
    const indices = indicesOf(mesh);
    const crossing: Crossing = { cell: 0, y: 0, upness: 0, corners: [0, 0, 0], weights: [0, 0, 0] };
    const { corners, weights } = crossing;
    const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
    const [corner, normal] = [new Vector3(left + cellMetres / 2, 0, top + cellMetres / 2), new Vector3()];
    for (const placement of placementsOf(mesh)) {
      const points = worldPositions(mesh, placement);
      for (let first = 0; first < indices.length; first += 3) {
        for (let k = 0; k < 3; k++) corners[k] = indices[first + k];
        // In cells, with the second and third corners measured from the first.
        a.fromArray(points, 3 * corners[0])
          .sub(corner)
          .divideScalar(cellMetres);
        b.fromArray(points, 3 * corners[1])
          .sub(corner)
          .divideScalar(cellMetres)
          .sub(a);
        c.fromArray(points, 3 * corners[2])
          .sub(corner)
          .divideScalar(cellMetres)
          .sub(a);
        const area = normal.crossVectors(b, c).y;
        if (Math.abs(area) < 1e-6) continue;
        crossing.upness = area / normal.length();
        const lastRow = Math.min(rows - 1, a.z + Math.max(0, b.z, c.z));
        const lastColumn = Math.min(columns - 1, a.x + Math.max(0, b.x, c.x));
        for (let row = Math.max(0, Math.ceil(a.z + Math.min(0, b.z, c.z))); row <= lastRow; row++)
          for (let column = Math.max(0, Math.ceil(a.x + Math.min(0, b.x, c.x))); column <= lastColumn; column++) {
            weights[1] = ((row - a.z) * c.x - (column - a.x) * c.z) / area;
            weights[2] = ((column - a.x) * b.z - (row - a.z) * b.x) / area;
            weights[0] = 1 - weights[1] - weights[2];
            if (Math.min(weights[0], weights[1], weights[2]) < -1e-4) continue;
            crossing.cell = row * columns + column;
            crossing.y = (a.y + weights[1] * b.y + weights[2] * c.y) * cellMetres;
            visit(crossing);
          }
      }
    }
  }

  /** Visits the cells where a mesh passes through a surface, which has a height in each cell. */
  slice(mesh: Mesh, heights: Float32Array, visit: (cell: number) => void): void {
    const indices = indicesOf(mesh);
    const [from, to, point] = [new Vector3(), new Vector3(), new Vector3()];
    for (const placement of placementsOf(mesh)) {
      const points = worldPositions(mesh, placement);
      for (let first = 0; first < indices.length; first += 3) {
        const y = heights[this.cellAt(points[3 * indices[first]], points[3 * indices[first] + 2])];
        const ends: Vector3[] = [];
        for (let k = 0; k < 3; k++) {
          from.fromArray(points, 3 * indices[first + k]);
          to.fromArray(points, 3 * indices[first + ((k + 1) % 3)]);
          if (from.y > y !== to.y > y) ends.push(from.clone().lerp(to, (y - from.y) / (to.y - from.y)));
        }
        if (ends.length === 0) continue;
        const steps = 1 + Math.floor((2 * ends[0].distanceTo(ends[1])) / this.cellMetres);
        for (let step = 0; step <= steps; step++) {
          point.lerpVectors(ends[0], ends[1], step / steps);
          visit(this.cellAt(point.x, point.z));
        }
      }
    }
  }

  /**
   * A chamfer distance transform: each cell of `metres` becomes the least of any cell's value plus the way to it.
   * @param carried Each cell takes its value from the one that won.
   */
  spread(metres: Float32Array, carried?: Float32Array): void {
    const { columns, cellMetres } = this;
    const steps = [1, columns - 1, columns, columns + 1];
    const costs = [1, Math.SQRT2, 1, Math.SQRT2].map((cells) => cells * cellMetres);
    for (const way of [1, -1])
      for (let n = columns + 1; n < metres.length; n++) {
        if (n % columns === 0 || n % columns === columns - 1) continue;
        const cell = way > 0 ? n : metres.length - 1 - n;
        for (let k = 0; k < 4; k++) {
          const from = cell - way * steps[k];
          if (metres[from] + costs[k] >= metres[cell]) continue;
          metres[cell] = metres[from] + costs[k];
          if (carried) carried[cell] = carried[from];
        }
      }
  }
}

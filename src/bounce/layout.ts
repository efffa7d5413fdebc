import { Box3, Color, Vector3 } from 'three';
import { type BounceField, BRICK, BRICK_CELLS, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import type { Work } from '../scene/work.js';
import { CellCutter, KEYS_PER_VERTEX, vertexKey, vertexPoint } from './cell-cutter.js';
import { Ids, withRoom } from './ids.js';
import { type Cut, type CutPart, partsOf } from './partition.js';
import { Portals } from './portals.js';
import { type Neighbour, placeProbes } from './probe-placer.js';
import type { Probes } from './probes.js';
import { FACES } from './stitches.js';
import type { Surfaces } from './surfaces.js';

type Triple = readonly [i: number, j: number, k: number];

/** A cell, or an empty brick as one. */
interface Cell {
  readonly at: Triple;
  readonly size: number;
  readonly cut: Cut | undefined;
  readonly parts: readonly Part[];
}

interface Part {
  readonly id: number;
  readonly cut: CutPart | undefined;
}

/** What `Layout.recut` has changed. */
export interface Recut {
  /** Around every cell that was cut again, and by the field's index, those cells. */
  readonly box: Box3;
  readonly cellIndices: number[];
  readonly added: number[];
  readonly removed: number[];
  /** Those that hold a vertex whose probes may have changed. */
  readonly bricks: Set<number>;
}

/** Lays out a field's cells and probes: fine bricks where there are surfaces, and one cell for each of the others. */
export class Layout {
  readonly partIds = new Ids();
  /** By the key of their first vertex. */
  private readonly cells = new Map<number, Cell>();
  private readonly probesByVertex = new Map<number, number[]>();
  private readonly planeIds = new Ids();
  private cellsEnd = 1;

  constructor(
    private readonly field: BounceField,
    private readonly surfaces: Surfaces,
    private readonly probes: Probes,
  ) {}

  /** The bricks that a box touches. */
  bricksIn(box: Box3): number[] {
    const { brickCounts } = this.field;
    const bricks: number[] = [];
    each(...this.spanOf(box, BRICK), ([i, j, k]) => bricks.push(i + brickCounts.x * (j + brickCounts.y * k)));
    return bricks;
  }

  boxOfBrick(brick: number, target = new Box3()): Box3 {
    const { origin, cellMetres } = this.field;
    target.min.fromArray(this.firstCellOf(brick)).multiplyScalar(cellMetres).add(origin);
    target.max.copy(target.min).addScalar(BRICK * cellMetres);
    return target;
  }

  /** The probes of the vertices that belong to a brick. The last brick of a row has its far face too. */
  probesIn(brick: number): number[] {
    const first = this.firstCellOf(brick);
    const counts = this.field.brickCounts.toArray();
    const end = first.map((low, axis) => low + BRICK + (low / BRICK === counts[axis] - 1 ? 1 : 0));
    const ids: number[] = [];
    each(first, end, (at) => ids.push(...(this.probesByVertex.get(vertexKey(this.field, ...at)) ?? [])));
    return ids;
  }

  /** Cuts the cells that a box touches again. The field is changed only in the last step. */
  *recut(box: Box3, onProgress?: (share: number) => void): Work<Recut> {
    const fresh = new Map<number, Cell>();
    const cutter = new CellCutter(this.field, this.surfaces);
    const bricks = this.bricksIn(box);
    for (const [n, brick] of bricks.entries()) {
      yield* this.cutBrick(brick, box, cutter, fresh);
      onProgress?.(n / bricks.length / 2);
    }
    const recut: Recut = { box: new Box3(), cellIndices: [], added: [], removed: [], bricks: new Set() };
    const vertices = new Map<number, Triple>();
    for (const { at, size } of fresh.values()) {
      for (let corner = 0; corner < 8; corner++) {
        const vertex = cornerOf(at, corner, size);
        vertices.set(vertexKey(this.field, ...vertex), vertex);
        if (corner % 7 === 0) recut.box.expandByPoint(vertexPoint(this.field, ...vertex));
      }
    }
    const assignments: number[] = [];
    const portals = new Portals(this.surfaces);
    let placedCount = 0;
    for (const vertex of vertices.values()) {
      this.place(vertex, fresh, portals, recut, assignments);
      onProgress?.(0.5 + placedCount++ / vertices.size / 2);
      yield;
    }
    this.install(fresh, assignments, recut);
    return recut;
  }

  private *cutBrick(brick: number, box: Box3, cutter: CellCutter, fresh: Map<number, Cell>): Work<void> {
    const { field } = this;
    const first = this.firstCellOf(brick);
    const brickBox = this.boxOfBrick(brick);
    const isFine = field.bricks[brick] < 0;
    const add = (at: Triple, size: number, cut: Cut | undefined): void => {
      const parts = (cut === undefined ? [undefined] : partsOf(cut)).map((each) => ({
        id: this.partIds.take(),
        cut: each,
      }));
      fresh.set(vertexKey(field, ...at), { at, size, cut, parts });
    };
    if (!isFine && !this.surfaces.hasTriangleIn(brickBox.clone().expandByScalar(field.cellMetres / 2))) {
      if (field.bricks[brick] === 0) add(first, BRICK, undefined);
      return yield;
    }
    const cells: Triple[] = [];
    const [low, high] = this.spanOf(isFine ? box : brickBox.expandByScalar(1), 1);
    each(
      low.map((i, axis) => Math.max(i, first[axis])),
      high.map((i, axis) => Math.min(i, first[axis] + BRICK)),
      (at) => cells.push(at),
    );
    for (const at of cells) yield add(at, 1, cutter.cut(...at));
  }

  /** Appends to `assignments` each part, corner and probe at a vertex. */
  private place(vertex: Triple, fresh: Map<number, Cell>, portals: Portals, recut: Recut, assignments: number[]): void {
    const { field, probes } = this;
    const key = vertexKey(field, ...vertex);
    const seed = { key: key * KEYS_PER_VERTEX, point: vertexPoint(field, ...vertex) };
    const around: (Neighbour & { id: number; isBrick: boolean })[] = [];
    for (const size of vertex.every((i) => i % BRICK === 0) ? [1, BRICK] : [1]) {
      for (let corner = 0; corner < 8; corner++) {
        const at = cornerOf(vertex, corner, -size);
        if (Math.min(...at) < 0) continue;
        const cell = fresh.get(vertexKey(field, ...at)) ?? this.cells.get(vertexKey(field, ...at));
        if (cell?.size !== size) continue;
        const box = new Box3(vertexPoint(field, ...at), vertexPoint(field, ...cornerOf(at, 7, size)));
        for (const { id, cut } of cell.parts)
          around.push({ corner, cut: cut ?? { seeds: [seed], planes: [] }, cell: box, id, isBrick: size > 1 });
      }
    }
    const old = [...(this.probesByVertex.get(key) ?? [])];
    const pattern = (vertex[0] & 1) + 2 * (vertex[1] & 1) + 4 * (vertex[2] & 1);
    const placements = placeProbes(this.surfaces, portals, seed, around);
    const ids = placements.map(({ position, parts }) => {
      const kept = old.findIndex((id) => position.equals(new Vector3().fromArray(probes.positions, 3 * id)));
      const id = kept >= 0 ? old.splice(kept, 1)[0] : probes.add(position, seed.point, pattern);
      if (kept < 0) {
        recut.added.push(id);
        if (field.layoutVersion > 0) this.inherit(id, position);
      }
      for (const part of parts) assignments.push(part.id, part.isBrick ? part.corner + 8 : part.corner, id);
      return id;
    });
    for (const id of [...ids, ...old]) probes.unstitch(id);
    for (const [n, { stitch }] of placements.entries())
      if (stitch) probes.stitch(ids[n], { ...stitch, leader: ids[stitch.leader] });
    recut.removed.push(...old);
    this.probesByVertex.set(key, ids);
    const [i, j, k] = vertex.map((low, axis) => Math.min(low >> 2, field.brickCounts.getComponent(axis) - 1));
    recut.bricks.add(i + field.brickCounts.x * (j + field.brickCounts.y * k));
  }

  /** Until it has rays of its own, a new probe shows what was there. */
  private inherit(id: number, position: Vector3): void {
    const { field, probes } = this;
    const color = new Color();
    const part = field.locate(position);
    for (const [face, normal] of [...FACES, new Vector3()].entries()) {
      field.blend(field.lux, part, normal, color);
      for (const values of [field.lux, probes.gathered, probes.smoothed])
        color.toArray(values, id * PROBE_FLOATS + 3 * face);
    }
  }

  private install(fresh: Map<number, Cell>, assignments: readonly number[], recut: Recut): void {
    const { field, probes } = this;
    field.corners = withRoom(field.corners, 8 * this.partIds.end);
    for (let n = 2; n < assignments.length; n += 3) probes.parts.fill(0, 8 * assignments[n], 8 * assignments[n] + 8);
    for (let n = 0; n < assignments.length; n += 3) {
      const [part, corner, probe] = [assignments[n], assignments[n + 1], assignments[n + 2]];
      field.corners[8 * part + (corner & 7)] = probe;
      if (corner < 8) probes.parts[8 * probe + corner] = part;
    }
    for (const [key, cell] of fresh) {
      const [i, j, k] = cell.at;
      const brick = (i >> 2) + field.brickCounts.x * ((j >> 2) + field.brickCounts.y * (k >> 2));
      for (const { id } of this.cells.get(key)?.parts ?? []) this.partIds.release(id);
      this.cells.set(key, cell);
      if (cell.size > 1) {
        field.bricks[brick] = cell.parts[0].id;
        continue;
      }
      if (field.bricks[brick] >= 0) {
        field.bricks[brick] = -this.cellsEnd;
        this.cellsEnd += BRICK_CELLS;
        field.cells = withRoom(field.cells, this.cellsEnd);
      }
      const index = (i & 3) + 4 * (j & 3) + 16 * (k & 3) - field.bricks[brick];
      this.releasePlanes(field.cells[index]);
      field.cells[index] = cell.cut === undefined ? cell.parts[0].id : this.encode(cell.cut, cell);
      recut.cellIndices.push(index);
    }
    field.layoutVersion++;
  }

  private encode(cut: Cut, cell: Cell): number {
    const { field } = this;
    if (cut === null) return 0;
    if ('seeds' in cut) return (cell.parts.find((part) => part.cut === cut) as Part).id;
    const id = this.planeIds.take();
    const sides = [this.encode(cut.behind, cell), this.encode(cut.inFront, cell)];
    field.planes = withRoom(field.planes, 4 * this.planeIds.end);
    field.sides = withRoom(field.sides, 2 * this.planeIds.end);
    field.planes.set(
      [...cut.plane.normal, -cut.plane.distanceToPoint(vertexPoint(field, ...cell.at)) / field.cellMetres],
      4 * id,
    );
    field.sides.set(sides, 2 * id);
    return -id;
  }

  private releasePlanes(reference: number): void {
    if (reference >= 0) return;
    for (const side of [0, 1]) this.releasePlanes(this.field.sides[side - 2 * reference]);
    this.planeIds.release(-reference);
  }

  private firstCellOf(brick: number): Triple {
    const { x, y } = this.field.brickCounts;
    return [BRICK * (brick % x), BRICK * (Math.floor(brick / x) % y), BRICK * Math.floor(brick / (x * y))];
  }

  /** The cells, or with a size of `BRICK` the bricks, that a box touches: the first, and one past the last. */
  private spanOf({ min, max }: Box3, size: number): [number[], number[]] {
    const { origin, cellMetres, cellCounts } = this.field;
    const placeOf = (point: Vector3): number[] =>
      point
        .clone()
        .sub(origin)
        .divideScalar(cellMetres * size)
        .floor()
        .toArray();
    return [
      placeOf(min).map((i) => Math.max(0, i)),
      placeOf(max).map((i, axis) => Math.min(i + 1, Math.ceil(cellCounts.getComponent(axis) / size))),
    ];
  }
}

function each(low: readonly number[], end: readonly number[], visit: (at: Triple) => void): void {
  for (let k = low[2]; k < end[2]; k++)
    for (let j = low[1]; j < end[1]; j++) for (let i = low[0]; i < end[0]; i++) visit([i, j, k]);
}

function cornerOf([i, j, k]: Triple, corner: number, size: number): Triple {
  return [i + size * (corner & 1), j + size * ((corner >> 1) & 1), k + size * (corner >> 2)];
}

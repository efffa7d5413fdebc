import { Box3, Vector3 } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import { isInsideBlock, SLIT_METRES } from './blocks.js';
import { CellAir } from './cell-air.js';
import { checkPointsIn } from './check-points.js';
import type { Cut, Seed } from './partition.js';
import type { Surfaces } from './surfaces.js';

/** Seeds of one vertex: its own, and up to 15 along each of the three edges that start there. */
export const KEYS_PER_VERTEX = 64;

interface Edge {
  readonly isCrossed: boolean;
  readonly seeds: readonly Seed[];
}

const OPEN_EDGE: Edge = { isCrossed: false, seeds: [] };

/** Finds each cell's seeds, and has it cut along its walls. It remembers what it finds at edges and corners, so make a new one when the scene has changed. */
export class CellCutter {
  private readonly edges = new Map<number, Edge>();
  private readonly corners = new Map<number, Seed | null>();

  constructor(
    private readonly field: BounceField,
    private readonly surfaces: Surfaces,
  ) {}

  /** Undefined for a cell that is all one, with air at every corner. */
  cut(i: number, j: number, k: number): Cut | undefined {
    const { field } = this;
    const seeds: Seed[] = [];
    let isCrossed = false;
    for (let corner = 0; corner < 8; corner++) {
      for (let axis = 0; axis < 3; axis++) {
        if (corner & (1 << axis)) continue;
        const edge = this.edgeAt(i + (corner & 1), j + ((corner >> 1) & 1), k + (corner >> 2), axis);
        isCrossed ||= edge.isCrossed;
        seeds.push(...edge.seeds);
      }
    }
    const checks = checkPointsIn(
      new Box3(vertexPoint(field, i, j, k), vertexPoint(field, i + 1, j + 1, k + 1)),
      this.surfaces,
    );
    if (!isCrossed && checks.length === 0) return undefined;
    for (let corner = 0; corner < 8; corner++) {
      const seed = this.cornerAt(i + (corner & 1), j + ((corner >> 1) & 1), k + (corner >> 2));
      if (seed) seeds.push(seed);
    }
    return new CellAir(this.surfaces, field).cut(seeds, checks, isCrossed);
  }

  private edgeAt(i: number, j: number, k: number, axis: number): Edge {
    const key = vertexKey(this.field, i, j, k) * KEYS_PER_VERTEX + 16 * axis;
    let edge = this.edges.get(key);
    if (edge) return edge;
    const { cellMetres } = this.field;
    const from = vertexPoint(this.field, i, j, k);
    const travel = new Vector3().setComponent(axis, cellMetres);
    const hits = this.surfaces.walls(from, from.clone().add(travel));
    const seeds: Seed[] = [];
    for (let n = 1; n < hits.length && seeds.length < 3; n++) {
      if ((hits[n].t - hits[n - 1].t) * cellMetres < SLIT_METRES) continue;
      if (!this.surfaces.isBack(hits[n - 1], travel) && this.surfaces.isBack(hits[n], travel)) continue;
      const point = from.clone().addScaledVector(travel, (hits[n].t + hits[n - 1].t) / 2);
      if (!isInsideBlock(this.surfaces, point)) seeds.push({ key: key + 1 + seeds.length, point });
    }
    edge = hits.length > 0 ? { isCrossed: true, seeds } : OPEN_EDGE;
    this.edges.set(key, edge);
    return edge;
  }

  private cornerAt(i: number, j: number, k: number): Seed | null {
    const key = vertexKey(this.field, i, j, k) * KEYS_PER_VERTEX;
    if (!this.corners.has(key)) {
      const point = vertexPoint(this.field, i, j, k);
      this.corners.set(key, isInsideBlock(this.surfaces, point) ? null : { key, point });
    }
    return this.corners.get(key) as Seed | null;
  }
}

export function vertexKey({ brickCounts }: BounceField, i: number, j: number, k: number): number {
  return i + (4 * brickCounts.x + 1) * (j + (4 * brickCounts.y + 1) * k);
}

export function vertexPoint({ origin, cellMetres }: BounceField, i: number, j: number, k: number): Vector3 {
  return new Vector3(i, j, k).multiplyScalar(cellMetres).add(origin);
}

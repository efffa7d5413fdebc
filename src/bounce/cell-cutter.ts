import { Box3, Plane, Vector3 } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import type { RayHit } from '../rays/segment-caster.js';
import { BLOCK_METRES, isBroadWall, isInsideBlock } from './blocks.js';
import { type CheckPoint, checkPointsIn, isCurved } from './check-points.js';
import { type Cut, partAt, partition, type Seed, type Sightline, STRAY } from './partition.js';
import type { Surfaces } from './surfaces.js';

/** Seeds of one vertex: its own, and up to 15 along each of the three edges that start there. */
export const KEYS_PER_VERTEX = 64;
const MIN_GAP_METRES = 0.02;
/** The most seeds that are added inside one cell: where none can be seen, and where one is behind a wall. */
const [MAX_STRAYS, MAX_SHUNNED] = [16, 3];

interface Edge {
  readonly isCrossed: boolean;
  readonly seeds: readonly Seed[];
}

const OPEN_EDGE: Edge = { isCrossed: false, seeds: [] };

/** Cuts cells along their walls. It remembers what it finds at edges and corners, so make a new one when the scene has changed. */
export class CellCutter {
  private readonly edges = new Map<number, Edge>();
  private readonly broadness = new WeakMap<Plane, boolean>();
  /** Of the cell that is being cut. */
  private readonly middle = new Vector3();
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
    this.middle.copy(vertexPoint(field, i + 0.5, j + 0.5, k + 0.5));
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
    const cut = this.refine(seeds, checks, isCrossed);
    const fronts = checks.filter(({ isFront }) => isFront);
    const served = new Map<Vector3, Seed | null>();
    if (cut === undefined || !isCurved(checks) || fronts.every(({ point }) => this.serves(cut, point, served, false)))
      return cut;
    // A few planes cannot follow a fine curve on both sides. What is seen is its front, so the air behind it is left out.
    const seen = seeds.filter((seed) =>
      fronts.some(({ point }) => this.surfaces.partitions(point, seed.point).length === 0),
    );
    return this.refine(seen, fronts, true);
  }

  /** Adds seeds until each check point is served: a room's corner can reach into a cell between its edges, and a curved wall strays from its plane. */
  private refine(onEdges: readonly Seed[], checks: readonly CheckPoint[], isCrossed: boolean): Cut | undefined {
    const seeds = [...onEdges];
    const lines: Sightline[] = [];
    const shunned = new Map<Vector3, Seed>();
    let linkedCount = 0;
    const cutSeeds = (): Cut => {
      for (; linkedCount < seeds.length; linkedCount++)
        for (let b = 0; b < linkedCount; b++)
          lines.push({
            a: linkedCount,
            b,
            walls: this.planesBetween(seeds[linkedCount].point, seeds[b].point),
            mustPart: shunned.get(seeds[linkedCount].point) === seeds[b],
          });
      return partition(seeds, lines, this.field.lowestMetres, (plane) => this.isBroad(plane));
    };
    let cut: Cut = isCrossed ? cutSeeds() : { seeds: onEdges, planes: [] };
    const served = new Map<Vector3, Seed | null>();
    for (let strays = 0; strays < MAX_STRAYS; strays++) {
      const point = checks.find((each) => !this.serves(cut, each.point, served, true))?.point;
      if (point === undefined) break;
      seeds.push({ key: STRAY, point });
      served.set(point, null);
      cut = cutSeeds();
    }
    for (const check of checks) {
      const seed =
        shunned.size < MAX_SHUNNED && !seeds.some(({ point }) => point === check.point) && this.seedBehind(cut, check);
      if (!seed) continue;
      seeds.push({ key: STRAY, point: check.point });
      shunned.set(check.point, seed);
      cut = cutSeeds();
    }
    return isCrossed || linkedCount > 0 ? cut : undefined;
  }

  /** Beside a window or a door, a wall seals nothing off. Its face must still not be lit by the nearest seed, if that is behind it. */
  private seedBehind(cut: Cut, { point, isFront, isLarge, outward }: CheckPoint): Seed | undefined {
    if (!isFront || !isLarge) return undefined;
    const [nearest] = nearestFirst(partAt(cut, point)?.seeds.filter(({ key }) => key !== STRAY) ?? [], point);
    if (nearest === undefined || outward.dot(nearest.point) >= outward.dot(point)) return undefined;
    const walls = this.planesBetween(point, nearest.point);
    const isOwnWall = walls.length === 1 && Math.abs(walls[0].normal.dot(outward)) > 0.95;
    return isOwnWall && this.isBroad(walls[0]) && !isInsideBlock(this.surfaces, point) ? nearest : undefined;
  }

  /**
   * Whether a point can see a seed of the part that it lies in, or needs none.
   * @param served The seed that each was last found to see, or null.
   */
  private serves(cut: Cut, point: Vector3, served: Map<Vector3, Seed | null>, mayBeDark: boolean): boolean {
    const { surfaces } = this;
    const [known, seeds] = [served.get(point), partAt(cut, point)?.seeds ?? []];
    if (
      known === null ||
      (mayBeDark && seeds.length === 0) ||
      point.y < this.field.lowestMetres ||
      (known && seeds.includes(known))
    )
      return true;
    const sees = (seed: Seed | undefined): boolean =>
      seed !== undefined && surfaces.partitions(point, seed.point).length === 0;
    const [nearest, ...others] = nearestFirst(seeds, point);
    const seed = sees(nearest) ? nearest : isInsideBlock(surfaces, point) ? null : others.find(sees);
    if (seed !== undefined) served.set(point, seed);
    return seed !== undefined;
  }

  /** A plane for each wall between two points. Two faces back to back are one wall, and are cut down its middle. */
  private planesBetween(from: Vector3, to: Vector3): Plane[] {
    const hits = this.surfaces.partitions(from, to);
    const travel = to.clone().sub(from);
    const planes: Plane[] = [];
    for (let n = 0; n < hits.length; n++) {
      const normal = new Vector3().copy(hits[n].faceNormal).normalize();
      const next: RayHit | undefined = hits[n + 1];
      const thickness = next ? (next.t - hits[n].t) * Math.abs(travel.dot(normal)) : Infinity;
      const isOneWall =
        thickness < BLOCK_METRES.wall && !this.surfaces.isBack(hits[n], travel) && this.isParallel(next, normal);
      const t = isOneWall ? (hits[n].t + hits[++n].t) / 2 : hits[n].t;
      planes.push(new Plane().setFromNormalAndCoplanarPoint(normal, travel.clone().multiplyScalar(t).add(from)));
    }
    return planes;
  }

  private isBroad(plane: Plane): boolean {
    const isBroad = this.broadness.get(plane) ?? isBroadWall(this.surfaces, plane, this.middle);
    this.broadness.set(plane, isBroad);
    return isBroad;
  }

  private isParallel({ faceNormal }: RayHit, normal: Vector3): boolean {
    return Math.abs(new Vector3().copy(faceNormal).normalize().dot(normal)) > 0.95;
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
      if ((hits[n].t - hits[n - 1].t) * cellMetres < MIN_GAP_METRES) continue;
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

function nearestFirst(seeds: readonly Seed[], point: Vector3): Seed[] {
  return [...seeds].sort((a, b) => a.point.distanceToSquared(point) - b.point.distanceToSquared(point));
}

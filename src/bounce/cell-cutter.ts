import { Plane, Vector3 } from 'three';
import { type BounceField, MAX_CUT_DEPTH } from '../diffuse/bounce-field.js';
import type { RayHit } from '../rays/segment-caster.js';
import type { Surfaces } from './surfaces.js';

/** A place in the air on a cell's edges: a corner, or between two walls. Cells that meet there know it by the same key. */
export interface Seed {
  readonly key: number;
  readonly point: Vector3;
}

/** A part of a cell that light can cross. */
export interface CutPart {
  readonly seeds: readonly Seed[];
  /** In world space. It lies in front of them all. */
  readonly planes: readonly Plane[];
}

/** A cell's binary space partition. Null has no light. */
export type Cut = CutPart | { readonly plane: Plane; readonly behind: Cut; readonly inFront: Cut } | null;

/** Seeds of one vertex: its own, and up to 15 along each of the three edges that start there. */
export const KEYS_PER_VERTEX = 64;
const MIN_GAP_METRES = 0.02;
/** Two faces this near, back to back, are one wall, and are cut down its middle. */
const MAX_WALL_METRES = 0.45;
/** A wall that does not seal two sides of a cell off cuts it only if it stops this share of the lines between them. */
const MIN_STOPPED_SHARE = 0.25;

interface Edge {
  readonly isCrossed: boolean;
  readonly seeds: readonly Seed[];
}

const OPEN_EDGE: Edge = { isCrossed: false, seeds: [] };

/** Cuts cells along their walls. It remembers what it finds at edges and corners, so make a new one when the scene has changed. */
export class CellCutter {
  private readonly edges = new Map<number, Edge>();
  private readonly corners = new Map<number, Seed | null>();

  constructor(
    private readonly field: BounceField,
    private readonly surfaces: Surfaces,
  ) {}

  /** Undefined for a cell that is all one, with air at every corner. */
  cut(i: number, j: number, k: number): Cut | undefined {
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
    if (!isCrossed) return undefined;
    for (let corner = 0; corner < 8; corner++) {
      const seed = this.cornerAt(i + (corner & 1), j + ((corner >> 1) & 1), k + (corner >> 2));
      if (seed) seeds.push(seed);
    }
    const walls = seeds.map((from, a) => seeds.slice(0, a).map((to) => this.planesBetween(from.point, to.point)));
    const between = (a: number, b: number): Plane[] => (a > b ? walls[a][b] : a < b ? walls[b][a] : []);
    return this.split(seeds, [...seeds.keys()], between, []);
  }

  private split(
    seeds: readonly Seed[],
    among: number[],
    between: (a: number, b: number) => Plane[],
    planes: Plane[],
  ): Cut {
    if (among.every((a) => seeds[a].point.y < this.field.bounds.min.y)) return null;
    const pairs = among.flatMap((a, n) => among.slice(0, n).map((b) => [a, b]));
    const groups = groupsOf(
      among,
      pairs.filter(([a, b]) => between(a, b).length === 0),
    );
    const isSealed = among.some((a) => groups[a] !== groups[among[0]]);
    const candidates = pairs.flatMap(([a, b]) => between(a, b));
    let [best, bestScore] = [undefined as Plane | undefined, -Infinity];
    for (const [n, plane] of candidates.entries()) {
      if (candidates.findIndex((other) => isSamePlane(plane, other)) < n) continue;
      const support = candidates.filter((other) => isSamePlane(plane, other)).length;
      const isInFront = seeds.map(({ point }) => plane.distanceToPoint(point) > 0);
      const parted = pairs.filter(([a, b]) => isInFront[a] !== isInFront[b]);
      const stopped = parted.filter(([a, b]) => between(a, b).length > 0).length;
      const sealed = parted.filter(([a, b]) => groups[a] !== groups[b]).length;
      // A ball stops lines too, but each at another plane.
      const isWorthIt = isSealed
        ? sealed > 0
        : support > 1 && stopped > 0 && stopped >= MIN_STOPPED_SHARE * parted.length;
      const score = support + (isSealed ? sealed : stopped) - (parted.length - stopped);
      if (isWorthIt && score > bestScore) [best, bestScore] = [plane, score];
    }
    // Rooms that cannot be told apart are left dark, as a leak would be a safe place that should not be.
    if (best === undefined || planes.length === MAX_CUT_DEPTH)
      return isSealed ? null : { seeds: among.map((a) => seeds[a]), planes };
    const [behind, inFront] = [best.clone().negate(), best].map((side) =>
      this.split(
        seeds,
        among.filter((a) => side.distanceToPoint(seeds[a].point) > 0),
        between,
        [...planes, side],
      ),
    );
    return { plane: best, behind, inFront };
  }

  /** A plane for each wall between two points. */
  private planesBetween(from: Vector3, to: Vector3): Plane[] {
    const hits = this.surfaces.walls(from, to);
    const travel = to.clone().sub(from);
    const planes: Plane[] = [];
    for (let n = 0; n < hits.length; n++) {
      const normal = new Vector3().copy(hits[n].faceNormal).normalize();
      const next: RayHit | undefined = hits[n + 1];
      const thickness = next ? (next.t - hits[n].t) * Math.abs(travel.dot(normal)) : Infinity;
      const isOneWall =
        thickness < MAX_WALL_METRES && !this.surfaces.isBack(hits[n], travel) && this.isParallel(next, normal);
      const t = isOneWall ? (hits[n].t + hits[++n].t) / 2 : hits[n].t;
      planes.push(new Plane().setFromNormalAndCoplanarPoint(normal, travel.clone().multiplyScalar(t).add(from)));
    }
    return planes;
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
      if (!this.surfaces.isInsideBlock(point)) seeds.push({ key: key + 1 + seeds.length, point });
    }
    edge = hits.length > 0 ? { isCrossed: true, seeds } : OPEN_EDGE;
    this.edges.set(key, edge);
    return edge;
  }

  private cornerAt(i: number, j: number, k: number): Seed | null {
    const key = vertexKey(this.field, i, j, k) * KEYS_PER_VERTEX;
    if (!this.corners.has(key)) {
      const point = vertexPoint(this.field, i, j, k);
      this.corners.set(key, this.surfaces.isInsideBlock(point) ? null : { key, point });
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

/** For each member, a number that it shares with all that the pairs join it to. */
export function groupsOf(members: readonly number[], pairs: readonly (readonly number[])[]): number[] {
  const groups: number[] = [];
  for (const member of members) groups[member] = member;
  const rootOf = (member: number): number => (groups[member] === member ? member : rootOf(groups[member]));
  for (const [a, b] of pairs) groups[Math.max(rootOf(a), rootOf(b))] = Math.min(rootOf(a), rootOf(b));
  for (const member of members) groups[member] = rootOf(member);
  return groups;
}

function isSamePlane(a: Plane, b: Plane): boolean {
  const cosine = a.normal.dot(b.normal);
  return Math.abs(cosine) > 0.9995 && Math.abs(a.constant - Math.sign(cosine) * b.constant) < 0.02;
}

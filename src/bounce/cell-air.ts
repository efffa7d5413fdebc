import type { Vector3 } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import { isBehindBacks, isInSlit, isInsideBlock } from './blocks.js';
import { type CheckPoint, isCurved } from './check-points.js';
import { type Cut, groupsOf, nearestFirst, partAt, partition, type Seed, type Sightline, STRAY } from './partition.js';
import type { Surfaces } from './surfaces.js';
import type { Wall } from './wall.js';
import { Walls } from './walls.js';

/** The most seeds that are added inside one cell: where none can be reached, and where one is behind a wall. */
const [MAX_STRAYS, MAX_SHUNNED] = [16, 3];
/** How many pairs of their seeds are tried for a way round, between two groups. */
const DETOUR_TRIES = 2;

interface Line extends Sightline {
  readonly met: readonly Wall[];
  walls: readonly Wall[];
}

/** Parts the bodies of air in one cell. */
export class CellAir {
  private readonly walls: Walls;
  private readonly lowestMetres: number;
  /** For a check point, the seed that it was last found to reach, or null if it needs none. */
  private readonly served = new Map<Vector3, Seed | null>();

  constructor(
    private readonly surfaces: Surfaces,
    { cellMetres, lowestMetres }: BounceField,
  ) {
    this.walls = new Walls(surfaces, cellMetres);
    this.lowestMetres = lowestMetres;
  }

  /** Undefined if no edge is crossed, and no check point needs a cut. */
  cut(seeds: readonly Seed[], checks: readonly CheckPoint[], isCrossed: boolean): Cut | undefined {
    const cut = this.refine(seeds, checks, isCrossed);
    const fronts = checks.filter(({ isFront }) => isFront);
    if (cut === undefined || !isCurved(checks) || fronts.every((check) => this.serves(cut, check))) return cut;
    // A few planes cannot follow a fine curve on both sides. What is seen is its front, so the air behind it is left out.
    const open = fronts.filter(({ point }) => this.served.get(point) !== null && !isBehindBacks(this.surfaces, point));
    const seen = seeds.filter((seed) => open.some(({ point }) => !this.surfaces.nearest(point, seed.point)));
    return this.refine(seen, open, true);
  }

  /** Adds seeds until each check point is served: a room's corner can reach into a cell between its edges, and a curved wall strays from its plane. */
  private refine(onEdges: readonly Seed[], checks: readonly CheckPoint[], isCrossed: boolean): Cut | undefined {
    const seeds: Seed[] = [];
    const lines: Line[] = [];
    const add = (added: readonly Seed[], shunned?: Seed): Cut => {
      for (const seed of seeds.length === 0 ? [...onEdges, ...added] : added) this.link(seeds, lines, seed, shunned);
      this.openDetours(seeds, lines);
      return partition(seeds, lines, this.lowestMetres);
    };
    const isSeed = (point: Vector3): boolean => seeds.some((seed) => seed.point === point);
    let cut: Cut = isCrossed ? add([]) : { seeds: onEdges, planes: [] };
    for (let strays = 0; strays < MAX_STRAYS; strays++) {
      const check = checks.find(
        (each) => !isSeed(each.point) && partAt(cut, each.point) !== null && !this.serves(cut, each),
      );
      if (check === undefined) break;
      cut = add([{ key: STRAY, point: check.point }]);
    }
    let shunnedCount = 0;
    for (const check of checks) {
      const behind = shunnedCount < MAX_SHUNNED && !isSeed(check.point) && this.seedBehind(cut, check);
      if (!behind) continue;
      shunnedCount++;
      cut = add([{ key: STRAY, point: check.point }], behind);
    }
    return isCrossed || seeds.length > 0 ? cut : undefined;
  }

  private link(seeds: Seed[], lines: Line[], seed: Seed, shunned: Seed | undefined): void {
    for (const [b, other] of seeds.entries()) {
      const met = this.walls.between(seed.point, other.point);
      const broad = met.filter(this.walls.isBroad).map(this.walls.centred);
      for (const wall of broad) wall.isBroad = true;
      lines.push({
        a: seeds.length,
        b,
        met,
        walls: broad.length > 0 ? broad : met,
        mustPart: seed.key === STRAY && other === shunned,
      });
    }
    seeds.push(seed);
  }

  /** Takes the walls off each line that meets no broad one, if its ends are joined by a way round. */
  private openDetours(seeds: readonly Seed[], lines: readonly Line[]): void {
    const members = [...seeds.keys()];
    const tries = new Map<string, number>();
    let groups = groupsOf(members, lines);
    for (const line of lines) {
      if (line.walls.length === 0 || line.walls !== line.met) continue;
      const pair = [groups[line.a], groups[line.b]].sort().join();
      if (groups[line.a] !== groups[line.b]) {
        tries.set(pair, (tries.get(pair) ?? 0) + 1);
        if (
          (tries.get(pair) as number) > DETOUR_TRIES ||
          !this.walls.areJoined(seeds[line.a].point, seeds[line.b].point)
        )
          continue;
      }
      line.walls = [];
      if (groups[line.a] !== groups[line.b]) groups = groupsOf(members, lines);
    }
  }

  /** Beside a window or a door, a wall seals nothing off. Its face must still not be lit by the nearest seed, if that is behind it. */
  private seedBehind(cut: Cut, { point, isFront, isLarge, outward }: CheckPoint): Seed | undefined {
    if (!isFront || !isLarge) return undefined;
    const [nearest] = nearestFirst(partAt(cut, point)?.seeds.filter(({ key }) => key !== STRAY) ?? [], point);
    if (nearest === undefined || outward.dot(nearest.point) >= outward.dot(point)) return undefined;
    const met = this.walls.between(point, nearest.point);
    const isOwnWall = met.length === 1 && Math.abs(met[0].normal.dot(outward)) > 0.95;
    return isOwnWall && this.walls.isBroad(met[0]) && !this.needsNoSeed(point, outward) ? nearest : undefined;
  }

  private needsNoSeed(point: Vector3, outward: Vector3): boolean {
    return isInSlit(this.surfaces, point, outward) || isInsideBlock(this.surfaces, point);
  }

  /** Whether a point can reach a seed of the part that it lies in, or needs none. */
  private serves(cut: Cut, { point, outward }: CheckPoint): boolean {
    const { surfaces, walls, served } = this;
    const [known, seeds] = [served.get(point), partAt(cut, point)?.seeds ?? []];
    if (known === null || point.y < this.lowestMetres || (known && seeds.includes(known))) return true;
    const sees = (seed: Seed | undefined): boolean =>
      seed !== undefined && surfaces.nearest(point, seed.point) === undefined;
    const [nearest, ...others] = nearestFirst(seeds, point);
    let seed = sees(nearest) ? nearest : this.needsNoSeed(point, outward) ? null : others.find(sees);
    if (seed === undefined && walls.isCramped(point)) seed = null;
    if (
      seed === undefined &&
      nearest &&
      !walls.between(point, nearest.point).some(walls.isBroad) &&
      walls.areJoined(point, nearest.point)
    )
      seed = nearest;
    if (seed !== undefined) served.set(point, seed);
    return seed !== undefined;
  }
}

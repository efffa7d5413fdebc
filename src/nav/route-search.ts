// Searches the coarse graph: whether a goal can be reached, by which regions, and if not, how near one can get.
import type { Box3, Vector3Like } from 'three';
import { CellQueue } from './cell-queue.js';
import { octile } from './cell-search.js';
import { type CellCost, NO_CELL } from './cells.js';
import { nearestCell } from './nearest-cell.js';
import type { Region, RegionMap } from './regions.js';

/** An estimate a little too high keeps the search near the straight line, and so builds and reads fewer tiles. */
const GREED = 1.08;
const MAX_IDLE_STEPS = 8;
/** The search from the goal keeps pace for this long. A goal that is not shut in by then seldom is, so it slows down. */
const EVEN_STEPS = 48;

/** A* over regions, a step at a time. */
export class RegionSearch {
  /** Each region that has been met, with its place in the lists. */
  readonly met = new Map<Region, number>();
  /** In cells: how near to `toward` the regions that it has finished with come. */
  minMiss = Infinity;
  private readonly nodes: { region: Region; from: number; cost: number; isDone: boolean }[] = [];
  private readonly queue = new CellQueue();

  /** @param toward A column. */
  constructor(
    private readonly map: RegionMap,
    start: Region,
    private readonly toward: { x: number; z: number } = start,
    private readonly costOf?: CellCost,
  ) {
    this.meet(start, -1, 0);
  }

  get isExhausted(): boolean {
    return this.queue.isEmpty;
  }

  /** Spreads for as long as that brings it nearer. */
  approach(hasTime: () => boolean): void {
    let minMiss = Infinity;
    for (let misses = 0; misses < MAX_IDLE_STEPS && hasTime(); misses++) {
      const region = this.expand();
      if (!region) return;
      const miss = octile(region.x - this.toward.x, region.z - this.toward.z);
      if (miss < minMiss) [minMiss, misses] = [miss, 0];
    }
  }

  /** Finishes with the cheapest region and returns it, or undefined if none is left. */
  expand(): Region | undefined {
    while (!this.queue.isEmpty) {
      const at = this.queue.pop();
      const node = this.nodes[at];
      if (node.isDone) continue;
      node.isDone = true;
      const { region, cost } = node;
      this.minMiss = Math.min(this.minMiss, octile(region.x - this.toward.x, region.z - this.toward.z));
      const rate = this.rateIn(region);
      for (const next of this.map.neighboursOf(region))
        this.meet(next, at, cost + (Math.hypot(next.x - region.x, next.z - region.z) * (rate + this.rateIn(next))) / 2);
      return region;
    }
    return undefined;
  }

  /** From the start to a region that has been met. */
  routeTo(end: Region): Region[] {
    const route: Region[] = [];
    for (let at = this.met.get(end) as number; at >= 0; at = this.nodes[at].from) route.push(this.nodes[at].region);
    return route.reverse();
  }

  private rateIn({ samples }: Region): number {
    const { costOf } = this;
    return costOf ? samples.reduce((sum, cell) => sum + costOf(cell), 0) / samples.length : 1;
  }

  private meet(region: Region, from: number, cost: number): void {
    const at = this.met.get(region) ?? this.nodes.length;
    if (at < this.nodes.length && (this.nodes[at].isDone || this.nodes[at].cost <= cost)) return;
    this.met.set(region, at);
    this.nodes[at] = { region, from, cost, isDone: false };
    this.queue.push(at, cost + GREED * octile(region.x - this.toward.x, region.z - this.toward.z));
  }
}

export interface RouteRequest {
  readonly start: number;
  /** The cell of the goal, or `NO_CELL` if nobody can stand there. */
  readonly goal: number;
  readonly wanted: Vector3Like;
  readonly slackMetres: number;
  readonly extent: Box3;
  /** The count of `Tiles.work` at which it gives up. */
  readonly deadline: number;
  /** It also gives up after this much work that has brought it no nearer. */
  readonly maxDetourWork?: number;
  readonly costOf?: CellCost;
  /** Called when the goal is first known to be out of reach. */
  onNoWay?(): void;
  /** Called when it has spent `maxDetourWork`. */
  onLongDetour?(): void;
}

export interface Route {
  readonly regions: Region[];
  /** The goal, or else the nearest cell to it that can be reached. */
  readonly end: number;
  readonly isOverBudget: boolean;
}

/**
 * A second search runs back from the goal. If that is shut in, as on a table or in a lone pool of light, it soon runs out,
 * and the next nearest place is tried. So a search that fails costs as the smaller side, and not as the level.
 */
export function findRoute(map: RegionMap, request: RouteRequest): Route {
  const { start, goal, wanted, slackMetres, extent, deadline, maxDetourWork = Infinity, costOf } = request;
  const { tiles } = map;
  const first = map.regionOf(start);
  if (!first) return { regions: [], end: start, isOverBudget: true };
  const toward = { x: tiles.voxeliser.columnAt(wanted.x), z: tiles.voxeliser.columnAt(wanted.z) };
  const forward = new RegionSearch(map, first, toward, costOf);
  const shutOff = new Set<Region>();

  const nearestIn = (isCandidate: (region: Region) => boolean, mayLook: (x: number, z: number) => boolean): number => {
    const cell = nearestCell(tiles, extent, wanted, {
      slackMetres,
      withinMetres: tiles.metresTo(start, wanted, slackMetres),
      mayHold: (x, z) => mayLook(x, z) && Boolean(map.labellingOf(tiles.tileAt(x, z))?.regions.some(isCandidate)),
      accepts(each) {
        const region = map.regionOf(each);
        return region !== undefined && isCandidate(region);
      },
    });
    return cell === NO_CELL ? start : cell;
  };
  const routeTo = (end: number, isOverBudget: boolean): Route => ({
    regions: forward.routeTo(map.regionOf(end) as Region),
    end,
    isOverBudget,
  });
  const nearestMet = (): number => {
    const places = new Set([...forward.met.keys()].map(({ labelling: { tile } }) => tile.x * 2 ** 26 + tile.z));
    return nearestIn(
      (region) => forward.met.has(region),
      (x, z) => places.has(x * 2 ** 26 + z),
    );
  };

  const hasTime = (): boolean => tiles.work < deadline;
  let isKnownPartial = false;
  const nextNearest = (): number => {
    if (!isKnownPartial) {
      isKnownPartial = true;
      request.onNoWay?.();
      // Getting near comes first, in case looking around the goal takes all the work that is left.
      forward.approach(hasTime);
    }
    return forward.isExhausted ? nearestMet() : nearestIn((region) => !shutOff.has(region), hasTime);
  };
  for (let end = goal !== NO_CELL && map.regionOf(goal) ? goal : nextNearest(); hasTime(); end = nextNearest()) {
    const last = map.regionOf(end) as Region;
    const backward = new RegionSearch(map, last, first);
    let areJoined = false;
    let progress = { miss: Infinity, work: tiles.work };
    for (let step = 0; !forward.met.has(last); step++) {
      if (!hasTime()) return routeTo(nearestMet(), true);
      if (forward.minMiss < progress.miss) progress = { miss: forward.minMiss, work: tiles.work };
      if (!areJoined && tiles.work - progress.work > maxDetourWork) {
        request.onLongDetour?.();
        return routeTo(nearestMet(), true);
      }
      if (!forward.expand()) return routeTo(nearestMet(), false);
      if (areJoined || (step > EVEN_STEPS && step % 4 > 0)) continue;
      const region = backward.expand();
      if (!region) break;
      areJoined = forward.met.has(region);
    }
    if (forward.met.has(last)) return routeTo(end, false);
    for (const region of backward.met.keys()) shutOff.add(region);
  }
  return routeTo(nearestMet(), true);
}

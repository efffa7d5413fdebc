// One search, from a start to the corners of a path. It is exact over cells where that is cheap, and else follows a coarse route.
import type { Box3, Vector3Like } from 'three';
import type { Allowance } from './allowances.js';
import { type CellSearch, octile } from './cell-search.js';
import { anyCell, type CellCost, type CellTest, NO_CELL, type Station } from './cells.js';
import { type Region, RegionMap } from './regions.js';
import { findRoute, type Route } from './route-search.js';
import type { SafeCells } from './safe-cells.js';
import { pullString } from './string-pulling.js';
import type { Tiles } from './tiles.js';

/** How far one who stands in the dark looks for safe light. */
const MAX_ESCAPE_METRES = 10;
/** The most cells that the exact search takes before it gives way to the coarse one. A cost makes it spread further. */
const MAX_EXACT_CELLS = { plain: 4096, withCost: 40_000 };
/** A route is walked in legs of this many regions, of which the first `KEPT_REGIONS` are kept. */
const [LEG_REGIONS, KEPT_REGIONS] = [6, 4];
/** A safe leg that takes more cells than this was planned on a wrong guess. */
const MAX_SAFE_LEG_CELLS = 20_000;
const MAX_ROUTES = 16;
/** Open ground has countless ways of one length. The slight excess makes the search finish one of them. */
const EXACT = 1.001;
const LONG_ROUTE_GREED = 1.15;
/** For searching regions that are known already. */
const ROUTE_WORK = 60_000;

export interface PathRequest {
  readonly start: Station;
  /** Null if nobody can stand at `wanted`. */
  readonly goal: Station | null;
  readonly wanted: Vector3Like;
  readonly slackMetres: number;
  readonly extent: Box3;
  readonly safe: SafeCells | undefined;
  readonly costOf: CellCost | undefined;
  readonly allowance: Allowance;
  readonly budget: number;
  readonly maxDetourWork: number;
}

export class PathSearch {
  /** Whether more work might have led further. */
  isOverBudget = false;
  private readonly tiles: Tiles;
  private readonly isOpen: CellTest;
  /** A goal that is known to be in reach may use the whole budget, whatever the allowance. */
  private readonly finalDeadline: number;

  constructor(
    private readonly search: CellSearch,
    private readonly request: PathRequest,
  ) {
    this.tiles = search.tiles;
    this.isOpen = request.safe?.isSafe ?? anyCell;
    this.finalDeadline = this.tiles.work + request.budget;
  }

  findCorners(): Station[] {
    const corners = this.wayToLight(this.request.start);
    const inLight = corners[corners.length - 1];
    return this.isOpen(inLight.cell) ? [...corners, ...this.wayOn(inLight).slice(1)] : corners;
  }

  private wayToLight(start: Station): Station[] {
    const { tiles, search, isOpen } = this;
    if (isOpen(start.cell)) return [start];
    search.begin(start.cell, { isOpen: anyCell, maxMetres: MAX_ESCAPE_METRES });
    const way = search.wayTo(isOpen, () => 0, this.request.allowance.deadline);
    this.isOverBudget = way.length === 1 && !search.isExhausted;
    return pullString(tiles, [start, ...way.slice(1).map((cell) => tiles.centre(cell))], anyCell);
  }

  private wayOn(start: Station): Station[] {
    const { tiles, isOpen } = this;
    const { goal, wanted, costOf, safe } = this.request;
    if (goal && !costOf && tiles.sees(start, goal, isOpen)) return [start, goal];
    const way = this.exactWay(start.cell) ?? this.routedWay(start.cell);
    const last = way[way.length - 1];
    const end = last === goal?.cell ? goal : tiles.closestIn(last, wanted);
    const deadline = last === goal?.cell ? this.finalDeadline : this.graceDeadline();
    const mayCross: CellTest = safe
      ? (cell) => (tiles.work < deadline ? safe.isSafe : safe.isKnownSafe)(cell)
      : anyCell;
    return pullString(tiles, [start, ...way.map((cell) => tiles.centre(cell)), end], mayCross, costOf);
  }

  /** Undefined if it would take too long. */
  private exactWay(start: number): number[] | undefined {
    const { tiles, search } = this;
    const { goal, wanted, slackMetres, costOf, allowance } = this.request;
    if (!goal || allowance.isRetry || !this.isOpen(goal.cell)) return undefined;
    const maxCount = costOf ? MAX_EXACT_CELLS.withCost : MAX_EXACT_CELLS.plain;
    const estimate = this.estimateTo(goal.cell, EXACT);
    if (estimate(start) > 2 * Math.sqrt(maxCount)) return undefined;
    const way = search.begin(start, { isOpen: this.isOpen, estimate, costOf }).wayTo(
      (cell) => cell === goal.cell,
      (cell) => tiles.metresTo(cell, wanted, slackMetres),
      allowance.deadline,
      maxCount,
    );
    return way[way.length - 1] === goal.cell || search.isExhausted ? way : undefined;
  }

  private routedWay(start: number): number[] {
    const { tiles, request, isOpen, finalDeadline } = this;
    const { safe, allowance } = request;
    const goal = request.goal && isOpen(request.goal.cell) ? request.goal.cell : NO_CELL;
    const map = new RegionMap(tiles, safe && ((tile) => safe.labellingOf(tile, allowance)));
    const onNoWay = safe && (() => allowance.cutShort(tiles.work));
    const onLongDetour = () => allowance.cutShort(tiles.work, 0);
    let way = [start];
    // Safe regions are partly guessed. Walking a route shows where, and the next route is better.
    for (let tries = 0; tries < MAX_ROUTES; tries++) {
      for (const cell of [start, goal]) if (cell !== NO_CELL) safe?.settle(cell);
      const deadline = Math.min(finalDeadline, Math.max(tiles.work, allowance.deadline) + ROUTE_WORK);
      const route = findRoute(map, { ...request, start, goal, deadline, onNoWay, onLongDetour });
      const hasTime = tiles.work < allowance.deadline;
      if (!isOpen(route.end) && hasTime) {
        safe?.settle(route.end);
        continue;
      }
      const isInSight = !safe && !request.costOf && tiles.sees(tiles.centre(start), tiles.centre(route.end));
      way = isInSight
        ? [start, route.end]
        : this.walk(start, route, route.end === goal ? finalDeadline : this.graceDeadline());
      const hasArrived = way[way.length - 1] === route.end;
      this.isOverBudget = !hasArrived || (route.end !== goal && (route.isOverBudget || Boolean(safe?.hasSkipped)));
      if (hasArrived || tiles.work >= allowance.deadline) return way;
    }
    this.isOverBudget = true;
    return way;
  }

  /** The cells along a route, as far as it can be followed. */
  private walk(start: number, { regions, end }: Route, deadline: number): number[] {
    const { tiles, search, isOpen } = this;
    const { costOf, safe } = this.request;
    const greed = regions.length > LEG_REGIONS + 1 ? LONG_ROUTE_GREED : EXACT;
    const way = [start];
    for (let ahead = LEG_REGIONS; ; ahead += KEPT_REGIONS) {
      const region: Region | undefined = ahead < regions.length - 1 ? regions[ahead] : undefined;
      const isGoal: CellTest = region
        ? (cell) => tiles.pageOf(cell).tile === region.labelling.tile && region.labelling.regionOf(cell) === region
        : (cell) => cell === end;
      const estimate = this.estimateTo(region?.heart ?? end, greed);
      search.begin(way.pop() as number, { isOpen, estimate, costOf });
      const leg = search.wayTo(isGoal, estimate, deadline, safe && !costOf ? MAX_SAFE_LEG_CELLS : Infinity);
      const isLast = !region || !isGoal(leg[leg.length - 1]);
      for (const cell of isLast ? leg : leg.slice(0, Math.ceil((leg.length * KEPT_REGIONS) / LEG_REGIONS)))
        way.push(cell);
      if (isLast) return way;
    }
  }

  /** Each stage of a partial path gets a little work, even if the stages before it have spent the allowance. */
  private graceDeadline(): number {
    const { allowance, budget } = this.request;
    return Math.max(allowance.deadline, this.tiles.work + Math.min(allowance.graceWork, budget / 4));
  }

  private estimateTo(goal: number, greed: number): (cell: number) => number {
    const { tiles } = this;
    const [x, z] = [tiles.columnX(goal), tiles.columnZ(goal)];
    return (cell) => greed * octile(tiles.columnX(cell) - x, tiles.columnZ(cell) - z);
  }
}

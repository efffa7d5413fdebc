import type { Vector3Like } from 'three';
import { CellSearch, octile } from './cell-search.js';
import { anyCell, NO_CELL, type Station } from './cells.js';
import type { Region } from './regions.js';
import { findRoute } from './route-search.js';
import type { Terrain } from './terrain.js';

/** The field has this many cells at most: 15 m all round on open ground, and more between walls. */
const MAX_FIELD_CELLS = 30_000;
/** Looking this many cells ahead hides the grid's eight directions. */
const LOOK_AHEAD_CELLS = 32;
/** A body beyond the field makes for the region this many on. */
const LOOK_AHEAD_REGIONS = 2;
const MAX_LEG_CELLS = 8000;

/** The ways from everywhere to one goal: by cells near to it, and by regions further out. Each is found when it is asked for. */
export class FlowField {
  /** The solids that it was begun on. */
  revision = 0;
  private trimCount = 0;
  private readonly field: CellSearch;
  private readonly leg: CellSearch;
  /** Null where there is no way. The goal's own leads to itself. */
  private readonly nextRegions = new Map<Region, Region | null>();
  /** The steps that bodies beyond the field have found, which others then tread. */
  private readonly trails = new Map<number, number>();

  constructor(readonly terrain: Terrain) {
    [this.field, this.leg] = [new CellSearch(terrain.tiles), new CellSearch(terrain.tiles)];
  }

  /** `NO_CELL` if it has not begun, or its cells have been dropped since. */
  get goal(): number {
    return this.trimCount === this.terrain.tiles.trimCount ? this.field.start : NO_CELL;
  }

  begin(goal: number): void {
    ({ revision: this.revision, trimCount: this.trimCount } = this.terrain.tiles);
    this.field.begin(goal, { isOpen: anyCell });
    this.nextRegions.clear();
    this.trails.clear();
  }

  /** A place in sight that is on the way. Null if there is no way, or none was found by the deadline. */
  aimFrom(start: Station, wanted: Vector3Like, deadline: number): Station | null {
    const { tiles } = this.terrain;
    const way = this.wayFrom(start.cell, wanted, deadline);
    if (way.length === 0) return null;
    let aim = start;
    for (let ahead = LOOK_AHEAD_CELLS; ahead >= 1; ahead /= 2) {
      aim = tiles.centre(way[Math.min(ahead, way.length) - 1]);
      if (tiles.sees(start, aim)) break;
    }
    return aim;
  }

  private wayFrom(start: number, wanted: Vector3Like, deadline: number): number[] {
    const { field, terrain } = this;
    const region = terrain.regions.regionOf(start) as Region;
    const way: number[] = [];
    if (!field.reaches(start, 0)) {
      if (!this.nextRegions.has(region) && terrain.tiles.work < deadline) this.route(start, wanted, deadline);
      if (!this.nextRegions.get(region)) return way;
      const isNear = this.cellsBetween(start, field.start) ** 2 < MAX_FIELD_CELLS;
      if (!(isNear && field.reaches(start, MAX_FIELD_CELLS))) return this.trailFrom(start, region);
    }
    while (way.length < LOOK_AHEAD_CELLS) way.push(field.stepToStart(way.at(-1) ?? start));
    return way;
  }

  private route(start: number, wanted: Vector3Like, deadline: number): void {
    const { nextRegions, goal } = this;
    const { regions: map, slackMetres, extent } = this.terrain;
    const { regions, end, isOverBudget } = findRoute(map, { start, goal, wanted, slackMetres, extent, deadline });
    if (end !== goal && isOverBudget) return;
    // A route that stops where it meets an earlier one can make no loop.
    for (let i = 0; i < regions.length && !nextRegions.has(regions[i]); i++)
      nextRegions.set(regions[i], end === goal ? (regions[i + 1] ?? regions[i]) : null);
  }

  private trailFrom(start: number, region: Region): number[] {
    const { trails, leg } = this;
    const way: number[] = [];
    for (let cell = trails.get(start); cell !== undefined && way.length < LOOK_AHEAD_CELLS; cell = trails.get(cell))
      way.push(cell);
    if (way.length >= LOOK_AHEAD_CELLS / 2) return way;
    let ahead = region;
    for (let i = 0; i < LOOK_AHEAD_REGIONS; i++) ahead = this.nextRegions.get(ahead) ?? ahead;
    const end = this.nextRegions.get(ahead) === ahead ? this.goal : ahead.heart;
    const estimate = (cell: number): number => 1.2 * this.cellsBetween(cell, end);
    const found = leg
      .begin(start, { isOpen: anyCell, estimate })
      .wayTo((cell) => cell === end, estimate, Infinity, MAX_LEG_CELLS);
    if (trails.size > MAX_FIELD_CELLS) trails.clear();
    // Its last part bends toward the middle of a region, and is no part of the best way.
    for (let i = 1; i < 0.7 * found.length; i++) trails.set(found[i - 1], found[i]);
    return found.slice(1);
  }

  private cellsBetween(cell: number, other: number): number {
    const { tiles } = this.terrain;
    return octile(tiles.columnX(cell) - tiles.columnX(other), tiles.columnZ(cell) - tiles.columnZ(other));
  }
}

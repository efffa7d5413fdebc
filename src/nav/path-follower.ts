import { Vector3, type Vector3Like } from 'three';
import { requireAmounts, requireNoOthers, requirePoint } from '../options/checks.js';
import { NO_CELL } from './cells.js';
import type { LightCost } from './light-cost.js';
import { Turn } from './look-schedule.js';
import { checkPathOptions, type Path, type PathOptions } from './planner.js';
import type { SafeLight } from './safe-cells.js';
import type { Terrain } from './terrain.js';
import type { WalkableGround } from './walkable-ground.js';

/** How a follower walks. With `safe`, it also looks for a new way when the light ahead goes. */
export interface FollowerOptions extends PathOptions {
  /** As seen from above. Default 4. */
  readonly metresPerSecond?: number;
  /** At the end of a partial path it waits, and goes on when a way opens. Default false: the walk ends there. */
  readonly waitsForWay?: boolean;
}

const LOOK_AHEAD_METRES = 1.5;
const SECONDS_BETWEEN_PLANS = 0.25;
/** The light may change anywhere along a path that has a cost. */
const SECONDS_BETWEEN_COSTED_PLANS = 1;
/** Once a ground's followers have spent this much in a tick, they put off the plans that can wait. */
const PLANNING_WORK_PER_TICK = 15_000;
/** How long it stands while a search that is over its budget goes on. */
const MAX_THINKING_SECONDS = 5;

/** Walks a point along paths at a steady speed, and round whatever comes into its way. It reads no clock, so it replays. */
export class PathFollower {
  /** The feet, in world space. Call `stop()` after moving them yourself. */
  readonly position = new Vector3();
  /** The level direction of the last step. */
  readonly heading = new Vector3(0, 0, 1);
  /** As seen from above. 0 or more. */
  metresPerSecond: number;
  /** The light to keep to, or undefined to walk anywhere. */
  safe: SafeLight | undefined;
  /** The light to prefer, or undefined for the shortest way. */
  cost: LightCost | undefined;
  /** The most work for one search, or undefined for the default. */
  budget: number | undefined;
  /** Whether it waits at the end of a partial path for a way to open. */
  waitsForWay: boolean;
  /** What it is walking, or null at rest. */
  path: Path | null = null;

  private readonly goal = new Vector3();
  private readonly turns = { update: new Turn(), goTo: new Turn() };
  private nextCorner = 0;
  private secondsSincePlan = 0;
  private secondsStanding = 0;
  private wasOrderedLastTick = false;
  private isOrdered = false;
  /** The ground that the path was found on. */
  private terrain: Terrain | undefined;
  private revision = 0;

  constructor(
    /** Where it can walk. */
    readonly ground: WalkableGround,
    position: Vector3Like,
    { metresPerSecond = 4, safe, cost, budget, waitsForWay = false, ...others }: FollowerOptions = {},
  ) {
    requireNoOthers(others, 'metresPerSecond, safe, cost, budget, waitsForWay');
    requireAmounts({ metresPerSecond });
    requirePoint(position);
    checkPathOptions({ safe, cost, budget });
    this.position.copy(position);
    [this.metresPerSecond, this.safe, this.cost] = [metresPerSecond, safe, cost];
    [this.budget, this.waitsForWay] = [budget, waitsForWay];
  }

  /** Sets off for a place for the feet, or as near to it as it can get. */
  goTo(goal: Vector3Like): Path {
    requirePoint(goal);
    const { looks } = this.ground.parts;
    // Those who are given a goal in every tick share a look.
    if (this.wasOrderedLastTick) looks.beforeTurn(this.turns.goTo);
    else {
      looks.beforeSearch();
      looks.join(this.turns.goTo);
    }
    looks.join(this.turns.update);
    this.goal.copy(goal);
    [this.isOrdered, this.secondsStanding] = [true, 0];
    return this.plan(false);
  }

  /** Ends the walk where it stands. */
  stop(): void {
    this.path = null;
  }

  /** Returns the path that this step finished, if it finished one. */
  update(seconds: number): Path | null {
    requireAmounts({ seconds, metresPerSecond: this.metresPerSecond });
    [this.wasOrderedLastTick, this.isOrdered] = [this.isOrdered, false];
    if (!this.path) return null;
    const { terrain, looks } = this.ground.parts;
    const metres = this.metresPerSecond * seconds;
    // A step that is longer than the body's radius could cross a door that shut since another's look.
    looks.beforeTurn(this.turns.update, metres > terrain.body.radiusMetres);
    terrain.tiles.trim();
    this.secondsSincePlan += seconds;
    const path = this.needsPlan(terrain, this.path, metres) ? this.plan(true) : this.path;
    if (!this.advance(terrain, path, metres)) {
      this.secondsStanding = 0;
      return null;
    }
    this.secondsStanding += seconds;
    const isThinking = path.isOverBudget && this.secondsStanding < MAX_THINKING_SECONDS;
    if (!path.isWhole && (this.waitsForWay || isThinking)) return null;
    this.stop();
    return path;
  }

  private plan(isRoutine: boolean): Path {
    const { terrain, planner, looks } = this.ground.parts;
    const workBefore = terrain.tiles.work;
    const { safe, cost, budget } = this;
    this.path = planner.findPath(this.position, this.goal, { safe, cost, budget }, 'follower', isRoutine);
    looks.planningWork += terrain.tiles.work - workBefore;
    [this.terrain, this.revision] = [terrain, terrain.tiles.revision];
    this.nextCorner = this.secondsSincePlan = 0;
    return this.path;
  }

  private needsPlan(terrain: Terrain, path: Path, stepMetres: number): boolean {
    const hasChanged = terrain !== this.terrain || terrain.tiles.revision !== this.revision;
    const turnsWaited = this.secondsSincePlan / SECONDS_BETWEEN_PLANS;
    const hasArrived = this.nextCorner >= path.points.length;
    // Followers that set off together would all plan in one tick. What can wait does, but not for ever.
    const hasSpareWork = this.ground.parts.looks.planningWork < PLANNING_WORK_PER_TICK * Math.max(1, turnsWaited - 4);
    const isDue = turnsWaited >= 1;
    if (hasSpareWork) {
      if (path.isOverBudget && (isDue || hasArrived)) return true;
      if (this.cost && this.secondsSincePlan >= SECONDS_BETWEEN_COSTED_PLANS) return true;
      if (!path.isWhole && isDue && (hasChanged || this.safe)) return true;
    }
    // A way may have opened since the last plan, and this step would end the walk.
    if (!path.isWhole && hasChanged && !hasArrived && this.metresLeftOn(path) <= stepMetres) return true;
    if (isDue && (hasChanged || this.safe))
      return this.isBlocked(terrain, path, stepMetres + (hasSpareWork ? LOOK_AHEAD_METRES : 0), this.safe);
    return hasChanged && this.isBlocked(terrain, path, stepMetres, undefined);
  }

  private metresLeftOn({ points }: Path): number {
    let metres = 0;
    for (let [i, from] = [this.nextCorner, this.position]; i < points.length; from = points[i++])
      metres += Math.hypot(points[i].x - from.x, points[i].z - from.z);
    return metres;
  }

  /** Returns whether it is at the path's end. */
  private advance(terrain: Terrain, { points }: Path, stepMetres: number): boolean {
    const { position } = this;
    const { cellMetres } = terrain.tiles;
    for (let metresLeft = stepMetres; this.nextCorner < points.length; ) {
      if (metresLeft <= 0) return false;
      const corner = points[this.nextCorner];
      const toCorner = new Vector3().subVectors(corner, position).setY(0);
      const gapMetres = toCorner.length();
      // A cell at a time, so that the feet follow the floor and keep to their storey.
      const metres = Math.min(metresLeft, gapMetres, cellMetres);
      metresLeft -= metres;
      if (gapMetres > 1e-3) this.heading.copy(toCorner).divideScalar(gapMetres);
      if (metres < gapMetres) {
        position.addScaledVector(toCorner, metres / gapMetres);
        const station = terrain.stationNear(position, cellMetres / 100);
        if (station) position.y = terrain.floors.at(station).y;
        continue;
      }
      position.copy(corner);
      this.nextCorner++;
    }
    return true;
  }

  private isBlocked(terrain: Terrain, { points }: Path, aheadMetres: number, safe: SafeLight | undefined): boolean {
    const { tiles } = terrain;
    const { position } = this;
    if (this.nextCorner >= points.length) return false;
    let station = terrain.startOf(position, 'follower');
    if (!station || Math.hypot(station.x - position.x, station.z - position.z) > tiles.cellMetres / 100) return true;
    const isOpen = this.ground.parts.planner.openCells(safe);
    if (!isOpen(station.cell)) return true;
    for (let [i, metresLeft] = [this.nextCorner, aheadMetres]; i < points.length && metresLeft > 0; i++) {
      const gapMetres = Math.hypot(points[i].x - station.x, points[i].z - station.z);
      const share = Math.min(1, metresLeft / gapMetres);
      const ahead: Vector3 = new Vector3(station.x, 0, station.z).lerp(points[i], share);
      const cell = tiles.trace(station, ahead.x, ahead.z, isOpen);
      if (cell === NO_CELL) return true;
      station = tiles.closestIn(cell, ahead);
      metresLeft -= gapMetres;
    }
    return false;
  }
}

import { type Object3D, Vector3, type Vector3Like } from 'three';
import type { LightMeter } from '../meter/light-meter.js';
import { requireNoOthers, requirePoint, shown } from '../options/checks.js';
import type { Objects } from '../scene/walk.js';
import { Allowances } from './allowances.js';
import type { Asker } from './bodies.js';
import { CellSearch } from './cell-search.js';
import { anyCell, type CellCost, type CellTest, type Station } from './cells.js';
import { cellCosts, type LightCost } from './light-cost.js';
import { LightMemory } from './light-memory.js';
import { PathSearch } from './path-search.js';
import { SafeCells, type SafeLight } from './safe-cells.js';
import type { Terrain } from './terrain.js';

/** What a path must keep to, and what it may cost to find. */
export interface PathOptions {
  /** Keeps the path in safe light, as the meter reads it now. */
  readonly safe?: SafeLight;
  /** Makes the path the cheapest by the light on it, and not the shortest. */
  readonly cost?: LightCost;
  /**
   * The most work for one search. A cell is 1, a reading 10, and a new tile a few thousand. Default 10,000,000, of which a
   * safe search spends at most 60,000 at a stretch without getting nearer.
   */
  readonly budget?: number;
}

/** A way across the ground, in straight legs. */
export interface Path {
  /** The start, the corners and the end, on the floor. Empty only where the start is far from any ground. */
  readonly points: Vector3[];
  /** False for a partial path, which ends as near to the goal as one can get. */
  readonly isWhole: boolean;
  /** As seen from above. */
  readonly lengthMetres: number;
  /** Set on a partial path whose search ran out of work. Asking again gets further. */
  readonly isOverBudget?: true;
  /** Only on ground with `opensDoors`: the doors that it passes through, in order. */
  readonly doors?: Object3D[];
}

const DEFAULT_BUDGET = 10_000_000;
/** With no budget given, a safe search stops after this much that brings it no nearer: it might else read half a level. */
const MAX_SAFE_DETOUR_WORK = 60_000;
/** Each walker that leaves out its own shadow has a memory of its own. */
const MAX_MEMORIES = 64;
const MAX_DEAD_ENDS = 32;
/** A search that reads no more than this has learned next to nothing. */
const FEW_READINGS = 100;

/** A partial path, which is the answer to the same question until the ground or the light changes. */
interface DeadEnd {
  readonly question: readonly number[];
  readonly memory: LightMemory | undefined;
  readonly stamp: number;
  readonly corners: readonly Station[];
}

export function checkPathOptions({ safe, cost, budget = DEFAULT_BUDGET, ...others }: PathOptions): void {
  requireNoOthers(others, 'safe, cost, budget');
  if (safe && (typeof safe.meter?.isAtLeast !== 'function' || !(safe.safeLux > 0)))
    throw new TypeError('{ safe } needs a meter and a safeLux of more than 0, such as level.safeLux.');
  if (cost && (typeof cost.meter?.safetyLux !== 'function' || typeof cost.perMetre !== 'function'))
    throw new TypeError('{ cost } needs a meter, and a function perMetre from lux to a cost of 1 or more.');
  if (!(typeof budget === 'number' && budget > 0))
    throw new RangeError(`budget must be above 0, not ${shown(budget)}.`);
}

/** Finds paths on a terrain, and keeps what one search can hand to the next. */
export class Planner {
  private readonly search: CellSearch;
  private readonly allowances = new Allowances();
  private deadEnds: DeadEnd[] = [];
  /** The one last used is last. */
  private readonly memories: LightMemory[] = [];

  constructor(private readonly terrain: Terrain) {
    this.search = new CellSearch(terrain.tiles);
  }

  /** @param isRoutine For a path that will soon be found again: far readings of a `cost` then outlast a flicker. */
  findPath(from: Vector3Like, to: Vector3Like, options: PathOptions, asker: Asker, isRoutine = false): Path {
    checkPathOptions(options);
    requirePoint(to);
    const { budget = DEFAULT_BUDGET } = options;
    this.terrain.tiles.trim();
    const start = this.terrain.startOf(from, asker);
    const { tiles, slackMetres, extent } = this.terrain;
    if (!start) return this.pathThrough([], false, false);
    const safe = this.safeCellsOf(options.safe);
    const costOf = this.costsOf(options.cost, isRoutine ? from : undefined);
    const goal = this.goalNear(to, safe);
    const question = costOf ? undefined : [from.x, from.y, from.z, to.x, to.y, to.z, budget];
    const stamp = tiles.revision + tiles.trimCount + (safe?.memory.revision ?? 0);
    const answer = this.deadEnds.find(
      (each) => each.memory === safe?.memory && question?.every((value, i) => value === each.question[i]),
    );
    if (answer?.stamp === stamp) return this.pathThrough(answer.corners, false, false);
    const changeCount = tiles.revision + (safe?.memory.changeCount ?? 0);
    const allowance = this.allowances.open(from, to, safe?.memory, changeCount, tiles.work, budget);
    const maxDetourWork = safe && options.budget === undefined ? MAX_SAFE_DETOUR_WORK : Infinity;
    const request = { start, goal, wanted: to, slackMetres, extent, safe, costOf, allowance, budget, maxDetourWork };
    const search = new PathSearch(this.search, request);
    const corners = search.findCorners();
    const { cell } = corners[corners.length - 1];
    const isWhole = cell === goal?.cell && (safe?.isSafe(cell) ?? true);
    const isSettled = !safe?.hasTrusted && !search.isOverBudget;
    allowance.close(tiles.work, isWhole, isSettled, search.isOverBudget && (safe?.readingCount ?? 0) < FEW_READINGS);
    if (question && !isWhole && isSettled) {
      const others = this.deadEnds.filter((each) => each !== answer).slice(1 - MAX_DEAD_ENDS);
      this.deadEnds = [...others, { question, memory: safe?.memory, stamp, corners }];
    }
    return this.pathThrough(corners, isWhole, search.isOverBudget && !isWhole);
  }

  /** For one straight line. Its few cells are quicker to read afresh than a memory is to bring up to date. */
  openCells(safe: SafeLight | undefined): CellTest {
    if (!safe) return anyCell;
    checkPathOptions({ safe });
    const { tiles, floors } = this.terrain;
    return new SafeCells(tiles, floors, new LightMemory(tiles, safe.meter, [safe.ignore ?? []].flat(), safe.safeLux))
      .isSafe;
  }

  dispose(): void {
    for (const memory of this.memories.splice(0)) memory.dispose();
  }

  private goalNear(to: Vector3Like, safe: SafeCells | undefined): Station | null {
    const { terrain } = this;
    const { cellMetres } = terrain.tiles;
    // A goal may lie against a wall, where the body's centre cannot go.
    const goal = terrain.stationNear(to, terrain.body.radiusMetres * Math.SQRT2 + 3 * cellMetres);
    if (!goal || !safe || safe.isSafe(goal.cell)) return goal;
    // It may also be safe itself, in a cell that the dark touches.
    const floor = terrain.floors.at(goal);
    return (safe.isSafeAt(floor) && terrain.stationNear(floor, 2 * cellMetres, safe.isSafe)) || goal;
  }

  private pathThrough(corners: readonly Station[], isWhole: boolean, isOverBudget: boolean): Path {
    const { floors, watch } = this.terrain;
    const points = corners
      .map((corner) => floors.at(corner))
      .filter((point, i, all) => i === 0 || !point.equals(all[i - 1]));
    let lengthMetres = 0;
    for (let i = 1; i < points.length; i++)
      lengthMetres += Math.hypot(points[i].x - points[i - 1].x, points[i].z - points[i - 1].z);
    const doors = watch.doors?.along(this.stepsAlong(corners));
    return { points, isWhole, lengthMetres, ...(isOverBudget && { isOverBudget }), ...(doors && { doors }) };
  }

  /** A place in each cell on the way, as the floor may rise and fall between corners. */
  private stepsAlong(corners: readonly Station[]): Vector3[] {
    const { tiles } = this.terrain;
    const steps: Vector3[] = [];
    for (const [i, from] of corners.entries()) {
      const to = corners[i + 1] ?? from;
      const add = (cell: number, share: number): unknown =>
        steps.push(
          new Vector3(from.x + (to.x - from.x) * share, tiles.heightOf(cell), from.z + (to.z - from.z) * share),
        );
      add(from.cell, 0);
      tiles.trace(from, to.x, to.z, anyCell, add);
    }
    return steps;
  }

  private safeCellsOf(safe: SafeLight | undefined): SafeCells | undefined {
    const { tiles, floors } = this.terrain;
    return safe && new SafeCells(tiles, floors, this.memoryOf(safe.meter, safe.ignore, safe.safeLux));
  }

  private costsOf(cost: LightCost | undefined, focus: Vector3Like | undefined): CellCost | undefined {
    const { tiles, floors } = this.terrain;
    return cost && cellCosts(tiles, floors, this.memoryOf(cost.meter, cost.ignore), cost, focus);
  }

  private memoryOf(meter: LightMeter, objects: Objects | undefined, safeLux?: number): LightMemory {
    const { memories } = this;
    const ignore = [objects ?? []].flat();
    const at = memories.findLastIndex(
      (each) =>
        each.meter === meter &&
        each.safeLux === safeLux &&
        each.ignore.length === ignore.length &&
        each.ignore.every((object, i) => object === ignore[i]),
    );
    const [memory] =
      at < 0 ? [new LightMemory(this.terrain.tiles, meter, ignore, safeLux).follow()] : memories.splice(at, 1);
    if (memories.push(memory) > MAX_MEMORIES) memories.shift()?.dispose();
    memory.catchUp();
    return memory;
  }
}

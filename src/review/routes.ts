// The best way across a floor: the one whose longest stretch of dark is shortest, and of those the quickest and best lit.
import { Box3, type Object3D, Vector3 } from 'three';
import { BODY } from '../floor/body.js';
import { CellQueue } from '../nav/cell-queue.js';
import { type CellTest, NO_CELL } from '../nav/cells.js';
import { pullString } from '../nav/string-pulling.js';
import type { SceneIndex } from '../rays/scene-index.js';
import type { Cells } from './cells.js';
import type { Study } from './findings.js';
import { GrowableArray } from './growable-array.js';
import { floorPointOf } from './patches.js';

/** A metre in the dark is worth going this many to avoid. */
const DARK_COST = 4;
/** And one through a door this many more, so that a route goes round a leaf that stands open. */
const DOOR_COST = 6;
/** What rises less than this under a body's edge is a step or a slope. */
const KNEE_METRES = 0.5;

const Room = { UNKNOWN: 0, FREE: 1, NONE: 2, IN_DOOR: 3 } as const;

export interface Stretch {
  readonly isDark: boolean;
  /** The cells that it was found by. `points` cut their corners. */
  readonly cells: readonly number[];
  readonly points: Vector3[];
  readonly metres: number;
}

export class Router {
  private readonly cells: Cells;
  /** A `Room` for each cell. */
  private readonly room: Uint8Array;

  constructor(private readonly study: Study) {
    this.cells = study.floor.cells;
    this.room = new Uint8Array(this.cells.count);
  }

  /** The body is narrowed by half a cell, as it can stand anywhere in one. */
  readonly hasRoom: CellTest = (cell) => {
    const { cells, room } = this;
    if (room[cell] === Room.UNKNOWN) {
      const half = Math.max(BODY.radiusMetres - cells.cellMetres / 2, 0.1);
      const feet = floorPointOf(cells, cell);
      const body = new Box3(
        new Vector3(-half, KNEE_METRES, -half),
        new Vector3(half, BODY.heightMetres - 0.01, half),
      ).translate(feet);
      const isLow = this.study.floor.headroomMetres[cell] < BODY.heightMetres - 0.01;
      const touches = (index: SceneIndex): boolean =>
        !index.isEmpty && index.trianglesNear(body).some((triangle) => body.intersectsTriangle(triangle));
      room[cell] =
        isLow || touches(this.study.solids) ? Room.NONE : touches(this.study.doors) ? Room.IN_DOOR : Room.FREE;
    }
    return room[cell] !== Room.NONE;
  };

  /** The doors that a way passes through, in order. */
  doorsOn(stretches: readonly Stretch[]): Object3D[] {
    return this.study.doors.along(
      stretches.flatMap(({ cells }) => cells.map((cell) => floorPointOf(this.cells, cell))),
    );
  }

  /** For each goal, its way in stretches of light and dark, or undefined if there is none. */
  *routesFrom(start: number, goals: readonly number[]): Generator<Stretch[] | undefined> {
    const limits = this.leastLongestDark(start, goals);
    for (const goal of goals) {
      const limit = limits.get(goal);
      yield limit === undefined ? undefined : this.stretchesOf(this.quickestWay(start, goal, limit));
    }
  }

  private isDark(cell: number): boolean {
    return this.study.survey.lux[cell] < this.study.safeLux;
  }

  private forEachStep(cell: number, visit: (next: number, length: number) => void): void {
    for (let side = 0; side < 4; side++) {
      const [straight, across] = [
        this.cells.step(cell, side, this.hasRoom),
        this.cells.stepAcross(cell, side, (side + 1) % 4, this.hasRoom),
      ];
      if (straight !== NO_CELL) visit(straight, 1);
      if (across !== NO_CELL) visit(across, Math.SQRT2);
    }
  }

  /** In cells. Light is flooded first, then the least dark that leads to more, and so on: the most that was needed so far is the answer. */
  private leastLongestDark(start: number, goals: readonly number[]): Map<number, number> {
    const { islands, count } = this.cells;
    const wanted = new Set(goals.filter((goal) => goal !== NO_CELL && islands[goal] === islands[start]));
    const [darkSoFar, queue, limits] = [
      new Float64Array(count).fill(Infinity),
      new CellQueue(),
      new Map<number, number>(),
    ];
    const isPending = new Uint8Array(count);
    const meet = (cell: number, dark: number): void => {
      if (dark >= darkSoFar[cell] - 1e-9) return;
      [darkSoFar[cell], isPending[cell]] = [dark, 1];
      queue.push(cell, dark);
    };
    meet(start, 0);
    for (let longest = 0; !queue.isEmpty && wanted.size > 0; ) {
      const cell = queue.pop();
      if (!isPending[cell]) continue;
      isPending[cell] = 0;
      longest = Math.max(longest, darkSoFar[cell]);
      if (wanted.delete(cell)) limits.set(cell, longest);
      this.forEachStep(cell, (next, length) => meet(next, this.isDark(next) ? darkSoFar[cell] + length : 0));
    }
    return limits;
  }

  /** A cell may be come to again by a longer way, if less dark lies just behind. */
  private quickestWay(start: number, goal: number, limit: number): number[] {
    const { cells } = this;
    const leastDark = new Float64Array(cells.count).fill(Infinity);
    const [places, earlier] = [new GrowableArray(Int32Array), new GrowableArray(Int32Array)];
    const [costs, darks]: number[][] = [[], []];
    const queue = new CellQueue();
    const meet = (cell: number, from: number, cost: number, dark: number): void => {
      if (dark > limit + 1e-6 || dark >= leastDark[cell] - 1e-9) return;
      earlier.push(from);
      costs.push(cost);
      darks.push(dark);
      queue.push(
        places.push(cell),
        cost + Math.hypot(cells.minX(cell) - cells.minX(goal), cells.minZ(cell) - cells.minZ(goal)) / cells.cellMetres,
      );
    };
    meet(start, -1, 0, 0);
    let step = queue.pop();
    for (; places.values[step] !== goal; step = queue.pop()) {
      const [cell, from] = [places.values[step], step];
      if (darks[step] >= leastDark[cell] - 1e-9) continue;
      leastDark[cell] = darks[step];
      this.forEachStep(cell, (next, length) => {
        const cost = costs[from] + (this.room[next] === Room.IN_DOOR ? DOOR_COST * length : 0);
        if (this.isDark(next)) meet(next, from, cost + DARK_COST * length, darks[from] + length);
        else meet(next, from, cost + length, 0);
      });
    }
    const way: number[] = [];
    for (; step >= 0; step = earlier.values[step]) way.push(places.values[step]);
    return way.reverse();
  }

  private stretchesOf(way: readonly number[]): Stretch[] {
    const { cells } = this;
    const runs: number[][] = [];
    for (const [i, cell] of way.entries()) {
      if (i === 0 || this.isDark(cell) !== this.isDark(way[i - 1])) runs.push([]);
      runs[runs.length - 1].push(cell);
    }
    // Light gives way to dark halfway between two cells.
    const seams = runs
      .slice(1)
      .map((run, i) => floorPointOf(cells, run[0]).lerp(floorPointOf(cells, runs[i].at(-1) as number), 0.5));
    return runs.map((run, i) => {
      const isDark = this.isDark(run[0]);
      const trodden = new Set(run);
      const corners = pullString(
        cells,
        run.map((cell) => cells.centre(cell)),
        (cell) =>
          this.hasRoom(cell) && (isDark || !this.isDark(cell)) && (this.room[cell] === Room.FREE || trodden.has(cell)),
      );
      const points = [
        seams[i - 1] ?? [],
        corners.map(({ cell, x, z }) => new Vector3(x, cells.heights[cell], z)),
        seams[i] ?? [],
      ].flat();
      return {
        isDark,
        cells: run,
        points,
        metres: points.reduce((sum, point, k) => sum + (k > 0 ? point.distanceTo(points[k - 1]) : 0), 0),
      };
    });
  }
}

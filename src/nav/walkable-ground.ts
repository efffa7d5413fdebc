import type { Box3, Object3D, Vector3, Vector3Like } from 'three';
import { BODY } from '../floor/body.js';
import { FloorSampler } from '../floor/floor-sampler.js';
import { Solids } from '../floor/solids.js';
import { requireNoOthers, requirePoint, shown } from '../options/checks.js';
import type { PaintWeights } from '../paint/weights.js';
import { paintAt } from '../pick/surface.js';
import type { SurfaceHit } from '../rays/scene-index.js';
import { isUnder, type Objects } from '../scene/walk.js';
import { CellSearch } from './cell-search.js';
import { anyCell, type Cells, type CellTest, NO_CELL, type Station } from './cells.js';
import { Floors } from './floors.js';
import { type SafeLight, safeCells } from './safe-cells.js';
import { slideStep } from './slide.js';
import { pullString } from './string-pulling.js';
import { type BodyShape, VOXEL_HEIGHT_METRES, voxelise } from './voxelise.js';

/** The body that walks, and the part of the scene that it walks in. */
export interface GroundOptions extends Partial<BodyShape> {
  /** The width of a cell. Default half of the radius. */
  readonly cellMetres?: number;
  /** Only the ground in this box. Default all of the scene. */
  readonly bounds?: Box3;
  /** These objects, and all under them, are neither floor nor obstacle: characters, pickups, water. */
  readonly ignore?: Objects;
}

/** What a path must keep to. */
export interface PathOptions {
  /** Keeps the path in safe light, as the meter reads it now. */
  readonly safe?: SafeLight;
}

/** A way across the ground, in straight legs. */
export interface Path {
  /** The start, the corners and the end, on the floor. Empty only where the start is far from any ground. */
  readonly points: Vector3[];
  /** False for a partial path, which ends as near to the goal as one can get. */
  readonly isWhole: boolean;
  /** As seen from above. */
  readonly lengthMetres: number;
}

/** A body further than this from the ground is not on it, and gets no path. */
const MAX_START_METRES = 2;
const ON_FLOOR_METRES = 0.01;
/** How far one who stands in the dark looks for safe light. */
const MAX_ESCAPE_METRES = 10;

/**
 * Where a body can walk in a scene as it is now, and the ways across it.
 *
 * ```ts
 * const ground = new WalkableGround(level.scene);
 * const { points, isWhole } = ground.findPath(from, to, { safe: { meter, safeLux: level.safeLux } });
 * ```
 */
export class WalkableGround {
  /** With the defaults filled in. */
  readonly body: BodyShape;
  /** The width of a cell. */
  readonly cellMetres: number;
  private parts:
    | { solids: Solids; sampler: FloorSampler; cells: Cells; floors: Floors; search: CellSearch }
    | undefined;

  constructor(
    /** What `rebuild` takes in. */
    readonly scene: Object3D,
    private readonly options: GroundOptions = {},
  ) {
    if (scene?.isObject3D !== true)
      throw new TypeError('WalkableGround needs a three.js scene or object, such as level.scene.');
    const {
      radiusMetres = BODY.radiusMetres,
      heightMetres = BODY.heightMetres,
      stepMetres = BODY.stepMetres,
      slopeDegrees = 45,
      cellMetres = radiusMetres / 2,
      bounds,
      ignore = [],
      ...others
    } = options;
    this.body = { radiusMetres, heightMetres, stepMetres, slopeDegrees };
    this.cellMetres = cellMetres;
    requireNoOthers(others, 'radiusMetres, heightMetres, stepMetres, slopeDegrees, cellMetres, bounds, ignore');
    if (![ignore].flat().every((object) => object?.isObject3D))
      throw new TypeError('ignore must be an object of the scene, or a list of them.');
    if (bounds && !bounds.isBox3) throw new TypeError('bounds must be a Box3.');
    for (const [name, value] of Object.entries({ ...this.body, cellMetres })) {
      const limit = name === 'slopeDegrees' ? 90 : Infinity;
      if (!(Number.isFinite(value) && value > 0 && value < limit))
        throw new RangeError(
          `${name} must be a number above 0${limit === 90 ? ' and below 90' : ''}, not ${shown(value)}.`,
        );
    }
    this.rebuild();
  }

  /** Takes in the scene again, after a door has opened or a room has been added. */
  rebuild(): void {
    const { ignore = [], bounds } = this.options;
    const solids = new Solids((mesh) => isUnder(mesh, ignore)).updateWithoutSky(this.scene);
    const sampler = new FloorSampler(solids);
    const cells = voxelise(solids, solids.extent('all', bounds), this.cellMetres, this.body);
    const floors = new Floors(cells, sampler, this.body.stepMetres);
    floors.buryIslands(this.body.heightMetres / 2);
    this.parts = { solids, sampler, cells, floors, search: new CellSearch(cells) };
  }

  /** The nearest place on the floor where the body can stand, or null if there is none within that distance. */
  nearest(point: Vector3Like, withinMetres = Infinity): Vector3 | null {
    const station = this.stationNear(point, withinMetres, anyCell);
    return station && this.live().floors.at(station);
  }

  /** The first solid surface at or straight below a point, whether or not the body fits there. */
  floorUnder(point: Vector3Like): Vector3 | null {
    return this.hitUnder(point)?.point ?? null;
  }

  /** The paint of that surface as it is now, or null if it has no vertex colours. */
  paintUnder(point: Vector3Like): PaintWeights | null {
    const hit = this.hitUnder(point);
    return (hit && paintAt(this.live().solids.surfaceAt(hit, hit.point))) ?? null;
  }

  /** Moves feet by the level part of an offset, along the floor, and along any wall that they meet. */
  slide(feet: Vector3, offset: Vector3Like): void {
    requirePoint(offset);
    const { cells } = this;
    let station = this.stationUnder(feet);
    if (!station) return;
    const steps = Math.ceil(Math.hypot(offset.x, offset.z) / cells.cellMetres);
    const [x, z] = [offset.x / steps, offset.z / steps];
    for (let step = 0; step < steps; step++) {
      const next: Station | null = slideStep(cells, station, x, z);
      if (!next) break;
      station = next;
    }
    feet.set(station.x, this.live().floors.heightUnderfoot(station), station.z);
  }

  /** Whether the body can walk straight from one place to another. */
  isClear(from: Vector3Like, to: Vector3Like, options?: PathOptions): boolean {
    const [start, end] = [from, to].map((point) => this.stationNear(point, this.cellMetres / 100, anyCell));
    if (!start || !end) return false;
    const isOpen = this.openCells(options);
    return isOpen(start.cell) && this.live().cells.sees(start, end, isOpen);
  }

  /** A nearly shortest way between two places for the feet, or as far toward `to` as the body can get. */
  findPath(from: Vector3Like, to: Vector3Like, options?: PathOptions): Path {
    const { cells } = this.live();
    const isOpen = this.openCells(options);
    const start = this.stationUnder(from);
    if (!start) return { points: [], isWhole: false, lengthMetres: 0 };
    const goal = this.goalNear(to, isOpen, options?.safe);
    const isOnIsland: CellTest = (cell) => cells.islands[cell] === cells.islands[start.cell];
    const aim = goal && isOnIsland(goal.cell) ? goal : (this.stationNear(to, Infinity, isOnIsland) as Station);

    const corners = this.wayToLight(start, isOpen);
    const inLight = corners[corners.length - 1];
    if (isOpen(inLight.cell)) corners.push(...this.wayToward(inLight, aim, to, isOpen).slice(1));
    const points = corners
      .map((corner) => this.live().floors.at(corner))
      .filter((point, i, all) => i === 0 || !point.equals(all[i - 1]));
    let lengthMetres = 0;
    for (let i = 1; i < points.length; i++)
      lengthMetres += Math.hypot(points[i].x - points[i - 1].x, points[i].z - points[i - 1].z);
    const { cell } = corners[corners.length - 1];
    return { points, isWhole: cell === goal?.cell && isOpen(cell), lengthMetres };
  }

  /** Lets go of the cells. Any later query throws. */
  dispose(): void {
    this.parts = undefined;
  }

  /** @internal */
  get cells(): Cells {
    return this.live().cells;
  }

  /** @internal */
  stationUnder(feet: Vector3Like): Station | null {
    return this.stationNear(feet, MAX_START_METRES, anyCell);
  }

  private goalNear(to: Vector3Like, isOpen: CellTest, safe: SafeLight | undefined): Station | null {
    // A goal may lie against a wall, where the body's centre cannot go.
    const goal = this.stationNear(to, this.body.radiusMetres * Math.SQRT2 + 3 * this.cellMetres, anyCell);
    if (!goal || !safe || isOpen(goal.cell)) return goal;
    // It may also be safe itself, in a cell that the dark touches.
    const floor = this.live().floors.at(goal);
    const isSafe = safe.meter.safetyLux(floor, { ignore: safe.ignore }) >= safe.safeLux;
    return (isSafe && this.stationNear(floor, 2 * this.cellMetres, isOpen)) || goal;
  }

  private wayToLight(start: Station, isSafe: CellTest): Station[] {
    const { cells, search } = this.live();
    if (isSafe(start.cell)) return [start];
    const way = search.begin(start.cell, { isOpen: anyCell, longestMetres: MAX_ESCAPE_METRES }).wayTo(isSafe, () => 0);
    return pullString(cells, [start, ...way.slice(1).map((cell) => cells.centre(cell))], anyCell);
  }

  private wayToward(start: Station, aim: Station, wanted: Vector3Like, isOpen: CellTest): Station[] {
    const { cells, search } = this.live();
    if (cells.sees(start, aim, isOpen)) return [start, aim];
    const [aimX, aimZ] = [cells.minX(aim.cell), cells.minZ(aim.cell)];
    const estimate = (cell: number): number => {
      const x = Math.abs(cells.minX(cell) - aimX);
      const z = Math.abs(cells.minZ(cell) - aimZ);
      return (Math.max(x, z) + (Math.SQRT2 - 1) * Math.min(x, z)) / cells.cellMetres;
    };
    const miss = (cell: number): number => cells.metresTo(cell, wanted, this.body.stepMetres);
    const way = search.begin(start.cell, { isOpen, estimate }).wayTo((cell) => cell === aim.cell, miss);
    const reached = way[way.length - 1];
    const end = reached === aim.cell ? aim : cells.closestIn(reached, wanted);
    return pullString(cells, [start, ...way.map((cell) => cells.centre(cell)), end], isOpen);
  }

  private openCells({ safe, ...others }: PathOptions = {}): CellTest {
    requireNoOthers(others, 'safe');
    return safe ? safeCells(this.live().cells, safe, (station) => this.live().floors.at(station)) : anyCell;
  }

  /** @internal */
  stationNear(point: Vector3Like, withinMetres: number, accepts: CellTest): Station | null {
    requirePoint(point);
    const { cells } = this.live();
    const stepMetres = this.body.stepMetres + VOXEL_HEIGHT_METRES;
    // On stairs, feet may be a step under the top of their own cell, and two under that of the next.
    const underfoot = cells.nearest(point, 2 * stepMetres, Math.min(withinMetres, 1e-6), accepts);
    const cell = underfoot === NO_CELL ? cells.nearest(point, stepMetres, withinMetres, accepts) : underfoot;
    return cell === NO_CELL ? null : cells.closestIn(cell, point);
  }

  private hitUnder(point: Vector3Like): SurfaceHit | null {
    requirePoint(point);
    const { sampler, cells } = this.live();
    const { x, y, z } = point;
    return sampler.hitBelow({ x, y: y + ON_FLOOR_METRES, z }, Math.min(cells.origin.y, y - 1));
  }

  private live(): NonNullable<WalkableGround['parts']> {
    if (!this.parts) throw new Error('This WalkableGround has been disposed.');
    return this.parts;
  }
}

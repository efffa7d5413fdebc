import type { Box3, Object3D, Vector3, Vector3Like } from 'three';
import { BODY } from '../floor/body.js';
import { requireNoOthers, requirePoint, shown } from '../options/checks.js';
import type { PaintWeights } from '../paint/weights.js';
import { paintAt } from '../pick/surface.js';
import type { SurfaceHit } from '../rays/scene-index.js';
import type { Objects } from '../scene/walk.js';
import type { Station } from './cells.js';
import { LookSchedule } from './look-schedule.js';
import { checkPathOptions, type Path, type PathOptions, Planner } from './planner.js';
import { slideStep } from './slide.js';
import { Terrain, type TerrainSettings } from './terrain.js';
import type { BodyShape } from './voxelise.js';

/** The body that walks, and the part of the scene that it walks in. */
export interface GroundOptions extends Partial<BodyShape> {
  /** The width of a cell. Default half of the radius. */
  readonly cellMetres?: number;
  /** Only the ground in this box. Default all of the scene. */
  readonly bounds?: Box3;
  /** These objects, and all under them, are neither floor nor obstacle: characters, pickups, water. */
  readonly ignore?: Objects;
  /** Whether the body opens doors. Objects tagged `door` then bar no way, and a path lists those that it needs. Default false. */
  readonly opensDoors?: boolean;
  /** Whether it looks for changes to the scene by itself. If false, it does so only in `update()`. Default true. */
  readonly autoUpdate?: boolean;
}

/** @internal What followers and crowds work with. A rebuild replaces it. */
export interface GroundParts {
  readonly terrain: Terrain;
  readonly planner: Planner;
  readonly looks: LookSchedule;
}

const ON_FLOOR_METRES = 0.01;

/**
 * Where a body can walk in a scene, and the ways across it. It follows meshes that move, come and go.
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
  private readonly settings: TerrainSettings & { readonly autoUpdate: boolean };
  private built: GroundParts | undefined;

  constructor(
    /** What it follows. */
    readonly scene: Object3D,
    options: GroundOptions = {},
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
      opensDoors = false,
      autoUpdate = true,
      ...others
    } = options;
    this.body = { radiusMetres, heightMetres, stepMetres, slopeDegrees };
    this.cellMetres = cellMetres;
    requireNoOthers(
      others,
      'radiusMetres, heightMetres, stepMetres, slopeDegrees, cellMetres, bounds, ignore, opensDoors, autoUpdate',
    );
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
    for (const [name, value] of Object.entries({ opensDoors, autoUpdate }))
      if (typeof value !== 'boolean') throw new TypeError(`${name} must be true or false, not ${shown(value)}.`);
    this.settings = { body: this.body, cellMetres, bounds, ignore, opensDoors, autoUpdate };
    this.rebuild();
  }

  /** Looks for changes to the scene now. With `autoUpdate: false`, call it once a tick, or after moving something. */
  update(): void {
    this.parts.looks.look();
  }

  /** Builds it all afresh. Following the scene needs no call, but this also takes in a change to `bounds`. */
  rebuild(): void {
    const terrain = new Terrain(this.scene, this.settings);
    const looks = new LookSchedule(this.scene, terrain.watch, this.settings.autoUpdate, this.body.radiusMetres);
    this.dispose();
    this.built = { terrain, planner: new Planner(terrain), looks };
  }

  /** The nearest place on the floor where the body can stand, or null if there is none within that distance. */
  nearest(point: Vector3Like, withinMetres = Infinity): Vector3 | null {
    const terrain = this.terrainForQuery();
    const station = terrain.stationNear(point, withinMetres);
    return station && terrain.floors.at(station);
  }

  /** The first solid surface at or straight below a point, whether or not the body fits there. */
  floorUnder(point: Vector3Like): Vector3 | null {
    return this.hitUnder(point)?.point ?? null;
  }

  /** The paint of that surface as it is now, or null if it has no vertex colours. */
  paintUnder(point: Vector3Like): PaintWeights | null {
    const hit = this.hitUnder(point);
    return (hit && paintAt(this.parts.terrain.watch.solids.surfaceAt(hit, hit.point))) ?? null;
  }

  /** Moves feet by the level part of an offset, along the floor, and along any wall that they meet. */
  slide(feet: Vector3, offset: Vector3Like): void {
    requirePoint(offset);
    requirePoint(feet);
    const { terrain, looks } = this.parts;
    const metres = Math.hypot(offset.x, offset.z);
    looks.beforeSlide(feet, metres);
    terrain.tiles.trim();
    let station = terrain.startOf(feet, 'feet');
    if (!station) return;
    const steps = Math.ceil(metres / this.cellMetres);
    const [x, z] = [offset.x / steps, offset.z / steps];
    for (let step = 0; step < steps; step++) {
      const next: Station | null = slideStep(terrain.tiles, station, x, z);
      if (!next) break;
      station = next;
    }
    feet.set(station.x, terrain.floors.heightUnderfoot(station), station.z);
  }

  /** Whether the body can walk straight from one place to another. */
  isClear(from: Vector3Like, to: Vector3Like, options: PathOptions = {}): boolean {
    checkPathOptions(options);
    const terrain = this.terrainForQuery();
    const [start, end] = [from, to].map((point) => terrain.stationNear(point, this.cellMetres / 100));
    if (!start || !end) return false;
    const isOpen = this.parts.planner.openCells(options.safe);
    return isOpen(start.cell) && terrain.tiles.sees(start, end, isOpen);
  }

  /** A nearly shortest way between two places for the feet, or as far toward `to` as the body can get. */
  findPath(from: Vector3Like, to: Vector3Like, options: PathOptions = {}): Path {
    const { planner, looks } = this.parts;
    looks.beforeSearch();
    return planner.findPath(from, to, options, 'point');
  }

  /** Lets go of the cells, and of the meters that it has read. Any later query throws. */
  dispose(): void {
    this.built?.planner.dispose();
    this.built = undefined;
  }

  /** @internal */
  get parts(): GroundParts {
    if (!this.built) throw new Error('This WalkableGround has been disposed.');
    return this.built;
  }

  private terrainForQuery(): Terrain {
    const { terrain, looks } = this.parts;
    looks.beforeQuery();
    terrain.tiles.trim();
    return terrain;
  }

  private hitUnder(point: Vector3Like): SurfaceHit | null {
    requirePoint(point);
    const { sampler, extent } = this.terrainForQuery();
    const { x, y, z } = point;
    return sampler.hitBelow({ x, y: y + ON_FLOOR_METRES, z }, Math.min(extent.min.y - ON_FLOOR_METRES, y - 1));
  }
}

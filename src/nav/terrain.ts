import { type Box3, type Object3D, Vector3, type Vector3Like } from 'three';
import { FloorSampler } from '../floor/floor-sampler.js';
import { requirePoint } from '../options/checks.js';
import type { Objects } from '../scene/walk.js';
import type { Asker } from './bodies.js';
import { Burial } from './burial.js';
import { anyCell, type CellTest, NO_CELL, type Station } from './cells.js';
import { Floors } from './floors.js';
import { cellAt, nearestCell } from './nearest-cell.js';
import { RegionMap } from './regions.js';
import { SceneWatch } from './scene-watch.js';
import { Tiles } from './tiles.js';
import { type BodyShape, VOXEL_HEIGHT_METRES, Voxeliser } from './voxelise.js';

/** A scene that is larger than this was most likely exported in the wrong unit, or has a backdrop. */
const [MAX_COLUMNS, MAX_HEIGHT_METRES] = [2 ** 29, 400];
/** A ground of up to this many pages is built at once, so that play need not wait. */
const MAX_EAGER_PAGES = 2500;
/** A body further than this from the ground is not on it, and gets no path. */
const MAX_START_METRES = 2;

export interface TerrainSettings {
  readonly body: BodyShape;
  readonly cellMetres: number;
  readonly bounds: Box3 | undefined;
  readonly ignore: Objects;
  readonly opensDoors: boolean;
}

/** One build of a ground: its solids, its cells, and where on them a point is. */
export class Terrain {
  readonly watch: SceneWatch;
  readonly sampler: FloorSampler;
  readonly tiles: Tiles;
  readonly regions: RegionMap;
  readonly floors: Floors;
  readonly body: BodyShape;
  /** Heights within this count as level. */
  readonly slackMetres: number;
  private readonly burial: Burial;
  private known: { revision: number; extent: Box3 } | undefined;

  constructor(scene: Object3D, { body, cellMetres, bounds, ignore, opensDoors }: TerrainSettings) {
    this.watch = new SceneWatch(scene, body, ignore, opensDoors);
    const { solids } = this.watch;
    const extent = solids.extent('all', bounds);
    const size = extent.getSize(new Vector3());
    if (!((size.x * size.z) / cellMetres ** 2 <= MAX_COLUMNS && size.y <= MAX_HEIGHT_METRES)) {
      throw new RangeError(
        `The ground is ${size.toArray().map(Math.round).join(' × ')} m, and may be ${MAX_HEIGHT_METRES} m high and ` +
          `${MAX_COLUMNS} cells of ${cellMetres} m. ${solids.whyLarge('all')} ` +
          `Give { bounds }, a larger cellMetres, or { ignore } for the backdrop.`,
      );
    }
    [this.body, this.slackMetres] = [body, body.stepMetres + VOXEL_HEIGHT_METRES];
    this.sampler = new FloorSampler(solids);
    this.tiles = new Tiles(new Voxeliser(solids, cellMetres, body, bounds));
    this.regions = new RegionMap(this.tiles);
    this.floors = new Floors(this.tiles, this.sampler, body.stepMetres);
    this.burial = new Burial(this.regions, this.sampler, body.heightMetres / 2);
    this.watch.onChange = (box) => this.tiles.markChanged(box);
    this.buildAhead(extent);
  }

  /** A box that holds every cell. */
  get extent(): Box3 {
    const { revision, voxeliser } = this.tiles;
    if (this.known?.revision !== revision)
      this.known = { revision, extent: this.watch.solids.bounds().intersect(voxeliser.limits) };
    return this.known.extent;
  }

  stationNear(point: Vector3Like, withinMetres: number, isOpen: CellTest = anyCell): Station | null {
    requirePoint(point);
    const { tiles, slackMetres } = this;
    const accepts: CellTest = isOpen === anyCell ? this.isInAir : (cell) => this.isInAir(cell) && isOpen(cell);
    // On stairs, feet may be a step under the top of their own cell, and two under that of the next.
    let cell = cellAt(tiles, point, 2 * slackMetres, accepts);
    if (cell === NO_CELL && withinMetres > 0)
      cell = nearestCell(tiles, this.extent, point, { slackMetres, withinMetres, accepts });
    return cell === NO_CELL ? null : tiles.closestIn(cell, point);
  }

  /** Where a walk begins. Feet that a door has shut against stay on their own side of it. */
  startOf(feet: Vector3Like, asker: Asker): Station | null {
    const { tiles, slackMetres } = this;
    requirePoint(feet);
    // While nothing has moved, a body is no matter unless it stands in the way of its own feet.
    const here = tiles.revision === 0 ? this.stationNear(feet, 0) : null;
    if (here) return here;
    this.watch.leaveOutBodyAt(feet, asker);
    const nearest = this.stationNear(feet, MAX_START_METRES);
    if (!nearest || (nearest.x === feet.x && nearest.z === feet.z)) return nearest;
    const isInSight: CellTest = (cell) => {
      const { x, z } = tiles.closestIn(cell, feet);
      const y = Math.max(feet.y, tiles.heightOf(cell)) + slackMetres;
      return !this.watch.solids.blocked({ x: feet.x, y, z: feet.z }, { x, y, z });
    };
    if (isInSight(nearest.cell)) return nearest;
    return this.stationNear(feet, 2 * (this.body.radiusMetres + tiles.cellMetres), isInSight) ?? nearest;
  }

  private readonly isInAir: CellTest = (cell) => !this.burial.isBuried(cell);

  private buildAhead({ min, max }: Box3): void {
    const { tiles } = this;
    const [x0, z0, x1, z1] = [min.x, min.z, max.x, max.z].map((metres) => tiles.voxeliser.columnAt(metres) >> 5);
    const [width, depth] = [x1 - x0 + 1, z1 - z0 + 1];
    // Storeys show only as they are built, so it stops as soon as the rows so far point to too much.
    for (let row = 0; row < depth && (row > 0 ? tiles.size / row : width) * depth <= MAX_EAGER_PAGES; row++)
      for (let x = x0; x <= x1; x++) this.regions.labellingOf(tiles.tileAt(x, z0 + row));
  }
}

import { Vector3 } from 'three';
import { type LightMeter, SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { Objects } from '../scene/walk.js';
import { anyCell, type CellTest, NO_CELL, PLUS_X, PLUS_Z } from './cells.js';
import type { Floors } from './floors.js';
import { type LightMemory, Staleness, type TileLight } from './light-memory.js';
import { Labelling } from './regions.js';
import { IN_PAGE, PAGE_BITS, TILE_SIDE, type Tile } from './tile.js';
import type { Tiles } from './tiles.js';

/** What a path needs to keep to safe light. */
export interface SafeLight {
  /** It is read as of its last `update()`. */
  readonly meter: LightMeter;
  /** The least light that is safe. Above 0. */
  readonly safeLux: number;
  /** What casts no shadow on the way, such as the one who walks it. */
  readonly ignore?: Objects;
}

/** A reading costs about as much as searching this many cells. */
export const READING_WORK = 10;
const [UNKNOWN, SAFE, DARK] = [0, 1, 2];
/** For the coarse graph, a block of this many cells a side is taken to be as its corners are, if they agree. */
const BLOCK_SIDE = 4;
/** In voxels: a block's corner that is further above or below a cell is on another storey. */
const MAX_BLOCK_RISE = 16;

/** When one search stops reading tiles for the coarse graph, by `Tiles.work`. */
export interface ReadingLimits {
  readonly deadline: number;
  /** How many tiles it reads again whose lights have only flickered. */
  readonly maxFlickeredTiles: number;
  /** Tiles that were read after this are not read again, so that the others have their turn. */
  readonly trustedFrom: number;
}

/** Which cells are safe, for one search. */
export class SafeCells {
  /** Whether the limits have left a tile unread, or taken an old reading of one. */
  hasSkipped = false;
  hasTrusted = false;
  readingCount = 0;
  private flickeredTiles = 0;
  private readonly point = new Vector3();
  private readonly options: { ignore: Objects | undefined };

  constructor(
    private readonly tiles: Tiles,
    private readonly floors: Floors,
    readonly memory: LightMemory,
  ) {
    this.options = { ignore: memory.ignore.length > 0 ? memory.ignore : undefined };
  }

  /** Whether all four corners of a cell are safe, by the light as it is now. */
  readonly isSafe: CellTest = (cell) => {
    const light = this.memory.at(this.tiles.pageOf(cell).tile);
    const index = this.tiles.indexOf(cell);
    if (light.cells[index] === UNKNOWN) {
      const isSafe =
        this.isFirstCornerSafe(cell) &&
        this.isCornerSafe(cell, 1, 0) &&
        this.isCornerSafe(cell, 0, 1) &&
        this.isCornerSafe(cell, 1, 1);
      light.cells[index] = isSafe ? SAFE : DARK;
      if (light.labelling && light.labelling.labels[index] > 0 !== isSafe) light.isRefuted = true;
    }
    return light.cells[index] === SAFE;
  };

  /** As `isSafe`, but false for a cell that has not been read. */
  readonly isKnownSafe: CellTest = (cell) =>
    this.memory.at(this.tiles.pageOf(cell).tile).cells[this.tiles.indexOf(cell)] === SAFE;

  isSafeAt(floorPoint: Vector3): boolean {
    this.tiles.work += READING_WORK;
    this.readingCount++;
    this.point.copy(floorPoint).y += SAFETY_HEIGHT_METRES;
    return this.memory.meter.isAtLeast(this.point, this.memory.safeLux as number, this.options);
  }

  /** Makes sure that a cell's tile has regions, and that they are right about that cell. */
  settle(cell: number): void {
    const { tile } = this.tiles.pageOf(cell);
    const light = this.memory.at(tile);
    const isSafe = this.isSafe(cell);
    if (!light.labelling || Boolean(light.labelling.regionOf(cell)) !== isSafe) this.label(tile, light);
  }

  /** A tile's safe regions, or undefined if there is no work left to find them with. */
  labellingOf(tile: Tile, { deadline, maxFlickeredTiles, trustedFrom }: ReadingLimits): Labelling | undefined {
    const light = this.memory.at(tile);
    const { labelling, staleness } = light;
    const isOld = staleness !== Staleness.NONE && light.labelledAt < trustedFrom;
    const isWrong = light.isRefuted && staleness === Staleness.NONE;
    if (labelling && !isOld && !isWrong) return labelling;
    const isSpared = labelling && staleness === Staleness.FLICKERED && this.flickeredTiles >= maxFlickeredTiles;
    if (this.tiles.work < deadline && !isSpared) this.label(tile, light);
    else if (labelling) this.hasTrusted = true;
    else this.hasSkipped = true;
    return light.labelling;
  }

  private label(tile: Tile, light: TileLight): void {
    const hasGuessedWrongly = light.isRefuted && light.staleness === Staleness.NONE;
    if (light.staleness === Staleness.FLICKERED) this.flickeredTiles++;
    light.labelling = undefined;
    const guess = (cell: number): number => (hasGuessedWrongly ? UNKNOWN : this.guess(cell, tile, light));
    const isOpen: CellTest = (cell) => guess(cell) === SAFE || this.isSafe(cell);
    // Dark is never guessed at the tile's edge or beside light, so no way through is missed, however thin.
    const isSeed: CellTest = (cell) => (isOnEdge(cell) || guess(cell) !== DARK) && isOpen(cell);
    light.labelling = new Labelling(this.tiles, tile, isOpen, isSeed);
    [light.labelledAt, light.staleness, light.isRefuted] = [this.tiles.work, Staleness.NONE, false];
  }

  private guess(cell: number, { pages }: Tile, light: TileLight): number {
    const index = this.tiles.indexOf(cell);
    if (light.cells[index] !== UNKNOWN) return light.cells[index];
    const floor = pages[index >> PAGE_BITS].floors[cell & IN_PAGE];
    const [x, z] = [cell & (TILE_SIDE - BLOCK_SIDE), (cell >> 5) & (TILE_SIDE - BLOCK_SIDE)];
    let [count, safeCount] = [0, 0];
    for (let corner = 0; corner < 4; corner++) {
      const at = (Math.min(z + (corner >> 1) * BLOCK_SIDE, 31) << 5) | Math.min(x + (corner & 1) * BLOCK_SIDE, 31);
      for (let layer = 0; layer < pages.length; layer++) {
        if (Math.abs(pages[layer].floors[at] - floor) > MAX_BLOCK_RISE) continue;
        count++;
        if (this.isFirstCornerSafe((pages[layer].number << PAGE_BITS) | at)) safeCount++;
      }
    }
    if (count < 2) return UNKNOWN;
    return safeCount === count ? SAFE : safeCount === 0 ? DARK : UNKNOWN;
  }

  private isFirstCornerSafe(cell: number): boolean {
    const { corners } = this.memory.at(this.tiles.pageOf(cell).tile);
    const index = this.tiles.indexOf(cell);
    corners[index] ||= this.isSafeAt(this.floors.firstCorner(cell, this.point)) ? SAFE : DARK;
    return corners[index] === SAFE;
  }

  private isCornerSafe(cell: number, right: number, ahead: number): boolean {
    const { tiles } = this;
    const beside = right ? tiles.step(cell, PLUS_X, anyCell) : cell;
    const owner = ahead ? tiles.step(beside, PLUS_Z, anyCell) : beside;
    if (owner !== NO_CELL) return this.isFirstCornerSafe(owner);
    const [x, z] = [tiles.minX(cell) + right * tiles.cellMetres, tiles.minZ(cell) + ahead * tiles.cellMetres];
    return this.isSafeAt(this.floors.at({ cell, x, z }));
  }
}

function isOnEdge(cell: number): boolean {
  return (cell & 31) % 31 === 0 || ((cell >> 5) & 31) % 31 === 0;
}

import { type Box3, Vector3 } from 'three';
import { BODY } from '../floor/body.js';
import { FloorSampler } from '../floor/floor-sampler.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { Objects } from '../scene/walk.js';
import { type Grid, type NodeList, overlapOf, type Patch, TileQueue } from './grid.js';
import { type Budget, Cost } from './scheduler.js';
import type { ToxinScene } from './toxin-scene.js';

/** What is out of date at a node. `LIGHT` is every light's share, as its floor has moved. */
export const Stale = { LIGHT: 1, FLOOR: 2, WALLS: 4, MASK: 8 } as const;
/** What stands at a node, or between it and the next one along x or z. */
export const Solid = { BURIED: 1, WALL_X: 2, WALL_Z: 4, VOID: 8 } as const;
const WALLS = Solid.WALL_X | Solid.WALL_Z;
/** A floor this far under a volume still counts, as one drawn by eye seldom sits just on it. */
export const FLOOR_SLACK_METRES = 0.5;

/** The ground at a grid's nodes: the floor that readings are taken over, the walls, and what displaces the toxin. */
export class Field {
  readonly floorMetres: Float32Array;
  readonly solids: Uint8Array;
  /** The heights between which displacers fill a node's column. Empty where bottom is above top. */
  readonly maskBottomMetres: Float32Array;
  readonly maskTopMetres: Float32Array;
  /** For each tile, the lowest and the highest floor that it has had. */
  readonly tileFloors: Float32Array;
  lowestFloorMetres = Infinity;
  highestFloorMetres = -Infinity;
  readonly waiting: TileQueue;
  /** Walls only keep the glow from spreading through them, so they can wait longer. */
  readonly waitingForWalls: TileQueue;

  private readonly stale: Uint8Array;
  private floors: FloorSampler;
  private readonly from = new Vector3();
  private readonly to = new Vector3();

  constructor(
    readonly grid: Grid,
    private readonly scene: ToxinScene,
    private readonly budget: Budget,
    private ignored: Objects | undefined,
  ) {
    const { nodeCount, tileCount, bounds } = grid;
    this.floorMetres = new Float32Array(nodeCount).fill(bounds.min.y);
    this.solids = new Uint8Array(nodeCount);
    this.maskBottomMetres = new Float32Array(nodeCount).fill(Infinity);
    this.maskTopMetres = new Float32Array(nodeCount).fill(-Infinity);
    this.tileFloors = new Float32Array(tileCount * 2).map((_, at) => (at % 2 === 0 ? Infinity : -Infinity));
    this.stale = new Uint8Array(nodeCount).fill(Stale.LIGHT | Stale.FLOOR | Stale.WALLS | Stale.MASK);
    [this.waiting, this.waitingForWalls] = [new TileQueue(tileCount), new TileQueue(tileCount)];
    for (let tile = 0; tile < tileCount; tile++) this.waiting.add(tile);
    this.floors = new FloorSampler(scene.ground, { ignore: ignored });
  }

  /** These are no floor and no wall. Setting it marks nothing. */
  get ignore(): Objects | undefined {
    return this.ignored;
  }

  set ignore(ignore: Objects | undefined) {
    this.ignored = ignore;
    this.floors = new FloorSampler(this.scene.ground, { ignore });
  }

  /** Whether something in this box is at a height where it can change a floor, a wall or a mask. */
  bearsOn(box: Box3, what: number): boolean {
    const { min, max } = this.grid.bounds;
    const highest = what === Stale.MASK ? Infinity : what === Stale.FLOOR ? max.y + BODY.heightMetres : max.y;
    return box.max.y >= min.y - FLOOR_SLACK_METRES && box.min.y <= highest;
  }

  /** Marks the nodes of a patch that lie in one tile. What passes overhead, such as a crane, changes neither a floor that is known nor the walls on it. */
  markUnder(box: Box3, patch: Patch, tile: number, what: number): void {
    const { grid, floorMetres, solids } = this;
    const [noFloor, highest] = [Math.fround(grid.bounds.min.y), box.min.y - BODY.heightMetres];
    const isClear = (node: number): boolean =>
      floorMetres[node] !== noFloor && floorMetres[node] < highest && !(solids[node] & Solid.BURIED);
    grid.each(overlapOf(patch, grid.tilePatch(tile)), (node, i, j) => {
      this.budget.spent += Cost.JUDGE;
      // A wall is looked for on the way to the next node along x, and along z.
      if (what === Stale.MASK || !(isClear(node) && isClear(node + 1) && isClear(node + grid.columns)))
        this.mark(i, j, what);
    });
  }

  /** Brings a tile's floor and mask up to date as far as the budget goes, and lists the nodes whose light must be read again. */
  refresh(tile: number, relit: NodeList): void {
    const { grid, stale } = this;
    relit.begin(tile);
    this.eachStale(tile, Stale.FLOOR | Stale.MASK | Stale.LIGHT, this.waiting, (node, i, j) => {
      if (stale[node] & Stale.FLOOR) this.findFloor(node, i, j);
      if (stale[node] & Stale.MASK) this.findMask(node, grid.x(i), grid.z(j));
      if (stale[node] & Stale.LIGHT) relit.add(grid.slotAt(i, j));
      if (stale[node] & Stale.WALLS) this.waitingForWalls.add(tile);
    });
  }

  refreshWalls(tile: number): void {
    const { grid, stale, solids } = this;
    this.eachStale(tile, Stale.WALLS, this.waitingForWalls, (node, i, j) => {
      if (stale[node] & Stale.FLOOR) this.findFloor(node, i, j);
      const wallX = i + 1 < grid.columns && this.isWalledFrom(node, i, j, 1, 0);
      const wallZ = j + 1 < grid.rows && this.isWalledFrom(node, i, j, 0, 1);
      solids[node] = (solids[node] & ~WALLS) | (wallX ? Solid.WALL_X : 0) | (wallZ ? Solid.WALL_Z : 0);
    });
  }

  /** Where a node's reading is taken. */
  sensorAt(i: number, j: number, target: Vector3): Vector3 {
    const { bounds, cellMetres, columns } = this.grid;
    target.x = bounds.min.x + i * cellMetres;
    target.y = this.floorMetres[j * columns + i] + SAFETY_HEIGHT_METRES;
    target.z = bounds.min.z + j * cellMetres;
    return target;
  }

  private mark(i: number, j: number, what: number): void {
    this.stale[j * this.grid.columns + i] |= what;
    (what === Stale.WALLS ? this.waitingForWalls : this.waiting).add(this.grid.tileAt(i, j));
  }

  /** A tile that the budget does not see through goes back in its queue. */
  private eachStale(
    tile: number,
    what: number,
    queue: TileQueue,
    visit: (node: number, i: number, j: number) => void,
  ): void {
    const { grid, stale, budget } = this;
    let visits = 0;
    budget.spent += Cost.VISIT;
    grid.each(grid.tilePatch(tile), (node, i, j) => {
      if ((stale[node] & what) === 0) return;
      if (visits++ > 0 && budget.isSpent) return queue.add(tile);
      visit(node, i, j);
      stale[node] &= ~what;
    });
  }

  private findFloor(node: number, i: number, j: number): void {
    const { grid, stale } = this;
    const { min, max } = grid.bounds;
    const floor = this.floors.lowest(grid.x(i), grid.z(j), min.y - FLOOR_SLACK_METRES, max.y - SAFETY_HEIGHT_METRES);
    const heightMetres = floor?.y ?? min.y;
    this.budget.cast(1);
    if (this.floorMetres[node] !== Math.fround(heightMetres)) {
      // Walls are looked for at a height above the floor, from this node and from those before it.
      this.mark(i, j, Stale.LIGHT);
      this.mark(i, j, Stale.WALLS);
      if (i > 0) this.mark(i - 1, j, Stale.WALLS);
      if (j > 0) this.mark(i, j - 1, Stale.WALLS);
    }
    this.floorMetres[node] = heightMetres;
    this.noteFloor(grid.tileAt(i, j), this.floorMetres[node]);
    this.solids[node] = (this.solids[node] & WALLS) | (floor?.isBuried ? Solid.BURIED : 0) | (floor ? 0 : Solid.VOID);
    stale[node] &= ~Stale.FLOOR;
  }

  private noteFloor(tile: number, heightMetres: number): void {
    const { tileFloors } = this;
    tileFloors[2 * tile] = Math.min(tileFloors[2 * tile], heightMetres);
    tileFloors[2 * tile + 1] = Math.max(tileFloors[2 * tile + 1], heightMetres);
    this.lowestFloorMetres = Math.min(this.lowestFloorMetres, heightMetres);
    this.highestFloorMetres = Math.max(this.highestFloorMetres, heightMetres);
  }

  /** A wall that a node lies just on counts too: the glow must not step over it. */
  private isWalledFrom(node: number, i: number, j: number, stepI: number, stepJ: number): boolean {
    const next = node + stepJ * this.grid.columns + stepI;
    if (this.stale[next] & Stale.FLOOR) this.findFloor(next, i + stepI, j + stepJ);
    this.sensorAt(i, j, this.from).lerp(this.sensorAt(i + stepI, j + stepJ, this.to), -0.01);
    const wall = this.scene.blockers.firstWall(this.from, this.to.lerp(this.from, -0.01), this.ignore);
    this.budget.cast(1);
    return wall !== null;
  }

  private findMask(node: number, x: number, z: number): void {
    const { displacers } = this.scene;
    let [bottom, top] = [Infinity, -Infinity];
    if (!displacers.isEmpty) {
      const { min, max } = this.grid.bounds;
      const overreach = max.y - min.y;
      const [from, to] = [this.from.set(x, min.y - overreach, z), this.to.set(x, max.y + overreach, z)];
      for (const { t } of displacers.allHits(from, to)) {
        bottom = Math.min(bottom, from.y + t * (to.y - from.y));
        top = Math.max(top, from.y + t * (to.y - from.y));
      }
      this.budget.cast(1);
    }
    this.maskBottomMetres[node] = bottom;
    this.maskTopMetres[node] = top;
  }
}

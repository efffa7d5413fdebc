import { Color, type Light, Vector3 } from 'three';
import { FloorSampler } from '../floor/floor-sampler.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { Sample } from '../meter/sampler.js';
import type { Objects } from '../scene/walk.js';
import { type Grid, TileQueue } from './grid.js';
import type { ToxinScene } from './toxin-scene.js';

/** What is out of date at a node. `DIMMED` goes with `LIGHT` where a light is known to have faded or gone. */
export const Stale = { LIGHT: 1, FLOOR: 2, WALLS: 4, MASK: 8, DIMMED: 16 } as const;
/** What stands at a node, or between it and the next one along x or z. */
export const Solid = { BURIED: 1, WALL_X: 2, WALL_Z: 4, VOID: 8 } as const;
const WALLS = Solid.WALL_X | Solid.WALL_Z;
/** A floor this far under a volume still counts, as one drawn by eye seldom sits just on it. */
export const FLOOR_SLACK_METRES = 0.5;

/** The readings at a grid's nodes, with the floor that they are taken over, kept up to date within a budget of rays. */
export class Field {
  readonly floorMetres: Float32Array;
  readonly lux: Float32Array;
  /** Judged before the reading is rounded for storing. */
  readonly isSafe: Uint8Array;
  /** Three bytes a node: the light's colour, with its strongest part at 255. */
  readonly tint: Uint8Array;
  readonly solids: Uint8Array;
  /** The heights between which displacers fill a node's column. Empty where bottom is above top. */
  readonly maskBottomMetres: Float32Array;
  readonly maskTopMetres: Float32Array;
  readonly stale: Uint8Array;
  readonly waiting: TileQueue;

  private readonly floors: FloorSampler;
  private readonly sample: Sample = { lux: 0, color: new Color(), rayCount: 0 };
  private readonly from = new Vector3();
  private readonly to = new Vector3();
  private raysCast = 0;

  constructor(
    readonly grid: Grid,
    private readonly scene: ToxinScene,
    private readonly safeLux: number,
    private readonly ignore: Objects | undefined,
  ) {
    const { nodeCount, tileCount, bounds } = grid;
    this.floorMetres = new Float32Array(nodeCount).fill(bounds.min.y);
    this.lux = new Float32Array(nodeCount);
    this.isSafe = new Uint8Array(nodeCount);
    this.tint = new Uint8Array(nodeCount * 3);
    this.solids = new Uint8Array(nodeCount);
    this.maskBottomMetres = new Float32Array(nodeCount).fill(Infinity);
    this.maskTopMetres = new Float32Array(nodeCount).fill(-Infinity);
    this.stale = new Uint8Array(nodeCount).fill(Stale.LIGHT | Stale.FLOOR | Stale.WALLS | Stale.MASK);
    this.waiting = new TileQueue(tileCount);
    for (let tile = 0; tile < tileCount; tile++) this.waiting.add(tile);
    this.floors = new FloorSampler(scene.ground, { ignore });
  }

  mark(i: number, j: number, what: number): void {
    this.stale[j * this.grid.columns + i] |= what;
    this.waiting.add(this.grid.tileAt(i, j));
  }

  /** Works through the stale nodes, longest waiting first, and returns the rays cast. The last node may overrun the budget. */
  refresh(rayBudget: number, onTile: (tile: number) => void): number {
    const { grid, stale, waiting } = this;
    this.raysCast = 0;
    while (waiting.size > 0 && this.raysCast < rayBudget) {
      const { i0, j0, i1, j1 } = grid.tilePatch(waiting.first);
      onTile(waiting.first);
      for (let j = j0; j < j1; j++) {
        for (let i = i0; i < i1; i++) {
          if (stale[j * grid.columns + i] === 0) continue;
          if (this.raysCast >= rayBudget) return this.raysCast;
          this.refreshNode(i, j);
        }
      }
      const tile = waiting.take();
      // A floor that has changed marks nodes that were already passed.
      for (let j = j0; j < j1; j++)
        for (let i = i0; i < i1; i++) if (stale[j * grid.columns + i] !== 0) waiting.add(tile);
    }
    return this.raysCast;
  }

  private refreshNode(i: number, j: number): void {
    const { grid, stale, solids } = this;
    const node = j * grid.columns + i;
    if (stale[node] & Stale.FLOOR) this.findFloor(node, i, j);
    if (stale[node] & Stale.WALLS) {
      const wallX = i + 1 < grid.columns && this.isWalledFrom(node, i, j, 1, 0);
      const wallZ = j + 1 < grid.rows && this.isWalledFrom(node, i, j, 0, 1);
      solids[node] = (solids[node] & ~WALLS) | (wallX ? Solid.WALL_X : 0) | (wallZ ? Solid.WALL_Z : 0);
    }
    if (stale[node] & Stale.MASK) this.findMask(node, grid.x(i), grid.z(j));
    if (stale[node] & Stale.LIGHT) this.read(node, this.sensorAt(i, j, this.from));
    stale[node] = 0;
  }

  /** One light's part of a node's reading, taken afresh. */
  luxFrom(light: Light, i: number, j: number): number {
    return this.scene.sampler.luxFrom(light, this.sensorAt(i, j, this.from), this.ignore);
  }

  /** Where a node's reading is taken. */
  private sensorAt(i: number, j: number, target: Vector3): Vector3 {
    const { grid } = this;
    return target.set(grid.x(i), this.floorMetres[j * grid.columns + i] + SAFETY_HEIGHT_METRES, grid.z(j));
  }

  private findFloor(node: number, i: number, j: number): void {
    const { grid, stale } = this;
    const { min, max } = grid.bounds;
    const floor = this.floors.lowest(grid.x(i), grid.z(j), min.y - FLOOR_SLACK_METRES, max.y - SAFETY_HEIGHT_METRES);
    const heightMetres = floor?.y ?? min.y;
    this.raysCast++;
    if (this.floorMetres[node] !== Math.fround(heightMetres)) {
      // Walls are looked for at a height above the floor, from this node and from those before it.
      this.mark(i, j, Stale.LIGHT | Stale.WALLS);
      if (i > 0) this.mark(i - 1, j, Stale.WALLS);
      if (j > 0) this.mark(i, j - 1, Stale.WALLS);
    }
    this.floorMetres[node] = heightMetres;
    this.solids[node] = (this.solids[node] & WALLS) | (floor?.isBuried ? Solid.BURIED : 0) | (floor ? 0 : Solid.VOID);
    stale[node] &= ~Stale.FLOOR;
  }

  /** A wall that a node lies just on counts too: the glow must not step over it. */
  private isWalledFrom(node: number, i: number, j: number, stepI: number, stepJ: number): boolean {
    const next = node + stepJ * this.grid.columns + stepI;
    if (this.stale[next] & Stale.FLOOR) this.findFloor(next, i + stepI, j + stepJ);
    this.sensorAt(i, j, this.from).lerp(this.sensorAt(i + stepI, j + stepJ, this.to), -0.01);
    this.raysCast++;
    return this.scene.blockers.firstWall(this.from, this.to.lerp(this.from, -0.01), this.ignore) !== null;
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
      this.raysCast++;
    }
    this.maskBottomMetres[node] = bottom;
    this.maskTopMetres[node] = top;
  }

  private read(node: number, sensor: Vector3): void {
    this.scene.sampler.sample(sensor, this.sample, this.ignore);
    const { lux, color, rayCount } = this.sample;
    // A reading that no shadowed light reaches is still work.
    this.raysCast += Math.max(1, rayCount);
    this.lux[node] = lux;
    this.isSafe[node] = Number(lux >= this.safeLux);
    const scale = 255.5 / Math.max(color.r, color.g, color.b, 1e-30);
    this.tint[node * 3] = Math.max(0, color.r) * scale;
    this.tint[node * 3 + 1] = Math.max(0, color.g) * scale;
    this.tint[node * 3 + 2] = Math.max(0, color.b) * scale;
  }
}

import { type Box3, MathUtils } from 'three';
import { type Field, Stale } from './field.js';
import { TileQueue } from './grid.js';

/** The density just short of safe. Light thins the toxin down to this, and the step to nothing marks the edge. */
export const THINNEST_UNSAFE = 0.45;

const CLEAR_PER_SECOND = 6;
/** Enough to be half back within the default grace period, even far from any other fog. */
const RETURN_PER_SECOND = 1.1;
/** Added beside thicker fog, so that it creeps in from the edges. */
const CREEP_PER_SECOND = 3;
const STIR_METRES = 0.6;
const CALM_PER_SECOND = 0.6;

/** The toxin's density at each node, easing toward what the field allows. Only tiles that are changing cost anything. */
export class Drift {
  readonly density: Float32Array;
  /** How churned each node is by a passing displacer, from 0 to 1. It changes only the look. */
  readonly stir: Float32Array;
  /** Counts up when anything in a tile changes, and `version` when any tile does. */
  readonly tileVersions: Uint32Array;
  version = 0;

  private readonly changing: TileQueue;

  constructor(
    private readonly field: Field,
    private readonly safeLux: number,
  ) {
    const { nodeCount, tileCount } = field.grid;
    this.density = new Float32Array(nodeCount).fill(1);
    this.stir = new Float32Array(nodeCount);
    this.tileVersions = new Uint32Array(tileCount);
    this.changing = new TileQueue(tileCount);
  }

  readonly wake = (tile: number): void => this.changing.add(tile);

  stirAround(box: Box3): void {
    const { grid, floorMetres } = this.field;
    grid.each(grid.patchUnder(box, STIR_METRES), (node, i, j) => {
      const [x, z] = [grid.x(i), grid.z(j)];
      const aside = Math.hypot(
        x - MathUtils.clamp(x, box.min.x, box.max.x),
        z - MathUtils.clamp(z, box.min.z, box.max.z),
      );
      if (box.min.y > floorMetres[node] + 2) return;
      this.stir[node] = Math.max(this.stir[node], 1 - aside / STIR_METRES);
      this.wake(grid.tileAt(i, j));
    });
  }

  /** @param seconds Infinity jumps to the steady state. */
  advance(seconds: number): void {
    const { changing } = this;
    if (changing.size > 0) this.version++;
    for (let left = changing.size; left > 0; left--) {
      const tile = changing.take();
      this.tileVersions[tile]++;
      if (this.advanceTile(tile, seconds)) changing.add(tile);
    }
  }

  /** Returns whether it has further to go. */
  private advanceTile(tile: number, seconds: number): boolean {
    const { density, stir } = this;
    const { grid, lux, isSafe, stale } = this.field;
    const { columns, rows } = grid;
    const { i0, j0, i1, j1 } = grid.tilePatch(tile);
    let isMoving = false;
    for (let j = j0; j < j1; j++) {
      for (let i = i0; i < i1; i++) {
        const node = j * columns + i;
        // Where a light has gone and the budget has not yet reached, the worst is assumed.
        const isInDoubt = (stale[node] & Stale.DIMMED) !== 0;
        const unsafeDensity = 1 - (1 - THINNEST_UNSAFE) * Math.min(1, lux[node] / this.safeLux);
        const target = Math.fround(isInDoubt ? 1 : isSafe[node] === 1 ? 0 : unsafeDensity);
        const now = density[node];
        if (now > target) density[node] = Math.max(target, now - CLEAR_PER_SECOND * seconds);
        if (now < target) {
          const besideX = Math.max(density[i > 0 ? node - 1 : node], density[i + 1 < columns ? node + 1 : node]);
          const besideZ = Math.max(
            density[j > 0 ? node - columns : node],
            density[j + 1 < rows ? node + columns : node],
          );
          const rate = RETURN_PER_SECOND + CREEP_PER_SECOND * Math.max(0, besideX - now, besideZ - now);
          density[node] = Math.min(target, now + rate * seconds);
        }
        if (stir[node] > 0) stir[node] = Math.max(0, stir[node] - CALM_PER_SECOND * seconds);
        isMoving ||= density[node] !== target || stir[node] > 0;
      }
    }
    return isMoving;
  }
}

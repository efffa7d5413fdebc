import { type Light, Vector3 } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import { type Grid, TILE_NODES } from './grid.js';
import type { LightParts } from './light-parts.js';
import { CHANNEL_LUMINANCE } from './shares.js';

const sensor = new Vector3();
const shape = new Float32Array(4);

/** What a toxin knows of one node of its grid. Heights are in world space. */
export class FieldNode {
  /** From 0 (clear) to 1. */
  density = UNSET_DOUBLE;
  /** How churned it is by a passing displacer, from 0 to 1. */
  stir = UNSET_DOUBLE;
  floorMetres = UNSET_DOUBLE;
  lux = UNSET_DOUBLE;
  isSafe = false;
  /** The light's linear colour as 0xRRGGBB, with its strongest part at 255. */
  tint = 0;
  /** Bits of `Solid`. */
  solids = 0;
  /** Whether displacers stand there, and if so between which heights. */
  isMasked = false;
  maskBottomMetres = UNSET_DOUBLE;
  maskTopMetres = UNSET_DOUBLE;
}

/** A toxin's field, for those who only look. */
export class FieldView {
  readonly grid: Grid;
  /** Counts up when the field jumps to its steady state. */
  settleCount = 0;
  /** The rules need only what is near `safeLux`, so a tile's light is summed in colour when it is looked at. */
  private readonly lux: Float32Array;
  private readonly tints: Int32Array;
  private readonly summedVersions: Float64Array;
  private readonly channels = [0, 1, 2].map(() => new Float64Array(TILE_NODES));

  constructor(private readonly parts: LightParts) {
    const { grid } = parts.field;
    this.grid = grid;
    this.lux = new Float32Array(grid.nodeCount);
    this.tints = new Int32Array(grid.nodeCount);
    this.summedVersions = new Float64Array(grid.tileCount).fill(-1);
  }

  /** Counts up when anything in the field changes. */
  get version(): number {
    return this.parts.drift.version;
  }

  /** Counts up when anything in that tile changes. */
  tileVersion(tile: number): number {
    return this.parts.drift.tileVersions[tile];
  }

  /** Overwrites `target` with a node, and returns it. */
  read(node: number, target = new FieldNode()): FieldNode {
    const { field, drift } = this.parts;
    const { columns } = this.grid;
    const tile = this.grid.tileAt(node % columns, (node / columns) | 0);
    if (this.summedVersions[tile] !== drift.lightVersions[tile]) this.sumTile(tile);
    target.density = drift.density[node];
    target.stir = drift.stir[node];
    target.floorMetres = field.floorMetres[node];
    target.lux = this.lux[node];
    target.isSafe = drift.targets[node] === 0;
    target.tint = this.tints[node];
    target.solids = field.solids[node];
    target.maskBottomMetres = field.maskBottomMetres[node];
    target.maskTopMetres = field.maskTopMetres[node];
    target.isMasked = target.maskBottomMetres <= target.maskTopMetres;
    return target;
  }

  /** Writes a node's density, floor, and mask's bottom and top to its four places. Returns whether any was different. */
  readShape(node: number, numbers: Float32Array): boolean {
    const { field, drift } = this.parts;
    const isMasked = field.maskBottomMetres[node] <= field.maskTopMetres[node];
    shape[0] = drift.density[node];
    shape[1] = field.floorMetres[node];
    // A shader may not be given an infinity.
    shape[2] = isMasked ? field.maskBottomMetres[node] : 1;
    shape[3] = isMasked ? field.maskTopMetres[node] : 0;
    let differs = false;
    for (let k = 0; k < 4; k++) {
      differs ||= numbers[4 * node + k] !== shape[k];
      numbers[4 * node + k] = shape[k];
    }
    return differs;
  }

  /** One light's part of the reading at column `i` and row `j`, taken afresh. */
  luxFrom(light: Light, i: number, j: number): number {
    const { scene, field } = this.parts;
    return scene.sampler.luxFrom(light, field.sensorAt(i, j, sensor), field.ignore);
  }

  private sumTile(tile: number): void {
    const { grid, lux, tints, channels } = this;
    const { table, drift } = this.parts;
    const [reds, greens, blues] = channels;
    const { i0, j0, i1, j1 } = grid.tilePatch(tile);
    this.summedVersions[tile] = drift.lightVersions[tile];
    table.sumChannels(tile, channels);
    for (let j = j0; j < j1; j++) {
      for (let i = i0, slot = grid.slotAt(i0, j); i < i1; i++, slot++) {
        const r = Math.max(0, reds[slot] / CHANNEL_LUMINANCE[0]);
        const g = Math.max(0, greens[slot] / CHANNEL_LUMINANCE[1]);
        const b = Math.max(0, blues[slot] / CHANNEL_LUMINANCE[2]);
        const scale = 255.5 / Math.max(r, g, b, 1e-30);
        lux[j * grid.columns + i] = reds[slot] + greens[slot] + blues[slot];
        tints[j * grid.columns + i] = ((r * scale) << 16) | ((g * scale) << 8) | (b * scale);
      }
    }
  }
}

import type { Light } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import type { Drift } from './drift.js';
import type { Field } from './field.js';
import type { Grid } from './grid.js';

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

  constructor(
    private readonly field: Field,
    private readonly drift: Drift,
  ) {
    this.grid = field.grid;
  }

  /** Counts up when anything in the field changes. */
  get version(): number {
    return this.drift.version;
  }

  /** Counts up when anything in that tile changes. */
  tileVersion(tile: number): number {
    return this.drift.tileVersions[tile];
  }

  /** Overwrites `target` with a node, and returns it. */
  read(node: number, target = new FieldNode()): FieldNode {
    const { field, drift } = this;
    target.density = drift.density[node];
    target.stir = drift.stir[node];
    target.floorMetres = field.floorMetres[node];
    target.lux = field.lux[node];
    target.isSafe = field.isSafe[node] === 1;
    target.tint = (field.tint[node * 3] << 16) | (field.tint[node * 3 + 1] << 8) | field.tint[node * 3 + 2];
    target.solids = field.solids[node];
    target.maskBottomMetres = field.maskBottomMetres[node];
    target.maskTopMetres = field.maskTopMetres[node];
    target.isMasked = target.maskBottomMetres <= target.maskTopMetres;
    return target;
  }

  /** One light's part of the reading at column `i` and row `j`, taken afresh. */
  luxFrom(light: Light, i: number, j: number): number {
    return this.field.luxFrom(light, i, j);
  }
}

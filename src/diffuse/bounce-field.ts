import { type Box3, type Color, type Light, type Object3D, Vector3, type Vector3Like } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import type { MeshChanges } from '../scene/mesh-changes.js';
import type { Objects } from '../scene/walk.js';
import type { RegionListener } from './sources.js';

/** Cells along a brick's side. */
export const BRICK = 4;
export const BRICK_CELLS = BRICK ** 3;
/** A probe's numbers: red, green and blue lux on planes that face +x, −x, +y, −y, +z and −z, and then their mean over all normals. */
export const PROBE_FLOATS = 21;
export const MEAN_AT = 18;
/** The most planes on the way from a cell to one of its parts. */
export const MAX_CUT_DEPTH = 8;
/** A point with a normal is looked up this far along it, so that a sheet has its own light on each side. */
export const NORMAL_OFFSET_METRES = 0.02;
/** Probes for each entry of `pageVersions`. */
export const PAGE_PROBES = 64;

/** What a walk of a scene has just found, on every layer. */
export interface FinishedWalk {
  readonly root: Object3D;
  readonly meshes: MeshChanges;
  readonly lights: readonly Light[];
}

/** A `Bounce`, as the meter and the picture find it in a scene. */
export interface BounceSource extends Object3D {
  readonly isBounce: true;
  /** Undefined until its first solve is done. */
  readonly field: BounceField | undefined;
  /** Does an update's work. The picture's call counts only while no meter is making any. */
  step(caller: 'meter' | 'picture', walk?: FinishedWalk): void;
  /** For a meter, which is told of each region whose light has changed. Returns the function that lets go. */
  follow(listener: RegionListener, follower?: { readonly ignore?: Objects }): () => void;
  settle(): void;
}

export function isBounce(object: Object3D): object is BounceSource {
  return (object as BounceSource).isBounce === true;
}

/**
 * Bounced light as the meter and the picture look it up: an irradiance volume of ambient cubes, in bricks of cells.
 *
 * A cell that a wall passes through is cut by planes into parts, and each part has its own eight probes, all on its side of
 * the wall. So the blend between probes needs no test of sight, and no light passes a wall however thin.
 *
 * A reference is a part if it is positive, a plane if it is negative, and no light at all if it is 0.
 */
export class BounceField {
  /** Where it takes the place of the sky and the environment, in world space. */
  readonly bounds: Box3;
  /** What lies under this gets no light. */
  readonly lowestMetres: number;
  /** The corner of the first cell. */
  readonly origin = new Vector3();
  readonly cellCounts = new Vector3();
  readonly brickCounts = new Vector3();
  /** By brick, x first and then y. A part that fills the whole brick, or 0, or minus where its cells start in `cells`. */
  readonly bricks: Int32Array;
  /** A reference for each cell of a brick that has any, x first and then y. */
  cells = new Int32Array(BRICK_CELLS);
  /** Four numbers a plane. A point `p` of the cell, from 0 to 1, is in front if `xyz · p > w`. */
  planes = new Float32Array(4);
  /** Two references a plane: behind it, and in front. */
  sides = new Int32Array(2);
  /** Eight probes a part, x first and then y. */
  corners = new Int32Array(8);
  /** `PROBE_FLOATS` a probe. */
  lux = new Float32Array(PROBE_FLOATS);
  /** Counts up when any array but `lux` changes. */
  layoutVersion = 0;
  /** Counts up when `lux` changes. A page's entry is the version at which any of its probes last did. */
  version = 0;
  pageVersions = new Float64Array(1);

  /** After `locate`: the point's place in its cell or whole brick, from 0 to 1, and that cell's index in `cells` or -1. */
  u = UNSET_DOUBLE;
  v = UNSET_DOUBLE;
  w = UNSET_DOUBLE;
  cellAt = -1;
  private readonly weights = new Float64Array(8);
  private readonly sums = new Float64Array(6);
  private readonly offset = new Vector3();

  constructor(
    bounds: Box3,
    readonly cellMetres: number,
  ) {
    // A floor often lies just on the bounds, and walls on round numbers, where no probe should.
    this.bounds = bounds.clone().expandByScalar(0.05);
    this.lowestMetres = bounds.min.y - 0.001;
    this.origin.set(-0.3719, -0.6113, -0.4327).multiplyScalar(cellMetres).add(this.bounds.min);
    this.cellCounts.subVectors(this.bounds.max, this.origin).divideScalar(cellMetres).floor().addScalar(1);
    const { x, y, z } = this.brickCounts.copy(this.cellCounts).divideScalar(BRICK).ceil();
    this.bricks = new Int32Array(x * y * z);
  }

  /** The part that holds a point, or 0. */
  locate(point: Vector3Like): number {
    const { origin, cellMetres, cellCounts, brickCounts, planes } = this;
    const x = (point.x - origin.x) / cellMetres;
    const y = (point.y - origin.y) / cellMetres;
    const z = (point.z - origin.z) / cellMetres;
    this.cellAt = -1;
    if (!(x >= 0 && y >= 0 && z >= 0 && x < cellCounts.x && y < cellCounts.y && z < cellCounts.z)) return 0;
    const i = x | 0;
    const j = y | 0;
    const k = z | 0;
    let reference = this.bricks[(i >> 2) + (brickCounts.x | 0) * ((j >> 2) + (brickCounts.y | 0) * (k >> 2))];
    if (reference >= 0) {
      this.u = x / BRICK - (i >> 2);
      this.v = y / BRICK - (j >> 2);
      this.w = z / BRICK - (k >> 2);
      return reference;
    }
    this.u = x - i;
    this.v = y - j;
    this.w = z - k;
    this.cellAt = (i & 3) + 4 * (j & 3) + 16 * (k & 3) - reference;
    reference = this.cells[this.cellAt];
    while (reference < 0) {
      const at = -4 * reference;
      const isInFront = planes[at] * this.u + planes[at + 1] * this.v + planes[at + 2] * this.w > planes[at + 3];
      reference = this.sides[-2 * reference + (isInFront ? 1 : 0)];
    }
    return reference;
  }

  /** Overwrites `target` with the lux at a point, on a plane with this unit normal or, if that is zero, over all normals. */
  evaluate(point: Vector3Like, normal: Vector3Like, target: Color): void {
    const { offset } = this;
    offset.x = point.x + NORMAL_OFFSET_METRES * normal.x;
    // A point that lies just on a floor has the light above it.
    offset.y = point.y + NORMAL_OFFSET_METRES * normal.y + 1e-4;
    offset.z = point.z + NORMAL_OFFSET_METRES * normal.z;
    this.blend(this.lux, this.locate(offset), normal, target);
  }

  /**
   * As `evaluate`, at `u`, `v` and `w` in a part, and from any array that is laid out as `lux`.
   *
   * Along each axis, the face that the normal leans to weighs `(n² + |n|) / 2` and the other `(n² − |n|) / 2`. That is exact
   * along an axis, and keeps the whole of the light's vector, which the usual weights of `n²` alone would flatten. Strong light
   * from behind would then darken, so the result is at least the harmonic mean, by `n²`, of the faces that it leans to.
   */
  blend(lux: Float32Array, part: number, { x, y, z }: Vector3Like, target: Color): void {
    const { corners, sums, weights } = this;
    const hasNormal = x !== 0 || y !== 0 || z !== 0;
    for (let n = 0; n < 6; n++) sums[n] = 0;
    this.weigh();
    for (let face = hasNormal ? 0 : 6; face < (hasNormal ? 6 : 7) && part > 0; face++) {
      const along = hasNormal ? (face < 2 ? x : face < 4 ? y : z) * (face & 1 ? -1 : 1) : 1;
      const share = (along * along + along) / 2;
      if (share === 0) continue;
      let r = 0;
      let g = 0;
      let b = 0;
      for (let corner = 0; corner < 8; corner++) {
        const weight = weights[corner];
        const at = corners[8 * part + corner] * PROBE_FLOATS + 3 * face;
        r += weight * lux[at];
        g += weight * lux[at + 1];
        b += weight * lux[at + 2];
      }
      for (let channel = 0; channel < 3; channel++) {
        const faceLux = channel === 0 ? r : channel === 1 ? g : b;
        sums[channel] += share * faceLux;
        if (along > 1e-6) sums[3 + channel] += (along * along) / faceLux;
      }
    }
    target.r = part > 0 ? Math.max(sums[0], 1 / sums[3]) : 0;
    target.g = part > 0 ? Math.max(sums[1], 1 / sums[4]) : 0;
    target.b = part > 0 ? Math.max(sums[2], 1 / sums[5]) : 0;
  }

  /** Trilinear weights of the eight corners. */
  private weigh(): void {
    const { u, v, w, weights } = this;
    for (let corner = 0; corner < 8; corner++)
      weights[corner] = Math.abs((1 - (corner & 1) - u) * (1 - ((corner >> 1) & 1) - v) * (1 - (corner >> 2) - w));
  }
}

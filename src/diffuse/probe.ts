// `LightProbe` and probe grids: spherical harmonics (SH) of two bands, as three's shaders read them.
import { Box3, type Color, type Light, type LightProbe, REVISION, type Texture, type Vector3 } from 'three';
import { isMeasured } from '../light/measured.js';
import { UNSET_DOUBLE } from '../scene/double.js';
import { Stamp } from '../scene/stamp.js';
import { type Texels, texelsOf } from '../scene/texels.js';
import { BAD_INTENSITY, isUsableIntensity, type Reporter } from './sources.js';

type ProbeGrid = Light & { texture: Texture | null; boundingBox: Box3; resolution: Vector3; priority?: number };

/** From r188 WebGL's grid has an intensity, a single layer of probes has other bounds, and a `LightProbe` is not drawn. */
const IS_R188 = Number.parseInt(REVISION, 10) >= 188;
/** A grid's 27 numbers lie in this many volumes, stacked in one texture with a slice of padding at each end of each. */
const VOLUMES = 7;
const MARGIN_CELLS = 0.01;

const basis = new Float64Array(9);
const sums = new Float64Array(3);
const cell = new Float64Array(3);

export function isProbe(light: Light): boolean {
  return (
    (light as LightProbe).isLightProbe === true || (light as { isLightProbeGrid?: true }).isLightProbeGrid === true
  );
}

/** A grid of probes. A `LightProbe` is a grid of one that has no bounds. */
export class Probe {
  readonly isGrid: boolean;
  /** Whether three draws it. A grid that is drawn takes the place of those under it, measured or not. */
  isDrawn = false;
  priority = 0;
  /** 0 while it gives no reading. */
  intensity = UNSET_DOUBLE;
  /** All that it can light. */
  readonly reach = new Box3();

  private readonly stamp = new Stamp();
  /** Nine colours for each probe, x first and z last. */
  private coefficients = new Float32Array(27);
  private atlas: Texels | undefined = undefined;
  private readonly counts = Int32Array.of(1, 1, 1);
  private readonly corner = new Float64Array(3);
  private readonly cellsPerMetre = new Float64Array(3);

  constructor(readonly light: Light) {
    this.isGrid = !('isLightProbe' in light);
  }

  /** Returns whether its light has changed. */
  update(reporter: Reporter): boolean {
    const { light, stamp } = this;
    const intensity = this.isGrid && !IS_R188 && light.type !== 'LightProbeGrid' ? 1 : light.intensity;
    const isWanted = isMeasured(light);
    const problem = this.isGrid ? this.describeGrid(isWanted, reporter) : this.describeProbe();
    const reported = isUsableIntensity(intensity) ? problem : BAD_INTENSITY;
    if (isWanted && reported) reporter.light(light, reported);
    this.intensity = isWanted && !reported && (this.atlas || !this.isGrid) ? intensity : 0;
    return stamp.note(this.intensity).note(this.atlas).note(this.isDrawn).note(this.priority).finish();
  }

  /** Whether three would light a surface there from this grid. It looks half a cell off the surface. */
  holds(position: Vector3, normal: Vector3): boolean {
    const { counts } = this;
    this.locate(position, normal, IS_R188 ? 2 : 1);
    for (let k = 0; k < 3; k++) if (!(cell[k] >= -MARGIN_CELLS && cell[k] <= counts[k] + MARGIN_CELLS)) return false;
    return true;
  }

  /** Adds the lux on a surface. Allocates nothing. */
  addTo(target: Color, position: Vector3, normal: Vector3): void {
    const { coefficients, counts, intensity } = this;
    setBasis(normal);
    this.locate(position, normal, 1);
    for (let k = 0; k < 3; k++) cell[k] = Math.min(Math.max(cell[k] - 0.5, 0), counts[k] - 1);
    sums[0] = sums[1] = sums[2] = 0;
    for (let corner = 0; corner < 8; corner++) {
      const x = (cell[0] | 0) + (corner & 1);
      const y = (cell[1] | 0) + ((corner >> 1) & 1);
      const z = (cell[2] | 0) + (corner >> 2);
      const weight = (1 - Math.abs(cell[0] - x)) * (1 - Math.abs(cell[1] - y)) * (1 - Math.abs(cell[2] - z));
      if (weight === 0) continue;
      let at = 27 * (x + counts[0] * (y + counts[1] * z));
      for (let i = 0; i < 9; i++, at += 3) {
        sums[0] += weight * basis[i] * coefficients[at];
        sums[1] += weight * basis[i] * coefficients[at + 1];
        sums[2] += weight * basis[i] * coefficients[at + 2];
      }
    }
    target.r += intensity * Math.max(sums[0], 0);
    target.g += intensity * Math.max(sums[1], 0);
    target.b += intensity * Math.max(sums[2], 0);
  }

  /** Sets `cell`. The normal moves it only along axes that have at least `minCount` probes. */
  private locate(position: Vector3, normal: Vector3, minCount: number): void {
    const { corner, cellsPerMetre, counts } = this;
    cell[0] = (position.x - corner[0]) * cellsPerMetre[0] + (counts[0] < minCount ? 0 : normal.x / 2);
    cell[1] = (position.y - corner[1]) * cellsPerMetre[1] + (counts[1] < minCount ? 0 : normal.y / 2);
    cell[2] = (position.z - corner[2]) * cellsPerMetre[2] + (counts[2] < minCount ? 0 : normal.z / 2);
  }

  private describeProbe(): string | undefined {
    const { coefficients } = this;
    this.isDrawn = !IS_R188;
    if (!this.isDrawn) return 'three.js no longer draws a LightProbe. Use scene.environment or a probe grid';
    this.reach.min.setScalar(-Infinity);
    this.reach.max.setScalar(Infinity);
    (this.light as LightProbe).sh.toArray(coefficients as unknown as number[]);
    for (const coefficient of coefficients) this.stamp.note(coefficient);
    return coefficients.every(Number.isFinite) ? undefined : 'its coefficients are not all numbers';
  }

  /** three takes the grid's `boundingBox`, which a bake sets, and not its world matrix. */
  private describeGrid(isWanted: boolean, reporter: Reporter): string | undefined {
    const { texture, boundingBox, resolution, priority = 0 } = this.light as ProbeGrid;
    const { counts, corner, cellsPerMetre, reach, atlas } = this;
    this.isDrawn = Boolean(texture);
    this.priority = priority;
    this.atlas = undefined;
    if (!texture) return undefined;
    for (let k = 0; k < 3; k++) {
      const [min, max] = [boundingBox.min.getComponent(k), boundingBox.max.getComponent(k)];
      counts[k] = resolution.getComponent(k);
      corner[k] = min;
      cellsPerMetre[k] = counts[k] / (max - min);
      reach.min.setComponent(k, min - 1 / cellsPerMetre[k]);
      reach.max.setComponent(k, max + 1 / cellsPerMetre[k]);
      this.stamp.note(min).note(max).note(counts[k]);
    }
    if (!isWanted) return undefined;
    const texels = texelsOf(texture);
    if (typeof texels === 'string') {
      reporter.unreadable('texture', this.light, texture);
      return undefined;
    }
    const { data } = texels;
    if (!(data instanceof Float32Array) || data.length !== 4 * VOLUMES * counts[0] * counts[1] * (counts[2] + 2))
      return 'its texture is not laid out as that of a probe grid of its resolution';
    if (texels !== atlas || this.coefficients.length !== 27 * counts[0] * counts[1] * counts[2])
      this.coefficients = unpacked(data, counts);
    this.atlas = texels;
    return undefined;
  }
}

/** Each harmonic at a normal, times its band's cosine convolution, in three's order. */
function setBasis({ x, y, z }: Vector3): void {
  basis[0] = 0.886227;
  basis[1] = 1.023328 * y;
  basis[2] = 1.023328 * z;
  basis[3] = 1.023328 * x;
  basis[4] = 0.858086 * x * y;
  basis[5] = 0.858086 * y * z;
  basis[6] = 0.743125 * z * z - 0.247708;
  basis[7] = 0.858086 * x * z;
  basis[8] = 0.429043 * (x * x - y * y);
}

/** A bake that overflowed a half float gives no light. */
function unpacked(atlas: Float32Array, [columns, rows, slices]: Int32Array): Float32Array<ArrayBuffer> {
  const slice = columns * rows;
  return Float32Array.from({ length: 27 * slice * slices }, (_, i) => {
    const [probe, number] = [Math.floor(i / 27), i % 27];
    const value = atlas[4 * (((number >> 2) * (slices + 2) + 1) * slice + probe) + (number & 3)];
    return Number.isFinite(value) ? value : 0;
  });
}

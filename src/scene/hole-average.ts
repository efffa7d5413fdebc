import type { BufferGeometry, Material } from 'three';
import { cutoffOf, isGraded, solidAlphaOf } from './blocking.js';
import { type AlphaMap, coverageOf } from './coverage.js';
import type { CoverageTable } from './coverage-table.js';
import { type Crossing, FOOTPRINT_METRES } from './crossing.js';
import { UNSET_DOUBLE } from './double.js';
import { ALPHA } from './look.js';
import { minAlphasOf } from './min-alpha.js';
import { islandBounds, islandsOf, SOLID } from './uv-islands.js';
import type { Work } from './work.js';

/** Where no table serves, the footprint is sampled on a Fibonacci lattice of this many points. */
const [SAMPLES, LATTICE_STEP] = [89, 55];
/** Each ray of a beam takes only one in this many of them. */
const BEAM_STEP = 23;
/** The bands that a triangle is cut into, to find its own mean. */
const STRIPS = 8;

/** How solid a surface with alpha maps is, averaged over the footprint of a reading. Measuring allocates nothing. */
export class HoleAverage {
  /** Set before `measure`: the factors of alpha there that come from vertex and instance colours. */
  colorAlpha = UNSET_DOUBLE;
  /** After `measure`: from 0 to 1. */
  solid = UNSET_DOUBLE;

  private readonly opacity: number;
  private readonly cutoff: number;
  private readonly isGraded: boolean;
  private readonly islands: Int32Array;
  private readonly bounds: Float64Array[];
  /** For each island that does not fill its bounds, such as a card trimmed to its leaf: its own mean. Otherwise -1. */
  private readonly means: Float64Array;
  private readonly centres = new Float64Array(4);

  /** @param scale Metres for each of the geometry's units. */
  static *of(geometry: BufferGeometry, material: Material, maps: AlphaMap[], scale: number): Work<HoleAverage> {
    const hasTable = maps.length === 1 || maps[0].map.isAlignedWith(maps[1].map);
    const cutoff = cutoffOf(material) && cutoffOf(material) / material.opacity;
    const table = hasTable ? yield* coverageOf(maps, cutoff, isGraded(material)) : undefined;
    return new HoleAverage(geometry, material, maps, table, scale);
  }

  private constructor(
    geometry: BufferGeometry,
    material: Material,
    private readonly maps: readonly AlphaMap[],
    private readonly table: CoverageTable | undefined,
    scale: number,
  ) {
    this.opacity = material.opacity;
    this.cutoff = cutoffOf(material);
    this.isGraded = isGraded(material);
    const [alphas, solidAlpha] = [minAlphasOf(geometry, material), solidAlphaOf(material)];
    const holes = new Uint8Array(alphas.length).map((_, i) => Number(alphas[i] < solidAlpha));
    this.islands = islandsOf(geometry, maps[0].map.texture, holes, scale);
    this.bounds = maps.map(({ map }) => islandBounds(this.islands, map));
    this.means = table ? this.findMeans(table) : new Float64Array(0);
  }

  /** Returns false for a triangle that has no hole, whose alpha at the very place says all. */
  measure(crossing: Crossing): boolean {
    const { table, maps } = this;
    const island = this.islands[crossing.triangle];
    if (island === SOLID) return false;
    maps[0].map.aim(crossing);
    if (table === undefined || (this.colorAlpha < 1 - 1e-6 && this.cutoff > 0)) {
      this.sample(crossing, island);
      return true;
    }
    const { uv, slopes } = maps[0].map;
    const { window } = table;
    const bounds = this.bounds[0];
    let isSmall = true;
    for (let k = 0; k < 2; k++) {
      const width = FOOTPRINT_METRES * Math.sqrt(slopes[2 * k] * slopes[2 * k] + slopes[2 * k + 1] * slopes[2 * k + 1]);
      window[4 * k] = k === 0 ? uv.x : uv.y;
      window[4 * k + 1] = width / 2;
      window[4 * k + 2] = bounds[island * 4 + 2 * k];
      window[4 * k + 3] = bounds[island * 4 + 2 * k + 1];
      if (window[4 * k + 3] - window[4 * k + 2] > 2 * width) isSmall = false;
    }
    if (isSmall && this.means[island] >= 0) table.mean = this.means[island];
    else table.average();
    this.solid = this.isGraded ? Math.min(table.mean * this.opacity * this.colorAlpha, 1) : table.mean;
    return true;
  }

  private sample(crossing: Crossing, island: number): void {
    const { maps, centres } = this;
    for (let m = 0; m < maps.length; m++) {
      maps[m].map.aim(crossing);
      centres[2 * m] = maps[m].map.uv.x;
      centres[2 * m + 1] = maps[m].map.uv.y;
    }
    const step = crossing.beamRay < 0 ? 1 : BEAM_STEP;
    let total = 0;
    let count = 0;
    for (let i = Math.max(crossing.beamRay, 0) % step; i < SAMPLES; i += step, count++) {
      const x = FOOTPRINT_METRES * ((i + 0.5) / SAMPLES - 0.5);
      const y = FOOTPRINT_METRES * ((((i * LATTICE_STEP) % SAMPLES) + 0.5) / SAMPLES - 0.5);
      let alpha = this.opacity * this.colorAlpha;
      for (let m = 0; m < maps.length; m++) {
        const { map, channel } = maps[m];
        for (let k = 0; k < 2; k++) {
          const low = this.bounds[m][island * 4 + 2 * k];
          const span = this.bounds[m][island * 4 + 2 * k + 1] - low + 1e-12;
          const turns = (centres[2 * m + k] + x * map.slopes[2 * k] + y * map.slopes[2 * k + 1] - low) / (2 * span);
          // Folded back into the island, as a table's window is.
          const place = low + 2 * span * Math.abs(turns - Math.floor(turns + 0.5));
          if (k === 0) map.uv.x = place;
          else map.uv.y = place;
        }
        const value = map.sample();
        alpha *= channel === ALPHA ? value.w : value.y;
      }
      if (!(alpha < this.cutoff)) total += this.isGraded && alpha < 1 ? alpha : 1;
    }
    this.solid = total / count;
  }

  private findMeans(table: CoverageTable): Float64Array {
    const { islands } = this;
    const [{ map }, bounds] = [this.maps[0], this.bounds[0]];
    const [areas, totals] = [new Float64Array(bounds.length / 4), new Float64Array(bounds.length / 4)];
    const fillsBounds = (i: number): boolean =>
      areas[i] >= 0.98 * (bounds[4 * i + 1] - bounds[4 * i]) * (bounds[4 * i + 3] - bounds[4 * i + 2]);
    for (const [triangle, island] of islands.entries()) {
      if (island === SOLID) continue;
      map.load(triangle);
      areas[island] += map.area();
    }
    for (const [triangle, island] of islands.entries()) {
      if (island === SOLID || fillsBounds(island)) continue;
      map.load(triangle);
      const { corners, span } = map;
      const bottom = Math.min(corners[1], corners[3], corners[5]);
      const step = (Math.max(corners[1], corners[3], corners[5]) - bottom) / STRIPS;
      let [solid, all] = [0, 0];
      for (let strip = 0; strip < STRIPS; strip++) {
        const low = bottom + strip * step;
        map.spanBetween(low + step / 2, low + step / 2);
        table.window.set([span[0], Infinity, span[0], span[1], low, Infinity, low, low + step]);
        table.average();
        solid += table.mean * (span[1] - span[0]);
        all += span[1] - span[0];
      }
      if (all > 0) totals[island] += (map.area() * solid) / all;
    }
    return totals.map((total, i) => (fillsBounds(i) || !(areas[i] > 0) ? -1 : total / areas[i]));
  }
}

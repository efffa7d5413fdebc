import { Color } from 'three';
import { type BounceField, MEAN_AT, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import { luminance } from '../light/photometry.js';
import type { Work } from '../scene/work.js';
import { DIRECTIONS, RAYS_PER_OCTANT, RAYS_PER_PROBE } from './directions.js';
import { Cost, type Effort } from './effort.js';
import type { Glimpse } from './glows.js';
import { MAX_NEARNESS, NEARNESS_BITS } from './links.js';
import { GONE_SHARE } from './loss.js';
import type { Patch, Patches } from './patches.js';
import type { Probes } from './probes.js';
import type { Zone, Zones } from './zones.js';

/** A zone gathers again once it may be off by this share of its light, and this many lux. */
const TOLERANCE = { share: 0.01, lux: 0.0005 };
/** Errors in light that is well under this matter little, and wait for the others. */
const DIM_LUX = 1;
const STERADIANS_PER_RAY = (4 * Math.PI) / RAYS_PER_PROBE;

/** Passes light from patches to probes and back, a zone at a time and the most out of date first: Southwell relaxation. */
export class Radiosity {
  /** Those that have gathered since this was last emptied. */
  readonly gathered = new Set<Zone>();
  /** Those that may have lost most of their light since this was last emptied. */
  readonly bereft = new Set<Zone>();
  private readonly waiting = new Set<Zone>();
  private readonly sums = new Float64Array(2 * PROBE_FLOATS);
  private readonly direct = new Color();

  constructor(
    private readonly field: BounceField,
    private readonly probes: Probes,
    private readonly patches: Patches,
    private readonly zones: Zones,
    private readonly effort: Effort,
  ) {}

  get waitingCount(): number {
    return this.waiting.size;
  }

  /** Works until no zone is out of date. */
  *relax(): Work<void> {
    const urgency = ({ errorLux, lux }: Zone): number => errorLux / (lux + DIM_LUX);
    while (this.waiting.size > 0) {
      const sorted = [...this.waiting].sort((a, b) => urgency(b) - urgency(a) || a.id - b.id);
      this.effort.spent += sorted.length * 4 * Cost.CULL;
      for (const zone of sorted.slice(0, Math.ceil(sorted.length / 2))) yield this.gather(zone);
    }
  }

  /** Has a zone gather, whatever it has been told of. */
  disturb(zone: Zone): void {
    zone.errorLux += zone.lux + DIM_LUX;
    this.waiting.add(zone);
  }

  /** Brings what a zone is known to see up to date. */
  link(zone: Zone): void {
    if (!zone.isUnlinked) return;
    this.zones.link(zone);
    this.effort.spent += zone.probes.length * Cost.LINK + zone.sees.size * 4 * Cost.CULL;
  }

  /** For a zone that stands for the sky or a glow. */
  setSourceNits(zone: Zone, nits: number, changeNits: number): void {
    if (nits < GONE_SHARE * zone.ownNits) for (const viewer of zone.seenBy.keys()) this.bereft.add(viewer);
    zone.ownNits = nits;
    this.announce(zone, changeNits);
  }

  /** Tells those who see a zone that its light has changed by this much. */
  private announce(zone: Zone, changeNits: number): void {
    if (changeNits === 0) return;
    this.effort.spent += (zone.seenBy.size * Cost.CULL) / 2;
    for (const [viewer, share] of zone.seenBy) {
      viewer.errorLux += Math.PI * share * changeNits;
      if (viewer.errorLux > TOLERANCE.share * viewer.lux + TOLERANCE.lux) this.waiting.add(viewer);
    }
  }

  /** Works out how bright a zone's patches are, after their light or their finish has changed. */
  shade(zone: Zone): void {
    const { nits } = this.patches;
    let [area, ownSum, passedSum, changeSum] = [1e-9, 0, 0, 0];
    for (const patch of zone.patches) {
      const { finishes, coats, bouncedLux, areaSquareMetres } = patch;
      const { r, g, b } = this.directLuxOf(patch);
      let [reflectR, reflectG, reflectB, ownR, ownG, ownB] = [0, 0, 0, 0, 0, 0];
      for (let n = 0; n < finishes.length; n++) {
        const { reflectance, nits: glow } = finishes[n];
        reflectR += (coats[4 * n] * reflectance.r) / Math.PI;
        reflectG += (coats[4 * n + 1] * reflectance.g) / Math.PI;
        reflectB += (coats[4 * n + 2] * reflectance.b) / Math.PI;
        ownR += coats[4 * n + 3] * glow.r;
        ownG += coats[4 * n + 3] * glow.g;
        ownB += coats[4 * n + 3] * glow.b;
      }
      ownR += reflectR * r;
      ownG += reflectG * g;
      ownB += reflectB * b;
      const at = 3 * patch.id;
      const [oldR, oldG, oldB] = [nits[at], nits[at + 1], nits[at + 2]];
      nits[at] = ownR + reflectR * bouncedLux.r;
      nits[at + 1] = ownG + reflectG * bouncedLux.g;
      nits[at + 2] = ownB + reflectB * bouncedLux.b;
      area += areaSquareMetres;
      ownSum += areaSquareMetres * luminance(ownR, ownG, ownB);
      passedSum +=
        areaSquareMetres * luminance(reflectR * bouncedLux.r, reflectG * bouncedLux.g, reflectB * bouncedLux.b);
      changeSum +=
        areaSquareMetres *
        Math.max(Math.abs(nits[at] - oldR), Math.abs(nits[at + 1] - oldG), Math.abs(nits[at + 2] - oldB));
    }
    zone.ownNits = ownSum / area;
    zone.passedNits = passedSum / area;
    this.effort.spent += zone.patches.length * Cost.SHADE;
    this.announce(zone, changeSum / area);
  }

  /** Gives a zone's patches the light that their probes have gathered. */
  lightPatches(zone: Zone): void {
    const { field, probes } = this;
    for (const { part, place, normal, bouncedLux } of zone.patches) {
      field.u = place.x;
      field.v = place.y;
      field.w = place.z;
      field.blend(probes.gathered, part, normal, bouncedLux);
    }
    this.effort.spent += zone.patches.length * Cost.SHADE;
    this.shade(zone);
  }

  private gather(zone: Zone): void {
    const { links, glimpses } = this.probes;
    this.waiting.delete(zone);
    this.link(zone);
    for (const probe of zone.probes)
      if (links[probe] !== undefined) this.gatherProbe(probe, links[probe], glimpses[probe]);
    this.zones.measure(zone);
    zone.errorLux = zone.seenNits = 0;
    for (const [seen, share] of zone.sees) zone.seenNits += share * (seen.ownNits + seen.passedNits);
    this.effort.spent += zone.probes.length * Cost.GATHER + zone.sees.size * Cost.CULL;
    this.gathered.add(zone);
    this.lightPatches(zone);
  }

  private gatherProbe(probe: number, links: Int32Array, glimpses: readonly Glimpse[] | undefined): void {
    const { sums } = this;
    const { gathered, far, patterns } = this.probes;
    sums.fill(0);
    for (let octant = 0; octant < 8; octant++) this.gatherOctant(links, patterns[probe], octant);
    const first = probe * PROBE_FLOATS;
    for (let n = 0; n < PROBE_FLOATS; n++) {
      gathered[first + n] = STERADIANS_PER_RAY * sums[n];
      far[first + n] = STERADIANS_PER_RAY * Math.max(0, sums[n] - sums[PROBE_FLOATS + n] / MAX_NEARNESS);
    }
    for (let n = 0; glimpses !== undefined && n < glimpses.length; n++) {
      const { glow, toward } = glimpses[n];
      addLight(gathered, first + (toward.x < 0 ? 3 : 0), glow.nits, Math.abs(toward.x));
      addLight(gathered, first + (toward.y < 0 ? 9 : 6), glow.nits, Math.abs(toward.y));
      addLight(gathered, first + (toward.z < 0 ? 15 : 12), glow.nits, Math.abs(toward.z));
      addLight(gathered, first + MEAN_AT, glow.nits, toward.length() / 4);
      this.effort.spent += Cost.CULL;
    }
  }

  /** Adds to `sums` all that its rays see, and after that, what they see nearby. This is the solver's hot loop. */
  private gatherOctant(links: Int32Array, pattern: number, octant: number): void {
    const { sums } = this;
    const { nits } = this.patches;
    const xAt = octant & 1 ? 3 : 0;
    const yAt = octant & 2 ? 9 : 6;
    const zAt = octant & 4 ? 15 : 12;
    const firstRay = octant * RAYS_PER_OCTANT;
    for (let channel = 0; channel < 3; channel++) {
      let [x, y, z, mean, nearX, nearY, nearZ, nearMean] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (
        let ray = firstRay, at = 3 * (pattern * RAYS_PER_PROBE + firstRay);
        ray < firstRay + RAYS_PER_OCTANT;
        ray++, at += 3
      ) {
        const light = nits[3 * (links[ray] >> NEARNESS_BITS) + channel];
        const nearLight = light * (links[ray] & MAX_NEARNESS);
        x += light * DIRECTIONS[at];
        y += light * DIRECTIONS[at + 1];
        z += light * DIRECTIONS[at + 2];
        mean += light;
        nearX += nearLight * DIRECTIONS[at];
        nearY += nearLight * DIRECTIONS[at + 1];
        nearZ += nearLight * DIRECTIONS[at + 2];
        nearMean += nearLight;
      }
      sums[xAt + channel] += Math.abs(x);
      sums[yAt + channel] += Math.abs(y);
      sums[zAt + channel] += Math.abs(z);
      sums[MEAN_AT + channel] += mean / 4;
      sums[PROBE_FLOATS + xAt + channel] += Math.abs(nearX);
      sums[PROBE_FLOATS + yAt + channel] += Math.abs(nearY);
      sums[PROBE_FLOATS + zAt + channel] += Math.abs(nearZ);
      sums[PROBE_FLOATS + MEAN_AT + channel] += nearMean / 4;
    }
  }

  private directLuxOf({ beams, shares }: Patch): Color {
    let [r, g, b] = [0, 0, 0];
    for (let n = 0; n < beams.length; n++) {
      const { color } = beams[n];
      r += shares[3 * n] * color.r;
      g += shares[3 * n + 1] * color.g;
      b += shares[3 * n + 2] * color.b;
    }
    return this.direct.setRGB(Math.max(0, r), Math.max(0, g), Math.max(0, b));
  }
}

function addLight(lux: Float32Array, at: number, { r, g, b }: Color, steradians: number): void {
  lux[at] += steradians * r;
  lux[at + 1] += steradians * g;
  lux[at + 2] += steradians * b;
}

import { Color } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import { luminance } from '../light/photometry.js';
import type { Work } from '../scene/work.js';
import { Cost, type Effort } from './effort.js';
import { gatherProbe, measureFarShares } from './gather.js';
import { GONE_SHARE } from './loss.js';
import type { Patch } from './patch.js';
import type { Patches } from './patches.js';
import type { Probes } from './probes.js';
import type { Zone, Zones } from './zones.js';

/** A zone gathers again once it may be off by this share of its light, and this many lux. */
const TOLERANCE = { share: 0.01, lux: 0.0005 };
/** Errors in light that is well under this matter little, and wait for the others. */
const DIM_LUX = 1;

/** Passes light from patches to probes and back, a zone at a time and the most out of date first: Southwell relaxation. */
export class Radiosity {
  /** Those that have gathered since this was last emptied. */
  readonly gathered = new Set<Zone>();
  /** Those that may have lost most of their light since this was last emptied. */
  readonly bereft = new Set<Zone>();
  private readonly waiting = new Set<Zone>();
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
    for (const probe of zone.probes) measureFarShares(this.probes, probe);
    this.effort.spent += 2 * zone.probes.length * Cost.LINK + zone.sees.size * 4 * Cost.CULL;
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
    for (const { part, place, normal, bouncedLux, openShare } of zone.patches) {
      field.u = place.x;
      field.v = place.y;
      field.w = place.z;
      field.blend(probes.gathered, part, normal, bouncedLux);
      if (openShare < 1) bouncedLux.multiplyScalar(openShare);
    }
    this.effort.spent += zone.patches.length * Cost.SHADE;
    this.shade(zone);
  }

  private gather(zone: Zone): void {
    this.waiting.delete(zone);
    this.link(zone);
    for (const probe of zone.probes) this.effort.spent += gatherProbe(this.probes, probe, this.patches.nits);
    this.zones.measure(zone);
    zone.errorLux = zone.seenNits = 0;
    zone.sees.forEach((share, seen) => {
      zone.seenNits += share * (seen.ownNits + seen.passedNits);
    });
    this.effort.spent += zone.sees.size * Cost.CULL;
    this.gathered.add(zone);
    this.lightPatches(zone);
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

import { type BounceField, MEAN_AT, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import { Cost, type Effort } from './effort.js';
import { FarFilter } from './far-filter.js';
import type { Probes } from './probes.js';
import { applyStitch } from './stitches.js';
import type { Zone, Zones } from './zones.js';

/** The share of the way to its new light that a probe goes in an update. It hides that zones gather in turns. */
const EASING = 0.4;
/** Within this share, or these lux, it has arrived. */
const ARRIVED = { share: 0.004, lux: 0.0002 };

/** A slope is carried on for at most this many times its own length, and changes the light by at most this share. */
const EXTRAPOLATION = { steps: 1.5, share: 0.5 };

/** Turns what probes have gathered into what they show. */
export class Display {
  readonly easing = new Set<Zone>();
  private readonly filter: FarFilter;
  private readonly sum = new Float64Array(PROBE_FLOATS);
  private readonly leaderLux = new Float64Array(PROBE_FLOATS);

  constructor(
    private readonly field: BounceField,
    private readonly probes: Probes,
    private readonly zones: Zones,
    private readonly effort: Effort,
  ) {
    this.filter = new FarFilter(field, probes);
  }

  /** Works out what the probes of these zones, and their neighbours, should show. */
  smooth(changed: Iterable<Zone>): void {
    const touched = new Set([...changed].flatMap(({ probes }) => probes));
    const partCount = this.filter.apply(touched);
    const { followers, zones } = this.probes;
    for (const probe of touched) {
      this.easing.add(this.zones.get(zones[probe]));
      for (const follower of followers.get(probe) ?? []) touched.add(follower);
    }
    this.effort.spent += (partCount + touched.size) * Cost.SMOOTH;
  }

  /** Moves a zone's probes on by an update, or all the way. Returns whether any has changed. */
  ease(zone: Zone, isAtOnce: boolean): boolean {
    const { probes } = this;
    const { sum: aim } = this;
    const { lux } = this.field;
    const isFading = zone.fadingUpdates > 0;
    let [hasChanged, hasArrived] = [false, true];
    if (isFading) zone.fadingUpdates--;
    for (const probe of zone.probes) {
      const first = probe * PROBE_FLOATS;
      this.aimFor(probe);
      let gap = 0;
      for (let at = first; at < first + PROBE_FLOATS; at++) gap = Math.max(gap, Math.abs(aim[at - first] - lux[at]));
      if (gap === 0) continue;
      const level = Math.max(aim[MEAN_AT], aim[MEAN_AT + 1], aim[MEAN_AT + 2]);
      const isDarker = aim[MEAN_AT + 1] < lux[first + MEAN_AT + 1];
      const isLast = isAtOnce || (isFading && isDarker) || gap <= ARRIVED.share * level + ARRIVED.lux;
      for (let at = first; at < first + PROBE_FLOATS; at++)
        lux[at] = isLast ? aim[at - first] : lux[at] + EASING * (aim[at - first] - lux[at]);
      probes.noteShown(probe);
      hasChanged = true;
      hasArrived &&= isLast;
    }
    this.effort.spent += zone.probes.length * Cost.SHADE;
    this.easing.delete(zone);
    if (!hasArrived) this.easing.add(zone);
    return hasChanged;
  }

  /** Sets `sum` to what a probe should show. */
  private aimFor(probe: number): void {
    const stitch = this.probes.stitches.get(probe);
    if (stitch) {
      this.aimFor(stitch.leader);
      this.leaderLux.set(this.sum);
    }
    this.extrapolate(probe);
    if (stitch) applyStitch(stitch, this.leaderLux, this.sum);
  }

  /**
   * Sets `sum` to a probe's own light. One that a surface keeps from its vertex is still blended as if it stood there,
   * so its light is carried on along the slope from the next probe. Otherwise a floor would be lit as the air above it is.
   */
  private extrapolate(probe: number): void {
    const { sum } = this;
    const { smoothed, offsets, positions, parts } = this.probes;
    const first = probe * PROBE_FLOATS;
    for (let n = 0; n < PROBE_FLOATS; n++) sum[n] = smoothed[first + n];
    for (let axis = 0; axis < 3; axis++) {
      const offset = offsets[3 * probe + axis];
      let corner = offset === 0 ? 8 : 0;
      while (corner < 8 && (parts[8 * probe + corner] === 0 || offset < 0 !== ((corner >> axis) & 1) > 0)) corner++;
      if (corner === 8) continue;
      const next = this.field.corners[8 * parts[8 * probe + corner] + (corner ^ (1 << axis))];
      const gap = positions[3 * next + axis] - positions[3 * probe + axis];
      const steps = gap * offset > 0 ? Math.min(offset / gap, EXTRAPOLATION.steps) : 0;
      for (let n = 0; n < PROBE_FLOATS; n++) {
        const limit = EXTRAPOLATION.share * sum[n];
        sum[n] += Math.min(Math.max(steps * (smoothed[first + n] - smoothed[next * PROBE_FLOATS + n]), -limit), limit);
      }
    }
  }
}

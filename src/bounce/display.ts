import { type BounceField, MEAN_AT, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import { Cost, type Effort } from './effort.js';
import { withRoom } from './ids.js';
import type { Probes } from './probes.js';
import type { Zone, Zones } from './zones.js';

/** The share of the way to its new light that a probe goes in an update. It hides that zones gather in turns. */
const EASING = 0.4;
/** Within this share, or these lux, it has arrived. */
const ARRIVED = { share: 0.004, lux: 0.0002 };

/** Beside something bright, twicing would ring. It darkens a probe by no more than this. */
const MAX_RESTORED_SHARE = 0.4;

/** A slope is carried on for at most this many times its own length, and changes the light by at most this share. */
const EXTRAPOLATION = { steps: 1.5, share: 0.5 };

/** Turns what probes have gathered into what they show. */
export class Display {
  readonly easing = new Set<Zone>();
  /** The means of each part's probes' far light: as gathered, and blurred. */
  private partFar = new Float32Array(0);
  private partBlurred = new Float32Array(0);
  private readonly sum = new Float64Array(PROBE_FLOATS);

  constructor(
    private readonly field: BounceField,
    private readonly probes: Probes,
    private readonly zones: Zones,
    private readonly effort: Effort,
  ) {}

  /**
   * Blends each probe's far light over the parts around it. That is a tent filter which no wall lets through, and it takes
   * in every pattern of rays alike, so a small bright thing leaves no blotches. What the blur takes from a real slope or
   * peak is then filtered the same way and put back, which is Tukey's twicing.
   */
  smooth(changed: Iterable<Zone>): void {
    const { field, probes, sum } = this;
    const [parts, touched] = [new Set<number>(), new Set<number>()];
    for (const zone of changed) {
      for (const probe of zone.probes) {
        touched.add(probe);
        for (let at = 8 * probe; at < 8 * probe + 8; at++) if (probes.parts[at] > 0) parts.add(probes.parts[at]);
      }
    }
    for (const part of parts) for (let at = 8 * part; at < 8 * part + 8; at++) touched.add(field.corners[at]);
    this.partFar = withRoom(this.partFar, (field.corners.length / 8) * PROBE_FLOATS);
    this.partBlurred = withRoom(this.partBlurred, this.partFar.length);
    const { partFar, partBlurred } = this;
    const { gathered, far, blurred, smoothed } = probes;
    for (const part of parts) if (this.mean(field.corners, 8 * part, far)) partFar.set(sum, part * PROBE_FLOATS);
    for (const probe of touched) {
      const first = probe * PROBE_FLOATS;
      blurred.set(this.mean(probes.parts, 8 * probe, partFar) ? sum : far.subarray(first, first + PROBE_FLOATS), first);
    }
    for (const part of parts)
      if (this.mean(field.corners, 8 * part, blurred)) partBlurred.set(sum, part * PROBE_FLOATS);
    for (const probe of touched) {
      const hasParts = this.mean(probes.parts, 8 * probe, partBlurred);
      for (let n = 0, at = probe * PROBE_FLOATS; n < PROBE_FLOATS; n++, at++) {
        const restored = hasParts ? Math.max(blurred[at] - sum[n], -MAX_RESTORED_SHARE * blurred[at]) : 0;
        smoothed[at] = Math.max(0, gathered[at] - far[at]) + blurred[at] + restored;
      }
      this.easing.add(this.zones.get(probes.zones[probe]));
    }
    this.effort.spent += (parts.size + touched.size) * Cost.SMOOTH;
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
      this.extrapolate(probe);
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

  /**
   * Sets `sum` to what a probe should show. One that a surface keeps from its vertex is still blended as if it stood there,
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

  /** Sets `sum` to the mean of up to eight entries of `values`. Returns false if all eight ids are 0. */
  private mean(ids: Int32Array, first: number, values: Float32Array): boolean {
    const { sum } = this;
    let count = 0;
    sum.fill(0);
    for (let at = first; at < first + 8; at++) {
      if (ids[at] === 0) continue;
      count++;
      for (let n = 0, from = ids[at] * PROBE_FLOATS; n < PROBE_FLOATS; n++) sum[n] += values[from + n];
    }
    for (let n = 0; n < PROBE_FLOATS; n++) sum[n] /= count;
    return count > 0;
  }
}

import { type BounceField, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import { withRoom } from './ids.js';
import { FAR_FLOATS, type Probes } from './probes.js';

/** Beside something bright, twicing would ring. It darkens a probe by no more than this. */
const MAX_RESTORED_SHARE = 0.4;
/** A probe that sees much more of what is far than its neighbours do takes no more than this times their light. */
const MAX_GAIN = 2;

/**
 * Blends each probe's far light over the parts around it. That is a tent filter which no wall lets through, and it takes in
 * every pattern of rays alike, so a small bright thing leaves no blotches. What the blur takes from a real slope or peak is
 * then filtered the same way and put back, which is Tukey's twicing.
 *
 * Probes differ in how much of their view is far, so that share is filtered too, and divided out: a normalised convolution.
 */
export class FarFilter {
  /** The means of each part's probes' far light: as gathered, and blurred. */
  private partFar = new Float32Array(0);
  private partBlurred = new Float32Array(0);
  private readonly sum = new Float64Array(FAR_FLOATS);

  constructor(
    private readonly field: BounceField,
    private readonly probes: Probes,
  ) {}

  /** Overwrites `smoothed` for some probes, and for their neighbours, which it adds to them. Returns the count of their parts. */
  apply(touched: Set<number>): number {
    const { field, probes, sum } = this;
    const parts = new Set<number>();
    for (const probe of touched)
      for (let at = 8 * probe; at < 8 * probe + 8; at++) if (probes.parts[at] > 0) parts.add(probes.parts[at]);
    for (const part of parts) for (let at = 8 * part; at < 8 * part + 8; at++) touched.add(field.corners[at]);
    this.partFar = withRoom(this.partFar, (field.corners.length / 8) * FAR_FLOATS);
    this.partBlurred = withRoom(this.partBlurred, this.partFar.length);
    const { partFar, partBlurred } = this;
    const { far, blurred } = probes;
    for (const part of parts) if (this.mean(field.corners, 8 * part, far)) partFar.set(sum, part * FAR_FLOATS);
    for (const probe of touched) if (this.mean(probes.parts, 8 * probe, partFar)) blurred.set(sum, probe * FAR_FLOATS);
    for (const part of parts) if (this.mean(field.corners, 8 * part, blurred)) partBlurred.set(sum, part * FAR_FLOATS);
    for (const probe of touched) this.finish(probe);
    return parts.size;
  }

  private finish(probe: number): void {
    const { sum } = this;
    const { gathered, far, blurred, smoothed, parts } = this.probes;
    const [first, farFirst] = [probe * PROBE_FLOATS, probe * FAR_FLOATS];
    if (!this.mean(parts, 8 * probe, this.partBlurred)) {
      smoothed.set(gathered.subarray(first, first + PROBE_FLOATS), first);
      return;
    }
    for (let n = 0; n < FAR_FLOATS; n++)
      sum[n] = Math.max(2 * blurred[farFirst + n] - sum[n], (1 - MAX_RESTORED_SHARE) * blurred[farFirst + n]);
    for (let face = 0; face < FAR_FLOATS - PROBE_FLOATS; face++) {
      const gain = Math.min(MAX_GAIN, far[farFirst + PROBE_FLOATS + face] / (sum[PROBE_FLOATS + face] + 1e-9));
      for (let n = 3 * face; n < 3 * face + 3; n++)
        smoothed[first + n] = Math.max(0, gathered[first + n] - far[farFirst + n]) + gain * sum[n];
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
      for (let n = 0, from = ids[at] * FAR_FLOATS; n < FAR_FLOATS; n++) sum[n] += values[from + n];
    }
    for (let n = 0, share = 1 / count; n < FAR_FLOATS; n++) sum[n] *= share;
    return count > 0;
  }
}

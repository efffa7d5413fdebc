import { Cost, type Effort } from './effort.js';
import type { Probes } from './probes.js';
import type { Radiosity } from './radiosity.js';
import type { Zone } from './zones.js';

/** A zone that keeps more than this share of its light is left to fade by gathering. */
const MAX_KEPT_SHARE = 0.95;
/** A loss of less than this share of a zone's light is not worth a look. */
const SLIGHT_SHARE = 0.03;
const MAX_ZONES = 600;
const MAX_SWEEPS = 40;
/** A zone's one share is not right for all its probes, and the next few gathers mend that. */
const FADING_UPDATES = 4;

/**
 * Takes away at once the bounce of a source that has gone. Gathering would let it echo from wall to wall for some updates.
 *
 * It solves, zone by zone, for the share of its light that each keeps: a coarse-grid correction. The solve starts from
 * none, so it errs toward dark, and a room whose only lamp has gone is black in that very update.
 */
export class Fading {
  constructor(
    private readonly probes: Probes,
    private readonly radiosity: Radiosity,
    private readonly effort: Effort,
  ) {}

  /** After a zone's own light has fallen by this much. */
  noteLoss(zone: Zone, lostNits: number, suspects = this.radiosity.bereft): void {
    this.effort.spent += (zone.seenBy.size * Cost.CULL) / 2;
    for (const [viewer, share] of zone.seenBy)
      if (share * lostNits > SLIGHT_SHARE * viewer.seenNits) suspects.add(viewer);
  }

  /** Returns the zones whose probes it has dimmed. */
  apply(): Zone[] {
    const { probes, radiosity } = this;
    const kept = this.darken(radiosity.bereft);
    for (let sweep = 0, change = 1; sweep < MAX_SWEEPS && change > 0.004; sweep++) {
      change = 0;
      for (const [zone, before] of kept) {
        const share = this.shareKept(zone, kept);
        kept.set(zone, share);
        change = Math.max(change, share - before);
      }
    }
    const dimmed = [...kept].filter(([, share]) => share < MAX_KEPT_SHARE);
    for (const [zone, share] of dimmed) {
      for (const probe of zone.probes) probes.scale(probe, share);
      for (const { bouncedLux } of zone.patches) bouncedLux.multiplyScalar(share);
      zone.lux *= share;
      zone.seenNits *= share;
      this.effort.spent += zone.probes.length * Cost.SHADE;
      radiosity.shade(zone);
      radiosity.disturb(zone);
      radiosity.gathered.add(zone);
    }
    return dimmed.map(([zone]) => zone);
  }

  /** Empties `suspects`. Returns, each with a share of 0, those that have lost much, and those that would if they went dark. */
  private darken(suspects: Set<Zone>): Map<Zone, number> {
    const kept = new Map<Zone, number>();
    for (const zone of suspects) {
      suspects.delete(zone);
      // One that keeps most of its light may still have lost it all in a corner.
      zone.fadingUpdates = FADING_UPDATES;
      if (kept.has(zone) || kept.size === MAX_ZONES || this.shareKept(zone, kept) >= MAX_KEPT_SHARE) continue;
      kept.set(zone, 0);
      this.noteLoss(zone, zone.passedNits, suspects);
    }
    return kept;
  }

  private shareKept(zone: Zone, kept: ReadonlyMap<Zone, number>): number {
    let nits = 0;
    for (const [seen, share] of zone.sees) nits += share * (seen.ownNits + (kept.get(seen) ?? 1) * seen.passedNits);
    this.effort.spent += zone.sees.size * Cost.CULL;
    return nits < zone.seenNits ? nits / zone.seenNits : 1;
  }
}

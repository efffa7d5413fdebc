import { type BounceField, BRICK_CELLS, MEAN_AT, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import { luminance } from '../light/photometry.js';
import { RAYS_PER_PROBE } from './directions.js';
import { withRoom } from './ids.js';
import type { Layout } from './layout.js';
import { NEARNESS_BITS } from './links.js';
import type { Patch } from './patch.js';
import { NOTHING, type Patches } from './patches.js';
import type { Probes } from './probes.js';

/** A brick with more bodies of air than this lumps the last together. */
const ZONES_PER_BRICK = 6;
/** The id of the zone of what has none yet, and that of the sky. */
export const [NOWHERE, SKY] = [0, 1];
/** For a zone that stands for a source of light. */
export const NO_BRICK = -1;

/** The probes and patches of one body of air in one brick. Work is planned a zone at a time. */
export class Zone {
  probes: number[] = [];
  patches: Patch[] = [];
  /** For each zone that its rays meet, the share of them that do; and the same from the other end. */
  sees = new Map<Zone, number>();
  readonly seenBy = new Map<Zone, number>();
  /** Means over its patches: of the light that they give first hand, and of what they pass on. */
  ownNits = 0;
  passedNits = 0;
  /** The mean of those over what it sees, as they were when it last gathered. */
  seenNits = 0;
  /** The mean over its probes, and how far off it may be by what has changed since they gathered. */
  lux = 0;
  errorLux = 0;
  /** After a loss, for how many more of its updates what it loses is shown with no easing. */
  fadingUpdates = 0;
  /** Whether `sees` is out of date. */
  isUnlinked = true;

  constructor(
    readonly id: number,
    readonly brick: number,
  ) {}
}

export class Zones {
  readonly sky = new Zone(SKY, NO_BRICK);
  private readonly byId = [new Zone(NOWHERE, NO_BRICK), this.sky];
  private readonly byBrick = new Map<number, Zone[]>();
  private rayCounts = new Int32Array(0);

  constructor(
    private readonly field: BounceField,
    private readonly layout: Layout,
    private readonly probes: Probes,
    private readonly patches: Patches,
  ) {
    patches.zoneIds.fill(SKY, 0, NOTHING);
  }

  get(id: number): Zone {
    return this.byId[id];
  }

  inBrick(brick: number): readonly Zone[] {
    return this.byBrick.get(brick) ?? [];
  }

  /** Takes a zone's `lux` from what its probes have gathered. */
  measure(zone: Zone): void {
    const { gathered } = this.probes;
    let sum = 0;
    for (const probe of zone.probes) {
      const at = probe * PROBE_FLOATS + MEAN_AT;
      sum += luminance(gathered[at], gathered[at + 1], gathered[at + 2]);
    }
    zone.lux = sum / Math.max(1, zone.probes.length);
  }

  /** Sorts a brick's probes into zones, by the parts that they share. */
  groupProbes(brick: number): void {
    const { probes, field } = this;
    const left = new Set(this.layout.probesIn(brick));
    for (const zone of this.inBrick(brick)) {
      zone.probes = [];
      for (const viewer of [zone, ...zone.seenBy.keys()]) viewer.isUnlinked = true;
    }
    let count = 0;
    for (const first of left) {
      const zone = this.inBrick(brick)[Math.min(count++, ZONES_PER_BRICK - 1)] ?? this.add(brick);
      const found = [first];
      left.delete(first);
      for (const probe of found) {
        probes.zones[probe] = zone.id;
        for (const part of probes.parts.subarray(8 * probe, 8 * probe + 8))
          for (let at = 8 * part; part > 0 && at < 8 * part + 8; at++)
            if (left.delete(field.corners[at])) found.push(field.corners[at]);
      }
      zone.probes.push(...found);
      this.measure(zone);
      zone.seenNits = zone.lux / Math.PI;
    }
  }

  /** Puts each patch of a brick's cells in the zone of its part's first corner, which belongs to the same brick. */
  groupPatches(brick: number): void {
    const { field, probes, patches } = this;
    for (const zone of this.inBrick(brick)) zone.patches = [];
    for (let n = 0; n < BRICK_CELLS && field.bricks[brick] < 0; n++) {
      for (const patch of patches.inCell(n - field.bricks[brick])) {
        patch.zone = probes.zones[field.corners[8 * patch.part]];
        patches.zoneIds[patch.id] = patch.zone;
        if (patch.samples.length > 0) this.get(patch.zone).patches.push(patch);
      }
    }
  }

  /** Finds what a zone sees. */
  link(zone: Zone): void {
    const { probes } = this;
    const { zoneIds } = this.patches;
    this.rayCounts = withRoom(this.rayCounts, this.byId.length);
    const { rayCounts } = this;
    const met: number[] = [];
    for (const seen of zone.sees.keys()) seen.seenBy.delete(zone);
    zone.sees = new Map();
    for (const probe of zone.probes) {
      const links = probes.links[probe];
      for (let ray = 0; links !== undefined && ray < RAYS_PER_PROBE; ray++) {
        const id = zoneIds[links[ray] >> NEARNESS_BITS];
        if (rayCounts[id]++ === 0) met.push(id);
      }
      for (const { glow, toward } of probes.glimpses[probe] ?? [])
        zone.sees.set(
          glow.zone,
          (zone.sees.get(glow.zone) ?? 0) + toward.length() / (4 * Math.PI * zone.probes.length),
        );
    }
    for (const id of met) {
      if (id !== NOWHERE) zone.sees.set(this.get(id), rayCounts[id] / (RAYS_PER_PROBE * zone.probes.length));
      rayCounts[id] = 0;
    }
    for (const [seen, share] of zone.sees) seen.seenBy.set(zone, share);
    zone.isUnlinked = false;
  }

  private add(brick: number): Zone {
    const zone = new Zone(this.byId.length, brick);
    this.byId.push(zone);
    this.byBrick.set(brick, [...this.inBrick(brick), zone]);
    return zone;
  }
}

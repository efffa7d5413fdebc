import { type Box3, MathUtils, Vector3 } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import { DIRECTIONS, RAYS_PER_OCTANT, RAYS_PER_PROBE } from './directions.js';
import { Cost, type Effort } from './effort.js';
import { linkTo, NEARNESS_BITS } from './links.js';
import type { Patch } from './patch.js';
import { NOTHING, type Patches } from './patches.js';
import type { Probes } from './probes.js';
import type { Surfaces } from './surfaces.js';

const SKY_METRES = 1e5;
/**
 * A wall does not shadow a point that lies on it, so a sample at the foot of a sheet would get the light of the other side. It
 * moves toward its part's middle. In a long strip that way runs along the wall, so it goes at least a share of it.
 */
const NUDGE = { metres: 0.005, share: 0.06 };
/** A hit is wholly near within the first of these, and wholly far beyond the second. */
const NEAR_CELLS = [1, 3] as const;
/** The sky is far to a probe that meets it with fewer rays than the first of these, and near to one with more than the second. */
const NEAR_SKY_RAYS = [4, 28] as const;

/** Finds what each of a probe's rays meets. */
export class Tracer {
  private readonly from = new Vector3();
  private readonly travel = new Vector3();
  private readonly to = new Vector3();
  private readonly point = new Vector3();

  constructor(
    private readonly field: BounceField,
    private readonly surfaces: Surfaces,
    private readonly probes: Probes,
    private readonly patches: Patches,
    private readonly effort: Effort,
  ) {}

  traceAll(probe: number): Int32Array {
    const links = this.probes.newLinks();
    for (let ray = 0; ray < RAYS_PER_PROBE; ray++) links[ray] = this.trace(probe, ray, true);
    const skyRays = links.reduce((count, link) => count + Number(link >> NEARNESS_BITS < NOTHING), 0);
    const nearShare = MathUtils.smoothstep(skyRays, ...NEAR_SKY_RAYS);
    this.probes.skyNearShares[probe] = nearShare;
    return links.map((link) => (link >> NEARNESS_BITS < NOTHING ? linkTo(link >> NEARNESS_BITS, nearShare) : link));
  }

  /**
   * Traces again the rays that end on a patch that has gone, and those that get as far as a box. It appends each one's
   * probe, number and new link.
   */
  retrace(probe: number, { min, max }: Box3, mayAdd: boolean, changes: number[]): void {
    const { probes, patches } = this;
    const links = probes.links[probe] as Int32Array;
    const { x, y, z } = this.from.fromArray(probes.positions, 3 * probe);
    const [lowX, lowY, lowZ, highX, highY, highZ] = [min.x - x, min.y - y, min.z - z, max.x - x, max.y - y, max.z - z];
    this.effort.spent += Cost.LINK;
    for (let octant = 0; octant < 8; octant++) {
      const isAway =
        (octant & 1 ? lowX > 0 : highX < 0) ||
        (octant & 2 ? lowY > 0 : highY < 0) ||
        (octant & 4 ? lowZ > 0 : highZ < 0);
      for (let ray = octant * RAYS_PER_OCTANT, end = ray + RAYS_PER_OCTANT; ray < end; ray++) {
        const id = links[ray] >> NEARNESS_BITS;
        if (patches.isGone[id] === 0) {
          if (isAway) continue;
          const at = 3 * (probes.patterns[probe] * RAYS_PER_PROBE + ray);
          const [dx, dy, dz] = [DIRECTIONS[at], DIRECTIONS[at + 1], DIRECTIONS[at + 2]];
          const enter = Math.max(
            0,
            (octant & 1 ? highX : lowX) / dx,
            (octant & 2 ? highY : lowY) / dy,
            (octant & 4 ? highZ : lowZ) / dz,
          );
          const leave = Math.min(
            (octant & 1 ? lowX : highX) / dx,
            (octant & 2 ? lowY : highY) / dy,
            (octant & 4 ? lowZ : highZ) / dz,
          );
          if (enter > leave || this.endsBefore(id, enter)) continue;
        }
        changes.push(probe, ray, this.trace(probe, ray, mayAdd));
      }
    }
  }

  /** Finds a new patch's `openShare`, from a few of its samples, and draws them all a little away from its edges. */
  inspect(patch: Patch): void {
    const { from, to, travel, point } = this;
    const { samples, box, part } = patch;
    const { positions } = this.probes;
    const probes = this.field.corners.subarray(8 * part, 8 * part + 8);
    let [count, openCount] = [0, 0];
    for (let at = 0; at < samples.length; at += 6 * Math.ceil(samples.length / 24), count++) {
      from
        .fromArray(samples, at)
        .add(box.min)
        .addScaledVector(travel.fromArray(samples, at + 3), NUDGE.metres / 2);
      if (probes.some((probe) => !this.surfaces.nearest(from, to.fromArray(positions, 3 * probe)))) openCount++;
    }
    patch.openShare = openCount / count;
    point.copy(box.min).negate();
    for (const probe of probes) point.addScaledVector(to.fromArray(positions, 3 * probe), 1 / 8);
    for (let at = 0; at < samples.length && openCount === count; at += 6) {
      travel.subVectors(point, from.fromArray(samples, at)).projectOnPlane(to.fromArray(samples, at + 3));
      const metres = Math.max(NUDGE.metres, NUDGE.share * travel.length());
      from.add(travel.clampLength(0, metres)).toArray(samples, at);
    }
  }

  /** Whether all of a patch is nearer to `from` than this. */
  private endsBefore(id: number, metres: number): boolean {
    const box = this.patches.byId[id]?.box;
    return box !== undefined && box.distanceToPoint(this.from) + Math.sqrt(3) * this.field.cellMetres < metres;
  }

  private trace(probe: number, ray: number, mayAdd: boolean): number {
    const { probes, patches, from, travel } = this;
    const direction = probes.patterns[probe] * RAYS_PER_PROBE + ray;
    from.fromArray(probes.positions, 3 * probe);
    travel.fromArray(DIRECTIONS, 3 * direction);
    // Of the rays that meet a net or a pane, as many go through as it passes.
    const luck = (direction * 0.7548776662466927 + 0.31) % 1;
    const hit = this.surfaces.nearest(from, this.to.copy(from).addScaledVector(travel, SKY_METRES), luck);
    const metres = (hit?.t ?? 1) * SKY_METRES;
    const id = hit
      ? patches.idAt(hit, this.point.copy(from).addScaledVector(travel, metres), travel, mayAdd)
      : direction;
    patches.linkCounts[id]++;
    return linkTo(
      id,
      hit
        ? 1 - MathUtils.smoothstep(metres / this.field.cellMetres, NEAR_CELLS[0], NEAR_CELLS[1])
        : probes.skyNearShares[probe],
    );
  }
}

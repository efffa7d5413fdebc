import { Crossing } from '../scene/crossing.js';
import { UNSET_DOUBLE } from '../scene/double.js';
import { Role } from '../scene/roles.js';
import type { Blocker } from './blocker.js';
import type { Facet } from './facet.js';
import { ownsAnEnd } from './figure.js';
import type { MeshBvh } from './mesh-bvh.js';
import type { Placements } from './placements.js';
import type { Segment } from './segment.js';

/** Sight is stopped where less than this is open. The margin lets an alpha of just a half pass, however it is rounded. */
const MIN_OPEN_VIEW = 0.5 - 1e-6;
/** Two crossings this near along a ray are at one place. */
const SAME_PLACE_METRES = 1e-5;
/** A crossing with a barycentric share under this lies on an edge. */
const EDGE_SHARE = 1e-6;
const MAX_REMEMBERED = 64;

/** The light, or the view, that gets along one segment through the surfaces that pass some. It allocates nothing. */
export class Passage {
  /** Blockers count only if they have this role, and are on one of these layers. */
  role: number = Role.READINGS;
  layers = 1;
  /** Where on the segment the triangle that is asked about lies, from 0 to 1. */
  t = UNSET_DOUBLE;
  crossingCount = 0;
  /** To `isSolidAt`, a surface that passes no more than this share of the light is solid. */
  maxSolidShare = 0;
  /** The shares of red, green, blue and the view that are left. */
  readonly passed = new Float64Array(4).fill(1);

  private heedsFigures = true;
  private readonly crossing = new Crossing();
  private readonly crossedTs = new Float64Array(MAX_REMEMBERED);
  private readonly crossedIds = new Int32Array(MAX_REMEMBERED);
  /** In the mesh's space, and then in the world's: how the second and third corners' shares change with place. */
  private readonly gradients = new Float64Array(12);

  /** @param local The segment in the space of the mesh that is asked about, whose triangle `facet` has measured. */
  constructor(
    private readonly placements: Placements,
    private readonly segment: Segment,
    private readonly local: Segment,
    private readonly facet: Facet,
  ) {}

  standFor(role: number, layers: number, heedsFigures = true): void {
    this.heedsFigures = heedsFigures;
    this.role = role;
    this.layers = layers;
  }

  /** Starts a segment, with all of its light. */
  begin(beamRay = -1): void {
    this.crossing.beamRay = beamRay;
    if (this.crossingCount === 0) return;
    this.crossingCount = 0;
    for (let k = 0; k < 4; k++) this.passed[k] = 1;
  }

  /** Whether a placement counts for this segment. */
  heeds(id: number): boolean {
    if (this.placements.isPlain[id] === 1) return (this.layers & 1) !== 0;
    const blocker = this.placements.blockers[id];
    if (blocker === undefined) return true;
    if ((blocker.roles & this.role) === 0 || (blocker.layers & this.layers) === 0) return false;
    const figure = blocker.figure ?? this.placements.poses[id]?.figure;
    return figure === undefined || (this.heedsFigures && !ownsAnEnd(figure, this.segment));
  }

  /** Takes the segment through a triangle of a see-through blocker, and returns whether too little is left to go on. */
  endsAt(id: number, slot: number): boolean {
    const { crossing, passed, local, facet } = this;
    const blocker = this.placements.blockers[id] as Blocker;
    const filter = blocker.filterAt((this.placements.bvhs[id] as MeshBvh).order[slot]);
    if (filter === undefined) return true;
    // The segment runs against the light, so it enters a slab where the light leaves.
    if (blocker.isSlab && facet.x * local.dx + facet.y * local.dy + facet.z * local.dz > 0) return false;
    this.locate(id, slot);
    filter.pass(crossing);
    if (crossing.passed[0] + crossing.passed[1] + crossing.passed[2] + crossing.passed[3] === 0) return true;
    if (this.isRepeat(id)) return false;
    for (let k = 0; k < 4; k++) passed[k] *= crossing.passed[k];
    return this.role === Role.SIGHT ? passed[3] < MIN_OPEN_VIEW : passed[0] + passed[1] + passed[2] === 0;
  }

  /** Whether a triangle of a see-through blocker passes no light there. */
  isSolidAt(id: number, slot: number): boolean {
    const { passed } = this.crossing;
    const filter = (this.placements.blockers[id] as Blocker).filterAt(
      (this.placements.bvhs[id] as MeshBvh).order[slot],
    );
    if (filter === undefined) return true;
    this.locate(id, slot);
    filter.pass(this.crossing);
    return passed[0] + passed[1] + passed[2] <= 3 * this.maxSolidShare;
  }

  /** Whether this place was counted before: by another triangle of the mesh or, on an edge, by the mesh that it joins. */
  private isRepeat(id: number): boolean {
    const { crossedTs, crossedIds, t } = this;
    const { second, third } = this.crossing;
    const { dx, dy, dz } = this.segment;
    const isOnEdge = Math.min(second, third, 1 - second - third) < EDGE_SHARE;
    const near = SAME_PLACE_METRES / Math.sqrt(dx * dx + dy * dy + dz * dz);
    for (let i = 0; i < this.crossingCount && i < MAX_REMEMBERED; i++)
      if (Math.abs(crossedTs[i] - t) < near && (isOnEdge || crossedIds[i] === id)) return true;
    crossedTs[this.crossingCount % MAX_REMEMBERED] = t;
    crossedIds[this.crossingCount++ % MAX_REMEMBERED] = id;
    return false;
  }

  private locate(id: number, slot: number): void {
    const { crossing, local, facet, gradients: g, t, placements } = this;
    const { corners, order } = placements.bvhs[id] as MeshBvh;
    const { toLocal } = placements;
    const { x, y, z, worldX, worldY, worldZ } = facet;
    const at = slot * 9;
    const row = id * 12;
    const px = local.x + t * local.dx - corners[at];
    const py = local.y + t * local.dy - corners[at + 1];
    const pz = local.z + t * local.dz - corners[at + 2];
    for (let i = 0; i < 6; i += 3) {
      // A corner's share grows straight away from the opposite edge.
      const end = at + 6 - i;
      const scale = (i === 0 ? 1 : -1) / (x * x + y * y + z * z);
      const ex = corners[end] - corners[at];
      const ey = corners[end + 1] - corners[at + 1];
      const ez = corners[end + 2] - corners[at + 2];
      g[i] = (ey * z - ez * y) * scale;
      g[i + 1] = (ez * x - ex * z) * scale;
      g[i + 2] = (ex * y - ey * x) * scale;
      for (let k = 0; k < 3; k++)
        g[6 + i + k] = toLocal[row + k] * g[i] + toLocal[row + 4 + k] * g[i + 1] + toLocal[row + 8 + k] * g[i + 2];
      const offPlane =
        (g[6 + i] * worldX + g[7 + i] * worldY + g[8 + i] * worldZ) /
        (worldX * worldX + worldY * worldY + worldZ * worldZ);
      g[6 + i] -= offPlane * worldX;
      g[7 + i] -= offPlane * worldY;
      g[8 + i] -= offPlane * worldZ;
    }
    crossing.triangle = order[slot];
    crossing.second = px * g[0] + py * g[1] + pz * g[2];
    crossing.third = px * g[3] + py * g[4] + pz * g[5];
    crossing.secondPerX = Math.sqrt(g[6] * g[6] + g[7] * g[7] + g[8] * g[8]);
    crossing.thirdPerX = (g[6] * g[9] + g[7] * g[10] + g[8] * g[11]) / crossing.secondPerX;
    const thirdSquared = g[9] * g[9] + g[10] * g[10] + g[11] * g[11];
    crossing.thirdPerY = Math.sqrt(Math.max(thirdSquared - crossing.thirdPerX * crossing.thirdPerX, 0));
    (placements.blockers[id] as Blocker).readInstanceColor(placements.instanceIds[id], crossing.instanceColor);
  }
}

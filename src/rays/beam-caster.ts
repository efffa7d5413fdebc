import { Vector3 } from 'three';
import type { Objects } from '../scene/walk.js';
import { type Bvh, skipSubtree } from './bvh.js';
import { EFFORT_PER_TEST, rayEffort } from './effort.js';
import { Facet } from './facet.js';
import type { MeshBvh } from './mesh-bvh.js';
import type { Placements } from './placements.js';
import type { SegmentCaster } from './segment-caster.js';
import { Shaft } from './shaft.js';

/** Rays from one point to sample points on a rectangle. Ray i is `toPlane + us[i] · across + vs[i] · along`. */
export interface Beam {
  readonly apex: Vector3;
  readonly toPlane: Vector3;
  readonly across: Vector3;
  readonly along: Vector3;
  readonly minU: number;
  readonly maxU: number;
  readonly minV: number;
  readonly maxV: number;
  readonly us: Float64Array;
  readonly vs: Float64Array;
  /** The share of the light that each ray stands for. */
  readonly weights: Float64Array;
  /** Fills `us`, `vs` and `weights`. Most beams are wholly open or wholly blocked, and never need them. */
  placeSamples(): void;
}

/** Past this many nodes for each ray, a dense mesh is cheaper to try ray by ray. */
const NODES_PER_RAY = 6;
/** One ray in this many is filtered first. If those are enough, and pass shares within the spread, they stand for all. */
const [FILTER_STRIDE, MIN_TRIED_RAYS, EVEN_SPREAD] = [4, 24, 0.2];
/** In place of a ray's number: the one to the middle of the rectangle. */
const MIDDLE = -1;

/** Finds which rays of a beam are blocked, by taking the whole beam through a tree at once. */
export class BeamCaster {
  /** The beam's bounds in the world. */
  readonly shaft = new Shaft();
  /** The first `openCount` of these are the rays not yet blocked. Only filled once the beam is partly blocked. */
  readonly open: Int32Array;
  openCount = 0;

  /** After `filter`: the shares of the beam's red, green and blue that arrive. */
  readonly passed = new Float64Array(3);
  /** How many placements in the beam's way pass some light. They wait for `filter`. */
  filterCount = 0;

  /** The least red, green and blue that a ray has passed, and then the most. */
  private readonly extremes = new Float64Array(6);
  private filters = new Int32Array(0);
  private hasSamples = false;
  private nodesLeft = 0;
  private readonly localShaft = new Shaft();
  private readonly turnedShaft = new Shaft();
  private readonly local = { apex: new Vector3(), toPlane: new Vector3(), across: new Vector3(), along: new Vector3() };
  private readonly facet = new Facet();
  /** A triangle's shadow on the rectangle, as four lines `c + a·u + b·v ≥ 0`: three edges, and its depth. */
  private readonly lines = new Float64Array(12);

  constructor(
    private readonly placements: Placements,
    private readonly rays: SegmentCaster,
    private readonly beam: Beam,
  ) {
    this.open = new Int32Array(beam.us.length);
  }

  /** Starts afresh with the beam as it is now, every ray open. */
  begin(): void {
    this.openCount = this.open.length;
    this.hasSamples = false;
    this.filterCount = 0;
    const { capacity } = this.placements.index;
    if (this.filters.length < capacity) this.filters = new Int32Array(capacity);
    this.bound(this.shaft, this.beam);
  }

  /** Blocks the rays that one placement stops, and returns whether none is left. */
  shadeBy(id: number, ignore: Objects | undefined): boolean {
    const { placements, local, beam, localShaft } = this;
    const isPlain = placements.isPlain[id] === 1;
    if (!isPlain) this.aimRay(MIDDLE);
    if (!this.rays.heeds(id, ignore)) return false;
    if (!isPlain) placements.poses[id]?.bvh?.reveal(this.shaft);
    const isSeeThrough = !isPlain && placements.blockers[id]?.isSeeThrough === true;
    const { toLocal } = placements;
    turn(beam.apex, toLocal, id * 12, local.apex);
    local.apex.x += toLocal[id * 12 + 3];
    local.apex.y += toLocal[id * 12 + 7];
    local.apex.z += toLocal[id * 12 + 11];
    turn(beam.toPlane, toLocal, id * 12, local.toPlane);
    turn(beam.across, toLocal, id * 12, local.across);
    turn(beam.along, toLocal, id * 12, local.along);
    this.bound(localShaft, local);

    const tree = placements.bvhs[id] as MeshBvh;
    const { slivers } = tree;
    this.nodesLeft = 64 + NODES_PER_RAY * this.openCount;
    let isOver = slivers === undefined && this.shadeByTree(id, tree, localShaft, isSeeThrough);
    for (let i = 0; slivers !== undefined && i < slivers.length && !isOver; i++)
      isOver = this.shadeByTree(
        id,
        slivers[i],
        this.turnedShaft.transform(localShaft, slivers[i].frame, 0),
        isSeeThrough,
      );
    if (!isOver) return false;
    return isSeeThrough ? this.putOff(id) : this.openCount === 0 || this.shadeRayByRay(id);
  }

  /** Returns true if it stops short: no ray is left, the mesh is too dense, or a see-through triangle is in the way. */
  private shadeByTree(id: number, tree: Bvh, region: Shaft, isSeeThrough: boolean): boolean {
    const { bounds, links, order } = tree;
    const mesh = this.placements.bvhs[id] as MeshBvh;
    for (let at = 0; at < links.length; ) {
      if (this.nodesLeft-- === 0) return true;
      rayEffort[0] += EFFORT_PER_TEST;
      if (!region.touches(bounds, at)) {
        at = skipSubtree(links, at);
        continue;
      }
      rayEffort[0] += links[at + 7] * EFFORT_PER_TEST;
      for (let i = links[at + 6], end = i + links[at + 7]; i < end; i++) {
        const slot = tree === mesh ? i : order[i];
        if (this.project(id, mesh.corners, slot * 9) && (isSeeThrough || this.shadeByLines())) return true;
      }
      at += 8;
    }
    return false;
  }

  /** Takes the rays that are still open through the placements that pass some light, and sets `passed`. */
  filter(): void {
    const { open, passed, extremes, openCount } = this;
    const { weights } = this.beam;
    this.needSamples();
    for (let k = 0; k < 3; k++) {
      passed[k] = 0;
      extremes[k] = Infinity;
      extremes[k + 3] = 0;
    }
    let openShare = 0;
    let triedShare = 0;
    for (let i = 0; i < openCount; i++) openShare += weights[open[i]];
    for (let first = 0; first < FILTER_STRIDE; first++) {
      for (let i = first; i < openCount; i += FILTER_STRIDE) {
        this.filterRay(open[i]);
        triedShare += weights[open[i]];
      }
      const spread = Math.max(extremes[3] - extremes[0], extremes[4] - extremes[1], extremes[5] - extremes[2]);
      if (spread < EVEN_SPREAD && openCount >= MIN_TRIED_RAYS * FILTER_STRIDE && triedShare > 0) break;
    }
    if (triedShare > 0) for (let k = 0; k < 3; k++) passed[k] *= openShare / triedShare;
  }

  private filterRay(ray: number): void {
    const { passed, extremes, filters, rays } = this;
    const { boxes } = this.placements.index;
    this.aimRay(ray);
    rays.passage.begin(ray);
    let isStopped = false;
    for (let at = 0; at < this.filterCount && !isStopped; at++)
      isStopped = rays.segment.touches(boxes, filters[at] * 6) && rays.hitsPlacement(filters[at], undefined);
    for (let k = 0; k < 3; k++) {
      const share = isStopped ? 0 : rays.passage.passed[k];
      passed[k] += this.beam.weights[ray] * share;
      extremes[k] = Math.min(extremes[k], share);
      extremes[k + 3] = Math.max(extremes[k + 3], share);
    }
  }

  private putOff(id: number): false {
    this.filters[this.filterCount++] = id;
    return false;
  }

  private aimRay(ray: number): void {
    const { apex, toPlane, across, along, us, vs, minU, maxU, minV, maxV } = this.beam;
    const { segment } = this.rays;
    const u = ray === MIDDLE ? (minU + maxU) / 2 : us[ray];
    const v = ray === MIDDLE ? (minV + maxV) / 2 : vs[ray];
    segment.x = apex.x;
    segment.y = apex.y;
    segment.z = apex.z;
    segment.dx = toPlane.x + u * across.x + v * along.x;
    segment.dy = toPlane.y + u * across.y + v * along.y;
    segment.dz = toPlane.z + u * across.z + v * along.z;
    segment.reach = 1;
    segment.prepare();
  }

  private bound(shaft: Shaft, { apex, toPlane, across, along }: BeamCaster['local']): void {
    const { minU, maxU, minV, maxV } = this.beam;
    for (let k = 0; k < 3; k++) {
      const start = k === 0 ? apex.x : k === 1 ? apex.y : apex.z;
      const end = start + (k === 0 ? toPlane.x : k === 1 ? toPlane.y : toPlane.z);
      const u = k === 0 ? across.x : k === 1 ? across.y : across.z;
      const v = k === 0 ? along.x : k === 1 ? along.y : along.z;
      shaft.from[k] = shaft.from[k + 3] = start;
      shaft.to[k] = end + Math.min(u * minU, u * maxU) + Math.min(v * minV, v * maxV);
      shaft.to[k + 3] = end + Math.max(u * minU, u * maxU) + Math.max(v * minV, v * maxV);
    }
    shaft.prepare();
  }

  /** Sets `lines`, and returns false if the triangle's shadow misses the rectangle. */
  private project(id: number, corners: Float32Array, at: number): boolean {
    const { lines, facet } = this;
    const { apex, toPlane, across, along } = this.local;
    const { minU, maxU, minV, maxV } = this.beam;
    const ux = corners[at + 3] - corners[at];
    const uy = corners[at + 4] - corners[at + 1];
    const uz = corners[at + 5] - corners[at + 2];
    const vx = corners[at + 6] - corners[at];
    const vy = corners[at + 7] - corners[at + 1];
    const vz = corners[at + 8] - corners[at + 2];
    facet.x = uy * vz - uz * vy;
    facet.y = uz * vx - ux * vz;
    facet.z = ux * vy - uy * vx;
    const depth =
      facet.x * (corners[at] - apex.x) + facet.y * (corners[at + 1] - apex.y) + facet.z * (corners[at + 2] - apex.z);
    const side = depth < 0 ? -1 : 1;
    lines[9] = lines[10] = lines[11] = 0;
    for (let edge = 0; edge < 9; edge += 3) {
      const next = edge === 6 ? at : at + edge + 3;
      const ax = corners[at + edge] - apex.x;
      const ay = corners[at + edge + 1] - apex.y;
      const az = corners[at + edge + 2] - apex.z;
      const bx = corners[next] - apex.x;
      const by = corners[next + 1] - apex.y;
      const bz = corners[next + 2] - apex.z;
      // Two triangles get exactly opposite lines for the edge that they share, so no ray slips between them.
      const nx = side * (ay * bz - az * by);
      const ny = side * (az * bx - ax * bz);
      const nz = side * (ax * by - ay * bx);
      const c = nx * toPlane.x + ny * toPlane.y + nz * toPlane.z;
      const a = nx * across.x + ny * across.y + nz * across.z;
      const b = nx * along.x + ny * along.y + nz * along.z;
      if (c + Math.max(a * minU, a * maxU) + Math.max(b * minV, b * maxV) < 0) return false;
      lines[edge] = c;
      lines[edge + 1] = a;
      lines[edge + 2] = b;
      lines[9] += c;
      lines[10] += a;
      lines[11] += b;
    }
    facet.measure(corners, at, this.placements.toLocal, id * 12, this.beam.apex);
    lines[9] -= side * depth + facet.gap;
    return side * depth > facet.gap;
  }

  private shadeByLines(): boolean {
    const { lines, open } = this;
    const { minU, maxU, minV, maxV, us, vs } = this.beam;
    let coversAll = true;
    for (let at = 0; at < 12; at += 3) {
      const a = lines[at + 1];
      const b = lines[at + 2];
      if (lines[at] + Math.max(a * minU, a * maxU) + Math.max(b * minV, b * maxV) < 0) return false;
      if (lines[at] + Math.min(a * minU, a * maxU) + Math.min(b * minV, b * maxV) < 0) coversAll = false;
    }
    let kept = 0;
    if (!coversAll) {
      this.needSamples();
      rayEffort[0] += (this.openCount >> 2) * EFFORT_PER_TEST;
      for (let i = 0; i < this.openCount; i++) {
        const ray = open[i];
        const u = us[ray];
        const v = vs[ray];
        const inside = Math.min(
          lines[0] + lines[1] * u + lines[2] * v,
          lines[3] + lines[4] * u + lines[5] * v,
          lines[6] + lines[7] * u + lines[8] * v,
          lines[9] + lines[10] * u + lines[11] * v,
        );
        if (inside < 0) open[kept++] = ray;
      }
    }
    this.openCount = kept;
    return kept === 0;
  }

  private shadeRayByRay(id: number): boolean {
    const { open, rays } = this;
    this.needSamples();
    let kept = 0;
    for (let i = 0; i < this.openCount; i++) {
      const ray = open[i];
      this.aimRay(ray);
      if (!rays.hitsPlacement(id, undefined)) open[kept++] = ray;
    }
    this.openCount = kept;
    return kept === 0;
  }

  private needSamples(): void {
    if (this.hasSamples) return;
    this.hasSamples = true;
    this.beam.placeSamples();
    for (let i = 0; i < this.open.length; i++) this.open[i] = i;
  }
}

function turn({ x, y, z }: Vector3, matrices: Float64Array, at: number, target: Vector3): void {
  target.x = matrices[at] * x + matrices[at + 1] * y + matrices[at + 2] * z;
  target.y = matrices[at + 4] * x + matrices[at + 5] * y + matrices[at + 6] * z;
  target.z = matrices[at + 8] * x + matrices[at + 9] * y + matrices[at + 10] * z;
}

import type { Mesh, Vector3Like } from 'three';
import { isUnder, type Objects } from '../scene/walk.js';
import { type Bvh, skipSubtree } from './bvh.js';
import { EFFORT_PER_TEST, rayEffort } from './effort.js';
import { Facet } from './facet.js';
import type { MeshBvh } from './mesh-bvh.js';
import { NearestFirst } from './nearest-first.js';
import { type PartLists, promotePart } from './part-lists.js';
import { Passage } from './passage.js';
import type { Placements } from './placements.js';
import { Segment } from './segment.js';
import type { SliverBvh } from './sliver-bvh.js';

/** Where a segment passes through a triangle. */
export interface RayHit {
  /** From 0 at the segment's start to 1 at its end. */
  readonly t: number;
  readonly object: Mesh;
  /** Tells the instances of one mesh apart. */
  readonly placement: number;
  /** The triangle's position in the placement's tree. */
  readonly slot: number;
  /** Out of the triangle's front, in world space, at any length. */
  readonly faceNormal: Vector3Like;
}

/** Casts `segment` at placed meshes. Both sides of a triangle count. A query leaves out `ignore`, and all under it. */
export class SegmentCaster {
  readonly segment = new Segment();

  private readonly facet = new Facet();
  private readonly local = new Segment();
  /** `local` in the frame of a tree of slivers. */
  private readonly turned = new Segment();
  private readonly placementWalk = new NearestFirst();
  private readonly meshWalk = new NearestFirst();
  /** What the segment stands for, and what has got through. Only blockers heed it. */
  readonly passage: Passage;
  private wanted: 'all' | 'nearest' | 'between' = 'all';
  /** The leaf that ended the last search, and its placement. For a mesh of slivers it is the root. */
  lastNode = 0;
  lastId = 0;
  /** Only while `findHits` runs. Otherwise the first hit ends a search. */
  private hits: RayHit[] | undefined = undefined;

  constructor(private readonly placements: Placements) {
    this.passage = new Passage(placements, this.segment, this.local, this.facet);
  }

  /** Whether anything lies between the segment's ends. A surface that either end lies on does not count. */
  isBlocked(ignore: Objects | undefined): boolean {
    const { settled, recent } = this.placements.index;
    this.passage.begin();
    return this.hitsIn(settled, ignore) || this.hitsIn(recent, ignore);
  }

  /**
   * The surfaces on the segment, its ends included: all of them in no order, or enough that the last is the nearest.
   * `between` gives those that `isBlocked` judges, see-through ones too, at least as far as the first opaque one.
   */
  findHits(wanted: 'all' | 'nearest' | 'between', ignore: Objects | undefined): RayHit[] {
    const hits: RayHit[] = [];
    this.hits = hits;
    this.wanted = wanted;
    if (wanted === 'all') this.isBlocked(ignore);
    else {
      const { settled, recent } = this.placements.index;
      this.passage.begin();
      this.findNearestIn(settled, ignore);
      this.findNearestIn(recent, ignore);
    }
    this.hits = undefined;
    return hits;
  }

  /** As `isBlocked`, for one of the index's two trees. The passage goes on from where it was. */
  hitsIn(tree: Bvh, ignore: Objects | undefined): boolean {
    const { bounds, links, order } = tree;
    const { isSettled, recent } = this.placements.index;
    let tests = 0;
    let isOver = false;
    for (let at = 0; at < links.length && !isOver; tests++) {
      if (!this.segment.touches(bounds, at)) {
        at = skipSubtree(links, at);
        continue;
      }
      if (links[at + 7] > 0) {
        const id = order[links[at + 6]];
        isOver = (tree === recent || isSettled[id] === 1) && this.hitsPlacement(id, ignore);
      }
      at += 8;
    }
    rayEffort[0] += tests * EFFORT_PER_TEST;
    return isOver;
  }

  /**
   * As `hitsIn`, for a survey's list of parts. A plain part that ends the search moves to the front, as
   * it will likely end the next. The others keep their order, so what they pass is always multiplied alike.
   */
  hitsListed({ lists, listFloats, holdsRecent }: PartLists, listAt: number, ignore: Objects | undefined): boolean {
    const { placements } = this;
    const { boxes, isSettled } = placements.index;
    const end = listAt + 1 + 2 * lists[listAt];
    let entered = -1;
    let at = listAt + 1;
    for (; at < end; at += 2) {
      const id = lists[at];
      const node = lists[at + 1];
      if (id !== entered) {
        if (node >= 0 && !this.segment.touches(boxes, id * 6)) continue;
        if ((isSettled[id] !== 1 && !holdsRecent) || !this.enter(id, ignore)) continue;
        entered = id;
      }
      if (node < 0 && !this.local.touches(listFloats, listAt - node)) continue;
      if (this.hitsUnder(id, node < 0 ? lists[listAt - node + 6] : node, ignore)) break;
    }
    rayEffort[0] += ((at - listAt) >> 1) * EFFORT_PER_TEST;
    if (at < end && placements.isPlain[entered] === 1) promotePart(lists, listAt, at);
    return at < end;
  }

  /** As `isBlocked`, for what lies under one node of one placement. */
  hitsPlacement(id: number, ignore: Objects | undefined, node = 0): boolean {
    return this.enter(id, ignore) && this.hitsUnder(id, node, ignore);
  }

  private findNearestIn(tree: Bvh, ignore: Objects | undefined): void {
    const { placementWalk: walk, segment } = this;
    const { index, bvhs } = this.placements;
    walk.begin(tree);
    for (let leaf = walk.next(tree, segment); leaf >= 0; leaf = walk.next(tree, segment)) {
      const id = tree.order[tree.links[leaf + 6]];
      if ((tree !== index.recent && index.isSettled[id] !== 1) || !this.enter(id, ignore)) continue;
      if (bvhs[id]?.slivers) this.hitsUnder(id, 0, ignore);
      else this.findNearestOn(id, ignore);
    }
  }

  private findNearestOn(id: number, ignore: Objects | undefined): void {
    const { meshWalk: walk, local } = this;
    const tree = this.placements.bvhs[id] as MeshBvh;
    const { links, corners } = tree;
    walk.begin(tree);
    for (let leaf = walk.next(tree, local); leaf >= 0; leaf = walk.next(tree, local)) {
      rayEffort[0] += links[leaf + 7] * EFFORT_PER_TEST;
      for (let slot = links[leaf + 6], end = slot + links[leaf + 7]; slot < end; slot++) {
        if (!local.crosses(corners, slot * 9)) continue;
        if (!this.heeds(id, ignore)) return;
        this.accept(id, corners, slot);
      }
    }
  }

  /** Takes the segment into a placement's space, unless it is a posed one that does not count. */
  private enter(id: number, ignore: Objects | undefined): boolean {
    const { placements } = this;
    const pose = placements.isPlain[id] === 1 ? undefined : placements.poses[id];
    if (pose !== undefined) {
      if (!this.heeds(id, ignore)) return false;
      pose.bvh?.reveal(this.segment);
    }
    this.local.transform(this.segment, placements.toLocal, id * 12);
    return true;
  }

  private hitsUnder(id: number, node: number, ignore: Objects | undefined): boolean {
    const { local } = this;
    const { bounds, links, corners, slivers } = this.placements.bvhs[id] as MeshBvh;
    if (slivers !== undefined) {
      if (!this.heeds(id, ignore)) return false;
      for (let i = 0; i < slivers.length; i++) if (this.hitsSlivers(id, slivers[i], corners)) return true;
      return false;
    }
    let tests = 0;
    let isOver = false;
    search: for (let at = node, end = skipSubtree(links, node); at < end; tests++) {
      if (!local.touches(bounds, at)) {
        at = skipSubtree(links, at);
        continue;
      }
      const first = links[at + 6];
      for (let i = 0, count = links[at + 7]; i < count; i++) {
        tests++;
        if (!local.crosses(corners, (first + i) * 9)) continue;
        // Asked only now, as a ray misses most of the meshes whose boxes it enters.
        if (!this.heeds(id, ignore)) break search;
        isOver = this.accept(id, corners, first + i);
        if (!isOver) continue;
        this.lastId = id;
        this.lastNode = at;
        break search;
      }
      at += 8;
    }
    rayEffort[0] += tests * EFFORT_PER_TEST;
    return isOver;
  }

  private hitsSlivers(id: number, slivers: SliverBvh, corners: Float32Array): boolean {
    const { turned, local } = this;
    const { bounds, links, order, frame } = slivers;
    turned.transform(local, frame, 0);
    let tests = 0;
    let isOver = false;
    for (let at = 0; at < links.length && !isOver; tests++) {
      if (!turned.touches(bounds, at)) {
        at = skipSubtree(links, at);
        continue;
      }
      for (let slice = links[at + 6], end = slice + links[at + 7]; slice < end && !isOver; slice++) {
        tests++;
        if (!local.crosses(corners, order[slice] * 9)) continue;
        isOver = this.accept(id, corners, order[slice], slivers, slice);
        turned.reach = local.reach;
      }
      at += 8;
    }
    rayEffort[0] += tests * EFFORT_PER_TEST;
    this.lastId = id;
    this.lastNode = 0;
    return isOver;
  }

  /** Whether a placement counts for the segment as it is now. */
  heeds(id: number, ignore: Objects | undefined): boolean {
    return (ignore === undefined || !isUnder(this.placements.meshes[id] as Mesh, ignore)) && this.passage.heeds(id);
  }

  /** Judges a triangle on the segment's line, and returns whether the search is over. */
  private accept(id: number, corners: Float32Array, triangle: number, slivers?: SliverBvh, slice = 0): boolean {
    const { local, facet } = this;
    const at = triangle * 9;
    const ux = corners[at + 3] - corners[at];
    const uy = corners[at + 4] - corners[at + 1];
    const uz = corners[at + 5] - corners[at + 2];
    const vx = corners[at + 6] - corners[at];
    const vy = corners[at + 7] - corners[at + 1];
    const vz = corners[at + 8] - corners[at + 2];
    const nx = uy * vz - uz * vy;
    const ny = uz * vx - ux * vz;
    const nz = ux * vy - uy * vx;
    const toPlane = nx * (corners[at] - local.x) + ny * (corners[at + 1] - local.y) + nz * (corners[at + 2] - local.z);
    const travel = nx * local.dx + ny * local.dy + nz * local.dz;
    const t = toPlane / travel;
    if (!(t >= 0 && t <= local.reach)) return false;
    if (slivers !== undefined) {
      // The triangle is met once for each of its slices that the segment comes near, and must count only once.
      const { x, y, z, dx, dy, dz } = this.turned;
      const axis = slivers.axes[slice];
      const along = axis === 0 ? x + t * dx : axis === 1 ? y + t * dy : z + t * dz;
      if (along < slivers.cuts[2 * slice] || along >= slivers.cuts[2 * slice + 1]) return false;
    }
    facet.x = nx;
    facet.y = ny;
    facet.z = nz;
    facet.measure(corners, at, this.placements.toLocal, id * 12, this.segment);
    const isSeeThrough = this.placements.isPlain[id] === 0 && this.placements.blockers[id]?.isSeeThrough === true;
    this.passage.t = t;
    const isBetween = Math.abs(toPlane) > facet.gap && Math.abs(travel - toPlane) > facet.gap;
    if (this.hits === undefined) return isBetween && (!isSeeThrough || this.passage.endsAt(id, triangle));
    const { wanted } = this;
    if (wanted === 'between' ? !isBetween : isSeeThrough && !this.passage.isSolidAt(id, triangle)) return false;
    const faceNormal = { x: facet.worldX, y: facet.worldY, z: facet.worldZ };
    this.hits.push({ t, object: this.placements.meshes[id] as Mesh, placement: id, slot: triangle, faceNormal });
    if (wanted === 'nearest' || (wanted === 'between' && !isSeeThrough)) this.segment.reach = local.reach = t;
    return false;
  }
}

// What is stood on. The toxin, paths and the review all ask here. docs/floor.md gives the rules.
import { BackSide, DoubleSide, type Mesh, type MeshBasicMaterial, Vector3, type Vector3Like } from 'three';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { MeshBvh } from '../rays/mesh-bvh.js';
import type { SceneIndex, SurfaceHit } from '../rays/scene-index.js';
import type { RayHit } from '../rays/segment-caster.js';
import { lookOf } from '../scene/look.js';
import { firstMaterial } from '../scene/meshes.js';
import type { Objects } from '../scene/walk.js';
import { BODY } from './body.js';
import { boundaryShareOf, signedVolumeOf } from './shape.js';

/** Where a vertical line passes through a mesh. */
export interface Surface {
  readonly y: number;
  readonly mesh: Mesh;
  readonly placement: number;
  /** Of the unit normal out of the solid: 1 on a level top, -1 under a level bottom. */
  normalY: number;
  /** Up to the next surface. Infinity under the sky. */
  headroomMetres: number;
  /** How many closed meshes hold the space just above it: 1 inside a pillar, or in a room made of one cube. */
  enclosures: number;
  /** Whether it can be stood on at this slope, and has air above it. It may yet be enclosed. */
  isFloor: boolean;
}

export interface FloorPolicy {
  /** The cosine of the steepest slope that is floor. Default 0, which is any slope. */
  readonly minNormalY?: number;
  /** These objects, and all under them, are not there. */
  readonly ignore?: Objects;
}

const FAR_METRES = 1e5;
const SAME_HEIGHT_METRES = 1e-4;
const SIDEWAYS = [new Vector3(1, 0, 0), new Vector3(-1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 0, -1)];
/** A closed mesh that faces inward and is smaller than this is a block turned inside out. */
const MIN_ROOM = { heightMetres: 2.2, widthMetres: 3 };
/** A leaf is a triangle of a small, loose card that is not level. */
const LEAF = { maxNormalY: 0.9999, maxSquareMetres: 0.75, minBoundaryShare: 0.3 };

/** Finds floors among solids, by casting vertical rays. */
export class FloorSampler {
  constructor(
    private readonly solids: SceneIndex,
    private readonly policy: FloorPolicy = {},
  ) {}

  /** Every surface over and under a place, the lowest first. */
  column(x: number, z: number): Surface[] {
    const surfaces = this.crossings(x, z);
    let enclosures = 0;
    for (let i = 0; i < surfaces.length; i++) {
      const surface = surfaces[i];
      const { y, normalY, mesh } = surface;
      // A mesh holds the space beside one of its surfaces if the line has gone into it below, and will come out of it above.
      const entries = depthBefore(surfaces, i, 1);
      const exits = depthBefore(surfaces, i, -1);
      const isEnclosing = entries - Math.sign(normalY) > 0 && exits > 0;
      enclosures += Number(isEnclosing) - Number(entries > 0 && exits + Math.sign(normalY) > 0);
      surface.enclosures = enclosures;

      const next = surfaces.at(i + 1);
      surface.headroomMetres = (next?.y ?? Infinity) - y;
      // The back of a face overhead is a ramp, or a box with no bottom, unless it is as high as an awning.
      const hasAir =
        surface.headroomMetres >
        (next && next.normalY > 0 ? BODY.heightMetres - SAME_HEIGHT_METRES : SAFETY_HEIGHT_METRES);
      // A face that was turned over is a floor if it is drawn from above, or if nothing is under it.
      const isTop = normalY > 0 || i === 0 || (!isEnclosing && firstMaterial(mesh)?.side === DoubleSide);
      surface.isFloor = hasAir && isTop && Math.abs(normalY) >= (this.policy.minNormalY ?? 0);
    }
    return surfaces;
  }

  /**
   * The one floor of a column between two heights: the lowest that is not enclosed, or failing that the best that there is.
   * It is buried if a solid fills the column, as a wall does. Undefined over a void.
   */
  lowest(x: number, z: number, minY: number, maxY: number): { y: number; isBuried: boolean } | undefined {
    const surfaces = this.column(x, z);
    let underCeiling: number | undefined;
    let buried: number | undefined;
    let underside: number | undefined;
    for (let i = 0; i < surfaces.length && surfaces[i].y <= maxY; i++) {
      const { y, normalY, isFloor, enclosures } = surfaces[i];
      if (y < minY) continue;
      if (isFloor && enclosures === 0) return { y, isBuried: false };
      // A closed shell may hold a whole building, and a room may be one cube.
      if (isFloor && normalY > 0 && surfaces[i + 1].normalY < 0) underCeiling ??= y;
      if (normalY > 0) buried ??= y;
      else if (isFloor) underside ??= y;
    }
    const y = underCeiling ?? buried ?? underside;
    return y === undefined ? undefined : { y, isBuried: y === buried && underCeiling === undefined };
  }

  /** The first surface at or below a point and no lower than `minY`, whatever its slope and headroom. */
  hitBelow({ x, y, z }: Vector3Like, minY: number): SurfaceHit | null {
    let hit = this.solids.firstHit({ x, y, z }, { x, y: minY, z }, this.policy.ignore);
    while (hit && this.isLeaf(hit, x, hit.point.y, z)) {
      const under = hit.point.y - SAME_HEIGHT_METRES;
      hit = under > minY ? this.solids.firstHit({ x, y: under, z }, { x, y: minY, z }, this.policy.ignore) : null;
    }
    return hit;
  }

  /** Whether a point is in a closed mesh, in one that lacks only a bottom, or behind a ceiling. It costs up to five rays. */
  isInside(point: Vector3): boolean {
    const surfaces = this.column(point.x, point.z);
    const under = surfaces.findLast(({ y }) => y <= point.y);
    if (under && (under.enclosures > 0 || (under.normalY < 0 && !under.isFloor))) return true;
    const walls = new Set<number>();
    for (const way of SIDEWAYS) {
      const hit = this.solids.firstHit(point, point.clone().addScaledVector(way, FAR_METRES), this.policy.ignore);
      if (!hit || way.dot(hit.faceNormal) * this.outwardSign(hit) < 0) return false;
      walls.add(hit.placement);
    }
    return surfaces.some(({ y, normalY, placement }) => y > point.y && normalY > 0 && walls.has(placement));
  }

  private crossings(x: number, z: number): Surface[] {
    const surfaces: Surface[] = [];
    for (const hit of this.solids.allHits({ x, y: -FAR_METRES, z }, { x, y: FAR_METRES, z }, this.policy.ignore)) {
      const { object: mesh, placement } = hit;
      const y = (2 * hit.t - 1) * FAR_METRES;
      const normalY = this.outwardSign(hit) * unitNormalY(hit);
      if (isListed(surfaces, placement, y, normalY) || this.isLeaf(hit, x, y, z)) continue;
      surfaces.push({ y, mesh, placement, normalY, headroomMetres: Infinity, enclosures: 0, isFloor: false });
    }
    // A double-sided sheet is the same either way up.
    for (const surface of surfaces) {
      if (surface.normalY > 0 || firstMaterial(surface.mesh)?.side !== DoubleSide) continue;
      if (surfaces.every((other) => other === surface || other.placement !== surface.placement)) surface.normalY *= -1;
    }
    return sortUpward(surfaces);
  }

  /** 1 if the fronts of a mesh's triangles face the air, and -1 if their backs do. */
  private outwardSign({ object, placement }: RayHit): number {
    const side = firstMaterial(object)?.side;
    if (side !== DoubleSide) return side === BackSide ? -1 : 1;
    const { bvhs, index } = this.solids.placements;
    const tree = bvhs[placement] as MeshBvh;
    if (signedVolumeOf(tree) >= 0) return 1;
    const { x, y, z } = index.boxOf(placement).getSize(new Vector3());
    const isRoomy = y >= MIN_ROOM.heightMetres && Math.min(x, z) >= MIN_ROOM.widthMetres;
    return isRoomy || boundaryShareOf(tree) > 0 ? 1 : -1;
  }

  /** Shape tells foliage from a grating. Alpha cannot: a grating has holes too. */
  private isLeaf(hit: RayHit, x: number, y: number, z: number): boolean {
    const { map, alphaMap, transparent, alphaTest, alphaHash } = (lookOf(firstMaterial(hit.object)) ??
      {}) as MeshBasicMaterial;
    const isCutOut = Boolean(map || alphaMap) && (transparent || alphaTest > 0 || alphaHash);
    return (
      isCutOut &&
      Math.abs(unitNormalY(hit)) < LEAF.maxNormalY &&
      this.solids.surfaceAt(hit, new Vector3(x, y, z)).triangle.getArea() < LEAF.maxSquareMetres &&
      boundaryShareOf(this.solids.placements.bvhs[hit.placement] as MeshBvh) > LEAF.minBoundaryShare
    );
  }
}

/** How many times a line that goes up (1) or down (-1) is inside a surface's own mesh, just before it meets that surface. */
function depthBefore(surfaces: readonly Surface[], index: number, way: 1 | -1): number {
  const { placement } = surfaces[index];
  let depth = 0;
  for (let i = way > 0 ? 0 : surfaces.length - 1; i !== index; i += way)
    if (surfaces[i].placement === placement) depth = Math.max(0, depth - way * Math.sign(surfaces[i].normalY));
  return depth;
}

/** A line through an edge meets both of its triangles. */
function isListed(surfaces: readonly Surface[], placement: number, y: number, normalY: number): boolean {
  for (const other of surfaces)
    if (other.placement === placement && other.normalY * normalY > 0 && Math.abs(other.y - y) < 1e-6) return true;
  return false;
}

/** By insertion, as a column has few surfaces, and `Array.sort` is slow to start. */
function sortUpward(surfaces: Surface[]): Surface[] {
  for (let i = 1; i < surfaces.length; i++) {
    const surface = surfaces[i];
    let at = i;
    for (; at > 0 && sortHeightOf(surfaces[at - 1]) > sortHeightOf(surface); at--) surfaces[at] = surfaces[at - 1];
    surfaces[at] = surface;
  }
  return surfaces;
}

/** Where a crate stands on the floor, its underside must come first, so that the floor is seen to be inside it. */
function sortHeightOf({ y, normalY }: Surface): number {
  return y + Math.sign(normalY) * SAME_HEIGHT_METRES;
}

function unitNormalY({ faceNormal: { x, y, z } }: RayHit): number {
  return y / Math.sqrt(x * x + y * y + z * z);
}

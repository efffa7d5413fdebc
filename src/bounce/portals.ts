import { type Box3, type Plane, Vector3 } from 'three';
import { type CutPart, nearestFirst } from './partition.js';
import { areaVectorOf, clipPolygon, middleOf, sidesOf } from './polygons.js';
import type { Surfaces } from './surfaces.js';
import { Walls } from './walls.js';

/** A place on a portal is tried this far to each side, as a sheet may lie in its plane. */
const OFFSET_METRES = 0.005;
const MIN_SQUARE_METRES = 1e-3;
/** How far from a portal's middle toward each of its corners it is tried. */
const REACHES = [0.5, 0.92];
/** For each place, how many of a part's seeds are looked for. For each portal, how many ways round. */
const [SEED_TRIES, DETOUR_TRIES] = [2, 2];

/** A part, and the cell that it lies in. */
export interface Region {
  readonly cut: CutPart;
  readonly cell: Box3;
}

/**
 * Finds which parts meet in open air. Their portal is the polygon that they share, on a cut or on a cell's face, and it is open
 * if a seed of each can reach the same place on it. It remembers what it finds, so make a new one when the scene has changed.
 */
export class Portals {
  private readonly known = new Map<CutPart, Map<CutPart, boolean>>();

  constructor(private readonly surfaces: Surfaces) {}

  /** @param side For parts of two cells, which of the first's `sidesOf` they share. */
  areOpen(a: Region, b: Region, side?: number): boolean {
    const known = this.known.get(a.cut)?.get(b.cut) ?? this.known.get(b.cut)?.get(a.cut);
    if (known !== undefined) return known;
    const sides = sidesOf(a.cell);
    // Two parts of a cell have the same planes down to the one that parts them.
    const fork = side === undefined ? a.cut.planes.findIndex((plane, depth) => plane !== b.cut.planes[depth]) : -1;
    const plane = side === undefined ? a.cut.planes[fork] : sides[side];
    const edges = [...sides, ...a.cut.planes, ...b.cut.planes.slice(fork + 1)].filter((each) => each !== plane);
    const isOpen = this.isOpen(clipPolygon(squareAcross(a.cell, plane), edges), plane, a.cut, b.cut);
    this.known.set(a.cut, (this.known.get(a.cut) ?? new Map()).set(b.cut, isOpen));
    return isOpen;
  }

  private isOpen(portal: readonly Vector3[], { normal }: Plane, inFront: CutPart, behind: CutPart): boolean {
    if (areaVectorOf(portal).length() < MIN_SQUARE_METRES) return false;
    const middle = middleOf(portal);
    const places = [middle, ...REACHES.flatMap((share) => portal.map((corner) => middle.clone().lerp(corner, share)))];
    let detours = 0;
    const isJoined = (point: Vector3, { seeds }: CutPart): boolean =>
      detours++ < DETOUR_TRIES && new Walls(this.surfaces).areJoined(point, nearestFirst(seeds, point)[0].point);
    return places.some((place) => {
      const [from, to] = [1, -1].map((sign) => place.clone().addScaledVector(normal, sign * OFFSET_METRES));
      if (this.surfaces.nearest(from, to)) return false;
      return this.sees(from, inFront)
        ? this.sees(to, behind) || isJoined(to, behind)
        : this.sees(to, behind) && isJoined(from, inFront);
    });
  }

  private sees(point: Vector3, { seeds }: CutPart): boolean {
    return nearestFirst(seeds, point)
      .slice(0, SEED_TRIES)
      .some((seed) => !this.surfaces.nearest(point, seed.point));
  }
}

/** It lies in a plane, and holds all of that which is in a box. */
function squareAcross(box: Box3, plane: Plane): Vector3[] {
  const { normal } = plane;
  const middle = plane.projectPoint(box.getCenter(new Vector3()), new Vector3());
  const spoke = new Vector3().setComponent(Math.abs(normal.x) < 0.5 ? 0 : 1, 1).cross(normal);
  spoke.setLength(box.min.distanceTo(box.max));
  return [0, 1, 2, 3].map(() => spoke.cross(normal).clone().add(middle));
}

import { Vector3 } from 'three';
import type { RayHit } from '../rays/segment-caster.js';
import { BLOCK_METRES, isBehindBacks, isInsideBlock, normalOf, wayOut } from './blocks.js';
import type { Surfaces } from './surfaces.js';
import { Wall } from './wall.js';

/** A broad wall is looked for in eight directions, at each of these distances. One that is level or thick must be found far off too, or a table or a chest would do. */
const BROAD = { metres: [0.45, 0.9, 1.4], finds: 5, farFinds: 2, slackMetres: 0.04 };
/** A way round is looked for a cell off, or at least this far. Any farther, and a doorway would join the two sides of a curved wall. */
const MIN_DETOUR_METRES = 1.2;
/** To a cube's faces, edges and corners. */
const WAYS = Array.from({ length: 27 }, (_, n) =>
  new Vector3(n % 3, Math.floor(n / 3) % 3, Math.floor(n / 9)).subScalar(1),
)
  .filter((way) => way.lengthSq() > 0)
  // A little askew, so that none runs along a wall or through a seam.
  .map((way) => way.applyAxisAngle(new Vector3(1, 2, 3).normalize(), 0.07).normalize());
const MAX_WAYPOINTS = 10;
/** A place is cramped if it has this much room in fewer directions, unless one of them is roomy. */
const CRAMPED = { metres: 0.3, ways: 3 };
const ROOMY_METRES = 0.9;
const THIN_METRES = 0.35;
const BATTEN_METRES = 0.1;

/**
 * Tells what parts two bodies of air from what light simply goes round, such as a table, a pipe or a tank. Cells are cut only
 * along the first kind, as a cut along the second would show as a seam. It remembers what it finds, so use one for each cell.
 */
export class Walls {
  private readonly known: { readonly wall: Wall; readonly isBroad: boolean }[] = [];
  private readonly waypoints = new Map<Vector3, Vector3[]>();

  private readonly ways: readonly Vector3[];

  constructor(
    private readonly surfaces: Surfaces,
    cellMetres = 0,
  ) {
    this.ways = WAYS.map((way) => way.clone().multiplyScalar(Math.max(cellMetres, MIN_DETOUR_METRES)));
  }

  /** Two faces back to back are one wall, whose plane runs down its middle. */
  between(from: Vector3, to: Vector3): Wall[] {
    const hits = this.surfaces.walls(from, to);
    const travel = to.clone().sub(from);
    const walls: Wall[] = [];
    for (let n = 0; n < hits.length; n++) {
      const normal = normalOf(hits[n]);
      const next: RayHit | undefined = hits[n + 1];
      const thickness = next ? (next.t - hits[n].t) * Math.abs(travel.dot(normal)) : Infinity;
      const isOneWall =
        thickness < BLOCK_METRES.wall &&
        !this.surfaces.isBack(hits[n], travel) &&
        this.surfaces.isBack(next, travel) &&
        Math.abs(normalOf(next).dot(normal)) > 0.95;
      const t = isOneWall ? (hits[n].t + hits[++n].t) / 2 : hits[n].t;
      walls.push(new Wall(normal, from.clone().addScaledVector(travel, t), isOneWall ? thickness : undefined));
    }
    return walls;
  }

  /** Whether it is a room's wall: it goes on around where it was met. */
  readonly isBroad = (wall: Wall): boolean => {
    const known = this.known.find(
      (each) =>
        each.wall.coincides(wall, wall.point) &&
        (each.isBroad || each.wall.point.distanceTo(wall.point) < BROAD.metres[0] / 2),
    );
    const isBroad = known?.isBroad ?? this.goesOn(wall);
    if (!known) this.known.push({ wall, isBroad });
    return isBroad;
  };

  /** Whether a probe just behind it would show on its face as a halo. */
  readonly isThin = (wall: Wall): boolean => {
    const { thicknessMetres, point, normal } = this.centred(wall);
    if (thicknessMetres !== undefined) return thicknessMetres < THIN_METRES;
    const sides = [BATTEN_METRES, -BATTEN_METRES].map((metres) => point.clone().addScaledVector(normal, metres));
    return !this.isOfBlock(wall) && !sides.some((side) => isInsideBlock(this.surfaces, side));
  };

  /** The broad walls that a line goes through, unless it just clips a block's corner. */
  broadBetween(from: Vector3, to: Vector3): Wall[] {
    const met = this.between(from, to);
    const isCorner =
      met.length === 2 && met.every(({ isFace }) => isFace) && Math.abs(met[0].normal.dot(met[1].normal)) < 0.9;
    return isCorner ? [] : met.filter(this.isBroad);
  }

  /** For a line that only clips a wall's edge, and so meets one of its faces: the plane down the wall's middle. */
  readonly centred = (wall: Wall): Wall => {
    const { surfaces } = this;
    for (const sign of wall.isFace ? [1, -1] : []) {
      const travel = wall.normal.clone().multiplyScalar(sign * BLOCK_METRES.wall);
      const hit = surfaces.nearest(wall.point.clone().addScaledVector(travel, 1e-3), wall.point.clone().add(travel));
      if (!hit || !surfaces.isBack(hit, travel) || Math.abs(normalOf(hit).dot(wall.normal)) < 0.995) continue;
      return new Wall(wall.normal, wall.point.clone().addScaledVector(travel, hit.t / 2), hit.t * BLOCK_METRES.wall);
    }
    return wall;
  };

  /** Whether one can be reached from the other by a short way round. */
  areJoined(a: Vector3, b: Vector3): boolean {
    const others = [b, ...this.waypointsOf(b)];
    return [a, ...this.waypointsOf(a)].some((from) => others.some((to) => !this.surfaces.nearest(from, to)));
  }

  /** Whether it lies in a cavity between meshes, or inside a pipe. */
  isCramped(point: Vector3): boolean {
    const waypoints = this.waypointsOf(point);
    if (waypoints.some((each) => each.distanceTo(point) > ROOMY_METRES)) return false;
    return waypoints.length < CRAMPED.ways || isBehindBacks(this.surfaces, point);
  }

  /** Whether it is a face of a block that is thicker than a wall, as a chest is. */
  private isOfBlock({ normal, point }: Wall): boolean {
    return [1, -1].some((sign) => {
      const travel = normal.clone().multiplyScalar(sign * 2 * BLOCK_METRES.prop);
      // It starts past any batten on the face.
      const from = point.clone().addScaledVector(normal, sign * BATTEN_METRES);
      const hit = wayOut(this.surfaces, from, travel);
      const isThick = hit && hit.t * travel.length() + BATTEN_METRES > BLOCK_METRES.wall;
      return isThick && isBehindBacks(this.surfaces, from.addScaledVector(travel, hit.t / 2));
    });
  }

  private goesOn(wall: Wall): boolean {
    const { normal, point } = wall;
    const isLevel = Math.abs(normal.y) > 0.7;
    const along = new Vector3(isLevel ? 1 : 0, isLevel ? 0 : 1, 0).projectOnPlane(normal).normalize();
    // A beam or a post is found along one line only.
    const lines = new Set<number>();
    let mustGoFar: boolean | undefined;
    for (let n = 0, count = 0, farCount = 0; n < 24 && (n < 8 || count > 0); n++) {
      const place = point.clone().addScaledVector(along.applyAxisAngle(normal, Math.PI / 4), BROAD.metres[n >> 3]);
      const [from, to] = [1, -1].map((sign) => place.clone().addScaledVector(normal, (sign * BLOCK_METRES.wall) / 2));
      const faces = this.surfaces.walls(from, to).filter((hit) => Math.abs(normalOf(hit).dot(normal)) > 0.995);
      const offsets = faces.map(({ t }) => (t - 0.5) * BLOCK_METRES.wall);
      // The plane is a sheet's, or lies midway between two faces.
      if (!offsets.some((a) => offsets.some((b) => Math.abs(a + b) < BROAD.slackMetres))) continue;
      lines.add(n % 4);
      if (n >= 16) farCount++;
      if (++count < BROAD.finds || lines.size < 2) continue;
      mustGoFar ??= isLevel || this.isOfBlock(wall);
      if (!mustGoFar || farCount >= BROAD.farFinds) return true;
    }
    return false;
  }

  /** The farthest places that it can see. */
  private waypointsOf(point: Vector3): Vector3[] {
    let waypoints = this.waypoints.get(point);
    if (waypoints) return waypoints;
    const reaches = this.ways.map((way) => ({ way, t: this.surfaces.nearest(point, way.clone().add(point))?.t ?? 1 }));
    const roomy = reaches.filter(({ way, t }) => t * way.length() > CRAMPED.metres).sort((a, b) => b.t - a.t);
    // Spread over all that are open, and not only the first few.
    const chosen = roomy.filter((_, n) => n % Math.ceil(roomy.length / MAX_WAYPOINTS) === 0);
    waypoints = chosen.map(({ way, t }) => point.clone().addScaledVector(way, 0.8 * t));
    this.waypoints.set(point, waypoints);
    return waypoints;
  }
}

import type { WalkableGround } from 'gloam/nav';
import { Box3, Line3, Vector3, type Vector3Like } from 'three';
import type { PartOf } from '../../shared/parts.js';
import { metresBetween } from './fighter.js';
import type { Parts } from './parts.js';

const SPOT_GAP_METRES = 1.25;
/** No floor of a glade is further above or below its middle. */
const MAX_RISE_METRES = 2.5;

/** The ground of one glade, which its outline shuts in during the fight. */
export class Arena {
  readonly centre: Vector3;
  readonly settings: Parts['glade'];
  /** Level, at a height of 0. */
  readonly edges: readonly Line3[];
  private foundSpots: Vector3[] | undefined;

  constructor(
    { node, settings }: PartOf<Parts['glade']>,
    private readonly ground: WalkableGround,
  ) {
    [this.centre, this.settings] = [node.getWorldPosition(new Vector3()), settings];
    const corners = settings.outline.map(([x, z]) => new Vector3(this.centre.x + x, 0, this.centre.z + z));
    this.edges = corners.map((corner, i) => new Line3(corner, corners[(i + 1) % corners.length]));
  }

  /** A grid of the places in it that can be walked to. */
  get spots(): readonly Vector3[] {
    this.foundSpots ??= this.findSpots();
    return this.foundSpots;
  }

  contains({ x, z }: Vector3Like): boolean {
    let isInside = false;
    for (const { start, end } of this.edges)
      if (start.z > z !== end.z > z && x < start.x + ((end.x - start.x) * (z - start.z)) / (end.z - start.z))
        isInside = !isInside;
    return isInside;
  }

  /** Moves a place that is outside to the nearest point of the outline, at its own height. */
  clamp(place: Vector3): Vector3 {
    return this.contains(place) ? place : place.copy(this.nearestOnOutline(place));
  }

  private nearestOnOutline(place: Vector3): Vector3 {
    return this.edges
      .map((edge) => edge.closestPointToPoint(place, true, new Vector3()).setY(place.y))
      .reduce((best, point) => (metresBetween(point, place) < metresBetween(best, place) ? point : best));
  }

  private findSpots(): Vector3[] {
    const { centre, ground } = this;
    const { min, max } = new Box3().setFromPoints(this.edges.map(({ start }) => start));
    const spots: Vector3[] = [];
    for (let x = min.x; x < max.x; x += SPOT_GAP_METRES)
      for (let z = min.z; z < max.z; z += SPOT_GAP_METRES) {
        const above = new Vector3(x, centre.y + MAX_RISE_METRES, z);
        if (!this.contains(above) || metresBetween(above, this.nearestOnOutline(above)) < 0.8) continue;
        const floor = ground.floorUnder(above);
        const spot = floor && ground.nearest(floor, 0.3);
        if (spot && (ground.isClear(centre, spot) || ground.findPath(centre, spot).isWhole)) spots.push(spot);
      }
    return spots;
  }
}

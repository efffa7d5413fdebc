// The ground on which a watcher would see a body, found on a polar grid and cut exactly where sight ends.
import { MathUtils, Vector3 } from 'three';
import type { LightMeter, QueryOptions } from '../../meter/light-meter.js';
import { EYE_HEIGHT_METRES, type ViewCone } from '../../stealth/view.js';

/** The heads of a standing and of a crouching body. */
const HEAD_METRES = [1.6, 0.8];
const [STANDING, CROUCHING] = [0, 1];
const RINGS = 14;
const SPOKE_RADIANS = 3 * MathUtils.DEG2RAD;
const BISECTIONS = 5;
/** The ground may rise by a step, or by this slope, from one ring to the next. */
const [MAX_STEP_METRES, MAX_SLOPE] = [0.3, 0.75];
/** Of a stair. */
const MAX_RISER_METRES = 0.2;
/** Keeps the outermost samples from falling just outside the cone. */
const INSET = 0.997;

export interface FootprintPoint {
  readonly place: Vector3;
  /** How well a head there is seen, from 0 to 1. */
  readonly acuity: number;
}

interface Node extends FootprintPoint {
  readonly hasGround: boolean;
  /** By posture. */
  readonly isSeen: boolean[];
  /** Where sight ends toward each neighbour, by posture. */
  readonly crossings: Map<Node, FootprintPoint>[];
}

export class ConeFootprint {
  /** Corners of triangles, for a standing body and for a crouching one. */
  readonly triangles: FootprintPoint[][] = [[], []];
  /** Pairs of points around where a standing body is seen. */
  readonly outline: FootprintPoint[] = [];
  rayCount = 0;
  private readonly maxRiseMetres: number;
  private readonly probe = [new Vector3(), new Vector3()];

  constructor(
    private readonly meter: LightMeter,
    private readonly cone: ViewCone,
    private readonly query: QueryOptions,
  ) {
    const { eye, forward, rules } = cone;
    const below = this.groundUnder(eye, eye.y);
    const foot = eye.clone().setY(below ?? eye.y - EYE_HEIGHT_METRES);
    const reachMetres =
      INSET * Math.sqrt(Math.max(0, rules.rangeMetres ** 2 - (eye.y - foot.y - HEAD_METRES[STANDING]) ** 2));
    this.maxRiseMetres = Math.max(MAX_STEP_METRES, (MAX_SLOPE * reachMetres) / RINGS);

    const halfAngle = rules.halfAngleDegrees * MathUtils.DEG2RAD;
    const level = Math.hypot(forward.x, forward.z);
    const isFan = halfAngle < Math.PI / 2 && Math.sin(halfAngle) < level;
    const halfSpan = isFan ? INSET * Math.asin(Math.sin(halfAngle) / level) : Math.PI;
    const gaps = Math.max(4, Math.ceil((2 * halfSpan) / SPOKE_RADIANS));
    const spokes = Array.from({ length: gaps + 1 }, (_, spoke) => {
      const heading = Math.atan2(forward.x, forward.z) + halfSpan * ((2 * spoke) / gaps - 1);
      let { y } = foot;
      return Array.from({ length: RINGS + 1 }, (_, ring) => {
        const metres = Math.max(0.01, (reachMetres * ring) / RINGS);
        const place = new Vector3(eye.x + metres * Math.sin(heading), y, eye.z + metres * Math.cos(heading));
        // With no floor under the watcher, the ground is taken to be level.
        const ground = below === undefined ? y : this.groundUnder(place, y + this.maxRiseMetres);
        y = ground ?? y;
        return this.nodeAt(place.setY(y), ground !== undefined);
      });
    });

    for (let spoke = 0; spoke < gaps; spoke++) {
      const [left, right] = [spokes[spoke], spokes[spoke + 1]];
      for (let ring = 0; ring < RINGS; ring++) {
        const cell = [left[ring], left[ring + 1], right[ring + 1], right[ring]];
        const isRim = [isFan && spoke === 0, ring === RINGS - 1, isFan && spoke === gaps - 1, false];
        for (const sheet of this.sheetsOf(cell)) {
          this.addCell(cell, sheet, STANDING, isRim);
          this.addCell(cell, sheet, CROUCHING);
        }
      }
    }
  }

  private groundUnder({ x, z }: Vector3, fromY: number): number | undefined {
    const [top, bottom] = this.probe;
    this.rayCount++;
    return this.meter.raycast(top.set(x, fromY, z), bottom.set(x, fromY - this.cone.rules.rangeMetres, z), this.query)
      ?.point.y;
  }

  private nodeAt(place: Vector3, hasGround: boolean): Node {
    const stands = hasGround && this.sees(place, STANDING);
    const isSeen = [stands, stands && this.sees(place, CROUCHING)];
    return { place, hasGround, isSeen, acuity: this.acuityAt(place), crossings: [] };
  }

  private acuityAt(place: Vector3): number {
    return Math.max(
      this.cone.acuityAt(this.headAt(place, STANDING)),
      this.cone.acuityAt(this.headAt(place, CROUCHING)),
    );
  }

  private headAt({ x, y, z }: Vector3, posture: number): Vector3 {
    return this.probe[0].set(x, y + HEAD_METRES[posture], z);
  }

  private sees(place: Vector3, posture: number): boolean {
    if (this.acuityAt(place) === 0) return false;
    this.rayCount++;
    return !this.meter.sight.blocked(this.cone.eye, this.headAt(place, posture), this.query.ignore);
  }

  /** A cell's corners, in two groups if a ledge runs through it, so that nothing hangs in the air from one to the other. */
  private sheetsOf(cell: Node[]): Node[][] {
    const seen = cell.filter(({ isSeen }) => isSeen[STANDING]);
    if (seen.length === 0) return [];
    if (!seen.some((node, i) => this.isLedgeBetween(node, seen[(i + 1) % seen.length]))) return [seen];
    const heights = seen.map(({ place }) => place.y);
    const middle = (Math.min(...heights) + Math.max(...heights)) / 2;
    return [seen.filter(({ place }) => place.y < middle), seen.filter(({ place }) => place.y >= middle)];
  }

  /** Halfway up a slope or stairs, the ground is about halfway up. */
  private isLedgeBetween({ place: a }: Node, { place: b }: Node): boolean {
    const riseMetres = Math.abs(a.y - b.y);
    if (riseMetres <= MAX_STEP_METRES) return false;
    const middle = a.clone().lerp(b, 0.5);
    const ground = this.groundUnder(middle, Math.max(a.y, b.y) + MAX_STEP_METRES);
    return ground === undefined || Math.abs(ground - middle.y) > Math.max(0.4 * riseMetres, MAX_RISER_METRES);
  }

  /** Marching squares, with each crossing found by bisection. */
  private addCell(cell: Node[], sheet: Node[], posture: number, isRim?: boolean[]): void {
    const isInside = (node: Node): boolean => node.isSeen[posture] && sheet.includes(node);
    const polygon: FootprintPoint[] = [];
    const startsOutline: boolean[] = [];
    for (const [side, node] of cell.entries()) {
      const next = cell[(side + 1) % 4];
      const isIn = isInside(node);
      if (isIn) {
        polygon.push(node);
        startsOutline.push(isRim?.[side] === true);
      }
      if (isIn === isInside(next)) continue;
      polygon.push(isIn ? this.crossing(node, next, posture) : this.crossing(next, node, posture));
      startsOutline.push(isRim !== undefined && (isIn ? !next.isSeen[STANDING] : isRim[side]));
    }
    for (const [i, point] of polygon.entries()) {
      if (i >= 2) this.triangles[posture].push(polygon[0], polygon[i - 1], point);
      if (startsOutline[i]) this.outline.push(point, polygon[(i + 1) % polygon.length]);
    }
  }

  private crossing(inside: Node, outside: Node, posture: number): FootprintPoint {
    inside.crossings[posture] ??= new Map();
    const known = inside.crossings[posture].get(outside);
    if (known) return known;
    const [place, hidden, middle] = [inside.place.clone(), outside.place.clone(), new Vector3()];
    const topY = Math.max(place.y, hidden.y) + MAX_STEP_METRES;
    const isEdge = !outside.hasGround || this.isLedgeBetween(inside, outside);
    if (isEdge) hidden.y = place.y;
    const isOnSheet = (): boolean =>
      Math.abs((this.groundUnder(middle, topY) ?? Infinity) - middle.y) < MAX_STEP_METRES;
    for (let i = 0; i < BISECTIONS; i++) {
      middle.lerpVectors(place, hidden, 0.5);
      const isSeen =
        this.sees(middle, posture) &&
        (posture === STANDING || outside.isSeen[STANDING] || this.sees(middle, STANDING)) &&
        (!isEdge || isOnSheet());
      (isSeen ? place : hidden).copy(middle);
    }
    const point = { place, acuity: this.acuityAt(place) };
    inside.crossings[posture].set(outside, point);
    return point;
  }
}

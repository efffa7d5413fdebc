import { Vector3 } from 'three';
import type { Chamber } from '../../rules/chamber.js';
import { Layer } from '../../rules/physics.js';

const SPOKES = 16;
/** At 60 frames a second, the whole ring is read again 7 times a second. */
const SPOKES_PER_FRAME = 2;
/** The distances that are tried along a spoke. The search for light goes on to the last, and for the dark stops sooner. */
const STOPS_METRES = [0.4, 0.9, 1.5, 2.2, 3, 4, 5.2, 6.5];
export const DARK_REACH_METRES = 3;
const BISECTIONS = 3;
/** A spoke runs at this height until it meets a wall. Floor counts from there down to this far below the feet. */
const [KNEE_METRES, DROP_METRES] = [0.5, 1];
const SOLID = Layer.WALL | Layer.FENCE | Layer.CRATE;
const DOWN = new Vector3(0, -1, 0);
const DIRECTIONS = Array.from({ length: SPOKES }, (_, i) =>
  new Vector3(1, 0, 0).applyAxisAngle(DOWN, (2 * Math.PI * i) / SPOKES),
);

export interface Edge {
  /** Level, and of unit length. */
  readonly direction: Vector3;
  readonly metres: number;
}

/** Finds where safe and unsafe floor meet, round the player: the nearest dark from the light, and the nearest light from the dark. */
export class EdgeFinder {
  private readonly points: (Vector3 | undefined)[] = [];
  private readonly floor = new Vector3();
  private next = 0;
  private chamber: Chamber | undefined;
  private isLit = true;

  get isInDark(): boolean {
    return !this.isLit;
  }

  update(chamber: Chamber): void {
    const isLit = !chamber.vitals.inDark;
    const isStale = chamber !== this.chamber || isLit !== this.isLit;
    [this.chamber, this.isLit] = [chamber, isLit];
    this.floor.copy(chamber.player.floor);
    for (let i = 0; i < (isStale ? SPOKES : SPOKES_PER_FRAME); i++) {
      this.points[this.next] = this.search(chamber, DIRECTIONS[this.next]);
      this.next = (this.next + 1) % SPOKES;
    }
  }

  /** The nearest edge in the directions that are accepted. Its neighbours steady its direction, which would jump by spokes. */
  nearest(accepts: (direction: Vector3) => boolean = () => true): Edge | undefined {
    const edges = this.points
      .flatMap((point, i) => (point && accepts(DIRECTIONS[i]) ? [{ point, direction: DIRECTIONS[i] }] : []))
      .map(({ point, direction }) => ({
        direction,
        metres: Math.hypot(point.x - this.floor.x, point.z - this.floor.z),
      }))
      .sort((a, b) => a.metres - b.metres);
    if (edges.length === 0) return undefined;
    const direction = new Vector3();
    for (const edge of edges)
      if (edge.direction.dot(edges[0].direction) > -0.5)
        direction.addScaledVector(edge.direction, (edge.metres + 0.2) ** -6);
    return { direction: direction.normalize(), metres: edges[0].metres };
  }

  private search({ meter, physics, rules }: Chamber, direction: Vector3): Vector3 | undefined {
    const at = (metres: number, y = 0): Vector3 =>
      this.floor
        .clone()
        .addScaledVector(direction, metres)
        .setY(this.floor.y + y);
    const isOver = (metres: number): boolean => meter.safetyLux(at(metres)) >= rules.safeLux !== this.isLit;
    const limit = this.isLit ? DARK_REACH_METRES : STOPS_METRES[STOPS_METRES.length - 1];
    const reach = physics.raycast(at(0, KNEE_METRES), direction, limit, SOLID)?.metres ?? Infinity;
    let near = 0;
    for (let far of STOPS_METRES) {
      if (far > Math.min(limit, reach)) return undefined;
      if (!isOver(far)) {
        near = far;
        continue;
      }
      for (let i = 0; i < BISECTIONS; i++) {
        const middle = (near + far) / 2;
        if (isOver(middle)) far = middle;
        else near = middle;
      }
      return physics.raycast(at(far, KNEE_METRES), DOWN, KNEE_METRES + DROP_METRES, SOLID) && at(far);
    }
    return undefined;
  }
}

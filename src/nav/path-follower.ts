import { MathUtils, Vector3, type Vector3Like } from 'three';
import { requireAmounts, requireNoOthers, requirePoint } from '../options/checks.js';
import type { SafeLight } from './safe-cells.js';
import type { Path, WalkableGround } from './walkable-ground.js';

/** How a follower walks. */
export interface FollowerOptions {
  /** As seen from above. Default 4. */
  readonly metresPerSecond?: number;
  /** Keeps to safe light, and looks for a new way when the light ahead goes. */
  readonly safe?: SafeLight;
}

const LOOK_AHEAD_METRES = 1.5;
const SECONDS_BETWEEN_PLANS = 0.25;

/** Walks a point along paths at a steady speed. It reads no clock, so it replays. */
export class PathFollower {
  /** The feet, in world space. Call `stop()` after moving them yourself. */
  readonly position = new Vector3();
  /** The level direction of the last step. */
  readonly heading = new Vector3(0, 0, 1);
  /** As seen from above. 0 or more. */
  metresPerSecond: number;
  /** The light to keep to, or undefined to walk anywhere. */
  safe: SafeLight | undefined;
  /** What it is walking, or null at rest. */
  path: Path | null = null;

  private readonly goal = new Vector3();
  private nextCorner = 0;
  private secondsSincePlan = 0;

  constructor(
    /** Where it can walk. */
    readonly ground: WalkableGround,
    position: Vector3Like,
    { metresPerSecond = 4, safe, ...others }: FollowerOptions = {},
  ) {
    requireNoOthers(others, 'metresPerSecond, safe');
    requireAmounts({ metresPerSecond });
    requirePoint(position);
    this.position.copy(position);
    [this.metresPerSecond, this.safe] = [metresPerSecond, safe];
  }

  /** Sets off for a place for the feet, or as near to it as it can get. */
  goTo(goal: Vector3Like): Path {
    const path = this.ground.findPath(this.position, goal, { safe: this.safe });
    this.goal.copy(goal);
    this.path = path;
    this.nextCorner = this.secondsSincePlan = 0;
    return path;
  }

  /** Ends the walk where it stands. */
  stop(): void {
    this.path = null;
  }

  /** Returns the path that this step finished, if it finished one. */
  update(seconds: number): Path | null {
    requireAmounts({ seconds, metresPerSecond: this.metresPerSecond });
    this.secondsSincePlan += seconds;
    if (this.secondsSincePlan >= SECONDS_BETWEEN_PLANS && this.isBlocked()) this.goTo(this.goal);
    const { path, position, ground } = this;
    if (!path) return null;
    for (let metresLeft = this.metresPerSecond * seconds; this.nextCorner < path.points.length; ) {
      if (metresLeft <= 0) return null;
      const corner = path.points[this.nextCorner];
      const toCorner = new Vector3().subVectors(corner, position).setY(0);
      const gapMetres = toCorner.length();
      // A cell at a time, so that the feet follow the floor and keep to their storey.
      const metres = Math.min(metresLeft, gapMetres, ground.cellMetres);
      metresLeft -= metres;
      if (gapMetres > 1e-3) this.heading.copy(toCorner).divideScalar(gapMetres);
      if (metres < gapMetres) {
        position.addScaledVector(toCorner, metres / gapMetres);
        position.y = ground.nearest(position, ground.cellMetres / 100)?.y ?? position.y;
        continue;
      }
      position.copy(corner);
      this.nextCorner++;
    }
    this.stop();
    return path;
  }

  private isBlocked(): boolean {
    const { path, position, ground } = this;
    const corner = path?.points[this.nextCorner];
    if (!corner) return false;
    // The rest of a leg may climb, so each place on it takes its height from the one before.
    const ahead = position.clone();
    for (let metres = 0; metres < LOOK_AHEAD_METRES; metres += ground.cellMetres) {
      const gapMetres = Math.hypot(corner.x - ahead.x, corner.z - ahead.z);
      if (gapMetres < 1e-6) break;
      const share = MathUtils.clamp(ground.cellMetres / gapMetres, 0, 1);
      ahead.set(MathUtils.lerp(ahead.x, corner.x, share), ahead.y, MathUtils.lerp(ahead.z, corner.z, share));
      ahead.y = ground.nearest(ahead, ground.cellMetres / 100)?.y ?? ahead.y;
    }
    return !ground.isClear(position, ahead, { safe: this.safe });
  }
}

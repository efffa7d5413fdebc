import { CurvePath, LineCurve3, type Object3D, Vector3 } from 'three';
import { moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Emit } from './events.js';
import type { Part, Parts } from './parts.js';

const START_SECONDS = 0.6;
/** One whose power was cut while it rested waits no longer than this when the power is back. No rest at an end is shorter. */
const RESTART_SECONDS = 1.5;

/** A crane, a bucket on its line, or the gap in the roof. */
export class Mover {
  readonly node: Object3D;
  readonly settings: Parts['mover'];
  /** Along its path. */
  metres: number;
  /** From -1, on the way back at full speed, to 1. */
  speedScale = 0;
  /** What is left of its wait. */
  restSeconds: number;
  private readonly path = new CurvePath<Vector3>();
  private direction = 1;
  private hasStarted = false;
  /** Since it last had no power. */
  private poweredSeconds = 0;

  constructor({ node, settings }: Part<'mover'>) {
    [this.node, this.settings] = [node, settings];
    const points = [[0, 0, 0], ...settings.path].map((offset) =>
      new Vector3().fromArray(offset).applyQuaternion(node.quaternion).add(node.position),
    );
    for (const [i, point] of points.slice(1).entries()) this.path.add(new LineCurve3(points[i], point));
    this.metres = settings.startMetres ?? 0;
    this.restSeconds = settings.startSeconds ?? 0;
    this.place();
  }

  /** The way that it goes, or will go next, in its parent's space. */
  get heading(): Vector3 {
    return this.path.getTangent(this.metres / this.path.getLength()).multiplyScalar(this.direction);
  }

  step(isPowered: boolean, emit: Emit): void {
    const { metresPerSecond, loops, isOneWay, halt, restSeconds = 0 } = this.settings;
    const length = this.path.getLength();
    this.poweredSeconds = isPowered ? this.poweredSeconds + TICK_SECONDS : 0;
    if (isPowered) this.restSeconds = Math.max(0, this.restSeconds - TICK_SECONDS);
    else if (this.hasStarted) this.restSeconds = Math.min(this.restSeconds, RESTART_SECONDS);
    const wasStill = this.speedScale === 0;
    this.speedScale = moveToward(
      this.speedScale,
      isPowered && this.restSeconds === 0 ? this.direction : 0,
      TICK_SECONDS / START_SECONDS,
    );
    this.hasStarted ||= this.speedScale !== 0;
    const before = this.metres;
    this.metres += this.speedScale * metresPerSecond * TICK_SECONDS;
    if (halt) {
      const brakesAt = halt.metres - (this.direction * metresPerSecond * START_SECONDS) / 2;
      if (before < brakesAt !== this.metres < brakesAt) this.restSeconds = halt.seconds;
    }
    if (loops) this.metres %= length;
    else if (this.metres > length || this.metres < 0) {
      this.metres = Math.min(Math.max(this.metres, 0), length);
      [this.direction, this.speedScale] = [isOneWay ? 0 : -this.direction, 0];
      // Whoever has just charged it is waiting for it to go, and a full rest would look like a stall.
      this.restSeconds = Math.min(restSeconds, Math.max(this.poweredSeconds, RESTART_SECONDS));
    }
    if (!loops && wasStill !== (this.speedScale === 0)) emit(wasStill ? 'doorMoves' : 'doorStops', this.node);
    this.place();
  }

  /** Returns what puts another on the same node as this one is now. */
  snapshot(): (other: Mover) => void {
    const { metres, speedScale, direction, restSeconds, hasStarted, poweredSeconds } = this;
    const state = { metres, speedScale, direction, restSeconds, hasStarted, poweredSeconds };
    return (other) => Object.assign<Mover, object>(other, state).place();
  }

  private place(): void {
    this.path.getPoint(this.metres / this.path.getLength(), this.node.position);
  }
}

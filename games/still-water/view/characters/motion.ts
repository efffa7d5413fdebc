import { MathUtils, type Object3D, Vector3 } from 'three';
import { deltaAngle, TICK_SECONDS } from '../../../shared/ticks.js';

/** Whoever moves further at once was put there. */
const MAX_STEP_METRES = 1.5;
/** Each closes its gap at this rate, a second. */
const EASING = { heading: 40, velocity: 25, pace: 12 };
/** An alpha-beta filter's gains, a tick. It smooths stairs, and does not lag on a slope. */
const HEIGHT_GAINS = { height: 0.25, climb: 0.025 };

/** How a figure moves over the ground, smoothed from where the rules put it. */
export class Motion {
  heading = 0;
  /** In radians a second, to the left. */
  turnRate = 0;
  /** Level, in metres a second. */
  readonly velocity = new Vector3();
  /** Its speed, smoothed further. */
  pace = 0;
  /** Level, in the last step. */
  metres = 0;
  private climb = 0;

  constructor(private readonly root: Object3D) {}

  /** Returns whether it was put there, rather than travelled. */
  follow(place: Vector3, heading: number, seconds: number, isNew: boolean): boolean {
    const { position, rotation } = this.root;
    const step = place.clone().sub(position);
    const isCut = isNew || step.length() > MAX_STEP_METRES;
    const ease = (rate: number): number => (isCut ? 1 : 1 - Math.exp(-rate * seconds));
    const ticks = Math.min(1, seconds / TICK_SECONDS);
    const error = step.y - this.climb * ticks;
    const height = isCut ? place.y : position.y + (this.climb + HEIGHT_GAINS.height * error) * ticks;
    this.climb = isCut ? 0 : this.climb + HEIGHT_GAINS.climb * error * ticks;
    step.setY(0).multiplyScalar(isCut ? 0 : 1);
    this.metres = step.length();
    this.velocity.lerp(step.divideScalar(seconds || 1), ease(EASING.velocity));
    this.pace = MathUtils.lerp(this.pace, step.length(), ease(EASING.pace));
    const turn = deltaAngle(this.heading, heading) * ease(EASING.heading);
    this.heading += turn;
    this.turnRate = isCut ? 0 : turn / (seconds || 1);
    position.copy(place).setY(height);
    rotation.set(0, this.heading, 0);
    return isCut;
  }

  /** From its heading to the way that it goes. */
  get driftRadians(): number {
    return deltaAngle(this.heading, Math.atan2(this.velocity.x, this.velocity.z));
  }
}

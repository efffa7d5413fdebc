import { type Color, MathUtils, Vector3 } from 'three';
import { seededRandom } from '../random.js';
import type { Glows } from './glows.js';

const MAX_SPARKS = 900;
const DRAG_PER_SECOND = 2;

export interface Burst {
  readonly count: number;
  readonly color: Color;
  readonly metresPerSecond: number;
  readonly seconds: number;
  readonly radius: number;
  /** Metres a second, each second. Below 0 they rise. */
  readonly gravity?: number;
  /** Added to each one's own. */
  readonly velocity?: Vector3;
}

interface Spark {
  readonly burst: Burst;
  readonly place: Vector3;
  readonly velocity: Vector3;
  /** From 1 to 0. */
  life: number;
}

export class Sparks {
  private readonly random = seededRandom(1);
  private sparks: Spark[] = [];

  burst(place: Vector3, burst: Burst): void {
    const { random } = this;
    for (let i = 0; i < burst.count && this.sparks.length < MAX_SPARKS; i++) {
      const velocity = new Vector3(random(-1, 1), random(-1, 1), random(-1, 1)).setLength(
        random(0.3, 1) * burst.metresPerSecond,
      );
      this.sparks.push({
        burst,
        place: place.clone(),
        velocity: velocity.add(burst.velocity ?? new Vector3()),
        life: random(0.6, 1),
      });
    }
  }

  draw(glows: Glows): void {
    for (const { burst, place, life } of this.sparks)
      glows.dot(place, burst.radius, burst.color, MathUtils.clamp(2 * life, 0, 1));
  }

  step(seconds: number): void {
    this.sparks = this.sparks.filter(({ life }) => life > 0);
    for (const spark of this.sparks) {
      const { burst, place, velocity } = spark;
      velocity.multiplyScalar(Math.exp(-DRAG_PER_SECOND * seconds)).y -= (burst.gravity ?? 0) * seconds;
      place.addScaledVector(velocity, seconds);
      spark.life -= seconds / burst.seconds;
    }
  }

  clear(): void {
    this.sparks = [];
  }
}

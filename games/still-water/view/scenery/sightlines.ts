import { MathUtils, Ray, type Sphere, Vector3 } from 'three';
import { moveToward } from '../../../shared/ticks.js';
import { type Fighter, metresBetween } from '../../rules/fighter.js';
import type { Realm } from '../../rules/realm.js';
import { CHEST_METRES, FADE_METRES } from './elements.glsl.js';
import { type Elements, MAX_WATCHED } from './elements.js';

const FADE_SECONDS = 0.35;
const WATCHED_METRES = 14;

/** The lines from the camera to the monk and to the nearest demons, which scenery must not hide. */
export class Sightlines {
  /** Each runs from someone's chest toward the camera. */
  rays: readonly Ray[] = [];
  private readonly weights = new Map<Fighter, number>();

  constructor(private readonly elements: Elements) {}

  get watched(): Iterable<Fighter> {
    return this.weights.keys();
  }

  /** With `Infinity` for seconds, it cuts. */
  step({ monk, enemies }: Realm, seconds: number): void {
    const { weights } = this;
    const metresTo = ({ position }: Fighter): number => metresBetween(position, monk.position);
    const near = enemies.filter((demon) => metresTo(demon) < WATCHED_METRES).sort((a, b) => metresTo(a) - metresTo(b));
    const wanted: Fighter[] = [monk, ...near.slice(0, MAX_WATCHED - 1)];
    for (const [fighter, weight] of weights) if (weight === 0 || seconds === Infinity) weights.delete(fighter);
    for (const fighter of wanted) if (!weights.has(fighter) && weights.size < MAX_WATCHED) weights.set(fighter, 0);
    for (const [fighter, weight] of weights)
      weights.set(fighter, moveToward(weight, Number(wanted.includes(fighter)), Math.min(1, seconds / FADE_SECONDS)));
  }

  show(eye: Vector3): void {
    const { uWatched, uWatchedCount } = this.elements;
    uWatchedCount.value = this.weights.size;
    this.rays = [...this.weights].map(([{ position }, weight], i) => {
      uWatched.value[i].set(position.x, position.y, position.z, MathUtils.smoothstep(weight, 0, 1));
      return new Ray(new Vector3(0, CHEST_METRES, 0).add(position)).lookAt(eye);
    });
  }

  mayFade({ center, radius }: Sphere): boolean {
    return this.rays.some((ray) => ray.distanceToPoint(center) < radius + FADE_METRES);
  }
}

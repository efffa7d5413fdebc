import { Box3, Color } from 'three';
import type { View } from '../plan/view.js';
import type { Haze } from './haze.js';

/** A box of air that shows beams: a haze, or the volume of a toxin's fog. */
export interface Air {
  /** In world space. */
  readonly box: Box3;
  /** For each colour. */
  readonly scatteringPerMetre: Color;
  readonly swirl: number;
  /** How long its wisps have drifted. */
  readonly seconds: number;
  readonly safeLux: number;
  /** A sun's beams fade by e^-this for each metre from the camera. */
  readonly sunFadePerMetre: number;
}

/** How far from the camera a haze with no bounds is drawn. */
const MAX_HAZE_METRES = 200;
/** In endless air, a sun would veil the whole picture. */
const SUN_FADE_METRES = 15;

/** Keeps a haze's clock, and describes its air. */
export class HazeAir {
  private seconds = 0;
  private lastMilliseconds = performance.now();

  constructor(private readonly haze: Haze) {}

  airIn({ origin, farMetres }: View): Air {
    this.haze.check();
    const { density, color, bounds, swirl, speed, safeLux } = this.haze;
    const now = performance.now();
    this.seconds += ((now - this.lastMilliseconds) / 1000) * speed;
    this.lastMilliseconds = now;
    const inReach = new Box3(origin.clone(), origin.clone()).expandByScalar(
      bounds ? 2 * farMetres : Math.min(farMetres, MAX_HAZE_METRES),
    );
    return {
      box: bounds ? inReach.intersect(bounds) : inReach,
      scatteringPerMetre: new Color(color).multiplyScalar(density),
      swirl,
      seconds: this.seconds,
      safeLux,
      sunFadePerMetre: bounds ? 0 : 1 / SUN_FADE_METRES,
    };
  }
}

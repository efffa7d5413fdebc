import { Color, type Vector3 } from 'three';
import type { Glows } from '../../../shared/graphics/glows.js';
import type { Decals } from '../decals.js';

export const [WHITE, GOLD, FIRE, CALM] = [
  new Color(1.6, 1.6, 1.6),
  new Color(2, 1.3, 0.35),
  new Color(2.2, 0.3, 0.05),
  new Color(0.5, 1.6, 1.9),
];
export const [DARK, WARNING, EDGE] = [new Color(0.02, 0, 0.01), new Color(1.1, 0.05, 0.06), new Color(2.4, 1.5, 1.2)];

export const STEAM = new Color(0.5, 0.5, 0.55);

/** What marks are drawn with, in one frame. */
export interface Canvas {
  readonly decals: Decals;
  readonly glows: Glows;
  readonly seconds: number;
  /** Flashing is reduced. */
  readonly isCalm: boolean;
}

export function above(place: Vector3, metres: number): Vector3 {
  return place.clone().setY(place.y + metres);
}

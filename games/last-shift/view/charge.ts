import { Color, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';

export const CHARGE_BLUE = new Color(0.16, 0.72, 1);
const CORE = new Color(0.7, 0.95, 1);

/** A ball of lightning. */
export function drawCharge(glows: Glows, centre: Vector3, radius: number, phase: number): void {
  glows.dot(centre, 2.6 * radius, CHARGE_BLUE, 9);
  glows.dot(centre, radius * (0.95 + 0.06 * Math.sin(phase)), CORE, 90);
  for (let i = 0; i < 4; i++) {
    const turn = 0.23 * phase + 1.57 * i;
    const end = new Vector3(Math.cos(turn), Math.sin(0.31 * phase + 2.4 * i), Math.sin(turn))
      .setLength(radius)
      .add(centre);
    glows.arc(centre, end, 0.13 * radius, phase + i, 0.09 * radius, CHARGE_BLUE, 40);
  }
}

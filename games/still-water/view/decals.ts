import { type Color, MathUtils, Vector3 } from 'three';
import { CORNERS, Quads } from '../../shared/graphics/quads.js';
import { forwardOf } from '../rules/fighter.js';

const LIFT_METRES = 0.04;

/** One strength, or those at the inner and the outer edge. */
type Alpha = number | readonly [number, number];

/** Flat shapes on the ground, which no fog hides. A colour of 1 is white. */
export class Decals {
  readonly quads = new Quads({ userData: { gloam: { fog: false } } }, 1);
  private readonly point = new Vector3();

  /** Part of a ring, or all of it. */
  sector(
    centre: Vector3,
    inner: number,
    outer: number,
    color: Color,
    alpha: Alpha,
    heading = 0,
    halfRadians = Math.PI,
  ): void {
    const steps = Math.ceil(halfRadians * MathUtils.clamp(6 * outer, 8, 22));
    for (let step = 0; step < steps; step++)
      for (const [x, y] of CORNERS) {
        const turn = heading + halfRadians * ((2 * step + x + 1) / steps - 1);
        this.point.setFromCylindricalCoords(Math.max(0, y < 0 ? inner : outer), turn, LIFT_METRES).add(centre);
        this.quads.corner(this.point, color, typeof alpha === 'number' ? alpha : alpha[(y + 1) / 2]);
      }
  }

  /** A rectangle along a heading: from and to along it, and from and to across it. */
  strip(
    origin: Vector3,
    heading: number,
    along: readonly [number, number],
    across: readonly [number, number],
    color: Color,
    alpha: number,
  ): void {
    const { x: sin, z: cos } = forwardOf(heading);
    for (const [x, y] of CORNERS) {
      const [ahead, aside] = [along[(x + 1) / 2], across[(y + 1) / 2]];
      this.quads.corner(
        this.point.set(sin * ahead + cos * aside, LIFT_METRES, cos * ahead - sin * aside).add(origin),
        color,
        alpha,
      );
    }
  }
}

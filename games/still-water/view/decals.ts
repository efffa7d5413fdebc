import type { WalkableGround } from 'gloam/nav';
import { type Color, MathUtils, Vector3 } from 'three';
import { CORNERS, Quads } from '../../shared/graphics/quads.js';
import { forwardOf } from '../rules/fighter.js';
import { Relief } from './relief.js';

const LIFT_METRES = 0.07;
/** No quad is longer, so that a shape follows the ground. */
const MAX_QUAD_METRES = 0.7;

/** One strength, or those at the inner and the outer edge. */
type Alpha = number | readonly [number, number];

const piecesIn = (metres: number): number => Math.max(1, Math.ceil(Math.abs(metres) / MAX_QUAD_METRES));

/** Shapes that lie on the ground, which no fog hides. A colour of 1 is white. */
export class Decals {
  readonly quads = new Quads({ userData: { gloam: { fog: false } } }, 1);
  /** Shapes are level at their own height while it is false, as the sweep of a staff is. */
  followsGround = true;
  private readonly point = new Vector3();
  private relief: Relief | undefined;

  set ground(ground: WalkableGround) {
    if (this.relief?.ground !== ground) this.relief = new Relief(ground);
  }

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
    const steps = Math.ceil(halfRadians * MathUtils.clamp(6 * outer, 8, 30));
    const [from, to] = [Math.max(0, inner), Math.max(0, outer)];
    const rings = piecesIn(to - from);
    for (let ring = 0; ring < rings; ring++)
      for (let step = 0; step < steps; step++)
        for (const [x, y] of CORNERS) {
          const turn = heading + halfRadians * ((2 * step + x + 1) / steps - 1);
          const out = (ring + (y + 1) / 2) / rings;
          this.point.setFromCylindricalCoords(MathUtils.lerp(from, to, out), turn, 0).add(centre);
          this.corner(color, typeof alpha === 'number' ? alpha : MathUtils.lerp(alpha[0], alpha[1], out));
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
    const [rows, columns] = [piecesIn(along[1] - along[0]), piecesIn(across[1] - across[0])];
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++)
        for (const [x, y] of CORNERS) {
          const ahead = MathUtils.lerp(...along, (row + (x + 1) / 2) / rows);
          const aside = MathUtils.lerp(...across, (column + (y + 1) / 2) / columns);
          this.point.set(sin * ahead + cos * aside, 0, cos * ahead - sin * aside).add(origin);
          this.corner(color, alpha);
        }
  }

  /** A band along a heading, from its half widths at rising distances. It is strongest along its middle. */
  ribbon(
    origin: Vector3,
    heading: number,
    rows: readonly (readonly [along: number, half: number])[],
    color: Color,
    alpha: readonly [middle: number, edge: number],
  ): void {
    const { x: sin, z: cos } = forwardOf(heading);
    for (let row = 1; row < rows.length; row++)
      for (const side of [-1, 1])
        for (const [x, y] of CORNERS) {
          const [ahead, half] = rows[row + (x - 1) / 2];
          const isEdge = y === side;
          const aside = isEdge ? side * half : 0;
          this.point.set(sin * ahead + cos * aside, 0, cos * ahead - sin * aside).add(origin);
          this.corner(color, alpha[Number(isEdge)]);
        }
  }

  private corner(color: Color, alpha: number): void {
    const { point, relief } = this;
    if (relief && this.followsGround) point.y = relief.heightNear(point);
    point.y += LIFT_METRES;
    this.quads.corner(point, color, alpha);
  }
}

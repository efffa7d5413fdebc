import { BufferGeometry, Color, Float32BufferAttribute, Sphere, Vector3 } from 'three';
import { CORNERS } from '../../../../shared/graphics/quads.js';
import type { Random } from '../../../../shared/random.js';
import { TILES, TILES_ACROSS, type Tile } from '../textures/leaf-atlas.js';

/** How some leaves look. Each pair of colours runs from shade to light. */
export interface Foliage {
  readonly tile: Tile;
  readonly colors: readonly [number, number];
  /** Default: the same. */
  readonly mastered?: readonly [number, number];
  /** They open only once the realm is mastered. */
  readonly isLate?: boolean;
}

export const UP = new Vector3(0, 1, 0);
const SIZES = { position: 3, normal: 3, uv: 2, tint: 3, masteredTint: 3, habit: 4 };
/** The wind may carry a leaf this far past the plant's bounds at rest. */
const SWAY_MARGIN_METRES = 0.9;

/** Builds one plant from limbs, ribbons and billboards, which all share the leaf atlas. */
export class Sprig {
  private readonly values = Object.fromEntries(Object.keys(SIZES).map((name) => [name, [] as number[]]));
  private readonly indices: number[] = [];

  /**
   * @param swayMetres How far the wind moves its top.
   * @param wither Gives a colour as the troubled realm has it.
   */
  constructor(
    readonly random: Random,
    private readonly heightMetres: number,
    private readonly swayMetres: number,
    private readonly wither: (color: Color) => Color,
  ) {}

  /** A tapering tube through points. */
  limb(points: readonly Vector3[], fromRadius: number, toRadius: number, bark: Foliage): void {
    const sides = fromRadius > 0.15 ? 6 : fromRadius > 0.07 ? 4 : 3;
    const across = new Vector3(0.31, 0.05, 0.95);
    for (const [i, point] of points.entries()) {
      const fraction = i / (points.length - 1);
      const along = (points[i + 1] ?? point)
        .clone()
        .sub(points[i - 1] ?? point)
        .normalize();
      across.projectOnPlane(along).normalize();
      for (let side = 0; side <= sides; side++) {
        const out = across.clone().applyAxisAngle(along, (2 * Math.PI * side) / sides);
        const place = point.clone().addScaledVector(out, toRadius + (fromRadius - toRadius) * (1 - fraction) ** 1.4);
        const vertex = this.vertex(
          bark,
          place,
          out.addScaledVector(UP, 0.3),
          [0.2 + (0.6 * side) / sides, 0.2 + 0.6 * fraction],
          fraction,
        );
        if (i > 0 && side > 0) this.quad(vertex - sides - 2, vertex - sides - 1, vertex, vertex - 1);
      }
    }
  }

  /**
   * A strip through points, from its stem to its tip.
   * @param swingMetres How much further the wind moves its tip.
   */
  ribbon(foliage: Foliage, points: readonly Vector3[], halfWidth: Vector3, normal: Vector3, swingMetres = 0): void {
    const tone = this.random(-0.15, 0.15);
    for (const [i, point] of points.entries()) {
      const fraction = i / (points.length - 1);
      const [, vertex] = [-1, 1].map((side) => {
        const place = point.clone().addScaledVector(halfWidth, side);
        return this.vertex(foliage, place, normal, [(side + 1) / 2, fraction], fraction + tone, swingMetres * fraction);
      });
      if (i > 0) this.quad(vertex - 3, vertex - 2, vertex, vertex - 1);
    }
  }

  /** A cluster that always faces the camera. `light` runs from 0 to 1. */
  billboard(foliage: Foliage, centre: Vector3, radius: number, normal: Vector3, light: number): void {
    const roll = foliage.tile === 'needles' ? this.random(-0.4, 0.4) : this.random(0, 7);
    const [cos, sin] = [radius * Math.cos(roll), radius * Math.sin(roll)];
    const [a, b, c, d] = CORNERS.map(([x, y]) =>
      this.vertex(foliage, centre, normal, [(x + 1) / 2, (y + 1) / 2], light, 0, [
        x * cos - y * sin,
        x * sin + y * cos,
      ]),
    );
    this.quad(a, b, c, d);
  }

  /** Billboards over the top and sides of an ellipsoid, shaded as one rounded mass. */
  puff(foliage: Foliage, centre: Vector3, radius: number, flatness: number, count: number, leafRadius: number): void {
    const { random } = this;
    const [turn, tone] = [random(0, 7), random(-0.14, 0.14)];
    const outward = centre.clone().setY(0).clampLength(0, 0.4);
    for (let i = 0; i < count; i++) {
      const y = 1 - (1.35 * (i + 0.5)) / count;
      const out = new Vector3().setFromCylindricalCoords(Math.sqrt(1 - y * y), turn + 2.4 * i, y);
      const place = out
        .clone()
        .setY(y * flatness)
        .multiplyScalar(radius * random(0.8, 1.1))
        .add(centre);
      const normal = out.add(outward).addScaledVector(UP, 0.55);
      this.billboard(
        foliage,
        place,
        leafRadius * random(0.85, 1.2),
        normal,
        0.25 + 0.68 * y + tone + random(-0.08, 0.08),
      );
    }
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.indices);
    for (const [name, size] of Object.entries(SIZES))
      geometry.setAttribute(name, new Float32BufferAttribute(this.values[name], size));
    geometry.computeBoundingSphere();
    const { center, radius } = geometry.boundingSphere as Sphere;
    return Object.assign(geometry, { boundingSphere: new Sphere(center, radius + SWAY_MARGIN_METRES) });
  }

  private quad(a: number, b: number, c: number, d: number): void {
    this.indices.push(a, b, c, a, c, d);
  }

  private vertex(
    { tile, colors, mastered = colors, isLate }: Foliage,
    place: Vector3,
    normal: Vector3,
    [u, v]: readonly number[],
    light: number,
    swingMetres = 0,
    corner = [0, 0],
  ): number {
    const { position, uv, tint, masteredTint, habit } = this.values;
    const n = TILES.indexOf(tile);
    const colorOf = ([shade, lit]: readonly number[]): Color =>
      new Color(shade).lerp(new Color(lit), Math.min(1, Math.max(0, light)));
    position.push(...place);
    this.values.normal.push(...normal.clone().normalize());
    uv.push(((n % TILES_ACROSS) + u) / TILES_ACROSS, (Math.floor(n / TILES_ACROSS) + v) / TILES_ACROSS);
    tint.push(...(isLate ? colorOf(mastered) : this.wither(colorOf(colors))));
    masteredTint.push(...colorOf(mastered));
    habit.push(...corner, this.swayMetres * (place.y / this.heightMetres) ** 2 + swingMetres, isLate ? 1 : 0);
    return position.length / 3 - 1;
  }
}

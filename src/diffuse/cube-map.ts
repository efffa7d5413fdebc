import { type Color, Vector3 } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import { CUBE_FACES } from '../scene/panorama.js';

const AXES = Float64Array.from(CUBE_FACES.flat());
const direction = new Vector3();

/** Where a direction meets a cube, in texels from the corner of a face. */
export class CubePlace {
  face = 0;
  x = UNSET_DOUBLE;
  y = UNSET_DOUBLE;

  constructor(readonly side: number) {}

  /** The number of the texel that it lies in. */
  get texel(): number {
    const { side } = this;
    return (this.face * side + Math.min(Math.floor(this.y), side - 1)) * side + Math.min(Math.floor(this.x), side - 1);
  }

  aim({ x, y, z }: Vector3): this {
    const depth = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
    this.face = depth === x ? 0 : depth === -x ? 1 : depth === y ? 2 : depth === -y ? 3 : depth === z ? 4 : 5;
    const at = this.face * 9;
    this.x = (0.5 + (AXES[at] * x + AXES[at + 1] * y + AXES[at + 2] * z) / (2 * depth)) * this.side;
    this.y = (0.5 + (AXES[at + 3] * x + AXES[at + 4] * y + AXES[at + 5] * z) / (2 * depth)) * this.side;
    return this;
  }
}

/** The middle of a texel, on the cube from −1 to 1. The column and the row may lie off the face. */
export function texelCentre(side: number, face: number, column: number, row: number, target: Vector3): Vector3 {
  const [u, v, at] = [(2 * column + 1) / side - 1, (2 * row + 1) / side - 1, face * 9];
  for (let k = 0; k < 3; k++) target.setComponent(k, AXES[at + k] * u + AXES[at + 3 + k] * v + AXES[at + 6 + k]);
  return target;
}

/** The middle of each texel, in their order. */
export function texelCentres(side: number): Vector3[] {
  return Array.from({ length: 6 * side * side }, (_, i) =>
    texelCentre(side, Math.floor(i / side / side), i % side, Math.floor(i / side) % side, new Vector3()),
  );
}

/** Colours by direction, filtered across the faces' edges as a GPU does. */
export class CubeMap {
  /** Three numbers a texel. Each face has a border, of the texels that lie over its edges. */
  private readonly colors: Float32Array;
  private readonly place: CubePlace;

  /** @param texels Four numbers each, face after face. */
  constructor(side: number, texels: ArrayLike<number>) {
    const stride = side + 2;
    this.place = new CubePlace(side);
    this.colors = new Float32Array(6 * stride * stride * 3);
    const clamped = (place: number): number => Math.min(Math.max(place, 0), side - 1);
    for (let i = 0; i < 6 * stride * stride; i++) {
      const [face, column, row] = [
        Math.floor(i / stride / stride),
        (i % stride) - 1,
        (Math.floor(i / stride) % stride) - 1,
      ];
      const [innerColumn, innerRow] = [clamped(column), clamped(row)];
      // No texel lies over a corner, so the three that meet there stand in for it.
      const isCorner = column !== innerColumn && row !== innerRow;
      const places = isCorner ? [column, innerRow, innerColumn, row, innerColumn, innerRow] : [column, row];
      for (let at = 0; at < places.length; at += 2) {
        const { texel } = this.place.aim(texelCentre(side, face, places[at], places[at + 1], direction));
        for (let k = 0; k < 3; k++) this.colors[i * 3 + k] += (texels[texel * 4 + k] * 2) / places.length;
      }
    }
  }

  /** Allocates nothing. */
  sample(toward: Vector3, target: Color): Color {
    const { colors } = this;
    const place = this.place.aim(toward);
    const stride = place.side + 2;
    const column = Math.floor(place.x + 0.5) | 0;
    const row = Math.floor(place.y + 0.5) | 0;
    const across = place.x + 0.5 - column;
    const along = place.y + 0.5 - row;
    const a = ((place.face * stride + row) * stride + column) * 3;
    const b = a + stride * 3;
    const last = across * along;
    const first = 1 - across - along + last;
    target.r = first * colors[a] + (across - last) * colors[a + 3] + (along - last) * colors[b] + last * colors[b + 3];
    target.g =
      first * colors[a + 1] + (across - last) * colors[a + 4] + (along - last) * colors[b + 1] + last * colors[b + 4];
    target.b =
      first * colors[a + 2] + (across - last) * colors[a + 5] + (along - last) * colors[b + 2] + last * colors[b + 5];
    return target;
  }
}

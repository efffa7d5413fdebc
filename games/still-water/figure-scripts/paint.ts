// Vertex colours. A colour is sRGB, as 0xRRGGBB, with how much it shines in the byte above.
import { Color, MathUtils, type Vector3, Vector4 } from 'three';

export interface Spot {
  readonly point: Vector3;
  /** The cell of a sheet that it is a corner of. Paint that goes by these has crisp edges. */
  readonly band: number;
  readonly column: number;
  /** From 0 to 1, down the rows. */
  readonly along: number;
}

export type Paint = number | ((spot: Spot) => number);

const bytesOf = (color: number): number[] => [0, 8, 16, 24].map((shift) => (color >>> shift) & 255);

export function shining(color: number, strength = 1): number {
  return color + 2 ** 24 * Math.round(255 * strength);
}

export function mix(from: number, to: number, fraction: number): number {
  const [a, b] = [bytesOf(from), bytesOf(to)];
  return a.reduce(
    (sum, byte, i) => sum + 256 ** i * Math.round(MathUtils.lerp(byte, b[i], MathUtils.clamp(fraction, 0, 1))),
    0,
  );
}

export function colorAt(paint: Paint, spot: Spot): number {
  return typeof paint === 'number' ? paint : paint(spot);
}

/** One for each band. The last goes on to the end. */
export function bands(...paints: Paint[]): Paint {
  return (spot) => colorAt(paints[Math.min(spot.band, paints.length - 1)], spot);
}

export function stripes(...paints: Paint[]): Paint {
  return (spot) => colorAt(paints[spot.column % paints.length], spot);
}

/** Evenly, from one end to the other. */
export function fade(...colors: number[]): Paint {
  return ({ along }) => {
    const place = along * (colors.length - 1);
    const i = Math.min(Math.floor(place), colors.length - 2);
    return mix(colors[i], colors[i + 1], place - i);
  };
}

/** Linear, with an alpha of 1 for plain paint and 0 for what shines fully. */
export function linear(color: number): Vector4 {
  const { r, g, b } = new Color(color % 2 ** 24);
  return new Vector4(r, g, b, 1 - (color >>> 24) / 255);
}

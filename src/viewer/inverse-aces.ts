// three's ACESFilmicToneMapping is Stephen Hill's fit: a matrix, a ratio of quadratics in each channel, and another matrix.
import { Color, Matrix3 } from 'three';

const FROM_ACES = new Matrix3(0.59719, 0.35458, 0.04823, 0.076, 0.90834, 0.01566, 0.0284, 0.13383, 0.83777).invert();
const FROM_DISPLAY = new Matrix3(
  1.60475,
  -0.53108,
  -0.07367,
  -0.10208,
  1.10813,
  -0.00605,
  -0.00327,
  -0.07276,
  1.07602,
).invert();
/** three brightens a colour by this before the curve. */
const GAIN = 1 / 0.6;

function beforeCurve(after: number): number {
  const [a, b, c] = [1 - 0.983729 * after, 0.0245786 - 0.432951 * after, -0.000090537 - 0.238081 * after];
  return (Math.sqrt(b * b - 4 * a * c) - b) / (2 * a);
}

/** The colour that is tone mapped to this one, at an exposure of 1. One too vivid to come of any gets the nearest. */
export function inverseAces(shown: Color): Color {
  const curved = shown.clone().applyMatrix3(FROM_DISPLAY).toArray();
  const exposed = new Color().fromArray(curved.map(beforeCurve)).applyMatrix3(FROM_ACES).toArray();
  return new Color().fromArray(exposed.map((value) => Math.max(value, 0) / GAIN));
}

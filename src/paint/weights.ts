/** The shares of a painted surface's four materials, the base first. They sum to 1. */
export type PaintWeights = [base: number, red: number, green: number, blue: number];

/**
 * The weights for a vertex colour. Red blends over the base, then green over that, then blue. Each is clamped to 0 to 1.
 * @param invert Reads each channel as 1 minus its value, for a mesh whose unpainted colour is white.
 */
export function paintWeights(red: number, green: number, blue: number, invert = false): PaintWeights {
  const [r, g, b] = [red, green, blue].map((part) => Math.min(1, Math.max(0, invert ? 1 - part : part)));
  return [(1 - r) * (1 - g) * (1 - b), r * (1 - g) * (1 - b), g * (1 - b), b];
}

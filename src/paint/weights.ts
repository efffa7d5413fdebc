/** The shares of a painted surface's four materials, the base first. They sum to 1. */
export type PaintWeights = [base: number, red: number, green: number, blue: number];

/**
 * From the base, a blend toward each other material in turn, by red, green and blue.
 * @param invert For a mesh that is painted down from white.
 */
export function paintWeights(red: number, green: number, blue: number, invert = false): PaintWeights {
  const [r, g, b] = [red, green, blue].map((part) => Math.min(1, Math.max(0, invert ? 1 - part : part)));
  return [(1 - r) * (1 - g) * (1 - b), r * (1 - g) * (1 - b), g * (1 - b), b];
}

// Colour temperature, from Planck's law and the CIE 1931 observer.
import { Color, MathUtils } from 'three';

export const KELVIN_RANGE = { min: 1000, max: 20_000 } as const;
const SECOND_RADIATION_CONSTANT_NM_K = 1.4388e7;

/** Wyman, Sloan and Shirley's fit (JCGT, 2013) of x̄, ȳ and z̄: a lobe is its height, peak, and widths below and above. */
const OBSERVER_LOBES = [
  [
    [1.056, 599.8, 37.9, 31.0],
    [0.362, 442.0, 16.0, 26.7],
    [-0.065, 501.1, 20.4, 26.2],
  ],
  [
    [0.821, 568.8, 46.9, 40.5],
    [0.286, 530.9, 16.3, 31.1],
  ],
  [
    [1.217, 437.0, 11.8, 36.0],
    [0.681, 459.0, 26.0, 13.8],
  ],
];

function glowXyz(kelvin: number): number[] {
  const xyz = [0, 0, 0];
  for (let nm = 380; nm <= 780; nm += 5) {
    const power = nm ** -5 / Math.expm1(SECOND_RADIATION_CONSTANT_NM_K / (nm * kelvin));
    for (const [k, lobes] of OBSERVER_LOBES.entries())
      for (const [height, peak, below, above] of lobes)
        xyz[k] += power * height * Math.exp(-0.5 * ((nm - peak) / (nm < peak ? below : above)) ** 2);
  }
  return xyz;
}

/** The linear colour of a black body, with its largest channel 1. `kelvin` is clamped to 1,000 to 20,000. */
export function colorOfKelvin(kelvin: number, target = new Color()): Color {
  const [x, y, z] = glowXyz(MathUtils.clamp(kelvin, KELVIN_RANGE.min, KELVIN_RANGE.max));
  const rgb = [
    3.2406 * x - 1.5372 * y - 0.4986 * z,
    -0.9689 * x + 1.8758 * y + 0.0415 * z,
    0.0557 * x - 0.204 * y + 1.057 * z,
  ];
  return target.fromArray(rgb.map((part) => Math.max(0, part / Math.max(...rgb))));
}

/** The CIE 1960 chromaticity, in which correlated colour temperature is defined. */
function chromaticityOf({ r, g, b }: Color): [u: number, v: number] {
  const x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
  const y = 0.2126 * r + 0.7152 * g + 0.0722 * b;
  const z = 0.0193 * r + 0.1192 * g + 0.9505 * b;
  return [(4 * x) / (x + 15 * y + 3 * z), (6 * y) / (x + 15 * y + 3 * z)];
}

/** Black bodies in equal steps of 1 / kelvin, which the eye finds about equally far apart. */
let glows: { perKelvin: number; u: number; v: number }[] | undefined;
const GLOW_STEPS = 190;

/** The black body nearest in colour, and how far off it is in that chromaticity. Black is taken for white. */
export function nearestGlow(color: Color): { kelvin: number; offGlow: number } {
  glows ??= Array.from({ length: GLOW_STEPS + 1 }, (_, i) => {
    const perKelvin = MathUtils.lerp(1 / KELVIN_RANGE.max, 1 / KELVIN_RANGE.min, i / GLOW_STEPS);
    const [u, v] = chromaticityOf(colorOfKelvin(1 / perKelvin));
    return { perKelvin, u, v };
  });
  const [u, v] = chromaticityOf(color.r + color.g + color.b > 0 ? color : new Color(1, 1, 1));
  let [leastSquared, perKelvin] = [Infinity, 0];
  for (let i = 0; i < GLOW_STEPS; i++) {
    const [from, to] = [glows[i], glows[i + 1]];
    const [stepU, stepV] = [to.u - from.u, to.v - from.v];
    const along = MathUtils.clamp(((u - from.u) * stepU + (v - from.v) * stepV) / (stepU ** 2 + stepV ** 2), 0, 1);
    const squared = (from.u + along * stepU - u) ** 2 + (from.v + along * stepV - v) ** 2;
    if (squared < leastSquared)
      [leastSquared, perKelvin] = [squared, MathUtils.lerp(from.perKelvin, to.perKelvin, along)];
  }
  return { kelvin: 1 / perKelvin, offGlow: Math.sqrt(leastSquared) };
}

/** The temperature of the black body nearest in colour, from 1,000 to 20,000 K. */
export function kelvinOf(color: Color): number {
  return nearestGlow(color).kelvin;
}

/**
 * sRGB colours for lux, each band twice as bright as the one before. They grow lighter throughout, and turn from blue to
 * amber at the safe level, so they read with any colour vision.
 */
export const FALSE_COLORS = [
  '#0d0b26',
  '#1d1a55',
  '#27328a',
  '#2b52b0',
  '#3c7acb',
  '#d9902b',
  '#eaab3c',
  '#f5c55c',
  '#fbdc8c',
  '#feefc2',
  '#ffffff',
] as const;
export const FIRST_SAFE_BAND = 5;
export const SAFE_CONTOUR_COLOR = '#73ffbf';

/** The least lux that is in a band, as a legend gives it. */
export function labelOfBand(band: number, safeLux: number): string {
  const lux = band === 0 ? 0 : safeLux * 2 ** (band - FIRST_SAFE_BAND);
  return String(Number(lux.toPrecision(band < FIRST_SAFE_BAND ? 2 : 3)));
}

/** A reading's place on the scale. Its whole part is its band. */
export function shadeOf(lux: number, safeLux: number): number {
  return Math.min(Math.max(FIRST_SAFE_BAND + Math.log2(lux / safeLux), 0.5), FALSE_COLORS.length - 0.5);
}

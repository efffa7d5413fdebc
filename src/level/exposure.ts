export const MIDDLE_GREY = 0.18;

/** The highest exposure at which deadly light does not look lit. It draws white at the safe level as middle grey. */
export function maxExposureFor(safeLux: number): number {
  return (Math.PI * MIDDLE_GREY) / safeLux;
}

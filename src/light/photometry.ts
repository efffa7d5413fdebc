/** Of pure red, green and blue. */
export const LUMINANCES = Float64Array.of(0.2126, 0.7152, 0.0722);

/** Rec. 709 luminance of a linear colour: white is 1. */
export function luminance(red: number, green: number, blue: number): number {
  return LUMINANCES[0] * red + LUMINANCES[1] * green + LUMINANCES[2] * blue;
}

/** Fades from 1 at the light to 0 at its range. A range of Infinity never fades. */
export function rangeWindow(distanceSquared: number, rangeMetres: number): number {
  const ratioSquared = distanceSquared / (rangeMetres * rangeMetres);
  const fade = Math.max(0, 1 - ratioSquared * ratioSquared);
  return fade * fade;
}

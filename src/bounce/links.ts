// A link is what one ray meets: the id of a patch or of a direction of the sky, and then a few bits of nearness.
// Near light is well sampled by one probe. The rest is blended with its neighbours'.
export const NEARNESS_BITS = 3;
export const MAX_NEARNESS = (1 << NEARNESS_BITS) - 1;

/** @param nearShare From 0 to 1. */
export function linkTo(id: number, nearShare: number): number {
  return (id << NEARNESS_BITS) + Math.round(MAX_NEARNESS * nearShare);
}

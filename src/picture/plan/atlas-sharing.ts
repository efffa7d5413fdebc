// Shares the atlas among the lights in view.
import { MathUtils } from 'three';
import type { Tier } from '../quality.js';
import { TILE_STEP_TEXELS } from './layout.js';
import type { LightShadow } from './light-shadow.js';

export interface Claim {
  readonly shadow: LightShadow;
  readonly prominence: number;
}

/** The rest is kept free, so that a light that comes into view seldom moves another. */
const PLANNED_SHARE = 0.9;
/** Views that one frame may draw again only to make them sharper. */
const SHARPENED_VIEWS = 12;

/** Each claim's size: the tier's while all fit, and else smaller by the same factor, the least prominent first. */
function sizesFor(claims: readonly Claim[], tier: Tier): number[] {
  const sizesAt = (texelsPerProminence: number): number[] =>
    claims.map(({ shadow, prominence }) => {
      const most = tier.viewTexels[shadow.layout];
      const wanted = 2 ** Math.floor(Math.log2(texelsPerProminence * prominence * most));
      return MathUtils.clamp(wanted, TILE_STEP_TEXELS, most);
    });
  for (let factor = 64; ; factor /= 2 ** 0.25) {
    const sizes = sizesAt(factor);
    const area = sizes.reduce((sum, side, i) => sum + side * side * claims[i].shadow.views.length, 0);
    if (area <= PLANNED_SHARE * tier.atlasTexels ** 2 || factor < 1e-3) return sizes;
  }
}

/**
 * Gives tiles to the claims that have none, and changes others' only when room runs out or has come free.
 * @param idle Shadows of lights that are out of view, the longest unseen last.
 */
export function shareAtlas(claims: readonly Claim[], idle: LightShadow[], tier: Tier): void {
  const sizes = sizesFor(claims, tier);
  const plan = claims
    .map(({ shadow, prominence }, i) => ({ shadow, prominence, side: sizes[i] }))
    .sort((a, b) => b.side - a.side || b.prominence - a.prominence);
  const oversized = plan.filter(({ shadow, side }) => shadow.sideTexels > side);
  const makeRoom = (): boolean => {
    const unseen = idle.pop();
    const shrunk = unseen ? undefined : oversized.pop();
    unseen?.release();
    shrunk?.shadow.resize(shrunk.side);
    return Boolean(unseen ?? shrunk);
  };
  const fit = ({ shadow, side }: (typeof plan)[number]): boolean => {
    while (!shadow.resize(side)) if (!makeRoom()) return false;
    return true;
  };

  if (!plan.every((claim) => claim.shadow.sideTexels > 0 || fit(claim))) {
    // The free tiles are too scattered. Taken afresh, largest first, they leave no gaps.
    for (const { shadow } of plan) shadow.release();
    for (const { shadow, side } of plan) shadow.resize(side);
    return;
  }
  let viewsLeft = SHARPENED_VIEWS;
  for (const claim of plan) {
    if (viewsLeft > 0 && claim.shadow.sideTexels < claim.side && fit(claim)) viewsLeft -= claim.shadow.views.length;
  }
}

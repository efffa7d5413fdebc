// One NaN or infinite pixel, once bloom has spread it, blacks out a frame. So no material may write one.
import { FloatType, MathUtils, NoToneMapping } from 'three';
import type { AnyRenderer } from '../gpu/offscreen.js';

/** White under 125,000 lx. A half float ends at 65,504. */
const MAX_HALF_FLOAT_NITS = 40_000;
/** Leaves a half float room for 32 times as much, which bloom and additive layers need. */
const ROOMY_NITS = 2048;
/** No tone curve shows more than this many times white. */
const BURNT_OUT_WHITES = 16;
export const MAX_FLOAT_NITS = 1e30;

export const RADIANCE_LIMIT_GLSL = /* glsl */ `
uniform float gloamMaxNits;

// Taken as bits, what is NaN or negative lies above infinity. Compilers are free to drop isnan.
vec3 gloamLimited(vec3 nits) {
  return min(mix(nits, vec3(0.0), greaterThan(floatBitsToUint(nits), uvec3(0x7f800000u))), gloamMaxNits);
}
`;

/** The brightest that a material may write to the renderer's present target. */
export function maxNitsOf(renderer: AnyRenderer): number {
  if (renderer.getRenderTarget()?.texture.type === FloatType) return MAX_FLOAT_NITS;
  const { toneMapping, toneMappingExposure } = renderer;
  // The user's own pass may then expose the picture in any way.
  const isExposureUnknown = toneMapping === NoToneMapping && toneMappingExposure === 1;
  if (isExposureUnknown) return MAX_HALF_FLOAT_NITS;
  return MathUtils.clamp(BURNT_OUT_WHITES / toneMappingExposure, ROOMY_NITS, MAX_HALF_FLOAT_NITS);
}

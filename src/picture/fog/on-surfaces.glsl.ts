import {
  AdditiveBlending,
  AlwaysDepth,
  CustomBlending,
  type Material,
  MultiplyBlending,
  OneFactor,
  SubtractiveBlending,
} from 'three';
import { tagsOf } from '../../scene/tags.js';

/** How fog meets a material: it is left alone, or veiled, or (adding light) dimmed, or (multiplying) faded to white. */
const FogMode = { NONE: 0, VEIL: 1, DIM: 2, WHITEN: 3 } as const;

export function fogModeOf(material: Material): number {
  const { blending, blendDst, depthTest, depthFunc, depthWrite, transparent } = material;
  const isOverlay = !depthTest || depthFunc === AlwaysDepth;
  // The backdrop fogs a sky.
  const isSky = !depthWrite && !transparent && blending !== AdditiveBlending;
  if (isOverlay || isSky || tagsOf(material).fog === false) return FogMode.NONE;
  const addsLight = blending === CustomBlending ? blendDst === OneFactor : blending === AdditiveBlending;
  if (addsLight || blending === SubtractiveBlending) return FogMode.DIM;
  return blending === MultiplyBlending ? FogMode.WHITEN : FogMode.VEIL;
}

/** How a material's colour is fogged. It needs FOG_LOOKUP_GLSL. */
export const FOG_ON_SURFACES_GLSL = /* glsl */ `
uniform int gloamFogMode;
#define GLOAM_CLEAR vec4(0.0, 0.0, 0.0, 1.0)
vec4 gloamFogHere = GLOAM_CLEAR;

// It goes first in main, as a derivative is undefined once a neighbouring pixel has been discarded.
void gloamFindFog(bool isInScene) {
  vec3 point = gloamShadedPoint();
  float slope = gloamFogSlope(point);
  if (gloamHasFog && gloamFogMode != ${FogMode.NONE} && isInScene) gloamFogHere = gloamFogTo(point, slope);
}

// What shows through glass was fogged over its whole way already, so the nearer part is first taken off again.
// Thick glass shows some other place, whose fog may be far less, and there that is done only in part.
vec3 gloamUnfoggedGlass(vec3 color, vec3 diffuse, float transmission, float thickness) {
  vec3 through = min(diffuse, color) * transmission;
  return color + max(through - gloamFogHere.rgb * transmission, 0.0) / max(gloamFogHere.a, thickness > 0.0 ? 0.8 : 1e-4) - through;
}

vec3 gloamFogged(vec3 color, vec3 veil) {
  return color * gloamFogHere.a + (gloamFogMode == ${FogMode.VEIL} ? veil : vec3(gloamFogMode == ${FogMode.WHITEN} ? 1.0 - gloamFogHere.a : 0.0));
}

float gloamFogDither() {
  return gloamFogMode == ${FogMode.VEIL} && gloamFogHere != GLOAM_CLEAR ? gloamDither * (gloamDitherNoise() - 0.5) : 0.0;
}
`;

// How a material's colour is fogged. It needs FOG_LOOKUP_GLSL.
import {
  ACESFilmicToneMapping,
  AdditiveBlending,
  AgXToneMapping,
  AlwaysDepth,
  CineonToneMapping,
  CustomBlending,
  CustomToneMapping,
  LinearToneMapping,
  type Material,
  MultiplyBlending,
  NeutralToneMapping,
  OneFactor,
  ReinhardToneMapping,
  ShaderChunk,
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

const TONE_CURVES = {
  LinearToneMapping,
  ReinhardToneMapping,
  CineonToneMapping,
  ACESFilmicToneMapping,
  AgXToneMapping,
  NeutralToneMapping,
  CustomToneMapping,
};

/** three's own curves under other names, for a program that three gives none, or that has them already. */
function toneCurvesGlsl(): string {
  const chunk = ShaderChunk.tonemapping_pars_fragment;
  const names = [...chunk.matchAll(/\b(?:vec\d|mat\d|float)\s+(\w+)\s*\(|\bconst\s+mat\d\s+(\w+)/g)].map(
    ([, a, b]) => a ?? b,
  );
  const choices = Object.entries(TONE_CURVES).map(
    ([name, code]) => `if (gloamToneMapping == ${code}) return gloam_${name}(nits);`,
  );
  return /* glsl */ `
uniform int gloamToneMapping;
${chunk.replace(new RegExp(`\\b(?:saturate|${names.join('|')})\\b`, 'g'), 'gloam_$&').replaceAll('toneMappingExposure', 'gloamExposure')}
vec3 gloamToneMapped(vec3 nits) {
  ${choices.join('\n  ')}
  return nits;
}
`;
}

/** A colour that is ready for the screen gets the fog as the screen shows it, so that it vanishes into the same shade as its neighbours. */
const ON_OUTPUT_GLSL = /* glsl */ `
uniform bool gloamIsSrgb;
uniform bool gloamIsPremultiplied;

vec3 gloamEncoded(vec3 color) {
  color = max(color, 1e-9);
  return gloamIsSrgb ? mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThan(color, vec3(0.0031308))) : color;
}

vec3 gloamDecoded(vec3 color) {
  color = max(color, 0.0);
  return gloamIsSrgb ? mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, lessThan(color, vec3(0.04045))) : color;
}

vec3 gloamFoggedOutput(vec4 color) {
  if (gloamFogHere == GLOAM_CLEAR) return color.rgb;
  vec3 veil = gloamToneMapped(gloamFogHere.rgb);
  if (gloamIsPremultiplied) veil = gloamDecoded(gloamEncoded(veil) * clamp(color.a, 0.0, 1.0));
  return gloamEncoded(gloamFogged(gloamDecoded(color.rgb), veil));
}
`;

/** @param isExposed Whether the colour may be one that three does not tone map. */
export function fogInMaterialsGlsl(isExposed: boolean): string {
  return /* glsl */ `
uniform int gloamFogMode;
#define GLOAM_CLEAR vec4(0.0, 0.0, 0.0, 1.0)
vec4 gloamFogHere = GLOAM_CLEAR;
bool gloamIsFogged = false;

// It goes first in main, as a derivative is undefined once a neighbouring pixel has been discarded.
void gloamFindFog(bool isInScene) {
  vec3 point = gloamShadedPoint();
  float slope = gloamFogSlope(point);
  if (gloamHasFog && gloamFogMode != ${FogMode.NONE} && isInScene) gloamFogHere = gloamFogTo(point, slope);
}

vec3 gloamFogged(vec3 color, vec3 veil) {
  return color * gloamFogHere.a + (gloamFogMode == ${FogMode.VEIL} ? veil : vec3(gloamFogMode == ${FogMode.WHITEN} ? 1.0 - gloamFogHere.a : 0.0));
}

float gloamFogDither() {
  return gloamFogMode == ${FogMode.VEIL} && gloamFogHere != GLOAM_CLEAR ? gloamDither * (gloamDitherNoise() - 0.5) : 0.0;
}
${isExposed ? toneCurvesGlsl() + ON_OUTPUT_GLSL : ''}
${isExposed ? '#ifndef TONE_MAPPING\n#define GLOAM_EXPOSES_FOG\n#endif' : ''}
`;
}

/** It goes just before three's tone mapping. */
export const BEFORE_TONE_MAPPING_GLSL = /* glsl */ `
if (gloamFogHere != GLOAM_CLEAR && !gloamIsFogged) {
  #ifdef USE_TRANSMISSION
    // What shows through glass was fogged over its whole way already, so the nearer part is first taken off again.
    // Thick glass shows some other place, whose fog may be far less, and there that is done only in part.
    vec3 gloamThrough = min(totalDiffuse, gl_FragColor.rgb) * material.transmission;
    float gloamLeast = material.thickness > 0.0 ? 0.8 : 1e-4;
    gl_FragColor.rgb += max(gloamThrough - gloamFogHere.rgb * material.transmission, 0.0) / max(gloamFogHere.a, gloamLeast) - gloamThrough;
  #endif
  #ifdef GLOAM_EXPOSES_FOG
    gl_FragColor.rgb = gloamFogged(gl_FragColor.rgb, gloamToneMapped(gloamFogHere.rgb));
  #else
    gl_FragColor.rgb = gloamFogged(gl_FragColor.rgb, gloamFogHere.rgb);
  #endif
  gloamIsFogged = true;
}
`;

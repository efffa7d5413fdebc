// Fog in three's own shaders, which may tone map and encode their colours. It needs FOG_LOOKUP_GLSL.
import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  CustomToneMapping,
  LinearToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  ShaderChunk,
} from 'three';
import { FOG_ON_SURFACES_GLSL } from '../../picture/fog/on-surfaces.glsl.js';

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
${FOG_ON_SURFACES_GLSL}
bool gloamIsFogged = false;
${isExposed ? toneCurvesGlsl() + ON_OUTPUT_GLSL : ''}
${isExposed ? '#ifndef TONE_MAPPING\n#define GLOAM_EXPOSES_FOG\n#endif' : ''}
`;
}

/** It goes just before three's tone mapping. */
export const BEFORE_TONE_MAPPING_GLSL = /* glsl */ `
if (gloamFogHere != GLOAM_CLEAR && !gloamIsFogged) {
  #ifdef USE_TRANSMISSION
    gl_FragColor.rgb = gloamUnfoggedGlass(gl_FragColor.rgb, totalDiffuse, material.transmission, material.thickness);
  #endif
  #ifdef GLOAM_EXPOSES_FOG
    gl_FragColor.rgb = gloamFogged(gl_FragColor.rgb, gloamToneMapped(gloamFogHere.rgb));
  #else
    gl_FragColor.rgb = gloamFogged(gl_FragColor.rgb, gloamFogHere.rgb);
  #endif
  gloamIsFogged = true;
}
`;

// What is added to a depth material, three's or the user's, so that it can draw the layers of layers.glsl.ts too.
import { SHADOW_NEAR_METRES } from '../picture/plan/layout.js';
import { CASTER_GLSL, CASTER_VARYINGS_GLSL, LAYER_CODES } from '../picture/shadows/caster.glsl.js';

/** The atlas holds plain depth, whatever the renderer's own depth buffer does. */
export const CASTER_PREFIX_GLSL = '#undef USE_LOGARITHMIC_DEPTH_BUFFER\n#define main gloamDepthMain\n';

export const CASTER_VERTEX_GLSL = /* glsl */ `
#undef main
${[1, 2, 3].map((set) => `#ifndef USE_UV${set}\nattribute vec2 uv${set};\n#endif`).join('\n')}
${CASTER_VARYINGS_GLSL}
uniform mat3 gloamUvTransforms[3];
uniform ivec3 gloamUvSets;

void main() {
  gloamDepthMain();
  for (int i = 0; i < 3; i++) {
    int set = gloamUvSets[i];
    vGloamUvs[i] = (gloamUvTransforms[i] * vec3(set == 0 ? uv : set == 1 ? uv1 : set == 2 ? uv2 : uv3, 1.0)).xy;
  }
  vGloamColor = vec4(1.0);
  #if defined(USE_COLOR_ALPHA)
    vGloamColor = color;
  #elif defined(USE_COLOR)
    vGloamColor.rgb = color;
  #endif
  #ifdef USE_INSTANCING_COLOR
    vGloamColor.rgb *= instanceColor;
  #endif
  #ifdef USE_BATCHING_COLOR
    vGloamColor *= getBatchingColor(getIndirectIndex(gl_DrawID));
  #endif
}
`;

export const CASTER_FRAGMENT_GLSL = /* glsl */ `
#undef main
${CASTER_GLSL}
void main() {
  GloamUvSlopes slopes = gloamUvSlopes();
  gloamDepthMain();
  if (gloamLayer == ${LAYER_CODES.opaque}) return;
  float nearness = gloamNearnessOf(gl_FragCoord.z);
  float metres = gloamDepthsMetres.x > 0.0 ? (1.0 - nearness) * gloamDepthsMetres.x : max(1.0 / gl_FragCoord.w, ${SHADOW_NEAR_METRES});
  gl_FragColor = gloamLayerTexel(slopes, nearness, metres, gl_FrontFacing);
}
`;

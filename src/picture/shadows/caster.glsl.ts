// How a caster is drawn into the layers of layers.glsl.ts.
import { MIN_TINT_LUMINANCE } from '../../scene/blocking.js';

/** The values of `gloamLayer`. */
export const LAYER_CODES = { opaque: 0, cutout: 1, tinted: 2 } as const;

export const CASTER_VARYINGS_GLSL = /* glsl */ `
varying vec2 vGloamUvs[3];
varying vec4 vGloamColor;
`;

/** The same law as scene/blocking.ts. */
export const CASTER_GLSL = /* glsl */ `
${CASTER_VARYINGS_GLSL}
uniform int gloamLayer;
uniform sampler2D gloamMap;
uniform sampler2D gloamAlphaMap;
uniform sampler2D gloamTransmissionMap;
uniform vec4 gloamColor;
// 1 for the channel of the alpha map that counts.
uniform vec4 gloamAlphaChannel;
uniform float gloamCutoff;
uniform float gloamTransmission;
uniform bool gloamIsGraded;
uniform bool gloamIsSlab;
uniform highp sampler2D gloamAtlas;
// Times a place in the filter atlas and 1, it gives the same place in the depth atlas.
uniform mat3 gloamToDepthTexel;
// A cascade's depth, or 0 in perspective, and where the layer starts.
uniform vec2 gloamDepthsMetres;

// What a place passes, and the share of it that is solid.
vec4 gloamPassedAt(vec2 mapUv, vec2 alphaUv, vec2 transmissionUv) {
  vec4 surface = gloamColor * vGloamColor * textureLod(gloamMap, mapUv, 0.0);
  float alpha = clamp(surface.a * dot(textureLod(gloamAlphaMap, alphaUv, 0.0), gloamAlphaChannel), 0.0, 1.0);
  float solid = alpha < gloamCutoff ? 0.0 : gloamIsGraded ? alpha : 1.0;
  vec3 color = clamp(surface.rgb, 0.0, 1.0);
  if (gloamTransmission > 0.0) return vec4(1.0 - solid + solid * gloamTransmission * textureLod(gloamTransmissionMap, transmissionUv, 0.0).r * color, solid);
  float brightness = dot(color, vec3(0.2126, 0.7152, 0.0722));
  float tint = min((1.0 - solid) / max(brightness, ${MIN_TINT_LUMINANCE}), solid / max(max(color.r, max(color.g, color.b)) - brightness, 1e-6));
  return vec4(1.0 - solid + tint * (color - brightness), solid);
}

float gloamHash(vec3 place) {
  uvec3 bits = uvec3(ivec3(floor(place))) * uvec3(0x9e3779b1u, 0x85ebca6bu, 0xc2b2ae35u);
  uint mixed = bits.x ^ bits.y ^ bits.z;
  mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
  return float(((mixed ^ (mixed >> 12)) * 0x297a2d39u) >> 8) / 16777216.0;
}

// How each map's coordinates change across and up a texel.
struct GloamUvSlopes {
  mat2 map;
  mat2 alpha;
  mat2 transmission;
};

GloamUvSlopes gloamUvSlopes() {
  return GloamUvSlopes(mat2(dFdx(vGloamUvs[0]), dFdy(vGloamUvs[0])), mat2(dFdx(vGloamUvs[1]), dFdy(vGloamUvs[1])), mat2(dFdx(vGloamUvs[2]), dFdy(vGloamUvs[2])));
}

float gloamNearnessOf(float stored) {
  #ifdef USE_REVERSED_DEPTH_BUFFER
    return stored;
  #else
    return 1.0 - stored;
  #endif
}

vec4 gloamLayerTexel(const in GloamUvSlopes slopes, float nearness, float metres, bool isFront) {
  if (gloamIsSlab && isFront) discard;
  float stored = texelFetch(gloamAtlas, ivec2(gloamToDepthTexel * vec3(gl_FragCoord.xy, 1.0)), 0).r;
  if (gloamLayer == ${LAYER_CODES.tinted} && nearness < gloamNearnessOf(stored)) discard;
  float depth = 1.0 / (1.0 + max(metres - gloamDepthsMetres.y, 0.0));

  // Mipmaps would thin a wire away, or close a net. So the full-size maps are sampled, more often the finer they are.
  vec2 mapSize = vec2(textureSize(gloamMap, 0) - 1);
  vec2 alphaSize = vec2(textureSize(gloamAlphaMap, 0) - 1);
  float footprint = max(length(slopes.map[0] * mapSize) + length(slopes.map[1] * mapSize), length(slopes.alpha[0] * alphaSize) + length(slopes.alpha[1] * alphaSize));
  int count = int(clamp(2.0 * footprint, 4.0, 24.0));
  vec2 jitter = vec2(gloamHash(vec3(gl_FragCoord.xy, -1.0)), gloamHash(vec3(gl_FragCoord.xy, -2.0)));
  vec4 passed = vec4(0.0);
  for (int i = 0; i < count; i++) {
    vec2 offset = vec2((float(i) + jitter.x) / float(count), fract(jitter.y + float(i) * 0.618034)) - 0.5;
    passed += gloamPassedAt(vGloamUvs[0] + slopes.map * offset, vGloamUvs[1] + slopes.alpha * offset, vGloamUvs[2] + slopes.transmission * offset);
  }
  passed /= float(count);
  if (passed.a <= 0.0) discard;

  // Casters at different depths fill different channels, so that their shares multiply.
  float turn = floor(4.0 * gloamHash(vec3(gl_FragCoord.xy, metres * 20.0)));
  float dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)) + gloamHash(vec3(metres)));
  vec4 fills = vec4(lessThan(fract((vec4(0.0, 1.0, 2.0, 3.0) + turn + 0.999 * dither) / 4.0), vec4(passed.a)));
  return gloamLayer == ${LAYER_CODES.cutout} ? fills * depth : vec4(passed.rgb, depth);
}
`;

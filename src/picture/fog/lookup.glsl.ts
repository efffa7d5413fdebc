/**
 * The fog buffer is three by three blocks, each a small picture. Blocks 0 to 7 hold the light gathered and the optical
 * depth up to the end of each of eight stretches of a pixel's ray. Block 8 holds the depths where the ray enters the
 * fog, where it ends, and where it meets something opaque. So any surface, glass and sparks too, can find its own fog.
 * Its fourth number is the power of two that the light is counted in, so that half floats serve any `safeLux`.
 */
export const FOG_STRETCHES = 8;

export const FOG_BUFFER_GLSL = /* glsl */ `
uniform vec2 gloamFogSize;

#define GLOAM_STRETCHES ${FOG_STRETCHES}
// The farthest depth that a half float holds.
#define GLOAM_SKY 60000.0

vec4 gloamFogTexel(highp sampler2D fogBuffer, ivec2 pixel, int block) {
  return texelFetch(fogBuffer, pixel + ivec2(block % 3, block / 3) * ivec2(gloamFogSize), 0);
}

// Stretches lengthen with depth, as the picture's detail coarsens.
float gloamKnotDepth(vec2 span, float knot) {
  return (span.x + 2.0) * pow((span.y + 2.0) / (span.x + 2.0), knot / float(GLOAM_STRETCHES)) - 2.0;
}
`;

/** It needs FRAME_GLSL. */
export const FOG_LOOKUP_GLSL = /* glsl */ `
uniform bool gloamHasFog;
uniform highp sampler2D gloamFog;
uniform float gloamDither;
${FOG_BUFFER_GLSL}
// The brightest that fog or motes are drawn, so that a half-float target holds them.
#define GLOAM_MAX_FOG_RADIANCE 60000.0

// Light gathered, and transmittance, along one pixel's ray as far as a depth.
vec4 gloamFogAlong(ivec2 pixel, vec2 span, float depth) {
  if (depth <= span.x || span.y <= span.x) return vec4(0.0, 0.0, 0.0, 1.0);
  if (depth >= span.y) {
    vec4 whole = gloamFogTexel(gloamFog, pixel, GLOAM_STRETCHES - 1);
    return vec4(whole.rgb, exp(-whole.a));
  }
  float knot = clamp(floor(float(GLOAM_STRETCHES) * log((depth + 2.0) / (span.x + 2.0)) / max(log((span.y + 2.0) / (span.x + 2.0)), 1e-6)), 0.0, float(GLOAM_STRETCHES - 1));
  vec4 before = gloamFogTexel(gloamFog, pixel, max(int(knot) - 1, 0)) * min(knot, 1.0);
  vec4 after = gloamFogTexel(gloamFog, pixel, int(knot));
  float start = gloamKnotDepth(span, knot);
  float along = clamp((depth - start) / max(gloamKnotDepth(span, knot + 1.0) - start, 1e-5), 0.0, 1.0);
  float thickness = max(after.a - before.a, 0.01);
  float gathered = (1.0 - exp(-thickness * along)) / (1.0 - exp(-thickness));
  return vec4(mix(before.rgb, after.rgb, gathered), exp(-mix(before.a, after.a, along)));
}

// Blends the four nearest rays, preferring those that end on this very surface, and shunning those stopped short of it.
vec4 gloamFogAt(vec2 place, float depth, float depthPerPixel) {
  vec2 at = (place * 0.5 + 0.5) * gloamFogSize - 0.5;
  float tolerance = 0.02 + 0.01 * depth + min(1.5 * depthPerPixel, 0.5 * depth);
  vec4 sum = vec4(0.0);
  float weights = 0.0;
  float exponent = 0.0;
  for (int i = 0; i < 4; i++) {
    vec2 corner = floor(at) + vec2(i & 1, i >> 1);
    vec2 nearness = 1.001 - abs(at - corner);
    ivec2 pixel = ivec2(clamp(corner, vec2(0.0), gloamFogSize - 1.0));
    vec4 depths = gloamFogTexel(gloamFog, pixel, GLOAM_STRETCHES);
    exponent = depths.w;
    float beyond = depths.z - depth;
    float weight = nearness.x * nearness.y * (beyond > tolerance ? 0.05 : beyond >= -tolerance ? 1.0 : 1e-4 * tolerance / max(-beyond, tolerance));
    sum += weight * gloamFogAlong(pixel, depths.xy, beyond > tolerance ? depth : GLOAM_SKY);
    weights += weight;
  }
  sum /= weights;
  // Fog that hides a share of a surface may add that share of the limit, so their sum keeps to it too. Beams hide nothing.
  return vec4(min(sum.rgb * exp2(exponent), GLOAM_MAX_FOG_RADIANCE * (1.05 - sum.a)), min(sum.a, 1.0));
}

// The fog's light before the background, and the share of that which it hides. It is zero where there is none.
vec4 gloamBackdropAt(vec2 place) {
  vec4 fog = gloamFogAt(place, GLOAM_SKY, 0.0);
  return !gloamHasFog || (fog.rgb == vec3(0.0) && fog.a > 0.9999) ? vec4(0.0) : vec4(fog.rgb, 1.0 - fog.a);
}

// A point's place across the picture, from -1 to 1, and its depth.
vec3 gloamFogPlace(vec3 point) {
  vec4 clip = gloamToClip * vec4(point, 1.0);
  return vec3(clamp(clip.xy / max(clip.w, 1e-6), -2.0, 2.0), clamp(dot(gloamDepthPlane, vec4(point, 1.0)), 0.0, GLOAM_SKY));
}

#ifndef GLOAM_VERTEX
// How far a surface's depth changes across one pixel of the fog buffer.
float gloamFogSlope(vec3 point) {
  vec3 place = gloamFogPlace(point);
  vec3 across = dFdx(place);
  vec3 up = dFdy(place);
  vec2 rays = vec2(length(across.xy * gloamFogSize), length(up.xy * gloamFogSize)) * 0.5;
  return dot(abs(vec2(across.z, up.z)), 1.0 / max(rays, 1e-4));
}
#endif

vec4 gloamFogTo(vec3 point, float slope) {
  vec3 place = gloamFogPlace(point);
  return gloamFogAt(place.xy, place.z, slope);
}
`;

import { THINNEST_UNSAFE } from '../../toxin/drift.js';
import { Solid } from '../../toxin/field.js';
import { FIELD_GLSL } from './field.glsl.js';

/** Unsafe floor is veiled as by this many metres of full fog, or more, however light thins the fog above it. */
const GROUND_MIST_METRES = 1.1;

/**
 * What the fog is made of: billows in the air, and a ground mist under them. Radiance is in units of a white floor's at
 * the safe level.
 */
export const MEDIUM_GLSL = /* glsl */ `
${FIELD_GLSL}
uniform highp sampler2D rawLight;
uniform highp sampler3D noise;
uniform float seconds;
uniform float heightMetres;
uniform float opacityPerMetre;
uniform float swirl;
uniform vec3 ownGlow;
uniform vec3 edgeGlow;
uniform vec3 albedo;
uniform bool isLitByLamps;

#define THINNEST ${THINNEST_UNSAFE}

// Three scales of noise around 0. billow is their sum, and slope is how much it falls away upward.
struct Turbulence {
  vec4 slow;
  vec4 fast;
  vec4 fine;
  float billow;
  float slope;
};

// Slow noise bends the faster, which makes it curl, and each drifts its own way.
Turbulence turbulenceAt(vec3 inVolume) {
  vec3 place = inVolume * vec3(1.0, 1.5, 1.0);
  vec4 slow = textureLod(noise, place * 0.062 + seconds * vec3(0.004, -0.007, 0.003), 0.0) - 0.5;
  vec3 bent = place + swirl * vec3(slow.z, slow.z * slow.w * 4.0, slow.w) * 3.6;
  vec3 drift = seconds * vec3(-0.016, -0.012, 0.01);
  vec4 fast = textureLod(noise, bent * 0.15 + drift, 0.0) - 0.5;
  vec4 fine = textureLod(noise, (bent + fast.zxw * 1.1) * 0.36 - drift, 0.0) - 0.5;
  float billow = swirl * (slow.x * 0.9 + fast.x * 1.1 + fast.y * 0.5 + fine.x * 0.36 + fine.y * 0.16);
  float higher = textureLod(noise, (bent + vec3(0.1, 0.42, 0.0)) * 0.15 + drift, 0.0).x - 0.5;
  return Turbulence(slow, fast, fine, billow, fast.x - higher);
}

// 1 at the edge of safety, and 0 from half a metre into the fog. Fog that is returning to the dark has no edge.
float rimOf(vec4 light) {
  return (1.0 - smoothstep(0.68, 0.97, light.a)) * smoothstep(0.0, 0.1, max(light.r, max(light.g, light.b)));
}

// Thin, winding lines, along which the rim burns brightest.
float veinsOf(const in Turbulence air) {
  return swirl * (1.0 - smoothstep(0.0, 0.13, abs(air.fast.y + 0.5 * air.fine.x)));
}

// Returns the fog's radiance, and its extinction for each metre.
vec4 fogAt(vec3 inVolume, out float exposed) {
  exposed = 0.0;
  vec2 uv = fieldUv(inVolume);
  vec4 shape = textureLod(fieldShape, uv, 0.0);
  float above = inVolume.y - shape.y;
  if (shape.x <= 0.0 || above >= heightMetres || (inVolume.y > shape.z && inVolume.y < shape.w)) return vec4(0.0);
  vec4 light = textureLod(fieldLight, uv, 0.0);
  Turbulence air = turbulenceAt(inVolume);
  float billow = air.billow;

  // The bank is low at its edge and where light thins it, and rises toward the dark.
  float darkness = smoothstep(0.55, 0.92, shape.x);
  float bank = smoothstep(0.4, 0.98, light.a + 0.3 * billow) * mix(0.15, 1.0, darkness);
  float top = max(0.45, heightMetres * clamp(mix(1.0, mix(0.22, 0.4, bank), swirl) + 0.5 * billow * (0.25 + 1.25 * bank), 0.0, 1.0));
  top *= 1.0 - 0.3 * swirl * (1.0 - darkness);
  float body = 1.0 - smoothstep(mix(0.25, 0.74 * top, swirl), top, above);
  float wisps = 0.16 * swirl * (1.0 - above / heightMetres) * smoothstep(0.0, 0.35, air.fast.y + 0.5 * air.slow.y + 0.7 * air.fine.x) * bank;
  float fringe = smoothstep(0.0, THINNEST, shape.x + (1.0 - min(1.0, shape.x / THINNEST)) * min(0.0, billow));
  float density = fringe * mix(max(shape.x, THINNEST), 1.0, 0.3 * swirl) * max(body * max(0.6, 1.0 + 1.3 * billow), wisps);

  // Crests catch more light than the hollows under them.
  float relief = clamp(0.16 + 0.75 * above / heightMetres + 0.4 * min(above / top, 1.0) + 1.5 * air.slope + 0.7 * air.fine.x, 0.15, 1.4);
  exposed = mix(1.0, 2.0 * relief * relief, swirl);
  float rim = rimOf(light);
  float embers = 0.6 + 2.0 * veinsOf(air) + 0.5 * exposed;
  vec3 radiance = ownGlow * exposed + albedo * light.rgb * (isLitByLamps ? 0.07 : 0.17) * (0.2 + exposed) + edgeGlow * rim * (0.25 + 0.6 * rim) * embers;
  return vec4(radiance, density * opacityPerMetre);
}

float floorAt(vec3 inVolume) {
  return textureLod(fieldShape, fieldUv(inVolume), 0.0).y;
}

bool hasFloorAt(vec3 inVolume) {
  return (int(textureLod(rawLight, fieldUv(inVolume), 0.0).w) & ${Solid.VOID}) == 0;
}

// Returns two shares. The first is 1 where a surface is the floor of a fogged corner of its cell: a blend of their
// heights would be no floor beside a crate. The second is 1 where all the corners are fogged.
vec2 footingAt(vec3 inVolume, bool isFromBelow) {
  ivec2 size = textureSize(fieldShape, 0);
  vec2 at = clamp(fieldUv(inVolume) * vec2(size) - 0.5, vec2(0.0), vec2(size - 1));
  vec2 shares = vec2(0.0);
  vec2 heights = vec2(1e9, -1e9);
  for (int i = 0; i < 4; i++) {
    vec2 node = floor(at) + vec2(i & 1, i >> 1);
    vec2 corner = texelFetch(fieldShape, min(ivec2(node), size - 1), 0).xy;
    vec2 nearness = 1.0 - abs(at - node);
    float above = inVolume.y - corner.y;
    if (corner.x > 0.0) shares.x = max(shares.x, smoothstep(-0.16, -0.08, above) * (1.0 - smoothstep(0.2, 0.45, above)));
    shares.y += nearness.x * nearness.y * min(1.0, corner.x / THINNEST);
    heights = vec2(min(heights.x, corner.y), max(heights.y, corner.y));
  }
  // A level floor that is met from below is the ceiling of the storey under it.
  return isFromBelow && heights.y - heights.x < 0.01 ? vec2(0.0) : shares;
}

// Returns the radiance and optical depth of the mist on a surface. It is too thin a layer for a march to find, so it
// is taken where the ray ends, which also keeps its rim on the edge of safety from any angle.
vec4 groundMistAt(vec3 inVolume, bool isFromBelow) {
  vec2 uv = fieldUv(inVolume);
  float density = textureLod(fieldShape, uv, 0.0).x;
  if (density <= 0.0) return vec4(0.0);
  vec4 light = textureLod(fieldLight, uv, 0.0);
  Turbulence air = turbulenceAt(inVolume * vec3(1.4, 1.0, 1.4));
  vec2 footing = footingAt(inVolume, isFromBelow);

  // The first term rounds off the grid's steps, and the second keeps a shadow of one node.
  float cover = max(smoothstep(0.38, 0.66, light.a + 0.3 * air.billow) * min(1.0, 4.0 * footing.y), smoothstep(0.55, 1.0, footing.y));
  float evenLayerMetres = (1.0 - swirl) * density * (0.125 + 0.5 * heightMetres);
  float rim = rimOf(light);
  float metres = max(0.0, ${GROUND_MIST_METRES} - evenLayerMetres) * (1.0 + max(0.0, air.billow)) + 0.4 * rim;

  float relief = clamp(0.62 + 0.7 * air.billow + 1.1 * air.slope + 0.6 * air.fine.x, 0.25, 1.3);
  float exposed = mix(1.0, 1.6 * relief * relief, swirl);
  // It pales as the light nears safe, which shows how weak lamps add up.
  vec3 lit = min(light.rgb, 1.0) * mix(0.36, 0.15, smoothstep(0.5, 0.9, density));
  vec3 radiance = ownGlow * mix(1.0, 0.6, swirl) * exposed + albedo * lit * (0.5 + 0.75 * exposed) + edgeGlow * rim * rim * (0.8 + 0.35 * exposed + 0.6 * veinsOf(air));
  return vec4(radiance, metres * opacityPerMetre * cover * footing.x);
}
`;

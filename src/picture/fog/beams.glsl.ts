import { FRAME_GLSL } from '../lights/frame.glsl.js';
import { LIGHT_GLSL } from '../lights/light.glsl.js';
import { CLUSTERS, Texel } from '../plan/layout.js';
import { SHADOW_VIEW_GLSL } from '../shadows/shadow.glsl.js';
import { RAY_GLSL, SCATTERING_GLSL } from './march.glsl.js';

/** The wisps' noise repeats at this distance. */
export const WISP_PERIOD_METRES = 11;

/**
 * Adds the light that one box of air scatters to each stretch. Even steps would miss a narrow beam, and sparkle at a lamp.
 * So the ray is clipped to each light's range and cone, and only that part is sampled, most closely where it passes the lamp.
 */
export const BEAMS_GLSL = /* glsl */ `
${FRAME_GLSL}
${RAY_GLSL}
${LIGHT_GLSL}
${SHADOW_VIEW_GLSL}
uniform float safeLux;
#define MAX_SCATTERED 100.0
${SCATTERING_GLSL}
uniform highp sampler3D noise;
uniform vec3 airMin;
uniform vec3 airMax;
uniform vec3 scatteringPerMetre;
uniform vec3 wispOffset;
uniform float swirl;
uniform float sunFadePerMetre;
uniform int beamSamples;

// A bare bulb would only veil the picture, so little of its light counts. So it is with the bounce.
#define VEIL_SHARE 0.12

// Places along the ray are in metres from its start.
vec3 direction;
int order;

// The part of a piece of the ray that lies in a sphere, and in a cone at its middle. It may be empty.
vec2 clipped(vec2 piece, vec3 apex, float inverseRange, vec3 axis, float cosine) {
  float nearest = dot(apex - rayStart, direction);
  vec3 aside = rayStart + direction * nearest - apex;
  vec2 part = piece - nearest;
  if (inverseRange > 0.0) {
    float halfChord = sqrt(max(1.0 / (inverseRange * inverseRange) - dot(aside, aside), 0.0));
    part = vec2(max(part.x, -halfChord), min(part.y, halfChord));
  }
  if (cosine > 0.02) {
    float along = dot(direction, axis);
    float ahead = dot(aside, axis);
    float a = along * along - cosine * cosine;
    a = abs(a) < 1e-5 ? 1e-5 : a;
    float b = along * ahead;
    float discriminant = b * b - a * (ahead * ahead - cosine * cosine * dot(aside, aside));
    vec2 roots = -b / a + vec2(-1.0, 1.0) * sqrt(max(discriminant, 0.0)) / abs(a);
    // A ray that is steeper than the cone's side stays in it, one way. Any other crosses it, or its mirror image behind the lamp.
    vec2 inCone = a > 0.0 ? (along > 0.0 ? vec2(roots.y, 1e9) : vec2(-1e9, roots.x)) : ahead > 0.0 ? roots : vec2(0.0);
    part = vec2(max(part.x, inCone.x), min(part.y, inCone.y));
  }
  return part + nearest;
}

// Samples that crowd toward a lamp as its light does, much as in equiangular sampling, but with no arctangent.
struct Sampler {
  float nearest;
  float gap;
  vec2 ends;
  float count;
};

Sampler samplerOf(vec2 part, vec3 lamp, float lampMetres, int count) {
  float nearest = dot(lamp - rayStart, direction);
  float gap = distance(rayStart + direction * nearest, lamp) + lampMetres;
  return Sampler(nearest, gap, (part - nearest) / (gap + abs(part - nearest)), float(count));
}

// Returns the sample's point, and the metres of air that it stands for.
vec4 sampleOf(const in Sampler sampler, int i) {
  float place = mix(sampler.ends.x, sampler.ends.y, (float(i) + (float(order) + 0.5) / 9.0) / sampler.count);
  float along = sampler.gap * place / max(1.0 - abs(place), 1e-6);
  float reach = sampler.gap + abs(along);
  vec3 point = rayStart + direction * (sampler.nearest + along);
  float wisps = 1.0 + swirl * 1.6 * (textureLod(noise, point / ${WISP_PERIOD_METRES}.0 + wispOffset, 0.0).x - 0.5);
  return vec4(point, wisps * (sampler.ends.y - sampler.ends.x) / sampler.count * reach * reach / sampler.gap);
}

vec3 punctualBeam(int row, vec2 piece) {
  GloamPunctual punctual = GloamPunctual(row, gloamTexel(row, ${Texel.PLACE}), gloamTexel(row, ${Texel.FORWARD}));
  vec2 part = clipped(piece, punctual.place.xyz, punctual.place.w, punctual.forward.xyz, punctual.forward.w);
  if (part.y <= part.x) return vec3(0.0);
  int kind = int(gloamTexel(row, ${Texel.COLOR}).w);
  vec3 filters = gloamTexel(row, ${Texel.FILTERS}).xyz;
  bool isBare = kind == GLOAM_POINT && filters.y < 0.0;
  bool isSun = kind == GLOAM_SUN;
  // The rays of a cookie, a cut-out or stained glass would break into beads with fewer.
  int count = isBare ? 1 : max(filters.x, filters.z) >= 0.0 ? 3 * beamSamples : beamSamples;
  Sampler sampler = samplerOf(part, punctual.place.xyz, isSun ? 1e3 : 0.1, count);
  vec3 sum = vec3(0.0);
  for (int i = 0; i < count; i++) {
    vec4 air = sampleOf(sampler, i);
    GloamLight light = gloamPunctualLight(punctual, air.xyz);
    light.color *= gloamAirShadow(light, gloamPunctualCoord(light, vec3(0.0)));
    sum += scattered(light, direction) * air.w * (isSun ? exp(-sunFadePerMetre * length(air.xyz)) : 1.0);
  }
  return isBare ? VEIL_SHARE * sum : sum;
}

vec3 rectBeam(int row, vec2 piece) {
  vec4 place = gloamTexel(row, ${Texel.PLACE});
  vec4 forward = gloamTexel(row, ${Texel.FORWARD});
  // What is before the panel is all but a cone.
  vec2 part = clipped(piece, place.xyz, place.w, forward.xyz, 0.021);
  if (part.y <= part.x) return vec3(0.0);
  Sampler sampler = samplerOf(part, place.xyz, 0.1 + forward.w + gloamTexel(row, ${Texel.RIGHT}).w, beamSamples);
  vec3 sum = vec3(0.0);
  for (int i = 0; i < beamSamples; i++) {
    vec4 air = sampleOf(sampler, i);
    sum += scatteredFromRect(row, air.xyz, direction, (order + i) & 3) * air.w;
  }
  return sum;
}

void main() {
  findBlock();
  if (block == GLOAM_STRETCHES) discard;
  findRay();
  vec2 inside = within(airMin, airMax);
  float from = max(inside.x, gloamKnotDepth(span, float(block)));
  float to = min(inside.y, gloamKnotDepth(span, float(block + 1)));
  if (to <= from) discard;
  direction = normalize(rayStep);
  order = jitterOrder();

  vec3 sum = vec3(0.0);
  #ifdef GLOAM_BOUNCE
    vec2 bounced = within(gloamBounceMin, gloamBounceMax);
    bounced = vec2(max(bounced.x, from), min(bounced.y, to));
    // All the light that passes a point is four times its mean over all normals.
    if (bounced.y > bounced.x) sum = 4.0 * VEIL_SHARE * bounceAlong(bounced.x, bounced.y) * (bounced.y - bounced.x) * length(rayStep);
  #endif
  // A ray stays in one column and row of the clusters, and is cut where it passes from one slice to the next.
  for (int slice = min(int(log2(1.0 + from) * gloamSlicesPerOctave), ${CLUSTERS.slices - 1}); slice < ${CLUSTERS.slices} && from < to; slice++) {
    float end = slice == ${CLUSTERS.slices - 1} ? to : clamp(exp2(float(slice + 1) / gloamSlicesPerOctave) - 1.0, from, to);
    ivec3 list = gloamListAt(rayStart + rayStep * (0.5 * (from + end)));
    vec2 piece = vec2(from, end) * length(rayStep);
    for (int at = list.x; at < list.y; at++) sum += punctualBeam(gloamListed(at), piece);
    for (int at = list.y; at < list.z; at++) sum += rectBeam(gloamListed(at), piece);
    from = end;
  }
  gl_FragColor = vec4(min(sum * scatteringPerMetre * (safeLux / ${4 * Math.PI} / exp2(radianceExponent)), 1e3), 0.0);
}
`;

// What the scenery's shaders share. It serves either stage. Points are in the world.
import { MAX_RINGS, MAX_WATCHED } from './elements.js';

/** Scenery fades as far as this from the line between the camera and someone's chest. */
export const FADE_METRES = 2.9;
export const CHEST_METRES = 1;

export const ELEMENTS_GLSL = /* glsl */ `
uniform float uSeconds, uWhite, uWind, uRain, uNight, uMistLevel, uHasLava;
uniform vec3 uFocus, uToSun, uSunLux, uZenith, uHorizon, uCloud, uMist, uShallows, uDeeps;
uniform vec3 uGrass[2];
uniform vec4 uFront, uMapPlace;
uniform vec4 uWatched[${MAX_WATCHED}];
uniform vec4 uRings[${MAX_RINGS}];
uniform int uWatchedCount, uRingCount;
uniform sampler2D uNoiseMap, uRippleMap, uHeightsMap, uGrowthMap;

const vec2 DOWNWIND = vec2(0.94, 0.34);
const vec3 LAVA_GLOW = vec3(1.0, 0.2, 0.025);
const vec3 FRONT_GLOW = vec3(1.0, 0.66, 0.16);

vec3 noiseAt(vec2 place, float tileMetres) { return textureLod(uNoiseMap, place / tileMetres, 0.0).rgb; }
vec4 heightsAt(vec2 place) { return textureLod(uHeightsMap, (place - uMapPlace.xy) * uMapPlace.zw, 0.0); }
vec4 growthAt(vec2 place) { return textureLod(uGrowthMap, (place - uMapPlace.xy) * uMapPlace.zw, 0.0); }

vec3 hashOf(vec2 cell) {
  uint bits = uint(int(cell.x) + 4096) * 0x9e3779b9u ^ uint(int(cell.y) + 4096) * 0x85ebca6bu;
  bits = (bits ^ bits >> 15) * 0xc2b2ae35u;
  bits ^= bits >> 13;
  return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 1023.0;
}

float fadeOut(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }
float bell(float x) { return exp(-min(x * x, 40.0)); }

// Below 0 ahead of it.
float metresBehindFront(vec2 place) {
  float metres = uFront.z - distance(place, uFront.xy);
  if (abs(metres) < 9.0) metres -= 2.6 * noiseAt(place, 19.0).g;
  return metres;
}
float masteryAt(float behind) { return smoothstep(-0.2, 1.3, behind); }
vec3 frontGlowAt(float behind) {
  return FRONT_GLOW * uWhite * uFront.w * (2.2 * bell(behind / 0.14) + 0.3 * bell((behind - 0.4) / 0.8));
}

// From 0 to 1, in waves that run downwind.
float gustAt(vec2 place) { return noiseAt(place - 2.6 * uSeconds * DOWNWIND, 34.0).g; }

// How far feet and blasts bend what grows at a point.
vec2 pushAt(vec3 root) {
  vec2 push = vec2(0.0);
  for (int i = 0; i < uWatchedCount; i++) {
    vec3 away = root - uWatched[i].xyz;
    push += 3.0 * uWatched[i].w * away.xz * bell(length(away) / 0.9);
  }
  for (int i = 0; i < uRingCount; i++) {
    vec2 away = root.xz - uRings[i].xy;
    push += max(uRings[i].w - 1.0, 0.0) * normalize(away + 1e-4) * bell((length(away) - uRings[i].z) / 1.1);
  }
  return push;
}

// Broad patches of lighter and darker growth, which the ground and its grass share.
vec3 patchinessAt(vec2 place) {
  return mix(vec3(0.72, 0.84, 0.92), vec3(1.26, 1.14, 0.92), smoothstep(0.2, 0.8, noiseAt(place, 31.0).r));
}

// How far a point is to fade, from 0 to 1, for hiding someone. What is low, or behind them, stays.
float fadeAt(vec3 point) {
  float fade = 0.0;
  for (int i = 0; i < uWatchedCount; i++) {
    vec3 chest = uWatched[i].xyz + vec3(0.0, ${CHEST_METRES.toFixed(2)}, 0.0);
    vec3 toEye = normalize(cameraPosition - chest), offset = point - chest;
    float along = dot(offset, toEye);
    float isInLine = fadeOut(0.45, 1.0, length(offset - along * toEye) / ${FADE_METRES.toFixed(2)});
    float isBefore = smoothstep(0.3, 1.1, dot(offset.xz, normalize(toEye.xz))) * smoothstep(-0.2, 0.6, offset.y);
    fade = max(fade, uWatched[i].w * isInLine * isBefore);
  }
  return fade;
}

// The light that lava throws on its banks.
vec3 lavaLightAt(vec3 point, vec4 heights, float mastery) {
  float metres = length(vec2(min(heights.w, 0.0), 0.8 * (point.y - heights.y)));
  if (uHasLava == 0.0 || mastery == 1.0 || metres > 6.0) return vec3(0.0);
  float pulse = 0.75 + 0.5 * noiseAt(point.xz + 0.5 * uSeconds, 17.0).g;
  return LAVA_GLOW * uWhite * (1.0 - mastery) * pulse * 3.2 * exp(-metres / 0.95);
}

// The sea of cloud under the realm, as it is seen along a way.
vec3 mistToward(vec3 way) {
  float metres = (cameraPosition.y - uMistLevel + 12.0) / max(-way.y, 0.03);
  vec2 place = cameraPosition.xz + way.xz * metres - 0.5 * uSeconds * DOWNWIND;
  place += 9.0 * noiseAt(place + 0.4 * uSeconds, 70.0).gb;
  float billow = noiseAt(place, 120.0).r;
  float lit = billow - noiseAt(place + 3.0 * uToSun.xz + vec2(0.0, -1.5), 120.0).r;
  vec3 color = mix(uMist, uCloud, smoothstep(0.3, 0.75, billow) * clamp(0.6 + 3.0 * lit, 0.15, 1.0));
  return mix(color, uHorizon, smoothstep(50.0, 260.0, metres));
}

// What is far off or far down is hazy, and what is under the realm is lost in mist.
vec3 misted(vec3 color, vec3 point) {
  float haze = 0.3 * smoothstep(2.0, 18.0, uFocus.y - point.y) + 0.7 * smoothstep(17.0, 85.0, distance(point.xz, uFocus.xz));
  color = mix(color, mix(uMist, uHorizon, 0.35), haze);
  if (point.y > uMistLevel) return color;
  float wisp = noiseAt(point.xz + point.y - 0.7 * uSeconds * DOWNWIND, 40.0).r;
  float mist = smoothstep(0.0, 5.0 + 5.0 * wisp, uMistLevel - point.y);
  return mix(color, mistToward(normalize(point - cameraPosition)), mist);
}

vec3 skyToward(vec3 way) {
  float up = max(way.y, 0.0);
  vec3 color = mix(uHorizon, uZenith, smoothstep(0.0, 0.95, up));
  vec2 place = way.xz / (up + 0.25);
  vec2 cell = floor(34.0 * place);
  vec3 star = hashOf(cell);
  color += uNight * uWhite * step(0.9, star.z) * (star.z - 0.88) * 14.0 * bell(distance(34.0 * place - cell, 0.25 + 0.5 * star.xy) / 0.07);
  float offSun = distance(way, uToSun);
  float moon = fadeOut(0.042, 0.046, offSun) * smoothstep(0.038, 0.044, distance(way, uToSun + vec3(0.02, 0.008, 0.008)));
  color += uSunLux * (0.012 * bell(offSun / 0.6) + uNight * (0.06 * bell(offSun / 0.12) + 2.2 * moon));
  float cloud = noiseAt(place - 0.012 * uSeconds * DOWNWIND, 1.7).r;
  return mix(color, uCloud, smoothstep(0.47, 0.88, cloud) * smoothstep(0.0, 0.2, up) * (0.85 - 0.4 * uNight));
}
`;

/** What fades is drawn twice: solid where it is whole, and afterwards as a blended ghost where it is not. */
export const GHOST_GLSL = /* glsl */ `
uniform bool uIsGhost;

float opacityFor(float fade) {
  if (fade > 0.004 != uIsGhost) discard;
  // A trace is left of it, but not close to the lens, where that would veil the picture.
  return 1.0 - fade * mix(1.0, 0.88, smoothstep(7.0, 12.0, 1.0 / gl_FragCoord.w));
}
`;

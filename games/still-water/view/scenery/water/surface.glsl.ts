// What open water and puddles share. Each ripple gives its two slopes, and how much of a crest it is.
export const WATER_SURFACE_GLSL = /* glsl */ `
uniform sampler2D uMirrorMap;
uniform mat4 uMirrorMatrix;
uniform vec2 uMirror;

vec2 windRipplesAt(vec2 place) {
  vec2 broad = textureLod(uRippleMap, (place - 0.3 * uSeconds * DOWNWIND) / 9.0, 0.0).xy - 0.5;
  vec2 fine = textureLod(uRippleMap, (place + uSeconds * vec2(0.17, -0.24)) / 4.3 + 0.06 * broad, 0.0).xy - 0.5;
  // Far off they are smaller than a pixel.
  return (broad + fine * smoothstep(0.25, 0.75, gustAt(place)) * 1.3) * fadeOut(20.0, 110.0, distance(place, cameraPosition.xz));
}

vec3 ringOf(vec2 offset, float radius, float width, float strength) {
  float metres = length(offset) + 1e-4, beyond = (metres - radius) / width;
  return strength * vec3(offset / metres * sin(2.6 * beyond) * bell(0.5 * beyond + 0.3), bell(2.0 * beyond));
}

vec3 ringsAt(vec2 place, float rain) {
  vec3 rings = vec3(0.0);
  for (int i = 0; i < uRingCount; i++)
    rings += ringOf(place - uRings[i].xy, uRings[i].z, 0.07 + 0.04 * uRings[i].z, min(uRings[i].w, 1.0));
  if (rain <= 0.0) return rings;
  for (float layer = 0.0; layer < 2.0; layer++) {
    vec2 cells = place / 1.25 + 7.43 * layer, cell = floor(cells);
    float clock = 0.8 * uSeconds + 9.0 * hashOf(cell).z, age = fract(clock);
    vec2 drop = 0.32 + 0.36 * hashOf(cell + 17.0 * mod(floor(clock), 64.0)).xy;
    rings += ringOf(cells - cell - drop, 0.27 * sqrt(age), 0.035, 0.8 * rain * (1.0 - age));
  }
  return rings;
}

// The planar reflection where that is at this height, and elsewhere the sky alone.
vec3 reflectionAt(vec3 point, vec2 slope) {
  float share = uMirror.y * fadeOut(0.3, 0.7, abs(point.y - uMirror.x));
  vec4 clip = uMirrorMatrix * vec4(point.x, uMirror.x, point.z, 1.0);
  vec3 mirrored = textureLod(uMirrorMap, clip.xy / clip.w + slope * vec2(0.05, 0.13), 0.0).rgb;
  if (share > 0.999) return mirrored;
  vec3 way = reflect(normalize(point - cameraPosition), normalize(vec3(-0.3 * slope.x, 1.0, -0.3 * slope.y)));
  return mix(skyToward(way), mirrored, share);
}

// Far more than real water's, which from so high would show next to nothing.
float reflectanceAt(vec3 point, float least) {
  float grazing = 1.0 - normalize(cameraPosition - point).y;
  return mix(least, 0.95, grazing * grazing);
}

vec3 viewNormalOf(vec2 slope) { return normalize(mat3(viewMatrix) * vec3(-slope.x, 1.0, -slope.y)); }

// What lies in water is darker, and has the sun's caustics on it. A band above it is damp.
vec3 soaked(vec3 albedo, vec3 point, vec4 heights) {
  float under = heights.y - point.y, isNear = smoothstep(-0.9, -0.3, heights.w);
  if (isNear == 0.0 || under < -0.22) return albedo;
  vec2 place = point.xz + 0.9 * noiseAt(point.xz + 0.35 * uSeconds, 9.0).gb;
  float caustic = fadeOut(0.0, 0.2, textureLod(uRippleMap, place / 5.0, 0.0).b) * smoothstep(0.3, 0.7, gustAt(point.xz));
  return albedo * (1.0 + isNear * (0.6 * caustic * smoothstep(0.03, 0.3, under) * step(under, 3.0) - 0.35 * smoothstep(-0.22, -0.08, under)));
}
`;

import { TOWARD_SUN } from './terrain.js';

/** What the sky and the land share. Colours are fractions of `WHITE_NITS`. */
export const AIR_GLSL = /* glsl */ `
uniform sampler2D noiseMap;
uniform float seconds;
const vec3 SUN = vec3(${TOWARD_SUN.toArray()});
const vec3 SUNLIGHT = vec3(1.0, 0.52, 0.2);
const float WHITE_NITS = 3.4;

vec3 airColor(vec3 ray) {
  float up = max(ray.y, 0.0);
  float toSun = max(dot(ray, SUN), 0.0);
  float north = 0.5 + 0.5 * dot(ray, SUN);
  north *= north;
  vec3 horizon = mix(vec3(0.17, 0.13, 0.22), vec3(0.95, 0.29, 0.05), north);
  vec3 middle = mix(vec3(0.045, 0.085, 0.16), vec3(0.17, 0.125, 0.18), north);
  vec3 color = mix(vec3(0.012, 0.03, 0.068), middle, exp(-3.2 * up * up - 0.7 * up));
  color = mix(color, horizon, exp(-up * (3.2 + 7.0 * up)));
  return color + vec3(0.55, 0.2, 0.02) * pow(toSun, 26.0) + vec3(1.7, 0.7, 0.1) * pow(toSun, 320.0);
}
`;

export const SKY_VERTEX = /* glsl */ `
varying vec3 vRay;
void main() {
  // It fills the screen. A box on the far plane cannot be clipped where a corner lies abreast of the camera.
  vec2 focal = vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  vRay = vec3((position.xy + projectionMatrix[2].xy) / focal, -1.0) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
`;

export const SKY_FRAGMENT = /* glsl */ `
${AIR_GLSL}
varying vec3 vRay;
// The ringed neighbour, at a distance of 1.
const vec3 GIANT = normalize(vec3(0.56, 0.45, -0.72));
const vec3 GIANT_POLE = normalize(vec3(-0.42, 0.86, 0.04));
const float GIANT_RADIUS = 0.25;
// Its sun is swung a little toward the eye, to fatten the crescent.
const vec3 GIANT_SUN = normalize(SUN - 0.85 * GIANT + vec3(0.0, 0.3, 0.0));

/** How solid the rings are, this many of the giant's radii out. */
float ringsAt(float radii) {
  float grooves = textureLod(noiseMap, vec2(0.16 * radii, 0.3), 0.0).r;
  float band = smoothstep(1.3, 1.5, radii) * (1.0 - smoothstep(2.26, 2.3, radii));
  return band * smoothstep(0.02, 0.045, abs(radii - 1.95)) * clamp(2.0 * grooves - 0.3, 0.1, 0.95);
}

/** A ball's normal where a ray meets it, and how much of the pixel it covers. */
vec4 ball(vec3 ray, vec3 centre, float radius, float pixel) {
  float along = dot(ray, centre);
  vec3 offset = (ray * along - centre) / radius;
  float cover = clamp((1.0 - length(offset)) * radius / pixel, 0.0, 1.0) * step(0.0, along);
  return vec4(offset - ray * sqrt(max(0.0, 1.0 - dot(offset, offset))), cover);
}

vec3 moon(vec3 behind, vec3 ray, vec3 centre, float radius, float pixel) {
  vec4 hit = ball(ray, centre, radius, pixel);
  float seas = textureLod(noiseMap, 0.16 * hit.xy + centre.xy, 0.0).r;
  return mix(behind, vec3(0.62, 0.44, 0.32) * (0.25 + smoothstep(0.3, 0.7, seas)) * smoothstep(0.0, 0.7, dot(hit.xyz, SUN)), hit.a);
}

vec3 stars(vec3 ray, float pixel) {
  vec3 cell = floor(ray * 60.0);
  vec3 chance = fract(sin(cell * mat3(12.9, 78.2, 37.7, 39.3, 11.1, 83.1, 73.1, 52.2, 9.1)) * 437.585);
  float miss = length(normalize(cell + 0.25 + 0.5 * chance) - ray);
  return mix(vec3(0.6, 0.8, 1.0), vec3(1.0, 0.8, 0.6), chance.y) * pow(chance.x, 30.0) * 0.7 * max(0.0, 1.0 - miss / min(pixel, 0.003));
}

vec3 space(vec3 ray, float pixel) {
  vec3 color = stars(ray, pixel) * smoothstep(0.2, 0.7, ray.y - 0.3 * dot(ray, SUN));
  color = moon(color, ray, normalize(vec3(-0.75, 0.42, 0.3)), 0.055, pixel);
  color = moon(color, ray, normalize(vec3(0.25, 0.36, 0.9)), 0.085, pixel);
  if (dot(ray, GIANT) < 0.75) return color;

  vec4 hit = ball(ray, GIANT, GIANT_RADIUS, pixel);
  vec3 normal = hit.xyz;
  float latitude = dot(normal, GIANT_POLE);
  float storms = textureLod(noiseMap, vec2(0.13 * normal.x + 0.1 * normal.z, 0.4 * latitude), 0.0).r;
  float bands = textureLod(noiseMap, vec2(0.62, 0.42 * latitude + 0.03 * storms), 0.0).r;
  vec3 albedo = mix(vec3(0.4, 0.11, 0.05), vec3(1.0, 0.66, 0.34), smoothstep(0.38, 0.62, bands));
  albedo = mix(albedo, vec3(0.3, 0.45, 0.5), smoothstep(0.6, 0.95, abs(latitude)));
  float toRings = -latitude / dot(GIANT_SUN, GIANT_POLE);
  float day = smoothstep(-0.06, 0.8, dot(normal, GIANT_SUN));
  day *= 1.0 - 0.8 * step(0.0, toRings) * ringsAt(length(normal + toRings * GIANT_SUN));
  color = mix(color, albedo * (0.85 * day + vec3(0.012, 0.016, 0.026)), hit.a);

  float reach = dot(GIANT, GIANT_POLE) / dot(ray, GIANT_POLE);
  vec3 onRings = (ray * reach - GIANT) / GIANT_RADIUS;
  float isBefore = reach < dot(ray, GIANT) ? 1.0 : 1.0 - hit.a;
  float lit = dot(onRings, GIANT_SUN) > 0.0 ? 1.0 : smoothstep(0.96, 1.04, length(cross(onRings, GIANT_SUN)));
  return mix(color, mix(vec3(0.56, 0.3, 0.15), vec3(0.3, 0.3, 0.3), smoothstep(1.5, 2.3, length(onRings))) * (0.04 + lit), ringsAt(min(length(onRings), 3.0)) * isBefore * step(0.0, reach));
}

void main() {
  vec3 ray = normalize(vRay);
  float pixel = 1.2 * length(fwidth(ray));
  float toSun = dot(ray, SUN);
  vec3 color = airColor(ray) + space(ray, pixel) * smoothstep(0.03, 0.4, ray.y);
  color += vec3(10.0, 4.6, 1.1) * (1.0 - smoothstep(0.026, 0.03, length(ray - SUN)));

  // Streaks of high cloud, lit from below on the side toward the sun.
  vec2 overhead = ray.xz / (abs(ray.y) + 0.1) * vec2(0.016, 0.05) + vec2(0.0002 * seconds, 0.0);
  vec4 wisps = texture2D(noiseMap, 4.3 * overhead);
  vec4 banks = texture2D(noiseMap, overhead + 0.02 * wisps.a);
  float cloud = smoothstep(0.52, 0.72, 0.75 * banks.r + 0.25 * wisps.r) * (1.0 - smoothstep(0.2, 0.6, ray.y));
  float glow = 0.12 + 0.5 * pow(0.5 + 0.5 * toSun, 3.0) + 1.6 * pow(max(toSun, 0.0), 24.0);
  vec3 lining = vec3(1.2, 0.36, 0.11) * glow * (1.25 - cloud) + 0.3 * airColor(ray);
  color = mix(color, lining, min(1.0, 1.6 * cloud) * 0.8 * smoothstep(0.02, 0.12, ray.y));

  gl_FragColor = vec4(WHITE_NITS * color, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

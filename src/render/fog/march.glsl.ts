import { FRAME_GLSL } from '../lights/frame.glsl.js';
import { LIGHT_GLSL } from '../lights/light.glsl.js';
import { SHADOW_VIEW_GLSL } from '../shadows/shadow.glsl.js';
import { FIELD_GLSL } from './field.glsl.js';
import { FOG_BUFFER_GLSL } from './lookup.glsl.js';

/** A fragment of the fog buffer: its block, its pixel, and that pixel's ray. Depths count from the near plane. */
const RAY_GLSL = /* glsl */ `
${FOG_BUFFER_GLSL}
uniform highp sampler2D sceneDepth;
uniform mat4 unproject;
uniform mat3 viewToFrame;
uniform vec4 spreads[2];
uniform float nearMetres;
// A box around all the volumes, in the frame's space.
uniform vec3 allMin;
uniform vec3 allMax;

int block;
ivec2 pixel;
vec3 rayStart;
vec3 rayStep;
float opaqueDepth;
vec2 span;

vec2 within(vec3 boxMin, vec3 boxMax) {
  vec3 inverseStep = 1.0 / (rayStep + 1e-12);
  vec3 a = (boxMin - rayStart) * inverseStep;
  vec3 b = (boxMax - rayStart) * inverseStep;
  vec3 enter = min(a, b);
  vec3 leave = max(a, b);
  return vec2(max(max(enter.x, enter.y), max(enter.z, 0.0)), min(min(leave.x, leave.y), min(leave.z, opaqueDepth)));
}

void findBlock() {
  ivec2 cell = ivec2(gl_FragCoord.xy) / ivec2(gloamFogSize);
  block = cell.y * 3 + cell.x;
  pixel = ivec2(gl_FragCoord.xy) - cell * ivec2(gloamFogSize);
}

void findRay() {
  vec2 place = (vec2(pixel) + 0.5) / gloamFogSize * 2.0 - 1.0;
  vec3 perDepth = vec3(place.x * spreads[0].x + spreads[0].y, place.y * spreads[1].x + spreads[1].y, -1.0);
  rayStep = viewToFrame * perDepth;
  rayStart = viewToFrame * vec3(place.x * spreads[0].z + spreads[0].w, place.y * spreads[1].z + spreads[1].w, 0.0) + rayStep * nearMetres;
  float stored = texelFetch(sceneDepth, pixel, 0).r;
  #ifdef USE_REVERSED_DEPTH_BUFFER
    bool isSky = stored == 0.0;
  #else
    bool isSky = stored == 1.0;
    stored = stored * 2.0 - 1.0;
  #endif
  vec4 inView = unproject * vec4(place, stored, 1.0);
  opaqueDepth = isSky ? GLOAM_SKY : min(-inView.z / inView.w - nearMetres, GLOAM_SKY);
  span = within(allMin, allMax);
  if (span.y <= span.x) span = vec2(0.0);
}
`;

/** Adds one volume's light and optical depth to each stretch. */
export const MARCH_GLSL = /* glsl */ `
${FRAME_GLSL}
${RAY_GLSL}
${FIELD_GLSL}
${LIGHT_GLSL}
${SHADOW_VIEW_GLSL}
uniform highp sampler3D noise;
uniform vec3 volumeCorner;
uniform vec3 volumeMin;
uniform vec3 volumeMax;
uniform int steps;
uniform float seconds;
uniform float heightMetres;
uniform float safeLux;
uniform float opacityPerMetre;
uniform float swirl;
uniform vec3 ownGlow;
uniform vec3 edgeGlow;
uniform vec3 albedo;
uniform float hazePerMetre;
uniform bool hasBeams;

bool isShadowed(const in GloamSight sight) {
  return sight.exists && gloamStored(ivec2(sight.corner + gloamWithin(sight, sight.texel))) > gloamNearness(sight, sight.point.z);
}

// What air scatters toward the viewer from a light: most of all when looking toward it.
vec3 scattered(const in GloamLight light, vec3 direction) {
  float toward = dot(direction, light.toLight);
  vec3 lux = light.color * (0.8 + 0.3 * toward + 0.9 * pow(max(toward, 0.0), 8.0));
  // Right at a lamp the light has no bound, and one sample there would be a spark.
  return lux / (1.0 + max(lux.r, max(lux.g, lux.b)) / (25.0 * safeLux));
}

// In lux. A bare bulb would only veil the picture, so little of its light counts as beams.
vec3 lightAt(vec3 point, vec3 direction, int viewpoint, out vec3 beams) {
  vec3 bare = vec3(0.0);
  beams = vec3(0.0);
  ivec3 list = gloamListAt(point);
  GloamBulb bulb;
  while (gloamNextBulb(list.x, list.y, point, bulb)) {
    GloamLight light = gloamBulbLight(bulb, point);
    vec3 lux = isShadowed(gloamBulbSight(light, vec3(0.0))) ? vec3(0.0) : scattered(light, direction);
    float beamShare = light.kind == GLOAM_POINT ? 0.12 : 1.0;
    beams += lux * beamShare;
    bare += lux * (1.0 - beamShare);
  }
  for (int at = list.y; at < list.z; at++) {
    GloamLight light;
    GloamPanel panel;
    if (gloamRectLight(gloamListed(at), point, light, panel) && !isShadowed(gloamRectSight(light, panel.halfSize, viewpoint, vec3(0.0)))) {
      vec2 size = panel.seen.zw - panel.seen.xy;
      float reach = length(vec3(0.5 * (panel.seen.xy + panel.seen.zw), light.local.z));
      light.color *= size.x * size.y * light.local.z / (reach * (reach * reach + 0.16 * size.x * size.y));
      beams += scattered(light, direction);
    }
  }
  return bare + beams;
}

// Returns the fog's radiance, and its extinction for each metre.
vec4 fogAt(vec3 inVolume, out float exposed) {
  exposed = 0.0;
  vec2 uv = fieldUv(inVolume);
  vec4 shape = textureLod(fieldShape, uv, 0.0);
  float above = inVolume.y - shape.y;
  if (shape.x <= 0.0 || above >= heightMetres || (inVolume.y > shape.z && inVolume.y < shape.w)) return vec4(0.0);
  vec4 light = textureLod(fieldLight, uv, 0.0);

  // Slow noise bends the faster, which makes it curl, and each drifts its own way.
  vec3 place = inVolume * vec3(1.0, 1.5, 1.0);
  vec4 slow = textureLod(noise, place * 0.062 + seconds * vec3(0.004, -0.007, 0.003), 0.0) - 0.5;
  vec3 bent = place + swirl * vec3(slow.z, slow.z * slow.w * 4.0, slow.w) * 3.6;
  vec3 drift = seconds * vec3(-0.016, -0.012, 0.01);
  vec4 fast = textureLod(noise, bent * 0.15 + drift, 0.0) - 0.5;
  vec4 fine = textureLod(noise, (bent + fast.zxw * 1.1) * 0.36 - drift, 0.0) - 0.5;
  float billow = swirl * (slow.x * 0.9 + fast.x * 1.1 + fast.y * 0.5 + fine.x * 0.36 + fine.y * 0.16);
  float billowAbove = textureLod(noise, (bent + vec3(0.1, 0.42, 0.0)) * 0.15 + drift, 0.0).x - 0.5;

  // The bank is low at its edge and rises inward. However the noise falls, the floor stays covered.
  float bank = smoothstep(0.4, 0.98, light.a + 0.3 * billow);
  float top = max(0.45, heightMetres * clamp(mix(1.0, mix(0.22, 0.4, bank), swirl) + 0.5 * billow * (0.25 + 1.25 * bank), 0.0, 1.0));
  float body = 1.0 - smoothstep(mix(0.25, 0.74 * top, swirl), top, above);
  float wisps = 0.16 * swirl * (1.0 - above / heightMetres) * smoothstep(0.0, 0.35, fast.y + 0.5 * slow.y + 0.7 * fine.x) * bank;
  float fringe = smoothstep(0.0, 0.45, shape.x + (1.0 - min(1.0, shape.x * 2.2)) * min(0.0, billow));
  float density = fringe * max(shape.x, 0.45) * max(body * max(0.6, 1.0 + 1.3 * billow), wisps);

  // Crests catch more light than the hollows under them.
  float relief = clamp(0.16 + 0.75 * above / heightMetres + 0.4 * min(above / top, 1.0) + 1.5 * (fast.x - billowAbove) + 0.7 * fine.x, 0.15, 1.4);
  exposed = mix(1.0, 2.0 * relief * relief, swirl);
  float eaten = smoothstep(0.02, 0.42, 1.0 - light.a) * min(1.0, 2.0 * dot(light.rgb, vec3(0.33)));
  float embers = 0.35 + 2.0 * (1.0 - smoothstep(0.0, 0.13, abs(fast.y + 0.5 * fine.x))) * swirl + 0.5 * exposed;
  vec3 radiance = ownGlow * exposed + albedo * light.rgb * safeLux * (hasBeams ? 0.02 : 0.05) * (0.2 + exposed) + edgeGlow * eaten * (0.35 + 0.65 * eaten) * embers;
  return vec4(radiance, density * opacityPerMetre);
}

void main() {
  findBlock();
  if (block == GLOAM_STRETCHES) discard;
  findRay();
  vec2 inside = within(volumeMin, volumeMax);
  float from = max(inside.x, gloamKnotDepth(span, float(block)));
  float to = min(inside.y, gloamKnotDepth(span, float(block + 1)));
  if (to <= from) discard;

  // Each pixel of a three by three square samples another ninth of a step, and the blur then joins them.
  ivec2 phase = pixel % 3;
  int order = (phase.x + 2 * phase.y) % 3 * 3 + (phase.x + phase.y) % 3;
  float jitter = (float(order) + 0.5) / 9.0;
  float stepDepth = (to - from) / float(steps);
  float stepMetres = stepDepth * length(rayStep);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < steps && sum.a < 7.0; i++) {
    vec3 point = rayStart + rayStep * (from + (float(i) + jitter) * stepDepth);
    float exposed;
    vec4 fog = fogAt(point - volumeCorner, exposed);
    vec3 haze = vec3(0.0);
    if (hasBeams) {
      vec3 lux = lightAt(point, normalize(rayStep), (order + i) & 3, haze);
      fog.rgb += albedo * lux * 0.04 * (0.15 + exposed) / (1.0 + dot(lux, vec3(0.08)) / safeLux);
      float dust = 1.0 + swirl * 1.6 * (textureLod(noise, (point - volumeCorner) * 0.09 + seconds * vec3(0.006, 0.004, -0.005), 0.0).x - 0.5);
      haze *= 0.08 * hazePerMetre * dust * stepMetres;
    }
    float thickness = fog.a * stepMetres;
    sum += vec4((fog.rgb * (1.0 - exp(-thickness)) + haze) * exp(-sum.a), thickness);
  }
  gl_FragColor = min(sum, vec4(3e4, 3e4, 3e4, 12.0));
}
`;

/** Joins the stretches from the camera outward, and writes each ray's depths. */
export const JOIN_GLSL = /* glsl */ `
${RAY_GLSL}
uniform highp sampler2D source;

void main() {
  findBlock();
  if (block == GLOAM_STRETCHES) {
    findRay();
    gl_FragColor = vec4(span, opaqueDepth, 0.0);
    return;
  }
  vec4 sum = vec4(0.0);
  for (int i = 0; i <= block; i++) {
    vec4 stretch = gloamFogTexel(source, pixel, i);
    sum += vec4(stretch.rgb * exp(-sum.a), stretch.a);
  }
  gl_FragColor = sum;
}
`;

/** Averages each ray with the neighbours that end on the same surface. */
export const BLUR_GLSL = /* glsl */ `
${RAY_GLSL}
uniform highp sampler2D source;

void main() {
  findBlock();
  vec4 depths = gloamFogTexel(source, pixel, GLOAM_STRETCHES);
  gl_FragColor = depths;
  if (block == GLOAM_STRETCHES) return;
  vec4 sum = gloamFogTexel(source, pixel, block);
  sum.a = exp(-sum.a);
  float weights = 1.0;
  ivec2 last = ivec2(gloamFogSize) - 1;
  // Opposite neighbours go in pairs: on one surface, however slanted, their nearnesses average to the middle's.
  for (int i = 0; i < 4; i++) {
    ivec2 offset = ivec2(i % 3, i / 3) - 1;
    ivec2 pair[2] = ivec2[2](clamp(pixel + offset, ivec2(0), last), clamp(pixel - offset, ivec2(0), last));
    vec2 ratios = (depths.y + 1.0) / (1.0 + vec2(gloamFogTexel(source, pair[0], GLOAM_STRETCHES).y, gloamFogTexel(source, pair[1], GLOAM_STRETCHES).y));
    bool isOneSurface = abs(ratios.x + ratios.y - 2.0) < 0.06;
    for (int side = 0; side < 2; side++) {
      if (!isOneSurface && abs(ratios[side] - 1.0) > 0.08) continue;
      vec4 neighbour = gloamFogTexel(source, pair[side], block);
      sum += vec4(neighbour.rgb, exp(-neighbour.a));
      weights += 1.0;
    }
  }
  gl_FragColor = vec4(sum.rgb / weights, -log(max(sum.a / weights, 1e-9)));
}
`;

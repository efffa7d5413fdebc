import { BOUNCE_GLSL } from '../lights/bounce.glsl.js';
import { FRAME_GLSL } from '../lights/frame.glsl.js';
import { LIGHT_GLSL } from '../lights/light.glsl.js';
import { SHADOW_VIEW_GLSL } from '../shadows/shadow.glsl.js';
import { FOG_BUFFER_GLSL } from './lookup.glsl.js';
import { MEDIUM_GLSL } from './medium.glsl.js';

/** A fragment of the fog buffer: its block, its pixel, and that pixel's ray. Depths count from the near plane. */
export const RAY_GLSL = /* glsl */ `
${FOG_BUFFER_GLSL}
uniform highp sampler2D sceneDepth;
// From a place across the picture and a stored depth, to view space.
uniform mat4 unproject;
uniform mat3 viewToFrame;
uniform vec4 spreads[2];
uniform vec4 nearPlane;
uniform float nearMetres;
uniform float radianceExponent;
// A box around all the volumes, in the frame's space.
uniform vec3 allMin;
uniform vec3 allMax;

int block;
ivec2 pixel;
vec3 rayStart;
vec3 rayStep;
float firstDepth;
float opaqueDepth;
vec2 span;

vec2 within(vec3 boxMin, vec3 boxMax) {
  vec3 inverseStep = 1.0 / mix(rayStep, vec3(1e-9), lessThan(abs(rayStep), vec3(1e-9)));
  vec3 a = (boxMin - rayStart) * inverseStep;
  vec3 b = (boxMax - rayStart) * inverseStep;
  vec3 enter = min(a, b);
  vec3 leave = max(a, b);
  return vec2(max(max(enter.x, enter.y), max(enter.z, firstDepth)), min(min(leave.x, leave.y), min(leave.z, opaqueDepth)));
}

void findBlock() {
  ivec2 cell = ivec2(gl_FragCoord.xy) / ivec2(gloamFogSize);
  block = cell.y * 3 + cell.x;
  pixel = ivec2(gl_FragCoord.xy) - cell * ivec2(gloamFogSize);
}

// Each pixel of a three by three square samples another ninth of a step, and the blur then joins them.
int jitterOrder() {
  ivec2 phase = pixel % 3;
  return (phase.x + 2 * phase.y) % 3 * 3 + (phase.x + phase.y) % 3;
}

void findRay() {
  vec2 place = (vec2(pixel) + 0.5) / gloamFogSize * 2.0 - 1.0;
  vec3 perDepth = vec3(place.x * spreads[0].x + spreads[0].y, place.y * spreads[1].x + spreads[1].y, -1.0);
  rayStep = viewToFrame * perDepth;
  vec3 start = vec3(place.x * spreads[0].z + spreads[0].w, place.y * spreads[1].z + spreads[1].w, 0.0) + perDepth * nearMetres;
  rayStart = viewToFrame * start;
  // A mirror's own surface has the fog before it, and any mist that lies on it.
  float toMirror = -dot(nearPlane, vec4(start, 1.0)) / max(dot(nearPlane.xyz, perDepth), 1e-9);
  firstDepth = toMirror > 0.01 ? toMirror + 0.02 : 0.0;
  float stored = texelFetch(sceneDepth, pixel, 0).r;
  #ifdef USE_REVERSED_DEPTH_BUFFER
    bool isSky = stored == 0.0;
  #else
    bool isSky = stored == 1.0;
  #endif
  vec4 inView = unproject * vec4(place, stored, 1.0);
  opaqueDepth = isSky ? GLOAM_SKY : clamp(-inView.z / max(inView.w, 1e-9) - nearMetres, 0.0, GLOAM_SKY);
  span = within(allMin, allMax);
  if (span.y <= span.x) span = vec2(0.0);
}
`;

/** In units of `safeLux`. It needs that uniform, MAX_SCATTERED and RAY_GLSL. */
export const SCATTERING_GLSL = /* glsl */ `
#ifdef GLOAM_WITH_BOUNCE
  ${BOUNCE_GLSL}
#endif

// The bounce's mean over all normals between two depths of the ray. It is smooth, so one sample serves a stretch.
vec3 bounceAlong(float from, float to) {
  #ifdef GLOAM_BOUNCE
    // Not right up to the surface, where a small error in its depth would be beyond it.
    float depth = min(mix(from, to, (float(jitterOrder()) + 0.5) / 9.0), 0.995 * opaqueDepth - 0.02);
    return min(gloamBounceAt(rayStart + rayStep * depth, vec3(0.0), vec3(0.0)).mean / safeLux, MAX_SCATTERED);
  #else
    return vec3(0.0);
  #endif
}

// What air scatters toward the viewer from a light: most of all when looking toward it.
vec3 scattered(const in GloamLight light, vec3 direction) {
  float toward = dot(direction, light.toLight);
  vec3 share = light.color / safeLux * (0.8 + 0.3 * toward + 0.9 * pow(max(toward, 0.01), 8.0));
  // Right at a lamp the light has no bound, and one sample there would be a spark.
  return share / (1.0 + max(share.r, max(share.g, share.b)) / MAX_SCATTERED);
}

vec3 scatteredFromRect(int row, vec3 point, vec3 direction, int viewpoint) {
  GloamLight light;
  GloamPanel panel;
  if (!gloamRectLight(row, point, light, panel)) return vec3(0.0);
  light.color *= gloamAirShadow(light, gloamRectCoord(light, panel.halfSize, viewpoint, vec3(0.0)));
  vec2 size = panel.seen.zw - panel.seen.xy;
  float reach = length(vec3(0.5 * (panel.seen.xy + panel.seen.zw), light.local.z));
  light.color *= size.x * size.y * light.local.z / (reach * (reach * reach + 0.16 * size.x * size.y));
  return scattered(light, direction);
}
`;

/** Adds one volume's light and optical depth to each stretch. */
export const MARCH_GLSL = /* glsl */ `
${FRAME_GLSL}
${RAY_GLSL}
${MEDIUM_GLSL}
${LIGHT_GLSL}
${SHADOW_VIEW_GLSL}
uniform vec3 volumeCorner;
uniform vec3 volumeMin;
uniform vec3 volumeMax;
uniform float raySteps;
uniform float safeLux;
#define MAX_SCATTERED 25.0
${SCATTERING_GLSL}
// In units of the safe level.
vec3 lightAt(vec3 point, vec3 direction, int viewpoint) {
  vec3 sum = vec3(0.0);
  ivec3 list = gloamListAt(point);
  GloamPunctual punctual;
  while (gloamNextPunctual(list.x, list.y, point, punctual)) {
    GloamLight light = gloamPunctualLight(punctual, point);
    light.color *= gloamAirShadow(light, gloamPunctualCoord(light, vec3(0.0)));
    sum += scattered(light, direction);
  }
  for (int at = list.y; at < list.z; at++) sum += scatteredFromRect(gloamListed(at), point, direction, viewpoint);
  return sum;
}

// Light gathered, and optical depth, between two depths of the ray.
vec4 march(float from, float to, int steps) {
  int order = jitterOrder();
  float jitter = (float(order) + 0.5) / 9.0;
  float stepDepth = (to - from) / float(steps);
  float stepMetres = stepDepth * length(rayStep);
  vec3 bounced = isLitByLamps && stepDepth > 0.0 ? bounceAlong(from, to) : vec3(0.0);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < steps && stepDepth > 0.0 && sum.a < 7.0; i++) {
    vec3 point = rayStart + rayStep * (from + (float(i) + jitter) * stepDepth);
    float exposed;
    vec4 fog = fogAt(point - volumeCorner, exposed);
    if (isLitByLamps && fog.a > 0.0) {
      vec3 light = bounced + lightAt(point, normalize(rayStep), (order + i) & 3);
      fog.rgb += albedo * light * 0.125 * (0.15 + exposed) / (1.0 + dot(light, vec3(0.08)));
    }
    float thickness = fog.a * stepMetres;
    sum += vec4(fog.rgb * (1.0 - exp(-thickness)) * exp(-sum.a), thickness);
  }
  return sum;
}

// The depth of the surface whose ground mist belongs in this stretch, or -1.
float mistDepth(vec2 inside) {
  vec3 start = rayStart - volumeCorner;
  vec3 end = rayStart + rayStep * opaqueDepth;
  bool endsInside = end == clamp(end, volumeMin - vec3(0.0, 0.1, 0.0), volumeMax);
  float ground = floorAt(start + rayStep * inside.y);
  bool passesFloor = rayStep.y < -1e-3 && end.y - volumeCorner.y < ground - 0.1;
  if (passesFloor && endsInside) passesFloor = footingAt(end - volumeCorner, false).x < 0.5;
  if (!passesFloor) return endsInside && block == GLOAM_STRETCHES - 1 ? opaqueDepth : -1.0;

  // A floor that is cut out, blended or displaced stops no ray. Its mist goes a stretch early, so that it finds all of it.
  for (int i = 0; i < 2; i++) ground = floorAt(start + rayStep * ((ground - start.y) / rayStep.y));
  float depth = (ground - start.y) / rayStep.y;
  bool isNext = (block == 0 || depth >= gloamKnotDepth(span, float(block + 1))) && depth < gloamKnotDepth(span, float(block + 2));
  return isNext && depth > inside.x && depth <= inside.y && hasFloorAt(start + rayStep * depth) ? depth : -1.0;
}

void main() {
  findBlock();
  if (block == GLOAM_STRETCHES) discard;
  findRay();
  vec2 inside = within(volumeMin, volumeMax);
  float from = max(inside.x, gloamKnotDepth(span, float(block)));
  float to = min(inside.y, gloamKnotDepth(span, float(block + 1)));
  if (inside.y <= inside.x) discard;

  // Where beams have made the span longer than this volume, the stretches that meet it share all of its steps.
  float share = log((max(to, from) + 2.0) / (from + 2.0)) / max(log((inside.y + 2.0) / (inside.x + 2.0)), 1e-6);
  vec4 sum = march(from, to, int(clamp(raySteps * share + 0.5, raySteps / float(GLOAM_STRETCHES), 0.5 * raySteps)));
  float depth = mistDepth(inside);
  if (depth >= 0.0) {
    vec4 mist = groundMistAt(rayStart + rayStep * depth - volumeCorner, rayStep.y > 0.0);
    sum += vec4(mist.rgb * (1.0 - exp(-mist.a)) * exp(-sum.a), mist.a);
  }
  // So low that the stretches of many volumes, added up, still fit a half float.
  gl_FragColor = min(vec4(sum.rgb * (safeLux / ${Math.PI} / exp2(radianceExponent)), sum.a), vec4(1e3, 1e3, 1e3, 12.0));
}
`;

/** Joins the stretches from the camera outward, and writes each ray's depths. */
export const JOIN_GLSL = /* glsl */ `
${RAY_GLSL}
uniform highp sampler2D source;
uniform highp sampler2D beams;
uniform float maxBeamRadiance;

void main() {
  findBlock();
  if (block == GLOAM_STRETCHES) {
    findRay();
    gl_FragColor = vec4(span, opaqueDepth, radianceExponent);
    return;
  }
  vec4 sum = vec4(0.0);
  vec3 beam = vec3(0.0);
  for (int i = 0; i <= block; i++) {
    beam += gloamFogTexel(beams, pixel, i).rgb * exp(-sum.a);
    vec4 stretch = gloamFogTexel(source, pixel, i);
    sum += vec4(stretch.rgb * exp(-sum.a), stretch.a);
  }
  // However many beams a ray crosses, they must not make the dark floor behind them look lit.
  sum.rgb += beam / length(vec2(1.0, max(beam.r, max(beam.g, beam.b)) / maxBeamRadiance));
  gl_FragColor = min(sum, 6e4);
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
  gl_FragColor = vec4(sum.rgb / weights, max(0.0, -log(max(sum.a / weights, 1e-9))));
}
`;

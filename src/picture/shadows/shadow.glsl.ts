import { CASCADE_MARGIN_TEXELS, PANEL_VIEWPOINTS, SHADOW_NEAR_METRES, Texel } from '../plan/layout.js';
import { LAYERS_GLSL } from './layers.glsl.js';

/** A soft sun's shadow spreads no more beyond this far from its caster. */
const SUN_SPREAD_METRES = 6;

/**
 * Finding a point in the atlas. It needs LIGHT_GLSL. Depths are compared as nearness, from 1 at the light to 0 at the
 * far end, in which any plane is linear across a view's texels.
 */
export const SHADOW_VIEW_GLSL = /* glsl */ `
uniform highp sampler2D gloamAtlas;

#define GLOAM_NEAR ${SHADOW_NEAR_METRES}
#define GLOAM_BIAS_TEXELS 1.6
#define GLOAM_MAX_BIAS_METRES 0.09
#define GLOAM_GOLDEN_ANGLE_TURN mat2(-0.737369, 0.675490, -0.675490, -0.737369)

// A point as one shadow view sees it.
struct GloamShadowCoord {
  // False where no view sees the point.
  bool exists;
  int slot;
  // Picks out the axis that a cube's face looks along, and says which way: see FACE_AXES.
  vec3 face;
  vec3 point;
  vec2 texel;
  vec2 corner;
  float side;
  // The tangent at the view's edge, or a cascade's radius.
  float extent;
  // A cascade's depth, or 0 in perspective.
  float depth;
};

// From a light's axes to a face's.
vec3 gloamOnFace(vec3 face, vec3 v) {
  return vec3(v.x * (face.z + abs(face.y)) - v.z * face.x, v.y * (1.0 - abs(face.y)) - v.z * face.y, dot(v, face));
}

vec2 gloamViewpoint(int index) {
  return vec2(gloamPick(vec4(${PANEL_VIEWPOINTS.map(([u]) => u).join(', ')}), index), gloamPick(vec4(${PANEL_VIEWPOINTS.map(([, v]) => v).join(', ')}), index));
}

// cascade is its radius and its depth, or zero for a light that is no sun.
GloamShadowCoord gloamShadowCoord(const in GloamLight light, vec3 point, int firstSlot, vec2 cascade) {
  vec3 size = abs(point);
  bool isAhead = light.shadow.y >= 0.0 || size.z >= max(size.x, size.y);
  vec3 face = isAhead ? vec3(0.0, 0.0, 1.0) : size.x >= size.y ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
  bool isBack = light.shadow.y < 0.0 && dot(face, point) < 0.0;
  int slot = firstSlot + int(2.0 * face.x + 4.0 * face.y) + int(isBack);
  face = isBack ? -face : face;
  point = gloamOnFace(face, point);
  // Later steps divide by the depth, the extent and the side, even for a light that has no shadow.
  point.z = cascade.y > 0.0 ? point.z : max(point.z, 1e-6);
  int tile = int(gloamPick(gloamTexel(light.row, ${Texel.TILES} + (slot >> 2)), slot & 3));
  float extent = max(cascade.y > 0.0 ? cascade.x : abs(light.shadow.y), 1e-6);
  vec2 texel = (point.xy / (extent * (cascade.y > 0.0 ? 1.0 : point.z)) * 0.5 + 0.5) * light.shadow.x;
  return GloamShadowCoord(tile >= 0 && light.shadow.x > 0.0, slot, face, point, texel, gloamTile(tile).xy, max(light.shadow.x, 4.0), extent, cascade.y);
}

// Normal-offset bias: how far a point is lifted off its surface before it is looked up, so that the texels around it fall on that surface
// and not on the next slope or wall. Unlike a bias toward the light, a lift carries no point through a wall.
float gloamNormalOffset(const in GloamLight light, float cascadeRadius) {
  float texelMetres = 2.0 * (cascadeRadius > 0.0 ? cascadeRadius : abs(light.shadow.y) * length(light.local)) / max(light.shadow.x, 1.0);
  return min(GLOAM_BIAS_TEXELS * texelMetres, GLOAM_MAX_BIAS_METRES);
}

// lift is the direction of that, in the light's axes, or zero in the air.
GloamShadowCoord gloamPunctualCoord(const in GloamLight light, vec3 lift) {
  vec4 cascade = vec4(0.0);
  float depth = 0.0;
  int slot = 0;
  while (light.kind == GLOAM_SUN && slot < gloamFour) {
    cascade = gloamTexel(light.row, ${Texel.CASCADES} + slot);
    vec2 aside = abs(light.local.xy - cascade.xy);
    if (max(aside.x, aside.y) < cascade.w * (1.0 - ${CASCADE_MARGIN_TEXELS}.0 / max(light.shadow.x, 1.0))) break;
    slot++;
  }
  if (light.kind == GLOAM_SUN) depth = gloamPick(gloamTexel(light.row, ${Texel.CASCADE_DEPTHS}), slot);
  // Past the last cascade lies an empty slot.
  return gloamShadowCoord(light, light.local - cascade.xyz + lift * gloamNormalOffset(light, cascade.w), slot, vec2(cascade.w, depth));
}

GloamShadowCoord gloamRectCoord(const in GloamLight light, vec2 halfSize, int viewpoint, vec3 lift) {
  return gloamShadowCoord(light, light.local - vec3(gloamViewpoint(viewpoint) * halfSize, 0.0) + lift * gloamNormalOffset(light, 0.0), viewpoint * 6, vec2(0.0));
}

// Never quite 0, so that an empty texel is behind everything.
float gloamNearness(const in GloamShadowCoord coord, float z) {
  return max(coord.depth > 0.0 ? 1.0 - z / coord.depth : GLOAM_NEAR / max(z, 1e-6), 1e-9);
}

float gloamStored(ivec2 atlasTexel) {
  #ifdef USE_REVERSED_DEPTH_BUFFER
    return texelFetch(gloamAtlas, atlasTexel, 0).r;
  #else
    return 1.0 - texelFetch(gloamAtlas, atlasTexel, 0).r;
  #endif
}

vec2 gloamWithin(const in GloamShadowCoord coord, vec2 texel) {
  return clamp(floor(texel), 0.0, coord.side - 1.0);
}
${LAYERS_GLSL}
// With what three's shadow.intensity lets into a shadow.
vec3 gloamLeaked(const in GloamLight light, vec3 passed) {
  return mix(passed, vec3(1.0), light.leak);
}

// The share of a light that reaches a point in the air.
vec3 gloamAirShadow(const in GloamLight light, const in GloamShadowCoord coord) {
  if (!coord.exists) return vec3(1.0);
  float nearness = gloamNearness(coord, coord.point.z);
  if (gloamStored(ivec2(coord.corner + gloamWithin(coord, coord.texel))) > nearness) return gloamLeaked(light, vec3(0.0));
  return light.filters.z < 0 ? vec3(1.0) : gloamLeaked(light, gloamLayersAt(gloamLayersOf(light, coord), coord, coord.texel, vec4(0.0, 0.0, 0.0, nearness)));
}
`;

/**
 * Shadows on a surface, with a receiver-plane depth bias. A texel shadows it only if its caster is both nearer to the light and above the triangle's own
 * plane, so no surface shadows itself and almost no bias is needed, which is what lets light through thin walls.
 */
export const SURFACE_SHADOW_GLSL = /* glsl */ `
// Four steps of a 24-bit depth buffer.
#define GLOAM_DEPTH_ROUNDING 2.4e-7
// Texels from the first width to the second go from finer than a thin wall to coarser than one.
#define GLOAM_COARSE_TEXEL_METRES 0.15, 0.3

struct GloamReceiver {
  // A caster must be nearer than this, and than the plane: its slope for each texel, and its value at texel 0.
  float nearness;
  vec3 plane;
  // From 0 to 1, as a texel grows wider than a wall is thick and a whole corner of a room can hide between texels.
  float coarseness;
};

// facet is the triangle's normal in the light's axes, on the side that is seen.
GloamReceiver gloamReceiverOf(const in GloamShadowCoord coord, vec3 facet) {
  bool isCascade = coord.depth > 0.0;
  float z = coord.point.z;
  float perTexel = 2.0 * coord.extent / coord.side;
  float texelMetres = perTexel * (isCascade ? 1.0 : z);
  float rounding = 0.001 + (isCascade ? coord.depth : z * z / GLOAM_NEAR) * GLOAM_DEPTH_ROUNDING + 1e-5 * abs(vViewPosition.z);
  float coarseness = smoothstep(GLOAM_COARSE_TEXEL_METRES, texelMetres);
  vec3 normal = gloamOnFace(coord.face, facet);
  // The plane lies a little under the lifted point, so that a roof just over it is above the plane.
  float height = dot(normal, coord.point) + rounding + max(0.08 * texelMetres - GLOAM_MAX_BIAS_METRES, -min(0.4 * texelMetres, 0.03));
  vec3 across = vec3(normal.xy * perTexel, (normal.x + normal.y) * (0.5 * perTexel - coord.extent));
  float toward = isCascade ? normal.z : height / z;
  vec3 plane = isCascade ? (across + vec3(0.0, 0.0, normal.z * coord.depth - height)) / (normal.z * coord.depth) : (across + vec3(0.0, 0.0, normal.z)) * (GLOAM_NEAR / height);
  // Within rounding, a caster counts as nearer, or light would come in along the seam of two sheets.
  // A triangle that faces just away from the light may be shaded as facing it, and its own mesh must not darken it.
  float nearerBy = toward < -1e-3 ? -rounding - coarseness * texelMetres : toward < 0.3 ? 0.2 : -0.05;
  return GloamReceiver(gloamNearness(coord, z - nearerBy), toward < -1e-3 ? plane : vec3(0.0), coarseness);
}

// How far each space between four texels is lit, along a row of four.
vec3 gloamOpenPairs(const in GloamReceiver receiver, ivec2 atlasTexel, vec2 texel) {
  vec4 stored = vec4(gloamStored(atlasTexel), gloamStored(atlasTexel + ivec2(1, 0)), gloamStored(atlasTexel + ivec2(2, 0)), gloamStored(atlasTexel + ivec2(3, 0)));
  vec4 open = step(stored, max(dot(receiver.plane, vec3(texel, 1.0)) + receiver.plane.x * vec4(0.0, 1.0, 2.0, 3.0), receiver.nearness));
  return open.xyz * open.yzw;
}

// Percentage-closer filtering. The space between four texels is lit only if all four are, and the edge softens on its lit side alone.
// So a coarser view gives fatter shadows, and never light behind a wall.
float gloamHardShadow(const in GloamShadowCoord coord, const in GloamReceiver receiver) {
  vec2 first = clamp(floor(coord.texel - 1.5), 0.0, coord.side - 4.0);
  ivec2 at = ivec2(coord.corner + first);
  vec2 f = fract(coord.texel - 0.5);
  vec2 low = 0.5 * (1.0 - f) * (1.0 - f);
  vec2 high = 0.5 * f * f;
  vec2 middle = 1.0 - low - high;
  vec3 row1 = gloamOpenPairs(receiver, at + ivec2(0, 1), first + vec2(0.0, 1.0));
  vec3 row2 = gloamOpenPairs(receiver, at + ivec2(0, 2), first + vec2(0.0, 2.0));
  vec3 columns = low.y * gloamOpenPairs(receiver, at, first) * row1 + middle.y * row1 * row2 + high.y * row2 * gloamOpenPairs(receiver, at + ivec2(0, 3), first + vec2(0.0, 3.0));
  return smoothstep(mix(0.5, 0.95, receiver.coarseness), 0.999, dot(columns, vec3(low.x, middle.x, high.x)));
}

// The nearness of what shadows the receiver at an offset from its texel, or 0.
float gloamCasterAt(const in GloamShadowCoord coord, const in GloamReceiver receiver, vec2 offset) {
  vec2 texel = gloamWithin(coord, coord.texel + offset);
  float stored = gloamStored(ivec2(coord.corner + texel));
  return stored > max(dot(receiver.plane, vec3(texel, 1.0)), receiver.nearness) ? stored : 0.0;
}

// How far a point is clear of a soft sun's shadows. A caster darkens it by how far within the caster's own spread it lies,
// so a shadow is sharp where it starts, and no wall darkens the floor that it faces.
float gloamSunFade(const in GloamShadowCoord coord, const in GloamReceiver receiver, float tangent) {
  float texelMetres = 2.0 * coord.extent / coord.side;
  float angle = PI2 * gloamDitherNoise();
  vec2 turn = vec2(cos(angle), sin(angle));
  vec2 nearest = vec2(0.0);
  float clear = 3.0;
  // Sixteen looks all round, and then, if one met a caster, ever smaller steps from there toward the nearest edge.
  for (int i = 0; i < gloamFour * (clear < 3.0 ? 12 : 4) && tangent > 0.0; i++) {
    vec2 inward = 0.4 * turn * length(nearest) - 0.3 * nearest;
    vec2 offset = i < 16 ? turn * ${SUN_SPREAD_METRES}.0 * tangent * pow2(float(i + 1) / 16.0) : nearest + inward * exp2(1.0 - 0.11 * float(i - 16));
    float gapMetres = (gloamCasterAt(coord, receiver, offset / texelMetres) - receiver.nearness) * coord.depth;
    float share = length(offset) / (tangent * clamp(gapMetres, 1e-6, ${SUN_SPREAD_METRES}.0));
    nearest = share < clear ? offset : nearest;
    clear = min(clear, share);
    turn = GLOAM_GOLDEN_ANGLE_TURN * turn;
  }
  return pow2(smoothstep(-0.1, 0.7, clear));
}

vec3 gloamPunctualShadow(const in GloamLight light, vec3 facet, vec3 lift) {
  GloamShadowCoord coord = gloamPunctualCoord(light, lift * light.axes);
  GloamReceiver receiver = gloamReceiverOf(coord, facet * light.axes);
  float lit = coord.exists ? gloamHardShadow(coord, receiver) : 1.0;
  float tangent = light.kind == GLOAM_SUN && coord.exists && lit > 0.0 ? gloamTexel(light.row, ${Texel.SHAPE}).y : 0.0;
  vec3 passed = vec3(lit * gloamSunFade(coord, receiver, tangent));
  if (light.filters.z >= 0 && lit > 0.0 && coord.exists) passed *= gloamThroughLayers(gloamLayersOf(light, coord), coord, vec4(receiver.plane, receiver.nearness));
  return gloamLeaked(light, passed);
}

// How far a point's texel moves across one viewpoint's piece of a panel, for each unit of nearness that a caster has over the point.
mat2 gloamSpreadOf(const in GloamShadowCoord coord, vec2 halfSize) {
  vec2 tangent = coord.point.xy / coord.point.z;
  vec3 across = gloamOnFace(coord.face, vec3(halfSize.x, 0.0, 0.0));
  vec3 along = gloamOnFace(coord.face, vec3(0.0, halfSize.y, 0.0));
  return mat2(across.xy - tangent * across.z, along.xy - tangent * along.z) * (0.25 * coord.side / (coord.extent * GLOAM_NEAR));
}

// Percentage-closer soft shadows (PCSS). One viewpoint's part of a rect's shadow, spread as far as the piece of the panel that it stands for.
// isSeen says whether the viewpoint itself is surely in sight.
float gloamSoftShadow(const in GloamShadowCoord coord, const in GloamReceiver receiver, mat2 spread, vec2 turn, out bool isSeen) {
  float own = GLOAM_NEAR / coord.point.z;

  // The four texels around the point, then four as far out as a caster halfway to the light spreads, and where the
  // view is coarse, all sixteen around the point.
  vec2 casters = vec2(0.0);
  float farthestInFront = 1.0;
  for (int i = 0; i < gloamFour * (receiver.coarseness > 0.0 ? 6 : 2); i++) {
    vec2 corner = vec2(i & 1, (i >> 1) & 1) - 0.5;
    vec2 searched = spread * (mat2(turn, -turn.y, turn.x) * corner) * (1.2 * own);
    float nearness = gloamCasterAt(coord, receiver, i < 4 ? corner : i < 8 ? searched : vec2(i & 3, i >> 2) - vec2(1.5, 3.5));
    casters += vec2(nearness, sign(nearness));
    farthestInFront = nearness > 0.0 && i >> 2 != 1 ? min(farthestInFront, nearness) : farthestInFront;
  }
  isSeen = farthestInFront == 1.0;

  // Behind something, only its own distance spreads the shadow: that of a crate nearer the light would reach round a wall.
  float gap = clamp((isSeen ? casters.x / max(casters.y, 1.0) : farthestInFront) - own, 0.0, 3.0 * own);
  spread *= gap;
  float blur = min(1.2, length(spread[0]) + length(spread[1]) - 1.5);
  float lit = casters.y > 0.0 && blur < 0.0 ? float(isSeen) : 1.0;
  float jitter = fract(gloamDitherNoise() * 13.0);
  for (int i = 0; i < 2 * gloamFour && casters.y > 0.0 && blur >= 0.0; i++) {
    vec2 offset = turn * sqrt((float(i) + jitter) / 8.0);
    lit -= sign(gloamCasterAt(coord, receiver, spread * offset + 0.5 * blur * offset.yx)) / 8.0;
    turn = GLOAM_GOLDEN_ANGLE_TURN * turn;
  }
  return lit;
}

vec3 gloamRectShadow(const in GloamLight light, const in GloamPanel panel, vec3 facet, vec3 lift) {
  vec3 normal = facet * light.axes;
  vec2 tilt = normal.xy * panel.halfSize;
  bool isAnyAboveHorizon = max(abs(dot(tilt, gloamViewpoint(0))), abs(dot(tilt, gloamViewpoint(1)))) > dot(normal, light.local) + 1e-4;
  float angle = PI2 * gloamDitherNoise() + 0.4;
  vec2 turn = vec2(cos(angle), sin(angle));
  vec2 sums = vec2(0.0);
  vec4 throughLayers = vec4(1e-20);
  float least = 1.0;
  float mostInSight = 0.0;
  for (int viewpoint = 0; viewpoint < gloamFour && light.shadow.x > 0.0; viewpoint++) {
    vec3 toViewpoint = vec3(gloamViewpoint(viewpoint) * panel.halfSize, 0.0) - light.local;
    float distanceSquared = dot(toViewpoint, toViewpoint);
    float facing = dot(normal, toViewpoint);
    // Where doors hide most of the panel, the viewpoints nearest to what still shows speak for it.
    float hiddenBy = length((clamp(toViewpoint.xy, panel.seen.xy, panel.seen.zw) - toViewpoint.xy) / panel.halfSize);
    float weight = max(facing, 1e-4) / (distanceSquared * distanceSquared) * exp(-6.0 * hiddenBy);
    GloamShadowCoord coord = gloamRectCoord(light, panel.halfSize, viewpoint, lift * light.axes);
    turn = vec2(-turn.y, turn.x);
    if (coord.exists && (facing > 0.0 || !isAnyAboveHorizon)) {
      bool isSeen;
      GloamReceiver receiver = gloamReceiverOf(coord, normal);
      mat2 spread = gloamSpreadOf(coord, panel.halfSize);
      float lit = gloamSoftShadow(coord, receiver, spread, turn, isSeen);
      if (light.filters.z >= 0 && lit > 0.0) throughLayers += weight * lit * vec4(gloamSoftlyThroughLayers(gloamLayersOf(light, coord), coord, vec4(receiver.plane, receiver.nearness), spread, turn, lift * light.axes * gloamNormalOffset(light, 0.0)), 1.0);
      sums += weight * vec2(lit, 1.0);
      least = min(least, lit);
      mostInSight = max(mostInSight, isSeen ? lit : 0.0);
    }
  }
  // Spreading can carry one viewpoint's light round a wall. So until one is well in sight, the darkest speaks for all.
  float lit = sums.y > 0.0 ? mix(min(least, sums.x / sums.y), sums.x / sums.y, smoothstep(0.4, 0.9, mostInSight)) : 0.0;
  return light.shadow.x > 0.0 ? lit * throughLayers.rgb / throughLayers.a : vec3(1.0);
}
`;

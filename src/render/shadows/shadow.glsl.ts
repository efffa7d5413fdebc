import {
  FACE_AXES,
  PANEL_VIEWPOINTS,
  SHADOW_NEAR_METRES,
  Texel,
  TILE_GRID,
  TILE_STEP_TEXELS,
} from '../lights/layout.js';

const face = (index: number): string => `mat3(${FACE_AXES[index].flat().join(', ')})`;
const viewpoint = (index: number): string => `vec2(${PANEL_VIEWPOINTS[index].join(', ')})`;

/** Finding a point in the atlas. It needs LIGHT_GLSL. */
export const SHADOW_VIEW_GLSL = /* glsl */ `
uniform highp sampler2D gloamAtlas;

// A point as one shadow view sees it.
struct GloamSight {
  // The view's right, up and forward in the light's axes, and the point in those.
  mat3 axes;
  vec3 point;
  vec2 texel;
  vec2 corner;
  float side;
  // The tangent at the view's edge, or a cascade's radius.
  float extent;
  // A cascade's depth, or 0 in perspective.
  float depth;
};

vec2 gloamViewpoint(int index) {
  return index < 2 ? (index == 0 ? ${viewpoint(0)} : ${viewpoint(1)}) : (index == 2 ? ${viewpoint(2)} : ${viewpoint(3)});
}

// Returns false where no view sees the point, and so nothing shadows it.
bool gloamSightOf(const in GloamLight light, int viewpoint, out GloamSight sight) {
  vec3 point = light.local;
  int slot = 0;
  sight.axes = mat3(1.0);
  sight.side = light.shadow.x;
  sight.extent = abs(light.shadow.y);
  sight.depth = 0.0;
  if (light.kind == GLOAM_SUN) {
    vec4 cascade;
    for (; slot < 4; slot++) {
      cascade = gloamTexel(light.row, ${Texel.CASCADES} + slot);
      vec2 aside = abs(point.xy - cascade.xy);
      if (max(aside.x, aside.y) < cascade.w * (1.0 - 6.0 / sight.side)) break;
    }
    if (slot == 4) return false;
    point -= cascade.xyz;
    sight.extent = cascade.w;
    sight.depth = gloamTexel(light.row, ${Texel.CASCADE_DEPTHS})[slot];
  } else {
    if (light.kind == GLOAM_RECT) point.xy -= gloamViewpoint(viewpoint) * light.halfSize;
    if (light.shadow.y < 0.0) {
      vec3 size = abs(point);
      if (size.z >= max(size.x, size.y)) {
        slot = point.z >= 0.0 ? 0 : 1;
        sight.axes = slot == 0 ? ${face(0)} : ${face(1)};
      } else if (size.x >= size.y) {
        slot = point.x > 0.0 ? 2 : 3;
        sight.axes = slot == 2 ? ${face(2)} : ${face(3)};
      } else {
        slot = point.y > 0.0 ? 4 : 5;
        sight.axes = slot == 4 ? ${face(4)} : ${face(5)};
      }
      point = point * sight.axes;
    }
    slot += viewpoint * 6;
  }
  int tile = int(gloamTexel(light.row, ${Texel.TILES} + (slot >> 2))[slot & 3]);
  sight.point = point;
  sight.corner = vec2(tile & ${TILE_GRID - 1}, tile >> ${Math.log2(TILE_GRID)}) * ${TILE_STEP_TEXELS}.0;
  sight.texel = (point.xy / (sight.extent * (sight.depth > 0.0 ? 1.0 : point.z)) * 0.5 + 0.5) * sight.side;
  return tile >= 0;
}

// The nearest caster at a texel, in the view's axes.
vec3 gloamCasterAt(const in GloamSight sight, vec2 texel) {
  texel = clamp(floor(texel), 0.0, sight.side - 1.0);
  float nearness = texelFetch(gloamAtlas, ivec2(sight.corner + texel), 0).r;
  #ifndef USE_REVERSED_DEPTH_BUFFER
    nearness = 1.0 - nearness;
  #endif
  float z = nearness <= 0.0 ? 1e9 : sight.depth > 0.0 ? (1.0 - nearness) * sight.depth : ${SHADOW_NEAR_METRES} / nearness;
  return vec3(((texel + 0.5) * (2.0 / sight.side) - 1.0) * sight.extent * (sight.depth > 0.0 ? 1.0 : z), z);
}
`;

/**
 * Shadows on a surface. A texel shadows it only if its caster is both nearer to the light and above the triangle's own
 * plane, so no surface shadows itself and almost no bias is needed, which is what lets light through thin walls.
 */
export const SURFACE_SHADOW_GLSL = /* glsl */ `
struct GloamReceiver {
  vec3 normal;
  float nearerBy;
  float higherBy;
  // Where a triangle faces just away from the light but is shaded as facing it, its own mesh must not darken it.
  float farNearerBy;
  // From 0 to 1, as a texel grows wider than a wall is thick and a whole corner of a room can hide between texels.
  float coarseness;
};

GloamReceiver gloamReceiverOf(const in GloamSight sight, vec3 normal) {
  bool isCascade = sight.depth > 0.0;
  float z = sight.point.z;
  float texelMetres = 2.0 * sight.extent / sight.side * (isCascade ? 1.0 : z);
  float rounding = 0.001 + (isCascade ? sight.depth : z * z / ${SHADOW_NEAR_METRES}) * 2.4e-7 + 1e-5 * abs(dot(gloamDepthPlane.xyz, vViewPosition));
  normal = normal * sight.axes;
  bool facesAway = (isCascade ? normal.z : dot(normal, sight.point)) > 0.0;
  float coarseness = smoothstep(0.15, 0.3, texelMetres);
  return GloamReceiver(normal, rounding - coarseness * texelMetres, rounding + max(0.08 * texelMetres, min(0.4 * texelMetres, 0.015)), facesAway ? 0.2 : 1e10, coarseness);
}

float gloamIsOpen(const in GloamSight sight, const in GloamReceiver receiver, vec3 caster) {
  float nearer = sight.point.z - caster.z;
  return nearer > receiver.farNearerBy || (nearer > receiver.nearerBy && dot(receiver.normal, caster - sight.point) > receiver.higherBy) ? 0.0 : 1.0;
}

// The space between four texels is lit only if all four are, and the edge softens on its lit side alone.
// So a coarser view gives fatter shadows, and never light behind a wall.
float gloamHardShadow(const in GloamSight sight, const in GloamReceiver receiver) {
  vec2 first = floor(sight.texel - 0.5) - 1.0;
  vec2 f = fract(sight.texel - 0.5);
  vec3 weightsX = vec3(0.5 * (1.0 - f.x) * (1.0 - f.x), 0.5 + f.x * (1.0 - f.x), 0.5 * f.x * f.x);
  vec3 weightsY = vec3(0.5 * (1.0 - f.y) * (1.0 - f.y), 0.5 + f.y * (1.0 - f.y), 0.5 * f.y * f.y);
  vec3 below = vec3(0.0);
  float lit = 0.0;
  for (int j = 0; j < 4; j++) {
    vec4 open;
    for (int i = 0; i < 4; i++) open[i] = gloamIsOpen(sight, receiver, gloamCasterAt(sight, first + vec2(i, j)));
    vec3 pairs = open.xyz * open.yzw;
    if (j > 0) lit += dot(pairs * below, weightsX) * weightsY[j - 1];
    below = pairs;
  }
  return smoothstep(mix(0.5, 0.95, receiver.coarseness), 1.0, lit);
}

// One viewpoint's part of a rect's shadow, spread as far as the piece of the panel that it stands for.
// isSeen is set if the viewpoint itself is surely in sight.
float gloamSoftShadow(const in GloamLight light, const in GloamSight sight, const in GloamReceiver receiver, float turn, inout bool isSeen) {
  // How far the point's texel moves across that piece, for each unit of 1 / caster's depth - 1 / its own.
  vec2 tangent = sight.point.xy / sight.point.z;
  mat3 toView = transpose(sight.axes);
  mat2 spread = mat2((toView[0].xy - tangent * toView[0].z) * light.halfSize.x, (toView[1].xy - tangent * toView[1].z) * light.halfSize.y);
  spread *= 0.5 * sight.side * 0.5 / sight.extent;

  float ownNearness = 1.0 / sight.point.z;
  float casters = 0.0;
  float nearness = 0.0;
  bool isAllOpen = true;
  for (int i = 0; i < 8; i++) {
    vec2 corner = vec2(i & 1, (i >> 1) & 1) - 0.5;
    vec2 searched = spread * (mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner) * 1.2 * ownNearness;
    vec3 caster = gloamCasterAt(sight, sight.texel + (i < 4 ? corner : searched));
    if (gloamIsOpen(sight, receiver, caster) > 0.0) continue;
    casters += 1.0;
    nearness += 1.0 / caster.z;
    isAllOpen = isAllOpen && i >= 4;
  }
  for (int i = 0; i < 16 && isAllOpen && !isSeen && receiver.coarseness > 0.0; i++) {
    isAllOpen = gloamIsOpen(sight, receiver, gloamCasterAt(sight, sight.texel + vec2(i & 3, i >> 2) - 1.5)) > 0.0;
  }
  isSeen = isSeen || isAllOpen;
  if (casters == 0.0) return 1.0;

  spread *= clamp(nearness / casters - ownNearness, 0.0, 3.0 * ownNearness);
  float lit = 0.0;
  for (int i = 0; i < 8; i++) {
    float angle = turn + 2.39996 * float(i);
    vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(i) + 0.5) / 8.0);
    lit += gloamIsOpen(sight, receiver, gloamCasterAt(sight, sight.texel + spread * offset + 1.2 * offset.yx));
  }
  return lit / 8.0;
}

// facet is the triangle's normal, on the side that is seen.
float gloamShadow(const in GloamLight light, vec3 facet) {
  if (light.shadow.x == 0.0) return 1.0;
  vec3 normal = facet * light.axes;
  GloamSight sight;
  if (light.kind != GLOAM_RECT) return gloamSightOf(light, 0, sight) ? gloamHardShadow(sight, gloamReceiverOf(sight, normal)) : 1.0;

  vec2 sums = vec2(0.0);
  bool isSeen = false;
  vec2 tilt = normal.xy * light.halfSize;
  bool isAnyAboveHorizon = max(abs(dot(tilt, gloamViewpoint(0))), abs(dot(tilt, gloamViewpoint(1)))) > dot(normal, light.local) + 1e-4;
  // The bound is no constant, so that the compiler does not write the loop out four times.
  for (int viewpoint = 0; viewpoint < light.kind + 1; viewpoint++) {
    vec3 toViewpoint = vec3(gloamViewpoint(viewpoint) * light.halfSize, 0.0) - light.local;
    float distanceSquared = dot(toViewpoint, toViewpoint);
    // Where doors hide most of the panel, the viewpoints nearest to what still shows speak for it.
    vec2 hiddenBy = (clamp(toViewpoint.xy, light.seen.xy, light.seen.zw) - toViewpoint.xy) / light.halfSize;
    float weight = max(dot(normal, toViewpoint), 1e-4) / (distanceSquared * distanceSquared) * exp(-6.0 * length(hiddenBy));
    if ((isAnyAboveHorizon && dot(normal, toViewpoint) <= 0.0) || !gloamSightOf(light, viewpoint, sight)) continue;
    float turn = 6.2832 * gloamGrain() + 1.5708 * float(viewpoint) + 0.4;
    sums += weight * vec2(gloamSoftShadow(light, sight, gloamReceiverOf(sight, normal), turn, isSeen), 1.0);
  }
  // Spreading could carry light round a wall. Where no viewpoint is in sight there is none, and it fades in from there.
  float lit = sums.y > 0.0 ? sums.x / sums.y : 0.0;
  return isSeen ? lit * smoothstep(0.08, 0.34, lit) : 0.0;
}
`;

import { CLUSTER_COUNT, Texel } from '../../picture/plan/layout.js';

/** Of each of three's arrays of lights, for a shader that loops over them. */
export const SLOT_COUNTS = { directionalLights: 2, pointLights: 6, spotLights: 6, hemisphereLights: 1 } as const;

const FIRST_POINT = SLOT_COUNTS.directionalLights;
const FIRST_SPOT = FIRST_POINT + SLOT_COUNTS.pointLights;
const END = FIRST_SPOT + SLOT_COUNTS.spotLights;

/** Where each array's slots start in `gloamSlots`. */
export const FIRST_SLOTS = {
  directionalLights: 0,
  pointLights: FIRST_POINT,
  spotLights: FIRST_SPOT,
  hemisphereLights: END,
};

/** Describes the strongest lights at a point as three's uniforms would, with their shadows in their colours. It needs AT_POINT_GLSL. */
export const SLOTS_GLSL = /* glsl */ `
uniform vec3 gloamAmbient;
uniform vec3 gloamThreeAmbient;
#ifdef GLOAM_VERTEX
  // three's chunk for hemisphere lights takes derivatives, and is now compiled even where the scene has none.
  #define dFdx(value) (0.0 * (value))
  #define dFdy(value) (0.0 * (value))
#endif

// Every field of three's structs, in view space.
struct GloamSlot {
  vec3 position;
  vec3 direction;
  vec3 color;
  vec3 skyColor;
  vec3 groundColor;
  float distance;
  float decay;
  float coneCos;
  float penumbraCos;
};
#define GLOAM_EMPTY_SLOT GloamSlot(vec3(0.0, 1e3, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.0), vec3(0.0), vec3(0.0), 1.0, 1.0, 0.0, 1.0)
GloamSlot gloamSlots[${END + 1}];

GloamPunctual gloamPunctualOf(int row) {
  return GloamPunctual(row, gloamTexel(row, ${Texel.PLACE}), gloamTexel(row, ${Texel.FORWARD}));
}

// A rect light stands in a point light's slot, as one that does not fade.
GloamSlot gloamSlotOf(int row, bool isRect, const in GloamSurface surface) {
  GloamSlot slot = GLOAM_EMPTY_SLOT;
  vec3 point = surface.point;
  GloamLight light;
  GloamPanel panel;
  if (!isRect) {
    GloamPunctual punctual = gloamPunctualOf(row);
    light = gloamPunctualLight(punctual, point);
    slot.position = gloamToView * (punctual.place.xyz - gloamEye);
    slot.direction = gloamToView * -punctual.forward.xyz;
    slot.color = gloamTexel(row, ${Texel.COLOR}).rgb * gloamPattern(light) * gloamPunctualPassed(light, surface.facet, surface.lift);
    slot.distance = punctual.place.w > 0.0 ? 1.0 / punctual.place.w : 0.0;
    slot.decay = gloamTexel(row, ${Texel.SHAPE}).x;
    slot.coneCos = punctual.forward.w;
    slot.penumbraCos = max(gloamTexel(row, ${Texel.RIGHT}).w, slot.coneCos + 1e-6);
  } else if (gloamRectLight(row, point, light, panel)) {
    vec3 toPanel = gloamToPanel(light, panel);
    slot.position = gloamToView * (point + toPanel * length(light.local) - gloamEye);
    slot.color = gloamRectLux(light, panel, toPanel) * gloamRectPassed(light, panel, surface.facet, surface.lift);
    slot.distance = 0.0;
    slot.decay = 0.0;
  }
  return slot;
}

// Lux before shadows. From the eye, it is rather how much a light may matter to the whole picture.
float gloamStrengthOf(int row, bool isRect, vec3 point, bool isFromEye) {
  GloamPunctual punctual = gloamPunctualOf(row);
  GloamLight light;
  GloamPanel panel;
  vec3 lux = vec3(0.0);
  if (isFromEye) lux = gloamTexel(row, ${Texel.COLOR}).rgb / (1.0 + dot(punctual.place.xyz, punctual.place.xyz));
  else if (!isRect) lux = gloamPunctualLight(punctual, point).color;
  else if (gloamRectLight(row, point, light, panel)) lux = gloamRectLux(light, panel, gloamToPanel(light, panel));
  return lux.r + lux.g + lux.b;
}

#ifdef GLOAM_BOUNCE
  GloamBounce gloamBounceOn(const in GloamSurface surface) {
    mat2x3 slopes = mat2x3(dFdx(surface.point), dFdy(surface.point));
    return gloamBounceAt(surface.point, surface.facet, gloamLeanOf(gloamToViewer(surface.point, surface.facet), slopes));
  }
#endif

// For a shader that has no hemisphere light to carry the bounce.
vec3 gloamBounceAsAmbient(const in GloamSurface surface) {
  #ifdef GLOAM_BOUNCE
    return gloamBounceOn(surface).mean;
  #else
    return vec3(0.0);
  #endif
}

// The hemisphere lights as one, which is exact while they all point the same way. With the bounce, it is exact for the facet.
void gloamFillSkySlot(const in GloamSurface surface) {
  vec3 middle = gloamFill - gloamAmbient;
  mat3 slope = gloamFillSlope;
  #ifdef GLOAM_BOUNCE
    GloamBounce bounce = gloamBounceOn(surface);
    if (bounce.covers) slope = gloamShelteredFillSlope + 0.5 * (bounce.ahead - bounce.behind);
  #endif
  mat3 slopes = transpose(slope);
  vec3 axis = dot(slopes[0], slopes[0]) > dot(slopes[1], slopes[1]) ? slopes[0] : slopes[1];
  axis = gloamUnit(dot(axis, axis) > dot(slopes[2], slopes[2]) ? axis : slopes[2], vec3(0.0, 1.0, 0.0));
  axis = axis.y < 0.0 ? -axis : axis;
  #ifdef GLOAM_BOUNCE
    vec3 onFacet = gloamShelteredFill - gloamAmbient + gloamShelteredFillSlope * surface.facet + gloamBounceLux(bounce, surface.facet);
    if (bounce.covers) middle = onFacet - slope * axis * dot(axis, surface.facet);
  #endif
  GloamSlot slot = GLOAM_EMPTY_SLOT;
  slot.direction = gloamToView * axis;
  slot.skyColor = middle + slope * axis;
  slot.groundColor = middle - slope * axis;
  gloamSlots[${END}] = slot;
}

// wanted says which of suns, points and spots are read. Chosen from the eye, the slots are the same at every vertex and pixel.
void gloamFillSlots(const in GloamSurface surface, bvec3 wanted, bool isFromEye) {
  int rows[${END}];
  float strengths[${END}];
  for (int i = 0; i < ${END}; i++) {
    rows[i] = 0;
    strengths[i] = 0.0;
    gloamSlots[i] = GLOAM_EMPTY_SLOT;
  }
  if (!gloamHasLights) return;

  ivec3 list = isFromEye ? ivec3(gloamListed(${2 * CLUSTER_COUNT}), gloamListed(${2 * CLUSTER_COUNT + 1}), gloamListed(${2 * CLUSTER_COUNT + 2})) : gloamListAt(surface.point);
  for (int at = list.x; at < list.z; at++) {
    int row = gloamListed(at);
    int kind = int(gloamTexel(row, ${Texel.COLOR}).w);
    bool isRect = at >= list.y;
    bool isPoint = kind == GLOAM_POINT || isRect;
    bool isWanted = kind == GLOAM_SUN ? wanted.x : isPoint ? wanted.y : wanted.z;
    float strength = isWanted ? gloamStrengthOf(row, isRect, surface.point, isFromEye) : 0.0;
    ivec2 range = kind == GLOAM_SUN ? ivec2(0, ${FIRST_POINT}) : isPoint ? ivec2(${FIRST_POINT}, ${FIRST_SPOT}) : ivec2(${FIRST_SPOT}, ${END});
    // An insertion sort, strongest first. A rect's row is kept inverted.
    row = isRect ? ~row : row;
    for (int i = range.x; i < range.y && strength > 0.0; i++) {
      if (strength <= strengths[i]) continue;
      int displacedRow = rows[i];
      float displacedStrength = strengths[i];
      rows[i] = row;
      strengths[i] = strength;
      row = displacedRow;
      strength = displacedStrength;
    }
  }
  // Empty slots are skipped by a loop, as a software renderer would shade both sides of a branch.
  for (int i = 0; i < ${END} * gloamFour / 4; i++) {
    while (i < ${END - 1} && strengths[i] == 0.0) i++;
    if (strengths[i] == 0.0) break;
    gloamSlots[i] = gloamSlotOf(rows[i] < 0 ? ~rows[i] : rows[i], rows[i] < 0, surface);
  }
}
`;

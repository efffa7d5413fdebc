/**
 * The light at any point in the frame's space, for shaders that are not three's own. It needs LIGHTS_GLSL.
 * A normal or facet of zero is a point with no surface: one in the air, or on a line, or a vertex.
 */
export const AT_POINT_GLSL = /* glsl */ `
// A point with no known surface may lie on one all the same. Moved this many normal offsets toward the light, it is clear of it.
#define GLOAM_BLIND_OFFSETS 3.0

vec3 gloamPunctualPassed(const in GloamLight light, vec3 facet, vec3 lift) {
  if (facet != vec3(0.0)) return gloamPunctualShadow(light, facet, lift);
  return gloamAirShadow(light, gloamPunctualCoord(light, GLOAM_BLIND_OFFSETS * light.toLight * light.axes));
}

vec3 gloamRectPassed(const in GloamLight light, const in GloamPanel panel, vec3 facet, vec3 lift) {
  if (facet != vec3(0.0)) return gloamRectShadow(light, panel, facet, lift);
  vec3 sum = vec3(0.0);
  for (int viewpoint = 0; viewpoint < gloamFour; viewpoint++)
    sum += gloamAirShadow(light, gloamRectCoord(light, panel.halfSize, viewpoint, GLOAM_BLIND_OFFSETS * light.toLight * light.axes));
  return sum / 4.0;
}

// Toward the middle of what shows of a rect.
vec3 gloamToPanel(const in GloamLight light, const in GloamPanel panel) {
  return light.axes * normalize(vec3(0.5 * (panel.seen.xy + panel.seen.zw), -light.local.z));
}

vec3 gloamRectLux(const in GloamLight light, const in GloamPanel panel, vec3 normal) {
  return light.color * gloamPanelShare(panel.seen, light.local.z, gloamLobe(normal, normal, vec2(1.0)) * light.axes);
}

vec3 gloamToViewer(vec3 point, vec3 fallback) {
  bool isParallel = gloamToClip[0][3] == 0.0 && gloamToClip[1][3] == 0.0 && gloamToClip[2][3] == 0.0;
  return isParallel ? -gloamDepthPlane.xyz : gloamUnit(gloamEye - point, fallback);
}

// With no normal, each light counts head on.
vec3 gloamIlluminanceAt(vec3 point, vec3 normal) {
  if (!gloamHasLights) return vec3(0.0);
  bool hasNormal = normal != vec3(0.0);
  vec3 lux = gloamFill + gloamFillSlope * normal;
  #ifdef GLOAM_BOUNCE
    GloamBounce bounce = gloamBounceAt(point, normal, gloamLeanOf(gloamToViewer(point, normal), mat2x3(0.0)));
    if (bounce.covers) lux = gloamShelteredFill + gloamShelteredFillSlope * normal + gloamBounceLux(bounce, normal);
  #endif
  ivec3 list = gloamListAt(point);
  GloamPunctual punctual;
  while (gloamNextPunctual(list.x, list.y, point, punctual)) {
    GloamLight light = gloamPunctualLight(punctual, point);
    lux += light.color * (hasNormal ? max(dot(normal, light.toLight), 0.0) : 1.0) * gloamPunctualPassed(light, normal, normal);
  }
  for (int at = list.y; at < list.z; at++) {
    GloamLight light;
    GloamPanel panel;
    if (gloamRectLight(gloamListed(at), point, light, panel))
      lux += gloamRectLux(light, panel, hasNormal ? normal : gloamToPanel(light, panel)) * gloamRectPassed(light, panel, normal, normal);
  }
  return lux;
}

// The point being shaded. Its facet is on the side that is seen, and shadows are looked up along its lift.
struct GloamSurface {
  vec3 point;
  vec3 facet;
  vec3 lift;
};

GloamSurface gloamSurfaceHere() {
  vec3 point = gloamShadedPoint();
  #ifdef GLOAM_VERTEX
    return GloamSurface(point, vec3(0.0), vec3(0.0));
  #else
    vec3 across = gloamUnit(dFdx(vGloamView.xyz), vec3(0.0));
    vec3 facet = cross(across, gloamUnit(dFdy(vGloamView.xyz), vec3(0.0)));
    // A point or a line has none.
    facet = dot(facet, facet) > 1e-6 ? normalize(facet) * gloamToView : vec3(0.0);
    vec3 toViewer = gloamToViewer(point, facet);
    facet = dot(facet, toViewer) < 0.0 ? -facet : facet;
    return GloamSurface(point, facet, facet + 0.7 * (toViewer - facet * dot(toViewer, facet)));
  #endif
}

// Of the light that casts shadows, the share that arrives. With one light, this is three's getShadowMask.
float gloamShadowMaskAt(const in GloamSurface surface) {
  if (!gloamHasLights) return 1.0;
  vec2 sums = vec2(1e-12);
  ivec3 list = gloamListAt(surface.point);
  GloamPunctual punctual;
  while (gloamNextPunctual(list.x, list.y, surface.point, punctual)) {
    GloamLight light = gloamPunctualLight(punctual, surface.point);
    vec3 lux = light.color * sign(light.shadow.x);
    sums += vec2(dot(lux, gloamPunctualPassed(light, surface.facet, surface.lift)), dot(lux, vec3(1.0)));
  }
  for (int at = list.y; at < list.z; at++) {
    GloamLight light;
    GloamPanel panel;
    if (gloamRectLight(gloamListed(at), surface.point, light, panel)) {
      vec3 lux = gloamRectLux(light, panel, gloamToPanel(light, panel)) * sign(light.shadow.x);
      sums += vec2(dot(lux, gloamRectPassed(light, panel, surface.facet, surface.lift)), dot(lux, vec3(1.0)));
    }
  }
  return sums.x / sums.y;
}
`;

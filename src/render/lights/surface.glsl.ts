// What is added to three's lit materials.
import { REVISION } from 'three';
import { SHADOW_VIEW_GLSL, SURFACE_SHADOW_GLSL } from '../shadows/shadow.glsl.js';
import { SURFACE_BOUNCE_GLSL, SURFACE_BOUNCE_PARS_GLSL } from './bounce.glsl.js';
import { LIGHT_GLSL } from './light.glsl.js';

/** It goes before all of a shader's own code. */
export const LIGHTS_GLSL = /* glsl */ `
${LIGHT_GLSL}
${SHADOW_VIEW_GLSL}
${SURFACE_SHADOW_GLSL}
uniform vec3 gloamFill;
uniform mat3 gloamFillSlope;
uniform vec3 gloamShelteredFill;
uniform mat3 gloamShelteredFillSlope;

// A vector of any size as a unit one, or the fallback if it has no direction.
vec3 gloamUnit(vec3 v, vec3 fallback) {
  float size = max(abs(v.x), max(abs(v.y), abs(v.z)));
  return size > 1e-30 ? normalize(v / size) : fallback;
}

// Takes the frame's space to one where a lobe around axis is a cosine around +z.
// A cosine narrowed by a factor is just GGX's curve, so one integral serves for diffuse light and for highlights.
mat3 gloamLobe(vec3 axis, vec3 toward, vec2 widths) {
  vec3 side = cross(axis, toward);
  side = normalize(dot(side, side) > 1e-8 ? side : cross(axis, abs(axis.x) < 0.7 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
  return transpose(mat3(cross(side, axis) / widths.x, side / widths.y, axis));
}
`;

/** It goes just before main, and may use three's chunks. */
export const SURFACE_LIGHTS_PARS_GLSL = /* glsl */ `
#ifdef TOON
  // How the normal and the point change across and up a pixel, and where the driver measures each, in pixels from this one.
  struct GloamSlopes {
    mat2x3 normal;
    mat2x3 point;
    mat2 places;
  };

  GloamSlopes gloamSlopesOf(vec3 normal, mat2x3 pointSlopes) {
    vec2 own = mod(floor(gl_FragCoord.xy), 2.0);
    // Drivers differ in which row and column of a two by two quad they use. These derivatives tell.
    vec2 used = abs(vec2(dFdy(own.x * own.y), dFdx(own.x * own.y)));
    return GloamSlopes(mat2x3(dFdx(normal), dFdy(normal)), pointSlopes, mat2(vec2(0.5, used.y) - own, vec2(used.x, 0.5) - own));
  }

  // What fwidth would give for a light's place on the toon's ramp.
  float gloamRampWidthOf(const in GloamLight light, vec3 normal, const in GloamSlopes slopes) {
    mat2x3 turning = slopes.point * (light.kind == GLOAM_SUN ? 0.0 : 1.0 / max(length(light.local), 1e-3));
    float width = 0.0;
    for (int axis = 0; axis < 2; axis++) {
      vec3 there = normal + slopes.normal * slopes.places[axis];
      vec3 toLight = light.toLight - turning * slopes.places[axis];
      float nearness = inversesqrt(max(dot(toLight, toLight), 1e-12));
      toLight *= nearness;
      width += abs(dot(toLight, slopes.normal[axis]) - nearness * dot(there - toLight * dot(there, toLight), turning[axis]));
    }
    return max(0.5 * width, 1e-5);
  }
#endif

// A rect's lux for each nit, and the shares of the surface's and the clear coat's lobes that it covers.
vec3 gloamCovered(const in GloamLight light, vec4 seen, int lobes, vec3 normal, vec3 coatNormal, vec3 toViewer, vec2 roughnesses) {
  vec3 covered = vec3(0.0);
  for (int i = 0; i < min(lobes, gloamFour); i++) {
    // Diffuse light is the lobe of the roughest surface. A smooth one narrows sideways at a grazing angle, which draws its highlight out.
    float alpha = i == 0 ? 1.0 : max(pow2(i == 1 ? roughnesses.x : roughnesses.y), 0.002);
    normal = i == 2 ? coatNormal : normal;
    vec3 axis = normalize(mix(reflect(-toViewer, normal), normal, alpha * (2.0 - alpha) * alpha));
    vec2 widths = 2.0 * alpha / (1.0 + alpha) * vec2(1.0, mix(max(dot(normal, toViewer), 0.1), 1.0, alpha));
    covered += gloamPanelShare(seen, light.local.z, gloamLobe(axis, normal, widths) * light.axes) * vec3(equal(ivec3(i), ivec3(0, 1, 2)));
  }
  return covered;
}
${SURFACE_BOUNCE_PARS_GLSL}`;

export const TOON_RAMP_PARS_GLSL = 'float gloamRampWidth = 1e-5;\n';

/** Takes the place of three's chunk, whose fwidth would be undefined in a loop that neighbouring pixels do not share. */
export const TOON_RAMP_GLSL = /* glsl */ `
#define fwidth(coord) vec2(gloamRampWidth)
#include <gradientmap_pars_fragment>
#undef fwidth
`;

/** It goes first in main, as a derivative is undefined once a neighbouring pixel has been discarded. */
export const SURFACE_SLOPES_GLSL = /* glsl */ `
mat2x3 gloamViewSlopes = mat2x3(-dFdx(vViewPosition), -dFdy(vViewPosition));
`;

export const SURFACE_LIGHTS_GLSL = /* glsl */ `
if (gloamHasLights) {
  mat3 toView = mat3(viewMatrix);
  vec3 point = gloamShadedPoint();
  vec3 shadingNormal = geometryNormal * toView;
  vec3 toViewer = geometryViewDir * toView;
  // A wireframe's lines have no facet.
  vec3 facet = gloamUnit(cross(gloamViewSlopes[0], gloamViewSlopes[1]), nonPerturbedNormal) * toView;
  facet = dot(facet, toViewer) < 0.0 ? -facet : facet;
  vec3 smoothNormal = dot(nonPerturbedNormal * toView, facet) > 0.7 ? nonPerturbedNormal * toView : facet;
  // Shadows are looked up off the surface, and a little toward the viewer: out of a corner, and on the side of it that is seen.
  vec3 lift = smoothNormal + 0.7 * (toViewer - facet * dot(toViewer, facet));
  #ifdef TOON
    GloamSlopes slopes = gloamSlopesOf(shadingNormal, transpose(toView) * gloamViewSlopes);
  #endif

  vec3 fill = gloamFill;
  mat3 fillSlope = gloamFillSlope;
  ${SURFACE_BOUNCE_GLSL}
  irradiance += fill + fillSlope * shadingNormal;
  #ifdef STANDARD
    // three works this out only when it has lights of its own.
    material.multiScatteringCompensation = 1.0 + material.specularColorBlended * (1.0 / (material.dfg.x + material.dfg.y) - 1.0);
    #if ${REVISION} >= 188
      radiance += (fill + fillSlope * mix(reflect(-toViewer, shadingNormal), shadingNormal, pow4(material.roughness))) * RECIPROCAL_PI;
      clearcoatRadiance += (fill + fillSlope * (reflect(-geometryViewDir, geometryClearcoatNormal) * toView)) * RECIPROCAL_PI;
    #endif
  #endif

  ivec3 list = gloamListAt(point);
  while (list.x < list.y) {
    GloamPunctual punctual;
    if (!gloamNextPunctual(list.x, list.y, point, punctual)) break;
    GloamLight light = gloamPunctualLight(punctual, point);
    #ifdef TOON
      // A toon is lit from behind too. Its own shadow would end that along the edges of triangles, so its normal does.
      light.color *= light.shadow.x > 0.0 ? smoothstep(0.0, 0.04, dot(light.toLight, smoothNormal)) : 1.0;
      gloamRampWidth = gloamRampWidthOf(light, shadingNormal, slopes);
    #endif
    IncidentLight incident = IncidentLight(light.color * gloamPunctualShadow(light, facet, lift), toView * light.toLight, true);
    RE_Direct(incident, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight);
    if (list.x == list.y) break;
  }

  for (int at = list.y; at < list.z; at++) {
    GloamLight light;
    GloamPanel panel;
    // With a continue here instead, software renderers take twice as long, even where there is no rect.
    if (gloamRectLight(gloamListed(at), point, light, panel)) {
      #if defined(USE_CLEARCOAT)
        vec3 covered = gloamCovered(light, panel.seen, 3, shadingNormal, geometryClearcoatNormal * toView, toViewer, vec2(material.roughness, material.clearcoatRoughness));
      #elif defined(STANDARD)
        vec3 covered = gloamCovered(light, panel.seen, 2, shadingNormal, shadingNormal, toViewer, vec2(material.roughness));
      #elif defined(PHONG)
        vec3 covered = gloamCovered(light, panel.seen, 2, shadingNormal, shadingNormal, toViewer, vec2(pow(2.0 / (material.specularShininess + 2.0), 0.25)));
      #else
        vec3 covered = gloamCovered(light, panel.seen, 1, shadingNormal, shadingNormal, toViewer, vec2(1.0));
      #endif
      float facing = saturate(dot(light.toLight, shadingNormal));
      vec3 arriving = light.color * RECIPROCAL_PI * (covered.x > 0.0 ? gloamRectShadow(light, panel, facet, lift) : vec3(0.0));
      #if defined(STANDARD)
        reflectedLight.directDiffuse += arriving * covered.x * material.diffuseContribution * (1.0 - material.specularColor);
        reflectedLight.directSpecular += arriving * covered.y * (material.specularColorBlended * material.dfg.x + material.specularF90 * material.dfg.y) * material.multiScatteringCompensation;
      #elif defined(TOON)
        // A toon's steps take the place of the cosine.
        gloamRampWidth = gloamRampWidthOf(light, shadingNormal, slopes);
        reflectedLight.directDiffuse += arriving * covered.x / max(facing, 0.3) * getGradientIrradiance(shadingNormal, light.toLight) * material.diffuseColor;
      #else
        reflectedLight.directDiffuse += arriving * covered.x * material.diffuseColor;
      #endif
      #ifdef PHONG
        reflectedLight.directSpecular += arriving * covered.y * material.specularColor * material.specularStrength;
      #endif
      #ifdef USE_CLEARCOAT
        clearcoatSpecularDirect += arriving * covered.z * F_Schlick(material.clearcoatF0, material.clearcoatF90, saturate(dot(geometryClearcoatNormal, geometryViewDir)));
      #endif
    }
  }
}
`;

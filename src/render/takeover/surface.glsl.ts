// What is added to three's lit materials. webgpu/surface-lights.ts does the same for node materials.
import { REVISION } from 'three';
import { SURFACE_GLSL } from '../../picture/lights/surface.glsl.js';

/** It goes just before the main of one of three's lit materials. Its macros weigh what three's own chunks add there. */
const SURFACE_BOUNCE_PARS_GLSL = /* glsl */ `
#ifdef GLOAM_BOUNCE
  uniform bool gloamIsBounceAlone;
  uniform bool gloamIsEnvironmentMeasured;
  uniform bool gloamHasOwnEnvMap;
  float gloamEnvDiffuseShare = 1.0;
  float gloamEnvSpecularShare = 1.0;

  #if defined(STANDARD) && defined(USE_ENVMAP)
    // Sets the share of the environment that shows, and returns the lux that its reflection stands for.
    vec3 gloamOccludeEnvironment(vec3 arriving, vec3 direction) {
      vec3 environment = getIBLIrradiance(mat3(viewMatrix) * direction);
      gloamEnvSpecularShare = gloamEnvironmentShare(arriving, environment, direction);
      return environment * gloamEnvSpecularShare;
    }
  #endif

  #define lightMapIntensity (gloamIsBounceAlone ? 0.0 : lightMapIntensity)
  #define getIBLIrradiance gloamEnvDiffuseShare * getIBLIrradiance
  ${['', 'Anisotropy', 'Retro', 'AnisotropyRetro'].map((kind) => `#define getIBL${kind}Radiance gloamEnvSpecularShare * getIBL${kind}Radiance`).join('\n  ')}
#endif
`;

/** A part of SURFACE_LIGHTS_GLSL. It changes `fill` and `fillSlope` where the bounce takes the sky's place. */
const SURFACE_BOUNCE_GLSL = /* glsl */ `
#ifdef GLOAM_BOUNCE
  GloamBounce bounce = gloamBounceAt(point, side.facet, gloamLeanOf(toViewer, gloamViewSlopes));
  bool replacesEnvironment = bounce.covers && gloamIsEnvironmentMeasured && !gloamHasOwnEnvMap;
  fill = bounce.covers ? gloamShelteredFill : fill;
  fillSlope = bounce.covers ? gloamShelteredFillSlope : fillSlope;
  irradiance = (gloamIsBounceAlone ? vec3(0.0) : irradiance) + gloamBounceLux(bounce, shadingNormal);
  gloamEnvDiffuseShare = float(!replacesEnvironment && !gloamIsBounceAlone);
  gloamEnvSpecularShare = float(!gloamIsBounceAlone);
  #ifdef STANDARD
    vec3 mirrored = gloamMirrored(toViewer, shadingNormal, material.roughness);
    vec3 arriving = gloamBounceToward(bounce, mirrored);
    vec3 reflectedEnvironment = vec3(0.0);
    #ifdef USE_ENVMAP
      if (replacesEnvironment) reflectedEnvironment = gloamOccludeEnvironment(arriving, mirrored);
    #endif
    radiance += max(arriving - reflectedEnvironment, 0.0) * RECIPROCAL_PI;
    #ifdef USE_CLEARCOAT
      arriving = gloamBounceToward(bounce, reflect(-geometryViewDir, geometryClearcoatNormal) * toView);
      clearcoatRadiance += max(arriving - reflectedEnvironment, 0.0) * RECIPROCAL_PI;
    #endif
  #endif
#endif
`;

/** It goes just before main, and may use three's chunks. */
export const SURFACE_LIGHTS_PARS_GLSL = SURFACE_GLSL + SURFACE_BOUNCE_PARS_GLSL;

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
  GloamSide side = gloamSideOf(gloamViewSlopes, nonPerturbedNormal, toViewer, toView);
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

  point += gloamToNearSample(geometryViewDir, gloamViewSlopes[0], gloamViewSlopes[1]) * toView;
  ivec3 list = gloamListAt(point);
  while (list.x < list.y) {
    GloamPunctual punctual;
    if (!gloamNextPunctual(list.x, list.y, point, punctual)) break;
    GloamLight light = gloamPunctualLight(punctual, point);
    #ifdef TOON
      light.color *= gloamToonFade(light, side.smoothNormal);
      gloamRampWidth = gloamRampWidthOf(light, shadingNormal, slopes);
    #endif
    IncidentLight incident = IncidentLight(light.color * gloamPunctualShadow(light, side.facet, side.lift), toView * light.toLight, true);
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
        vec3 covered = gloamCovered(light, panel.seen, 2, shadingNormal, shadingNormal, toViewer, vec2(gloamPhongRoughness(material.specularShininess)));
      #else
        vec3 covered = gloamCovered(light, panel.seen, 1, shadingNormal, shadingNormal, toViewer, vec2(1.0));
      #endif
      vec3 arriving = light.color * RECIPROCAL_PI * (covered.x > 0.0 ? gloamRectShadow(light, panel, side.facet, side.lift) : vec3(0.0));
      #if defined(STANDARD)
        reflectedLight.directDiffuse += arriving * covered.x * material.diffuseContribution * (1.0 - material.specularColor);
        reflectedLight.directSpecular += arriving * covered.y * (material.specularColorBlended * material.dfg.x + material.specularF90 * material.dfg.y) * material.multiScatteringCompensation;
      #elif defined(TOON)
        gloamRampWidth = gloamRampWidthOf(light, shadingNormal, slopes);
        reflectedLight.directDiffuse += arriving * gloamToonCovered(light, covered.x, shadingNormal) * getGradientIrradiance(shadingNormal, light.toLight) * material.diffuseColor;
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

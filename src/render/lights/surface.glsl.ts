// What is added to three's lit materials.
import { REVISION } from 'three';
import { SHADOW_VIEW_GLSL, SURFACE_SHADOW_GLSL } from '../shadows/shadow.glsl.js';
import { LIGHT_GLSL } from './light.glsl.js';

export const SURFACE_LIGHTS_PARS_GLSL = /* glsl */ `
${LIGHT_GLSL}
${SHADOW_VIEW_GLSL}
${SURFACE_SHADOW_GLSL}
uniform vec3 gloamFill;
uniform mat3 gloamFillSlope;

// Takes the frame's space to one where a lobe around axis is a cosine around +z.
// A cosine narrowed by a factor is just GGX's curve, so one integral serves for diffuse light and for highlights.
mat3 gloamLobe(vec3 axis, vec3 toward, vec2 widths) {
  vec3 side = cross(axis, toward);
  side = normalize(dot(side, side) > 1e-8 ? side : cross(axis, abs(axis.x) < 0.7 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
  return transpose(mat3(cross(side, axis) / widths.x, side / widths.y, axis));
}

// The lobe that a surface reflects toward the viewer. At a grazing angle it narrows sideways, which draws highlights out.
mat3 gloamGloss(vec3 normal, vec3 toViewer, float roughness) {
  float alpha = max(roughness * roughness, 0.002);
  float width = 2.0 * alpha / (1.0 + alpha);
  vec3 axis = normalize(mix(reflect(-toViewer, normal), normal, alpha * (2.0 - alpha) * alpha));
  return gloamLobe(axis, normal, width * vec2(1.0, mix(max(dot(normal, toViewer), 0.1), 1.0, alpha)));
}
`;

export const SURFACE_LIGHTS_GLSL = /* glsl */ `
if (gloamHasLights) {
  mat3 toView = mat3(viewMatrix);
  vec3 point = geometryPosition * toView + gloamEye;
  vec3 shadingNormal = geometryNormal * toView;
  vec3 toViewer = geometryViewDir * toView;
  vec3 facet = cross(normalize(dFdx(geometryPosition)), normalize(dFdy(geometryPosition))) * toView;
  facet = normalize(dot(facet, toViewer) < 0.0 ? -facet : facet);

  irradiance += gloamFill + gloamFillSlope * shadingNormal;
  #ifdef STANDARD
    // three works this out only when it has lights of its own.
    material.multiScatteringCompensation = 1.0 + material.specularColorBlended * (1.0 / (material.dfg.x + material.dfg.y) - 1.0);
    #if ${REVISION} >= 188
      radiance += (gloamFill + gloamFillSlope * mix(reflect(-toViewer, shadingNormal), shadingNormal, pow4(material.roughness))) * RECIPROCAL_PI;
      clearcoatRadiance += (gloamFill + gloamFillSlope * (reflect(-geometryViewDir, geometryClearcoatNormal) * toView)) * RECIPROCAL_PI;
    #endif
  #endif

  ivec2 list = gloamListAt(point);
  for (int at = list.x; at < list.y; at++) {
    GloamLight light;
    if (!gloamLightAt(gloamListed(at), point, light)) continue;
    bool isRect = light.kind == GLOAM_RECT;
    // For a rect: its lux for each nit, and the shares of the surface's and the clear coat's lobes that it covers.
    vec3 covered = vec3(0.0);
    if (isRect) {
      #if defined(USE_CLEARCOAT)
        int lobes = light.kind;
      #elif defined(STANDARD) || defined(PHONG)
        int lobes = light.kind - 1;
      #else
        int lobes = 1;
      #endif
      for (int i = 0; i < lobes; i++) {
        mat3 lobe = gloamLobe(shadingNormal, toViewer, vec2(1.0));
        #if defined(STANDARD)
          if (i == 1) lobe = gloamGloss(shadingNormal, toViewer, material.roughness);
        #elif defined(PHONG)
          if (i == 1) lobe = gloamGloss(shadingNormal, toViewer, pow(2.0 / (material.specularShininess + 2.0), 0.25));
        #endif
        #ifdef USE_CLEARCOAT
          if (i == 2) lobe = gloamGloss(geometryClearcoatNormal * toView, toViewer, material.clearcoatRoughness);
        #endif
        covered[i] = gloamPanel(light, lobe * light.axes);
      }
      if (covered.x <= 0.0) continue;
      // The rect stands in as one direction that gives the same lux, which every material's own shading can take.
      light.toLight = normalize(light.axes * vec3(0.5 * (light.seen.xy + light.seen.zw), -light.local.z));
      light.toLight = normalize(light.toLight + shadingNormal * max(0.0, 0.15 - dot(light.toLight, shadingNormal)));
    }
    float facing = dot(light.toLight, shadingNormal);
    #if !defined(TOON) && !defined(USE_CLEARCOAT)
      if (facing <= 0.0) continue;
    #endif
    vec3 arriving = light.color * gloamShadow(light, facet);
    if (arriving == vec3(0.0)) continue;

    #ifdef TOON
      // A toon's steps take the place of the cosine.
      facing = max(facing, 0.5);
    #endif
    vec3 specularBefore = reflectedLight.directSpecular;
    #ifdef USE_CLEARCOAT
      vec3 clearcoatBefore = clearcoatSpecularDirect;
    #endif
    IncidentLight incident = IncidentLight(isRect ? arriving * (covered.x / facing) : arriving, toView * light.toLight, true);
    RE_Direct(incident, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight);
    if (!isRect) continue;

    arriving *= RECIPROCAL_PI * smoothstep(0.0, 0.15, facing - 0.14);
    #if defined(STANDARD)
      vec3 reflectance = (material.specularColorBlended * material.dfg.x + material.specularF90 * material.dfg.y) * material.multiScatteringCompensation;
      reflectedLight.directSpecular = specularBefore + arriving * covered.y * reflectance;
    #elif defined(PHONG)
      reflectedLight.directSpecular = specularBefore + arriving * covered.y * material.specularColor * material.specularStrength;
    #endif
    #ifdef USE_CLEARCOAT
      float coatFacing = saturate(dot(geometryClearcoatNormal, geometryViewDir));
      clearcoatSpecularDirect = clearcoatBefore + arriving * covered.z * F_Schlick(material.clearcoatF0, material.clearcoatF90, coatFacing);
    #endif
  }
}
`;

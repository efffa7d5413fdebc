// The lights as a lit material sees them.
import { SHADOW_VIEW_GLSL, SURFACE_SHADOW_GLSL } from '../shadows/shadow.glsl.js';
import { LIGHT_GLSL } from './light.glsl.js';

/** How far a pixel's samples lie from its middle, along either side, with a little to spare. */
const SAMPLE_PIXELS = 0.45;
const MAX_SAMPLE_METRES = 0.3;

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

/** It needs LIGHTS_GLSL, and three's `pow2`. */
export const SURFACE_GLSL = /* glsl */ `
// In the frame's space. The facet is on the side that is seen, and shadows are looked up along the lift.
struct GloamSide {
  vec3 facet;
  vec3 smoothNormal;
  vec3 lift;
};

// The slopes are how the point changes across and up a pixel. They and the mesh's own normal are in view space.
GloamSide gloamSideOf(mat2x3 viewSlopes, vec3 viewNormal, vec3 toViewer, mat3 toView) {
  // A wireframe's lines have no facet.
  vec3 facet = gloamUnit(cross(viewSlopes[0], viewSlopes[1]), viewNormal) * toView;
  facet = dot(facet, toViewer) < 0.0 ? -facet : facet;
  vec3 smoothNormal = dot(viewNormal * toView, facet) > 0.7 ? viewNormal * toView : facet;
  // Off the surface, and a little toward the viewer: out of a corner, and on the side of it that is seen.
  return GloamSide(facet, smoothNormal, smoothNormal + 0.7 * (toViewer - facet * dot(toViewer, facet)));
}

// With multisampling, the middle of a pixel of far floor may lie beyond a thin wall, in the next room's lamplight. This is the
// way along the surface to its nearest sample, in view space.
vec3 gloamToNearSample(vec3 toViewer, vec3 across, vec3 up) {
  vec3 way = across * (dot(across, toViewer) / (length(across) + 1e-9)) + up * (dot(up, toViewer) / (length(up) + 1e-9));
  return gloamIsMultisampled ? way * min(${SAMPLE_PIXELS}, ${MAX_SAMPLE_METRES} / (length(way) + 1e-9)) : vec3(0.0);
}

// The middle of what a surface reflects.
vec3 gloamMirrored(vec3 toViewer, vec3 normal, float roughness) {
  return gloamUnit(mix(reflect(-toViewer, normal), normal, pow2(pow2(roughness))), normal);
}

// A bounce does not tell the sky's light from the walls', so the environment is taken to show as far as the two agree.
float gloamEnvironmentShare(vec3 arriving, vec3 environment, vec3 direction) {
  vec3 open = environment + gloamFill - gloamShelteredFill + (gloamFillSlope - gloamShelteredFillSlope) * direction;
  return dot(min(arriving, open), vec3(1.0)) / max(dot(max(arriving, open), vec3(1.0)), 1e-12);
}

// The roughness whose highlight is as wide as Phong's.
float gloamPhongRoughness(float shininess) {
  return pow(2.0 / (shininess + 2.0), 0.25);
}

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

  // A toon is lit from behind too. Its own shadow would end that along the edges of triangles, so its normal does.
  float gloamToonFade(const in GloamLight light, vec3 smoothNormal) {
    return light.shadow.x > 0.0 ? smoothstep(0.0, 0.04, dot(light.toLight, smoothNormal)) : 1.0;
  }

  // A rect's lux for each nit, with the cosine left out, as a toon's steps take its place.
  float gloamToonCovered(const in GloamLight light, float covered, vec3 normal) {
    return covered / max(dot(light.toLight, normal), 0.3);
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
`;

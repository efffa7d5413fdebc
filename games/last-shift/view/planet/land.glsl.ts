import { AIR_GLSL } from './sky.glsl.js';
import { HORIZON_METRES, TOXIN_LEVEL_METRES } from './terrain.js';

/** With BACKDROP it is seen from the origin wherever the camera is, behind all else. */
export const LAND_VERTEX = /* glsl */ `
attribute vec3 color;
attribute vec4 finish;
attribute vec2 ground;
varying vec3 vPlace, vNormal, vColor, vFinish;
varying vec2 vGround;
void main() {
  vPlace = (modelMatrix * vec4(position, 1.0)).xyz;
  vNormal = mat3(modelMatrix) * normal;
  vColor = color;
  vFinish = finish.xyz;
  vGround = ground;
  #ifdef BACKDROP
    vPlace = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  #else
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  #endif
}
`;

export const LAND_FRAGMENT = /* glsl */ `
${AIR_GLSL}
varying vec3 vPlace, vNormal, vColor, vFinish;
// Whether it is rock, and how far it is in the shadow of the hills.
varying vec2 vGround;
const float TOXIN_LEVEL = ${TOXIN_LEVEL_METRES.toFixed(1)};
#ifdef BACKDROP
  const vec3 eye = vec3(0.0);
#else
  #define eye cameraPosition
  // Each is a place, and an intensity.
  uniform vec4 lamps[LAMPS];
  // Upright things that cast a shadow: the middle of each, and half its height.
  uniform vec4 casters[CASTERS];
#endif

vec3 throughAir(vec3 color, vec3 ray, float metres, float height) {
  float density = 0.35 + 0.65 * exp(-0.5 * max(height + eye.y, 0.0) / 420.0);
  vec3 haze = airColor(normalize(vec3(ray.x, 0.05 + 0.1 * exp(-metres / 4000.0) + min(ray.y, 0.0), ray.z)));
  haze = mix(haze * vec3(0.42, 0.5, 0.85), haze, 1.0 - exp(-metres / 9000.0));
  return mix(color, haze, 1.0 - exp(-density * metres / 7500.0));
}

void main() {
  float metres = length(vPlace - eye);
  vec3 ray = (vPlace - eye) / metres;
  vec4 coarse = texture2D(noiseMap, vPlace.xz / 2300.0);
  vec4 fine = texture2D(noiseMap, (vPlace.zx + 0.4 * vPlace.y) / 370.0);
  vec2 slope = 1.3 * (coarse.gb - 0.5) + 0.8 * (fine.bg - 0.5);
  float mottle = fine.r;
  #ifndef BACKDROP
    vec4 gravel = texture2D(noiseMap, vPlace.xz / 19.0);
    slope = slope * smoothstep(20.0, 200.0, metres) + 0.5 * (gravel.gb - 0.5);
    mottle += 0.6 * (gravel.a - 0.5);
  #endif
  vec3 normal = normalize(normalize(vNormal) - vGround.x * vec3(slope.x, 0.0, slope.y));
  float strata = texture2D(noiseMap, vec2(0.2, vPlace.y / 2600.0 + 0.02 * coarse.r)).r;
  vec3 rock = mix(vec3(0.2, 0.1, 0.075), vec3(0.5, 0.3, 0.18), smoothstep(0.3, 0.7, strata)) * (0.55 + 0.9 * mottle);
  vec3 albedo = mix(vColor, rock, vGround.x);

  float sun = 1.0 - vGround.y;
  vec3 light = mix(vec3(0.05, 0.05, 0.05), vec3(0.15, 0.19, 0.34), 0.5 + 0.5 * normal.y);
  light += vec3(0.2, 0.08, 0.04) * (0.5 - 0.5 * normal.z);
  // The sunlit cliffs to the south light the near side of all that is built.
  light += vec3(0.2, 0.11, 0.07) * (1.0 - vGround.x) * sun * max(0.0, normal.z - 0.5 * normal.x);
  float lowness = exp(-max(vPlace.y - TOXIN_LEVEL, 0.0) / 45.0);
  light += vec3(0.1, 0.5, 0.14) * lowness * (1.0 - 0.5 * normal.y) * (1.0 - smoothstep(1500.0, 3500.0, length(vPlace.xz)));
  #ifndef BACKDROP
    for (int i = 0; i < LAMPS; i++) {
      vec3 toLamp = lamps[i].xyz - vPlace;
      float squared = dot(toLamp, toLamp) + 0.15;
      light += vec3(1.0, 0.56, 0.22) * lamps[i].w * max(0.0, 0.15 + 0.85 * dot(normal, toLamp) * inversesqrt(squared)) / squared;
    }
    for (int i = 0; i < CASTERS; i++) {
      vec3 toCaster = casters[i].xyz - vPlace;
      float along = dot(toCaster, SUN);
      vec3 miss = (toCaster - along * SUN) / casters[i].w;
      float blur = 0.05 + 0.006 * along / casters[i].w;
      float outline = length(vec2(3.4 * length(miss.xz), miss.y * miss.y));
      sun *= 1.0 - vGround.x * smoothstep(-0.2, 0.1, along) * (1.0 - smoothstep(1.0 - 3.0 * blur, 1.0 + blur, outline));
    }
  #endif
  light += 2.1 * SUNLIGHT * sun * max(0.0, dot(normal, SUN) + 0.04);
  vec3 color = albedo * light;
  float grazing = pow(1.0 - clamp(dot(normal, -ray), 0.0, 1.0), 3.0);
  color += (1.0 - vFinish.x) * (0.04 + 0.9 * grazing) * airColor(reflect(ray, normal)) * sun;
  color = throughAir(color, ray, metres, vPlace.y) + vColor * vFinish.z / WHITE_NITS;

  // The toxin is a layer with a billowing top, which thins with distance from the works.
  float toTop = metres * (eye.y - TOXIN_LEVEL) / max(eye.y - min(vPlace.y, TOXIN_LEVEL), 1.0);
  vec2 top = eye.xz + ray.xz * toTop;
  vec4 swirl = texture2D(noiseMap, top / 3100.0 + 0.0004 * seconds);
  float billow = texture2D(noiseMap, top / 1100.0 + 0.12 * swirl.ra - 0.0007 * seconds).r;
  float spread = 1.0 - smoothstep(900.0, 3300.0, length(top) + 1500.0 * (swirl.r - 0.5));
  float depth = max(0.0, TOXIN_LEVEL + 55.0 * (billow - 0.3) - vPlace.y);
  float veins = pow(1.0 - min(1.0, 3.2 * abs(billow + 0.6 * swirl.a - 0.8)), 3.0);
  vec3 toxin = vec3(0.005, 0.032, 0.024) + vec3(0.018, 0.125, 0.045) * billow * billow * 2.5;
  toxin += vec3(0.08, 0.26, 0.07) * veins * smoothstep(0.35, 0.7, swirl.r);
  // It burns where it is thin, as it does at the edge of a lamp's light.
  toxin += vec3(0.16, 0.3, 0.03) * exp(-depth / 16.0);
  toxin += SUNLIGHT * 0.6 * billow * pow(max(dot(ray, SUN), 0.0), 22.0);
  color = mix(color, throughAir(toxin, ray, 1.1 * toTop, TOXIN_LEVEL), spread * (1.0 - exp(-depth * depth / 900.0)));

  #ifndef BACKDROP
    // From the air, the land's edge is lost in the haze.
    color = mix(color, airColor(ray), smoothstep(9000.0, ${(0.95 * HORIZON_METRES).toFixed(1)}, length(vPlace.xz - eye.xz)));
  #endif

  gl_FragColor = vec4(WHITE_NITS * color, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

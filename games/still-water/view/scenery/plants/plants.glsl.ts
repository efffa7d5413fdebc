import { GHOST_GLSL } from '../elements.glsl.js';
import { type Extension, PROJECT_GLSL } from '../extend.js';
import { batchGlsl, type ClusterLayout } from '../instanced-batch.js';
import { TILES, TILES_ACROSS } from '../textures/leaf-atlas.js';

export const PLANT_CLUSTERS: ClusterLayout = {
  attributes: ['position', 'normal', 'uv', 'tint', 'masteredTint', 'habit'],
  face: [0, 1, 2, 0, 2, 3],
  faces: 16,
};

const VARYINGS_GLSL = /* glsl */ `
varying vec3 vPoint;
varying vec2 vLeafUv;`;

const PLACING_PARS_GLSL = VARYINGS_GLSL + batchGlsl(PLANT_CLUSTERS);

const PLACING_GLSL = /* glsl */ `
mat4 toWorld = partMatrix();
// A billboard's corner, how far the wind moves it, and whether it opens only with mastery.
vec4 habit = part_habit();
vec3 foot = toWorld[3].xyz, stem = (toWorld * vec4(part_position().xyz, 1.0)).xyz;
float scale = length(toWorld[1].xyz), gust = gustAt(foot.xz), phase = dot(stem, vec3(0.9, 1.3, 0.7));
float behind = metresBehindFront(stem.xz) - 0.25 * (stem.y - foot.y);
vec2 sway = DOWNWIND * (2.0 * gust - 0.7 + 0.45 * sin(1.3 * uSeconds + foot.x + foot.z)) + 0.3 * sin(vec2(2.1, 1.7) * uSeconds + phase);
vPoint = stem;
// Feet part what is low, and leave a crown alone.
vec2 push = pushAt(stem - vec3(0.0, min(stem.y - foot.y, 1.6), 0.0));
vPoint.xz += (sway * uWind + mix(2.0, 0.7, smoothstep(2.0, 3.5, stem.y - foot.y)) * push) * habit.z * scale;
// A late leaf swells past its size, and settles.
float opening = clamp(behind / 4.5, 0.0, 1.0);
float size = scale * mix(1.0, smoothstep(0.0, 0.6, opening) + 0.25 * sin(PI * opening * opening), habit.w);
float flutter = 0.16 * uWind * gust * sin(3.4 * uSeconds + 5.0 * phase);
vPoint += vec3(size * (habit.xy + flutter * vec2(-habit.y, habit.x)), 0.0) * mat3(viewMatrix);
vLeafUv = part_uv().xy;
${PROJECT_GLSL}`;

const SHADING_VARYINGS_GLSL = /* glsl */ `
varying vec3 vTint, vFacing, vGlow;
varying float vFade;`;

export const PLANT: Extension = {
  name: 'plant',
  vertex: {
    declarations: `${PLACING_PARS_GLSL}${SHADING_VARYINGS_GLSL}`,
    chunks: {
      project_vertex: /* glsl */ `${PLACING_GLSL}
        vec3 own = hashOf(floor(3.0 * foot.xz));
        float mastery = masteryAt(behind);
        vTint = mix(part_tint(), part_masteredTint(), mastery).rgb * (0.82 + 0.3 * own.x) * vec3(0.88 + 0.24 * own.y, 1.0, 1.0);
        vFacing = mat3(toWorld) * part_normal().xyz;
        vGlow = vTint * lavaLightAt(stem, heightsAt(stem.xz), mastery) + 0.3 * frontGlowAt(behind);
        vFade = fadeAt(vPoint);`,
    },
  },
  fragment: {
    declarations: `#include <gloam>\n${VARYINGS_GLSL}${SHADING_VARYINGS_GLSL}${GHOST_GLSL}\nuniform sampler2D uLeafMap;`,
    chunks: {
      alphatest_fragment: '',
      opaque_fragment: /* glsl */ `
        vec4 leaf = texture(uLeafMap, vLeafUv);
        float cover = saturate(0.5 + (leaf.a - 0.42) / max(fwidth(leaf.a), 1e-3));
        if (cover < 0.3) discard;
        diffuseColor.a = cover * opacityFor(vFade);
        vec3 albedo = mix(vTint * leaf.r * 1.1, vec3(0.8, 0.66, 0.36), leaf.g);
        // Leaves pass light on, so a crown is read a little toward the sun, and its shade is never black.
        vec3 facing = normalize(vFacing);
        vec3 lux = gloamIlluminance(vPoint + 0.55 * uToSun, normalize(facing + 0.3 * uToSun)) + uSunLux * (0.05 + 0.04 * dot(facing, uToSun));
        outgoingLight = misted(albedo * lux * RECIPROCAL_PI + vGlow, vPoint);
        $&`,
    },
  },
};

const BARK_TILE = TILES.indexOf('bark');

export const PLANT_SHADOW: Extension = {
  name: 'plant shadow',
  vertex: {
    declarations: `${PLACING_PARS_GLSL}\nvarying vec2 vAcrossLight;`,
    chunks: {
      project_vertex: /* glsl */ `${PLACING_GLSL}
        vAcrossLight = (mat3(viewMatrix) * (vPoint - foot)).xy + foot.xz - 0.1 * uWind * sway;`,
    },
  },
  fragment: {
    declarations: `${VARYINGS_GLSL}\nvarying vec2 vAcrossLight;\nuniform sampler2D uLeafMap;`,
    chunks: {
      // The gaps in one card are closed by the next, so further gaps are cut through the whole crown, for dapples.
      alphatest_fragment: /* glsl */ `
        bool isBark = ivec2(${TILES_ACROSS}.0 * vLeafUv) == ivec2(${BARK_TILE % TILES_ACROSS}, ${Math.floor(BARK_TILE / TILES_ACROSS)});
        if (!isBark && (textureLod(uLeafMap, vLeafUv, 2.0).a < 0.55 || noiseAt(vAcrossLight, 4.5).b > 0.61)) discard;`,
    },
  },
};

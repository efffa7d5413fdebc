import { DoubleSide, MeshBasicMaterial, MeshStandardMaterial, Vector2 } from 'three';
import type { Elements } from '../elements.js';
import { type Extension, extend, PASS_POINT } from '../extend.js';
import type { LevelMeshes } from '../level-meshes.js';
import { WATER_SURFACE_GLSL } from './surface.glsl.js';

const LAVA_GLSL = /* glsl */ `
uniform float uIsLava;

// From a dull red at 0 to a yellow that blooms at 1.
vec3 incandescence(float heat) {
  return uWhite * heat * vec3(1.5, 0.06 + 0.6 * heat * heat, 0.05 * heat * heat * heat);
}`;

const SHEET_SURFACE_GLSL = /* glsl */ `
float behind = metresBehindFront(vPoint.xz), mastery = masteryAt(behind);
float lava = uIsLava * (1.0 - mastery), stillness = uGoesStill * mastery;
vec4 heights = heightsAt(vPoint.xz);
// The map knows only the highest water at each place.
bool isMapped = abs(heights.y - vPoint.y) < 0.3;
float depth = isMapped ? max(heights.z, 0.0) : 4.0;
float shore = isMapped ? min(max(heights.w - 0.1, 0.0), 9.0 * depth + 0.15 * heights.w) : 4.0;
vec2 carried = vPoint.xz - uFlow * uSeconds;
float current = min(length(uFlow), 1.0);
vec3 rings = ringsAt(vPoint.xz, uRain * (1.0 - mastery));
vec2 ripples = windRipplesAt(carried);
vec2 slope = (0.17 * uWind + 0.2 * current) * (1.0 - stillness) * ripples + 0.35 * rings.xy;

float froth = noiseAt(carried + 0.12 * uSeconds, 6.0).b;
float lap = fract(0.9 * shore + 0.16 * uSeconds + noiseAt(vPoint.xz, 14.0).g);
// The foam at the shore swells and churns.
float swell = 0.07 * (1.0 - stillness) * sin(1.4 * uSeconds + 9.0 * noiseAt(vPoint.xz, 14.0).r);
float churn = noiseAt(vPoint.xz - vec2(0.0, 0.5 * uSeconds) + 0.8 * ripples, 3.0).g;
float foam = fadeOut(0.0, 0.06, shore - 0.3 * froth - swell) * (0.6 + 0.4 * smoothstep(0.35, 0.55, churn));
foam += 0.5 * bell((lap - 0.5) / 0.055) * fadeOut(0.2, 1.3, shore) * smoothstep(0.35, 0.6, froth) * (1.0 - stillness);
vec2 along = (uFlow + 1e-4) / length(uFlow + 1e-4);
float streak = noiseAt(vec2(0.22 * dot(carried, along), dot(carried, vec2(-along.y, along.x))) + 0.3 * ripples, 4.0).b;
foam += 0.4 * current * smoothstep(0.7, 0.78, streak + 0.15 * exp(-shore));
foam = min(1.0, min(0.7, 0.1 + 0.65 * uWind + current) * foam * (1.0 - 0.6 * stillness) + 0.4 * rings.z + uIsLava * bell((behind - 1.2) / 1.2) * 2.0 * froth);

float murk = 1.0 - exp(-0.25 - 1.3 * depth);
diffuseColor.rgb = mix(mix(uShallows, uDeeps, 1.0 - exp(-0.7 * depth)), vec3(0.75), foam);
diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.035, 0.025, 0.028) * (0.5 + froth), lava);
normal = viewNormalOf(slope);
roughnessFactor = mix(0.115, 1.0, max(lava, foam));
totalEmissiveRadiance = frontGlowAt(behind);
if (uIsLava > 0.0) totalEmissiveRadiance += lava * incandescence(heatAt(vPoint.xz, shore));`;

const SHEET_LIGHT_GLSL = /* glsl */ `
float reflectance = reflectanceAt(vPoint, 0.42 + 0.34 * stillness) * (1.0 - max(lava, foam)) * smoothstep(-0.2, 0.35, depth);
// Faces of ripples that tilt away show more of the sky.
reflectance = saturate(reflectance * (1.0 + 1.6 * slope.y));
float cover = max(murk, max(lava, foam));
vec3 glints = min(reflectedLight.directSpecular, 1.05 * uWhite) * (1.0 - stillness * 0.8);
// The steepest catch the bright horizon, as short strokes.
glints += 0.13 * (uHorizon + uCloud) * smoothstep(0.065, 0.09, slope.y - 0.4 * abs(slope.x)) * (1.0 - lava) * smoothstep(0.0, 0.3, depth);
// By night it is the foam that shows the shore.
glints += 0.8 * foam * uNight * uHorizon;
diffuseColor.a = 1.0 - (1.0 - cover) * (1.0 - reflectance);
// A beam is lost in deep water. Shown in full, its edges would cross that as seams.
vec3 dimmed = reflectedLight.indirectDiffuse + min(reflectedLight.directDiffuse, diffuseColor.rgb * uSunLux * uToSun.y * RECIPROCAL_PI);
totalDiffuse = mix(totalDiffuse, dimmed, 0.93 * smoothstep(0.5, 2.5, depth) * (1.0 - max(lava, foam)));
outgoingLight = totalDiffuse * cover * (1.0 - reflectance) + reflectionAt(vPoint, slope) * reflectance + glints;
outgoingLight = misted(outgoingLight / diffuseColor.a + totalEmissiveRadiance, vPoint);
$&`;

const SHEET: Extension = {
  name: 'water',
  vertex: PASS_POINT,
  fragment: {
    declarations: /* glsl */ `
      ${WATER_SURFACE_GLSL}
      ${LAVA_GLSL}
      varying vec3 vPoint;
      uniform vec2 uFlow;
      uniform float uGoesStill;

      // Plates of crust ride on it. They close up toward the shore, and melt away in patches.
      float heatAt(vec2 place, float shore) {
        vec2 carried = place - (uFlow * 0.5 + 0.04) * uSeconds;
        carried += 1.3 * noiseAt(place + 0.1 * uSeconds, 21.0).rg;
        vec2 crust = texture(uRippleMap, carried / 8.0).ba;
        float melt = smoothstep(0.42, 0.72, noiseAt(carried, 24.0).g + 0.16 * crust.y - 0.3 * exp(-0.8 * shore));
        float gap = 0.035 + 0.9 * melt * melt, open = fadeOut(gap - 0.02, gap + 0.03, crust.x);
        float swirl = 0.5 + 0.5 * sin(22.0 * noiseAt(carried - 0.15 * uSeconds, 13.0).g);
        float heat = 0.18 + 0.4 * noiseAt(carried, 9.0).g + melt * (0.14 + 0.2 * swirl);
        return max(heat * mix(0.22 * exp(-7.0 * (crust.x - gap)), 1.0, open), 0.45 * bell(shore / 0.14));
      }`,
    chunks: {
      emissivemap_fragment: SHEET_SURFACE_GLSL,
      opaque_fragment: SHEET_LIGHT_GLSL,
    },
  },
};

const FALL_LIGHT_GLSL = /* glsl */ `
float lava = uIsLava * (1.0 - masteryAt(metresBehindFront(vPoint.xz)));
// Its uvs run at the pace of the fall, so streaks stretch as they drop.
vec2 place = vec2(vAlong.x * uWidthMetres, vAlong.y - uSeconds * (lava > 0.5 ? 0.22 : 0.85));
float streak = 0.5 * texture(uNoiseMap, place * vec2(0.42, 0.2)).b + 0.5 * texture(uNoiseMap, place * vec2(0.8, 0.7)).g;
float froth = streak - 0.56 + 0.11 * vAlong.y + 0.16 * smoothstep(0.85, 1.0, vAlong.y);
float foam = 0.35 * smoothstep(-0.1, -0.06, froth) + 0.4 * smoothstep(0.02, 0.07, froth) + 0.4 * smoothstep(0.13, 0.2, froth);
vec3 lux = gloamIlluminance(vPoint + 0.5 * uToSun, vec3(0.0, 1.0, 0.0)) + 0.1 * uSunLux;
vec3 water = mix(0.5 * uShallows, vec3(0.42, 0.47, 0.5), foam) * lux * RECIPROCAL_PI + mix(0.5 * uZenith, 0.3 * (uZenith + uCloud), foam);
outgoingLight = misted(mix(water, incandescence(smoothstep(0.3, 0.7, streak + 0.04) * 0.8 + 0.06), lava), vPoint);
float edge = uWidthMetres * min(vAlong.x, 1.0 - vAlong.x);
diffuseColor.a = smoothstep(0.0, 0.08, edge - 0.4 * (1.0 - streak) * vAlong.y) * smoothstep(0.0, 0.08, vAlong.y) * max(lava, 0.72 + 0.22 * foam);
$&`;

const FALL: Extension = {
  name: 'waterfall',
  vertex: {
    declarations: 'varying vec3 vPoint;\nvarying vec2 vAlong;',
    chunks: { project_vertex: `${PASS_POINT.chunks.project_vertex}\nvAlong = uv;` },
  },
  fragment: {
    declarations: /* glsl */ `
      #include <gloam>
      ${LAVA_GLSL}
      varying vec3 vPoint;
      varying vec2 vAlong;
      uniform float uWidthMetres;`,
    chunks: {
      opaque_fragment: FALL_LIGHT_GLSL,
    },
  },
};

/** Under the marks, so that those show on a ford. */
const [SHEET_RENDER_ORDER, FALL_RENDER_ORDER] = [-2, -1];
const BLENDED = { transparent: true, depthWrite: false };

/** @param goesStill Whether mastery turns it to glass. */
export function dressWater({ waters, waterfalls }: LevelMeshes, goesStill: boolean, elements: Elements): void {
  for (const { mesh, flow, isLava } of waters) {
    mesh.renderOrder = SHEET_RENDER_ORDER;
    mesh.material = extend(new MeshStandardMaterial({ name: 'Water', ...BLENDED }), SHEET, elements, {
      uFlow: { value: new Vector2(...flow) },
      uIsLava: { value: Number(isLava) },
      uGoesStill: { value: Number(goesStill) },
    });
  }
  for (const { mesh, foot, isLava } of waterfalls) {
    const material = new MeshBasicMaterial({ name: 'Waterfall', ...BLENDED, side: DoubleSide, forceSinglePass: true });
    mesh.renderOrder = FALL_RENDER_ORDER;
    mesh.material = extend(material, FALL, elements, {
      uWidthMetres: { value: foot.distance() },
      uIsLava: { value: Number(isLava) },
    });
  }
}

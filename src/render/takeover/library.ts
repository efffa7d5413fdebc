// The GLSL that goes before a patched shader's own. It leans on none of three's chunks, so it serves any shader.
import { ShaderChunk } from 'three';
import { FOG_LOOKUP_GLSL } from '../../picture/fog/lookup.glsl.js';
import { AT_POINT_GLSL } from '../../picture/lights/at-point.glsl.js';
import { BOUNCE_GLSL } from '../../picture/lights/bounce.glsl.js';
import { FRAME_GLSL } from '../../picture/lights/frame.glsl.js';
import { LIGHTS_GLSL } from '../../picture/lights/surface.glsl.js';
import { RADIANCE_LIMIT_GLSL } from '../../picture/radiance-limit.js';
import { fogInMaterialsGlsl } from './fog.glsl.js';

export const PUBLIC_INCLUDE = /^[ \t]*#include +<gloam>/m;

/** `#include <gloam>` in a material that no `Lighting` has met: no light, and no fog. */
const UNPATCHED_CHUNK_GLSL = /* glsl */ `
#ifndef GLOAM
#define GLOAM
highp vec3 gloamIlluminance(highp vec3 worldPoint, highp vec3 worldNormal) { return vec3(0.0); }
highp vec3 gloamIlluminance(highp vec3 worldPoint) { return vec3(0.0); }
highp vec4 gloamFogUpTo(highp vec3 worldPoint) { return vec4(0.0, 0.0, 0.0, 1.0); }
#endif
`;

const PUBLIC_GLSL = /* glsl */ `
#define GLOAM
uniform vec3 gloamOrigin;

vec3 gloamIlluminance(vec3 worldPoint, vec3 worldNormal) {
  return gloamIlluminanceAt(worldPoint - gloamOrigin, gloamUnit(worldNormal, vec3(0.0)));
}

vec3 gloamIlluminance(vec3 worldPoint) {
  return gloamIlluminanceAt(worldPoint - gloamOrigin, vec3(0.0));
}

vec4 gloamFogUpTo(vec3 worldPoint) {
  return gloamHasFog ? gloamFogTo(worldPoint - gloamOrigin, 0.0) : vec4(0.0, 0.0, 0.0, 1.0);
}
`;

export function registerChunk(): void {
  Object.assign(ShaderChunk, { gloam: UNPATCHED_CHUNK_GLSL });
}

/** With multisampling, a plain varying is taken at the pixel's centre, which may be off the triangle and beyond a wall. */
const viewPositionGlsl = (isVertex: boolean): string => /* glsl */ `
centroid ${isVertex ? 'out' : 'in'} vec4 vGloamView;
uniform mat3 gloamToView;

// In the frame's space. Mesa scales a centroid varying by the perspective of the pixel's centre, which dividing by w undoes.
vec3 gloamShadedPoint() {
  return vGloamView.xyz / vGloamView.w * gloamToView + gloamEye;
}
`;

/** The shadows' code uses three names of three's, which a custom shader may lack, or have its own meaning for. */
const lightsGlsl = (isVertex: boolean): string => /* glsl */ `
float gloamSquare(float x) { return x * x; }
#define pow2 gloamSquare
#define PI2 ${2 * Math.PI}
#define vViewPosition ${isVertex ? 'vec3(100.0)' : 'vGloamView'}
${LIGHTS_GLSL}
#undef pow2
#undef PI2
#undef vViewPosition
`;

/** What is compiled in only once a scene has it. */
export interface Features {
  readonly fog: boolean;
  readonly bounce: boolean;
}

/** What one stage of a program needs. */
export interface Needs {
  readonly isVertex: boolean;
  /** For the light loop of three's own materials. */
  readonly surfaceLights?: boolean;
  /** For light slots and the shadow mask. */
  readonly lightAtPoint?: boolean;
  /** `exposed` is for a colour that three may not tone map. */
  readonly fog?: 'linear' | 'exposed';
  readonly isPublic?: boolean;
  /** It goes wherever the lights do. */
  readonly bounce: boolean;
}

export function libraryOf({ isVertex, surfaceLights, lightAtPoint, fog, isPublic, bounce }: Needs): string {
  const hasLights = surfaceLights || lightAtPoint || isPublic;
  return [
    isVertex && '#define GLOAM_VERTEX',
    FRAME_GLSL,
    viewPositionGlsl(isVertex),
    !isVertex && RADIANCE_LIMIT_GLSL,
    hasLights && lightsGlsl(isVertex),
    hasLights && bounce && BOUNCE_GLSL,
    (lightAtPoint || isPublic) && AT_POINT_GLSL,
    (fog || isPublic) && FOG_LOOKUP_GLSL,
    fog && fogInMaterialsGlsl(fog === 'exposed'),
    isPublic && PUBLIC_GLSL,
  ]
    .filter(Boolean)
    .join('\n');
}

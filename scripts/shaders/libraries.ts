// The GLSL that is translated for `WebGPURenderer`. Each library declares what three or WebGL would have given it.
import {
  PAINT_BLEND_GLSL,
  PAINT_FRAGMENT_PARS_GLSL,
  PAINT_NORMAL_GLSL,
  PAINT_PACK_GLSL,
} from '../../src/paint/paint.glsl.js';
import { BEAMS_GLSL } from '../../src/picture/fog/beams.glsl.js';
import { SPREAD_GLSL, WIDEN_GLSL } from '../../src/picture/fog/field.glsl.js';
import { FOG_LOOKUP_GLSL } from '../../src/picture/fog/lookup.glsl.js';
import { BLUR_GLSL, JOIN_GLSL, MARCH_GLSL } from '../../src/picture/fog/march.glsl.js';
import { MOTE_GLSL, MOTES_VERTEX_GLSL } from '../../src/picture/fog/motes.glsl.js';
import { FOG_ON_SURFACES_GLSL } from '../../src/picture/fog/on-surfaces.glsl.js';
import { AT_POINT_GLSL } from '../../src/picture/lights/at-point.glsl.js';
import { BOUNCE_GLSL } from '../../src/picture/lights/bounce.glsl.js';
import { FRAME_GLSL } from '../../src/picture/lights/frame.glsl.js';
import { LIGHTS_GLSL, SURFACE_GLSL } from '../../src/picture/lights/surface.glsl.js';
import { RADIANCE_LIMIT_GLSL } from '../../src/picture/radiance-limit.js';
import { CASTER_GLSL } from '../../src/picture/shadows/caster.glsl.js';
import type { LibrarySource } from './translate.js';

const REVERSED = 'USE_REVERSED_DEPTH_BUFFER';
const IN_FRAGMENT = '#undef GLOAM_VERTEX\n';

const COMMON = /* glsl */ `
#define PI ${Math.PI}
#define PI2 ${2 * Math.PI}
float pow2(float x) { return x * x; }
`;

/** A whole fragment shader. Call its `main`, and then read `gl_FragColor`. */
function pass(name: string, glsl: string, switches: string[] = []): LibrarySource {
  return { name, glsl: `vec4 gl_FragColor;\n${IN_FRAGMENT}#undef GLOAM_BOUNCE\n${glsl}`, switches };
}

const SHADED_POINT = /* glsl */ `
// In the frame's space.
varying vec3 gloamPoint;
vec3 gloamShadedPoint() { return gloamPoint; }
`;

const LIGHTS = /* glsl */ `
${COMMON}
varying vec3 vViewPosition;
varying vec4 vGloamView;
uniform mat3 gloamToView;
${SHADED_POINT}
${FRAME_GLSL}
${LIGHTS_GLSL}
#ifdef GLOAM_WITH_BOUNCE
  ${BOUNCE_GLSL}
#endif
${AT_POINT_GLSL}
#define TOON
${SURFACE_GLSL}
`;

const PAINT = /* glsl */ `
varying vec3 vViewPosition;
vec3 saturate(vec3 x) { return clamp(x, 0.0, 1.0); }
${PAINT_FRAGMENT_PARS_GLSL}
// Tints the colour. Returns the normal's slopes, the roughness and the metalness.
vec4 paintBlend(inout vec4 diffuseColor) {
  ${PAINT_BLEND_GLSL}
  return paintSurface;
}

vec3 paintNormal(vec3 normal, vec4 paintSurface) {
  ${PAINT_NORMAL_GLSL}
  return normal;
}
`;

/** Its varyings are what it writes, so here they are plain globals. */
const MOTES = /* glsl */ `
${COMMON}
uniform int gl_VertexID;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
vec4 gl_Position;
float gl_PointSize;
${MOTES_VERTEX_GLSL.replace(/^\s*#include.*|^varying /gm, '')}
`;

export const LIBRARIES: readonly LibrarySource[] = [
  { name: 'lights', glsl: LIGHTS, switches: [REVERSED, 'GLOAM_WITH_BOUNCE', 'GLOAM_VERTEX'] },
  { name: 'fogLookup', glsl: FRAME_GLSL + FOG_LOOKUP_GLSL, switches: ['GLOAM_VERTEX'] },
  { name: 'fogOnSurfaces', glsl: IN_FRAGMENT + SHADED_POINT + FRAME_GLSL + FOG_LOOKUP_GLSL + FOG_ON_SURFACES_GLSL },
  { name: 'limit', glsl: RADIANCE_LIMIT_GLSL },
  { name: 'caster', glsl: CASTER_GLSL, switches: [REVERSED] },
  { name: 'paint', glsl: PAINT },
  { name: 'paintPack', glsl: PAINT_PACK_GLSL },
  { name: 'motes', glsl: MOTES },
  { name: 'mote', glsl: IN_FRAGMENT + MOTE_GLSL },
  pass('march', MARCH_GLSL, [REVERSED, 'GLOAM_WITH_BOUNCE']),
  pass('beams', BEAMS_GLSL, [REVERSED, 'GLOAM_WITH_BOUNCE']),
  pass('join', JOIN_GLSL, [REVERSED]),
  pass('blur', BLUR_GLSL, [REVERSED]),
  pass('spread', SPREAD_GLSL),
  pass('widen', WIDEN_GLSL),
];

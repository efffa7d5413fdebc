// The GLSL that is translated for `WebGPURenderer`. Each library declares what three or WebGL would have given it.
import { PAINT_BLEND_GLSL, PAINT_FRAGMENT_PARS_GLSL, PAINT_NORMAL_GLSL } from '../../src/paint/paint.glsl.js';
import { BEAMS_GLSL } from '../../src/render/fog/beams.glsl.js';
import { SPREAD_GLSL, WIDEN_GLSL } from '../../src/render/fog/field.glsl.js';
import { FOG_LOOKUP_GLSL } from '../../src/render/fog/lookup.glsl.js';
import { BLUR_GLSL, JOIN_GLSL, MARCH_GLSL } from '../../src/render/fog/march.glsl.js';
import { MOTES_VERTEX_GLSL } from '../../src/render/fog/motes.glsl.js';
import { AT_POINT_GLSL } from '../../src/render/lights/at-point.glsl.js';
import { BOUNCE_GLSL } from '../../src/render/lights/bounce.glsl.js';
import { FRAME_GLSL } from '../../src/render/lights/frame.glsl.js';
import { LIGHTS_GLSL, SURFACE_LIGHTS_PARS_GLSL } from '../../src/render/lights/surface.glsl.js';
import { CASTER_FRAGMENT_GLSL } from '../../src/render/shadows/caster.glsl.js';
import type { LibrarySource } from './translate.js';

const REVERSED = 'USE_REVERSED_DEPTH_BUFFER';

const COMMON = /* glsl */ `
#define PI ${Math.PI}
#define PI2 ${2 * Math.PI}
float pow2(float x) { return x * x; }
`;

/** The part of a chunk that comes before what only three's own shaders can use. */
function before(mark: string, glsl: string): string {
  if (!glsl.includes(mark)) throw new Error(`A shader no longer has "${mark}", where its library ends.`);
  return glsl.slice(0, glsl.indexOf(mark));
}

/** A whole fragment shader. Call its `main`, and then read `gl_FragColor`. */
function pass(name: string, glsl: string, switches: string[] = []): LibrarySource {
  return { name, glsl: `vec4 gl_FragColor;\n#undef GLOAM_VERTEX\n#undef GLOAM_BOUNCE\n${glsl}`, switches };
}

const LIGHTS = /* glsl */ `
${COMMON}
varying vec3 vViewPosition;
varying vec4 vGloamView;
uniform mat3 gloamToView;
// The point being shaded, in the frame's space.
varying vec3 gloamPoint;
vec3 gloamShadedPoint() { return gloamPoint; }
${FRAME_GLSL}
${LIGHTS_GLSL}
#ifdef GLOAM_WITH_BOUNCE
  ${BOUNCE_GLSL}
#endif
${AT_POINT_GLSL}
#define TOON
${before('#ifdef GLOAM_BOUNCE', SURFACE_LIGHTS_PARS_GLSL)}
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
  { name: 'caster', glsl: before('void main', CASTER_FRAGMENT_GLSL) },
  { name: 'paint', glsl: PAINT },
  { name: 'motes', glsl: MOTES },
  pass('march', MARCH_GLSL, [REVERSED, 'GLOAM_WITH_BOUNCE']),
  pass('beams', BEAMS_GLSL, [REVERSED, 'GLOAM_WITH_BOUNCE']),
  pass('join', JOIN_GLSL, [REVERSED]),
  pass('blur', BLUR_GLSL, [REVERSED]),
  pass('spread', SPREAD_GLSL),
  pass('widen', WIDEN_GLSL),
];

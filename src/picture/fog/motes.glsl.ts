import { FRAME_GLSL } from '../lights/frame.glsl.js';
import { FIELD_GLSL } from './field.glsl.js';
import { FOG_LOOKUP_GLSL } from './lookup.glsl.js';

/** Every sway and twinkle comes round in this time, so precision never runs out. */
export const MOTES_PERIOD_SECONDS = 1000;

/** Each mote's place follows from its number and the time, so nothing is stored or sent for it. */
export const MOTES_VERTEX_GLSL = /* glsl */ `
#include <common>
#include <logdepthbuf_pars_vertex>
${FIELD_GLSL}
uniform vec3 gloamEye;
// In metres from the toxin's corner, which is given in the frame's space.
uniform vec3 volumeCorner;
uniform vec3 boxMin;
uniform vec3 boxSize;
uniform float heightMetres;
// How far through their period the motes are, from 0 to 1.
uniform float phase;
uniform float sizeMetres;
uniform float pictureRows;
uniform vec3 glow;
uniform vec3 emberGlow;
varying vec3 vColor;
varying vec3 vPoint;

vec4 chance(uint number) {
  uvec4 bits = uvec4(number) * uvec4(0x9e3779b1u, 0x85ebca6bu, 0xc2b2ae35u, 0x27d4eb2fu) + uvec4(1u, 2u, 3u, 4u);
  bits = (bits ^ (bits.yzwx >> 15u)) * 0x2c1b3c6du;
  bits = (bits ^ (bits.zwxy >> 13u)) * 0x297a2d39u;
  return vec4(bits >> 8u) / 16777216.0;
}

// A GPU's sine is exact only from -π to π.
vec3 wave(vec3 radiansPerSecond, vec3 offset) {
  vec3 cycles = floor(radiansPerSecond * ${MOTES_PERIOD_SECONDS}.0 / PI2);
  return sin(PI2 * fract(cycles * phase + 7.0 * offset) - PI);
}

void main() {
  vec4 home = chance(uint(gl_VertexID) * 2u);
  vec4 trait = chance(uint(gl_VertexID) * 2u + 1u);
  vec3 sway = wave(0.2 + 0.4 * trait.xyz, home.wxz) + 0.4 * wave(0.9 + trait.zxy, trait.wzx);
  vec3 inVolume = boxMin + boxSize * abs(1.0 - 2.0 * fract(0.5 * (home.xyz + 0.35 * sway / boxSize)));
  vec2 uv = fieldUv(inVolume);
  vec4 shape = textureLod(fieldShape, uv, 0.0);
  vec4 light = textureLod(fieldLight, uv, 0.0);
  // They crowd toward the floor, as the toxin does.
  float lowest = max(shape.y + 0.05, boxMin.y);
  float highest = min(shape.y + heightMetres, boxMin.y + boxSize.y);
  inVolume.y = mix(lowest, highest, clamp(home.y * home.y + 0.05 * sway.y, 0.0, 1.0));

  // Each has its own density at which it burns, so they go and return one by one.
  float margin = shape.x - 0.05 - 0.35 * home.w;
  float ember = 1.0 - smoothstep(0.0, 0.3, margin);
  inVolume.y += 0.2 * ember * ember * trait.x;
  bool isGone = margin <= 0.0 || highest <= lowest || (inVolume.y > shape.z && inVolume.y < shape.w) || uv != clamp(uv, 0.0, 1.0);

  vPoint = volumeCorner + inVolume;
  vec3 inView = mat3(viewMatrix) * (vPoint - gloamEye);
  gl_Position = isGone ? vec4(2.0, 2.0, 2.0, 1.0) : projectionMatrix * vec4(inView, 1.0);
  float pixels = sizeMetres * (0.6 + 0.8 * trait.y + ember) * projectionMatrix[1][1] * 0.5 * pictureRows / max(gl_Position.w, 1e-6);
  // A mote smaller than two pixels would flicker, so it is drawn at two, and fainter.
  gl_PointSize = max(2.0, min(pixels, 0.03 * pictureRows));
  float twinkle = 0.65 + 0.35 * wave(1.0 + 2.0 * trait.www, trait.xxx).x;
  vColor = (glow * (twinkle + dot(light.rgb, vec3(0.3))) + emberGlow * ember) * smoothstep(0.0, 0.04, margin) * min(1.0, pixels * pixels / 4.0);
  #include <logdepthbuf_vertex>
}
`;

export const MOTE_GLSL = /* glsl */ `
${FRAME_GLSL}
${FOG_LOOKUP_GLSL}
// A mote's light, and how far it covers a place on its sprite, which is given from 0 to 1.
vec4 gloamMoteAt(vec3 color, vec3 point, vec2 onSprite) {
  float disc = 1.0 - smoothstep(0.1, 0.5, length(onSprite - 0.5));
  return vec4(min(color * (gloamHasFog ? gloamFogTo(point, 0.0).a : 1.0) * disc, GLOAM_MAX_FOG_RADIANCE), disc);
}

// They add up, but each hides its share of the limit, so that no number of them can pass it.
vec4 gloamMoteOutput(vec3 light) {
  return vec4(light, max(light.r, max(light.g, light.b)) / GLOAM_MAX_FOG_RADIANCE);
}
`;

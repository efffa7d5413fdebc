import { THINNEST_UNSAFE } from '../../toxin/drift.js';
import { Solid } from '../../toxin/field.js';

/** Nodes that the light and the fog's bank are spread over, each way. */
export const SPREAD_NODES = 4;

const RAW_GLSL = /* glsl */ `
// Density, floor, and the mask's bottom and top, in metres above the volume's bottom.
uniform highp sampler2D rawShape;
// Lux over the safe level, the light's colour in three bytes, stir, and solids.
uniform highp sampler2D rawLight;

bool isOnGrid(ivec2 node) {
  return all(greaterThanEqual(node, ivec2(0))) && all(lessThan(node, textureSize(rawShape, 0)));
}

int solidsAt(ivec2 node) {
  return int(texelFetch(rawLight, node, 0).w);
}
`;

/** Spreads light a little way into the fog, and rounds its edge into a bank. Neither passes a wall. */
export const SPREAD_GLSL = /* glsl */ `
${RAW_GLSL}
bool canStep(ivec2 from, ivec2 stride) {
  return isOnGrid(from + stride) && (solidsAt(min(from, from + stride)) & (stride.x != 0 ? ${Solid.WALL_X} : ${Solid.WALL_Z})) == 0;
}

vec4 sum = vec4(0.0);
vec4 weights = vec4(0.0);

void add(ivec2 node) {
  vec2 offset = vec2(node) - floor(gl_FragCoord.xy);
  vec4 weight = exp(-dot(offset, offset) * vec4(vec3(${(2.2 / SPREAD_NODES ** 2).toFixed(4)}), ${(4.4 / SPREAD_NODES ** 2).toFixed(4)}));
  vec4 light = texelFetch(rawLight, node, 0);
  vec3 tint = vec3(ivec3(light.y) >> ivec3(16, 8, 0) & 255) / 255.0;
  tint /= max(dot(tint, vec3(0.2126, 0.7152, 0.0722)), 0.35);
  // Past the safe level more light adds less and less, so that sunlight does not burn the fog white.
  float strength = min(light.x, 1.0) + log(clamp(light.x, 1.0, 12.0));
  sum += weight * vec4(tint * strength, min(1.0, texelFetch(rawShape, node, 0).x / ${THINNEST_UNSAFE}));
  weights += weight;
}

void addRow(ivec2 middle) {
  add(middle);
  for (int way = -1; way <= 1; way += 2) {
    for (int i = 0; i < ${SPREAD_NODES} && canStep(middle + ivec2(way * i, 0), ivec2(way, 0)); i++) add(middle + ivec2(way * (i + 1), 0));
  }
}

void main() {
  ivec2 node = ivec2(gl_FragCoord.xy);
  addRow(node);
  for (int way = -1; way <= 1; way += 2) {
    for (int j = 0; j < ${SPREAD_NODES} && canStep(node + ivec2(0, way * j), ivec2(0, way)); j++) addRow(node + ivec2(0, way * (j + 1)));
  }
  gl_FragColor = sum / weights;
}
`;

/**
 * Gives each node the most fog and the least light of those around it. Blended between nodes, a cell with any unsafe
 * corner is then full throughout, and no glow reaches across a wall that runs through a cell.
 */
export const WIDEN_GLSL = /* glsl */ `
${RAW_GLSL}
uniform highp sampler2D spread;
layout(location = 0) out vec4 shape;
layout(location = 1) out vec4 light;

void main() {
  ivec2 middle = ivec2(gl_FragCoord.xy);
  shape = texelFetch(rawShape, middle, 0);
  float density = -1.0;
  light = vec4(1e3, 1e3, 1e3, 0.0);
  for (int i = 0; i < 9; i++) {
    ivec2 node = middle + ivec2(i % 3, i / 3) - 1;
    // The inside of a wall is dark, but that is no reason to draw fog along its lit face.
    if (!isOnGrid(node) || (solidsAt(node) & ${Solid.BURIED}) != 0) continue;
    vec4 around = texelFetch(spread, node, 0);
    vec2 beside = texelFetch(rawShape, node, 0).xy;
    density = max(density, beside.x);
    // Fog that a lit ledge borrows from the dark floor below stays down there, and does not climb the wall.
    if (shape.x == 0.0 && beside.x > 0.0 && beside.y < shape.y - 0.5) shape.y = beside.y;
    light = vec4(min(light.rgb, around.rgb), max(light.a, around.a));
  }
  if (density < 0.0) light = texelFetch(spread, middle, 0);
  else shape.x = density;
  // Stirred fog is drawn as low as the thinnest, and no lower.
  shape.x = mix(shape.x, min(shape.x, ${THINNEST_UNSAFE}), texelFetch(rawLight, middle, 0).z);
  shape = clamp(shape, -6e4, 6e4);
}
`;

/** Reading the result. */
export const FIELD_GLSL = /* glsl */ `
// Density, floor, mask bottom and mask top.
uniform highp sampler2D fieldShape;
// Nearby light over the safe level, and how deep into the fog's bank this is, from 0 to 1.
uniform highp sampler2D fieldLight;
// Takes metres from the volume's corner to texture coordinates.
uniform vec4 fieldMapping;

vec2 fieldUv(vec3 inVolume) {
  return inVolume.xz * fieldMapping.xy + fieldMapping.zw;
}
`;

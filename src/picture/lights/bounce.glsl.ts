// The same lookup as BounceField's, in the table that plan/bounce-table.ts packs.
import { BRICK, MAX_CUT_DEPTH, NORMAL_OFFSET_METRES } from '../../diffuse/bounce-field.js';
import { BOUNCE_WIDTH_TEXELS, LUX_EXPONENT_BIAS } from '../plan/bounce-table.js';

/** How far a lookup leans toward the viewer: out of a corner, and no further however large a pixel is. */
const LEAN_METRES = { min: 0.01, max: 0.3 } as const;

/** It needs FRAME_GLSL and LIGHT_GLSL. */
export const BOUNCE_GLSL = /* glsl */ `
#define GLOAM_BOUNCE
uniform bool gloamHasBounce;
uniform highp isampler2D gloamBounceTable;
// The first texels of the bricks, cells, planes and corners.
uniform ivec4 gloamBounceStarts;
uniform ivec3 gloamBounceBricks;
// In the frame's space: the first cell's corner, with the cells in a metre, and the bounds.
uniform vec4 gloamBounceGrid;
uniform vec3 gloamBounceMin;
uniform vec3 gloamBounceMax;

// An ambient cube: a column of lux for each of +x, +y and +z, the same for their opposites, and the mean over all normals.
struct GloamBounce {
  bool covers;
  mat3 ahead;
  mat3 behind;
  vec3 mean;
};

ivec4 gloamBounceTexel(int at) {
  return texelFetch(gloamBounceTable, ivec2(at & ${BOUNCE_WIDTH_TEXELS - 1}, at >> ${Math.log2(BOUNCE_WIDTH_TEXELS)}), 0);
}

int gloamBounceWord(int start, int index) {
  ivec4 words = gloamBounceTexel(start + (index >> 2));
  ivec2 pair = (index & 2) == 0 ? words.xy : words.zw;
  return (index & 1) == 0 ? pair.x : pair.y;
}

// Green and blue are left shifted up, to be brought down once for all eight probes.
vec3 gloamUnpackLux(int word, float weight) {
  float scale = intBitsToFloat(((word >> 4) & ${31 << 23}) + ${(127 - LUX_EXPONENT_BIAS) << 23});
  return vec3(ivec3(word) & ivec3(${511}, ${511 << 9}, ${511 << 18})) * (scale * weight);
}

void gloamAddProbe(int probe, float weight, inout GloamBounce sum) {
  ivec4 ahead = gloamBounceTexel(2 * probe);
  ivec4 behind = gloamBounceTexel(2 * probe + 1);
  sum.ahead += mat3(gloamUnpackLux(ahead.x, weight), gloamUnpackLux(ahead.y, weight), gloamUnpackLux(ahead.z, weight));
  sum.behind += mat3(gloamUnpackLux(behind.x, weight), gloamUnpackLux(behind.y, weight), gloamUnpackLux(behind.z, weight));
  sum.mean += gloamUnpackLux(ahead.w, weight);
}

void gloamAddProbes(ivec4 probes, vec4 weights, inout GloamBounce sum) {
  gloamAddProbe(probes.x, weights.x, sum);
  gloamAddProbe(probes.y, weights.y, sum);
  gloamAddProbe(probes.z, weights.z, sum);
  gloamAddProbe(probes.w, weights.w, sum);
}

// The part that holds a place, which is given in cells, or 0. box is the corner and the side of its cell or whole brick.
int gloamBouncePart(vec3 place, out vec4 box) {
  ivec3 cell = ivec3(place);
  ivec3 brick = min(cell >> ${Math.log2(BRICK)}, gloamBounceBricks - 1);
  int reference = gloamBounceWord(gloamBounceStarts.x, brick.x + gloamBounceBricks.x * (brick.y + gloamBounceBricks.y * brick.z));
  box = vec4(brick, 1.0) * ${BRICK}.0;
  if (reference < 0) {
    box = vec4(cell, 1.0);
    cell &= ${BRICK - 1};
    reference = gloamBounceWord(gloamBounceStarts.y, cell.x + ${BRICK} * (cell.y + ${BRICK} * cell.z) - reference);
  }
  for (int depth = 0; depth < ${MAX_CUT_DEPTH} && reference < 0; depth++) {
    ivec4 cut = gloamBounceTexel(gloamBounceStarts.z - reference);
    vec4 plane = vec4(ivec4(cut.x << 16, cut.x, cut.y << 16, cut.y) >> 16);
    reference = dot(plane, vec4(place - box.xyz, -2.0)) > 0.0 ? cut.w : cut.z;
  }
  return max(reference, 0);
}

// facet is the flat side's normal, or zero in the air. lean chooses the side of a wall, and does not move the blend.
GloamBounce gloamBounceAt(vec3 point, vec3 facet, vec3 lean) {
  GloamBounce sum = GloamBounce(gloamHasBounce && point == clamp(point, gloamBounceMin, gloamBounceMax), mat3(0.0), mat3(0.0), vec3(0.0));
  if (!sum.covers) return sum;
  point += ${NORMAL_OFFSET_METRES} * facet;
  vec4 box;
  int part = gloamBouncePart((clamp(point + lean, gloamBounceMin, gloamBounceMax) - gloamBounceGrid.xyz) * gloamBounceGrid.w, box);
  vec3 high = clamp(((point - gloamBounceGrid.xyz) * gloamBounceGrid.w - box.xyz) / box.w, 0.0, 1.0);
  vec3 low = 1.0 - high;
  vec4 weights = vec4(low.x, high.x, low.x, high.x) * vec4(low.yy, high.yy) * float(part > 0);
  gloamAddProbes(gloamBounceTexel(gloamBounceStarts.w + 2 * part), weights * low.z, sum);
  gloamAddProbes(gloamBounceTexel(gloamBounceStarts.w + 2 * part + 1), weights * high.z, sum);
  const vec3 down = 1.0 / vec3(1.0, ${2 ** 9}.0, ${2 ** 18}.0);
  return GloamBounce(true, matrixCompMult(sum.ahead, mat3(down, down, down)), matrixCompMult(sum.behind, mat3(down, down, down)), sum.mean * down);
}

// With multisampling, the middle of a pixel in a corner may lie beyond the wall. Two pixels' depth back along its ray is
// air that is seen. slopes are how the point changes across and up a pixel.
vec3 gloamLeanOf(vec3 toViewer, mat2x3 slopes) {
  float pixelMetres = gloamIsMultisampled ? length(slopes[0]) + length(slopes[1]) : 0.0;
  return toViewer * min(${LEAN_METRES.min} + 2.0 * pixelMetres, ${LEAN_METRES.max});
}

// For reflections, which no reading has to match. It is too dark where strong light comes from behind.
vec3 gloamBounceToward(const in GloamBounce bounce, vec3 direction) {
  vec3 squared = direction * direction;
  return max(0.5 * (bounce.ahead * (squared + direction) + bounce.behind * (squared - direction)), 0.0);
}

// On a plane with this unit normal or, if that is zero, over all normals.
vec3 gloamBounceLux(const in GloamBounce bounce, vec3 normal) {
  vec3 squared = normal * normal;
  vec3 inverse = squared.x / ((normal.x > 0.0 ? bounce.ahead[0] : bounce.behind[0]) + 1e-12)
    + squared.y / ((normal.y > 0.0 ? bounce.ahead[1] : bounce.behind[1]) + 1e-12)
    + squared.z / ((normal.z > 0.0 ? bounce.ahead[2] : bounce.behind[2]) + 1e-12);
  // Less the guard against dividing by 0, so that black stays black.
  return normal == vec3(0.0) ? bounce.mean : max(gloamBounceToward(bounce, normal), 1.0 / max(inverse, 1e-12) - 2e-12);
}
`;

// The same laws as src/light, for the shaders.
import {
  CLUSTER_COUNT,
  CLUSTERS,
  KIND_CODES,
  ROW_TEXELS,
  TABLE_WIDTH_TEXELS,
  Texel,
  TILE_GRID,
  TILE_SIDE_FACTOR,
  TILE_STEP_TEXELS,
} from '../plan/layout.js';

export const LIGHT_GLSL = /* glsl */ `
uniform bool gloamHasLights;
uniform highp sampler2D gloamLights;
uniform int gloamListsAt;
uniform highp sampler2D gloamFilters;
uniform float gloamSlicesPerOctave;
// 4, in a form that keeps compilers from writing a loop out four times.
uniform int gloamFour;

#define GLOAM_SUN ${KIND_CODES.cascades}
#define GLOAM_POINT ${KIND_CODES.cube}

vec4 gloamTableAt(int at) {
  return texelFetch(gloamLights, ivec2(at & ${TABLE_WIDTH_TEXELS - 1}, at >> ${Math.log2(TABLE_WIDTH_TEXELS)}), 0);
}

vec4 gloamTexel(int row, int texel) {
  return gloamTableAt(row * ${ROW_TEXELS} + texel);
}

float gloamPick(vec4 values, int index) {
  return dot(values, vec4(equal(ivec4(index), ivec4(0, 1, 2, 3))));
}

int gloamListed(int at) {
  return int(gloamPick(gloamTableAt(gloamListsAt + (at >> 2)), at & 3));
}

// A tile's corner in texels and, for a tile of the filter atlas, its side.
vec3 gloamTile(int tile) {
  return vec3(vec2(tile & ${TILE_GRID - 1}, (tile >> ${Math.log2(TILE_GRID)}) & ${TILE_GRID - 1}) * ${TILE_STEP_TEXELS}.0, 1 << ((tile >> ${Math.log2(TILE_SIDE_FACTOR)}) & 15));
}

// The list of the lights that may reach a point: where it starts, where its rects start, and where it ends.
ivec3 gloamListAt(vec3 point) {
  vec4 clip = gloamToClip * vec4(point, 1.0);
  float depth = dot(gloamDepthPlane, vec4(point, 1.0));
  vec3 place = vec3((clip.xy / max(clip.w, 1e-6) * 0.5 + 0.5) * vec2(${CLUSTERS.columns}, ${CLUSTERS.rows}), log2(1.0 + max(depth, 0.0)) * gloamSlicesPerOctave);
  ivec3 cell = ivec3(clamp(place, vec3(0.0), vec3(${CLUSTERS.columns - 1}, ${CLUSTERS.rows - 1}, ${CLUSTERS.slices - 1})));
  bool isInView = depth > -0.01 && max(abs(clip.x), abs(clip.y)) <= clip.w * 1.01;
  int at = 2 * (isInView ? (cell.z * ${CLUSTERS.rows} + cell.y) * ${CLUSTERS.columns} + cell.x : ${CLUSTER_COUNT});
  return ivec3(gloamListed(at), gloamListed(at + 1), gloamListed(at + 2));
}

// A directional, point or spot light, as it reaches a point.
struct GloamPunctual {
  int row;
  vec4 place;
  vec4 forward;
};

// Moves along a list to the next light whose range and cone hold the point. Returns false at the end.
bool gloamNextPunctual(inout int at, int end, vec3 point, out GloamPunctual punctual) {
  bool reaches = false;
  while (at < end) {
    punctual.row = gloamListed(at++);
    punctual.place = gloamTexel(punctual.row, ${Texel.PLACE});
    punctual.forward = gloamTexel(punctual.row, ${Texel.FORWARD});
    vec3 offset = point - punctual.place.xyz;
    float metres = length(offset);
    reaches = metres * punctual.place.w < 1.0 && dot(offset, punctual.forward.xyz) >= punctual.forward.w * metres;
    if (reaches || at == end) break;
  }
  return reaches;
}

struct GloamLight {
  int row;
  int kind;
  // Lux head on, or a rect's nits, before shadows.
  vec3 color;
  vec3 toLight;
  // The light's right, up and forward, and the point in those axes.
  mat3 axes;
  vec3 local;
  // A shadow view's side in texels, and its tangent.
  vec2 shadow;
  // See Texel.FILTERS.
  ivec3 filters;
  float leak;
};

// Fills in what all kinds of light share, and returns the light's own two numbers of shape.
vec2 gloamLightFrom(int row, vec3 offset, float inverseRange, vec3 right, vec3 forward, out GloamLight light) {
  vec4 color = gloamTexel(row, ${Texel.COLOR});
  vec4 shape = gloamTexel(row, ${Texel.SHAPE});
  vec4 filters = gloamTexel(row, ${Texel.FILTERS});
  float ratioSquared = dot(offset, offset) * inverseRange * inverseRange;
  float fade = max(0.0, 1.0 - ratioSquared * ratioSquared);
  mat3 axes = mat3(right, cross(right, forward), forward);
  light = GloamLight(row, int(color.w), color.rgb * fade * fade, -offset * inversesqrt(dot(offset, offset) + 1e-12), axes, offset * axes, shape.zw, ivec3(filters.xyz), filters.w);
  return shape.xy;
}

vec3 gloamFilterAt(vec3 tile, vec2 texel) {
  return textureLod(gloamFilters, (tile.xy + clamp(texel, 0.5, tile.z - 0.5)) / vec2(textureSize(gloamFilters, 0)), 0.0).rgb;
}

// What a light's cookie and its IES profile leave of it.
vec3 gloamPattern(const in GloamLight light) {
  vec3 passed = vec3(1.0);
  vec3 local = light.local;
  if (light.filters.x >= 0) {
    vec4 frustum = gloamTexel(light.row, ${Texel.COOKIE});
    vec2 place = local.xy * frustum.xy / max(local.z, 1e-6);
    vec3 tile = gloamTile(light.filters.x);
    if (max(abs(place.x), abs(place.y)) < 1.0 && local.z > frustum.z && local.z < frustum.w) passed = gloamFilterAt(tile, (0.5 + 0.5 * place) * tile.z);
  }
  if (light.filters.y >= 0) {
    vec2 angles = vec2(atan(length(local.xy) + 1e-9, local.z), atan(local.y, local.x == 0.0 ? 1e-9 : local.x)) / ${Math.PI};
    vec3 tile = gloamTile(light.filters.y);
    passed *= gloamFilterAt(tile, 0.5 + vec2(sqrt(max(angles.x, 0.0)), 0.5 + 0.5 * angles.y) * (tile.z - 1.0));
  }
  return passed;
}

GloamLight gloamPunctualLight(const in GloamPunctual punctual, vec3 point) {
  vec3 offset = point - punctual.place.xyz;
  vec4 right = gloamTexel(punctual.row, ${Texel.RIGHT});
  GloamLight light;
  float decay = gloamLightFrom(punctual.row, offset, punctual.place.w, right.xyz, punctual.forward.xyz, light).x;
  float t = clamp((-dot(light.toLight, punctual.forward.xyz) - punctual.forward.w) / max(right.w - punctual.forward.w, 1e-7), 0.0, 1.0);
  light.color *= gloamPattern(light) * t * t * (3.0 - 2.0 * t) / max(pow(dot(offset, offset) + 1e-12, decay * 0.5), 0.01);
  light.toLight = light.kind == GLOAM_SUN ? -punctual.forward.xyz : light.toLight;
  return light;
}

struct GloamPanel {
  vec2 halfSize;
  // The part that shows through the doors, from the point's foot on the panel's plane: min xy, max xy.
  vec4 seen;
};

// Returns false if the rect light does not reach the point.
bool gloamRectLight(int row, vec3 point, out GloamLight light, out GloamPanel panel) {
  vec4 place = gloamTexel(row, ${Texel.PLACE});
  vec4 forward = gloamTexel(row, ${Texel.FORWARD});
  vec4 right = gloamTexel(row, ${Texel.RIGHT});
  vec2 doors = gloamLightFrom(row, point - place.xyz, place.w, right.xyz, forward.xyz, light);
  vec2 halfSize = vec2(forward.w, right.w);
  vec4 whole = vec4(-halfSize, halfSize) - light.local.xyxy;
  float depth = light.local.z;
  // Within the hood the mouth hides nothing, and beside the hood it hides all.
  vec4 mouth = (whole + vec4(-1.0, -1.0, 1.0, 1.0) * doors.y * min(1.0, depth / max(doors.x, 1e-9))) * (depth / max(depth - doors.x, 1e-9));
  panel = GloamPanel(halfSize, vec4(max(whole.xy, mouth.xy), min(whole.zw, mouth.zw)));
  return depth > 1e-4 && all(lessThan(panel.seen.xy, panel.seen.zw)) && light.color != vec3(0.0);
}

// One edge's term in Lambert's formula, for a surface that faces +z.
float gloamEdge(vec3 from, vec3 to) {
  vec3 normal = cross(from, to - from);
  float sine = length(normal);
  float cosine = dot(from, to);
  // The angle over its sine, by halving it twice and a fitted polynomial. GPUs' own arctangents are too coarse for the small
  // angles of a distant panel, whose edges nearly cancel.
  float run = cosine + sqrt(sine * sine + cosine * cosine);
  // An edge of no length gives 0. The floor's square must be a normal float, as GPUs take smaller ones for 0.
  run = max(run + sqrt(sine * sine + run * run), 1e-15);
  float t = sine * sine / (run * run);
  return normal.z * 4.0 / run * (1.0 + t * (-0.332669 + t * (0.190185 + t * (-0.100048 + t * 0.027992))));
}

// The exact lux for each nit from the seen part of a rect, cut at the horizon.
// toSurface takes the light's axes to a space where the surface faces +z.
float gloamPanelShare(vec4 seen, float depth, mat3 toSurface) {
  vec3 from = toSurface * vec3(seen.xy, -depth);
  vec3 edge = toSurface[0] * (seen.z - seen.x);
  vec3 nextEdge = toSurface[1] * (seen.w - seen.y);
  vec3 sets = vec3(0.0);
  vec3 rises = vec3(0.0);
  float sum = 0.0;
  // The four sides, and then the horizon from where they set to where they rise.
  for (int i = 0; i <= gloamFour; i++) {
    vec3 to = from + edge;
    bool isFromUp = from.z > 0.0;
    bool isToUp = to.z > 0.0;
    vec3 crossing = from + edge * (isFromUp != isToUp ? from.z / (from.z - to.z) : 0.0);
    sum += gloamEdge(i == 4 ? sets : isFromUp ? from : crossing, i == 4 ? rises : isToUp ? to : crossing);
    sets = isFromUp && !isToUp ? crossing : sets;
    rises = isToUp && !isFromUp ? crossing : rises;
    from = to;
    to = -edge;
    edge = nextEdge;
    nextEdge = to;
  }
  return abs(sum) * 0.5;
}
`;

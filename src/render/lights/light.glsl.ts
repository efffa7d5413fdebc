// The same laws as src/light, for the shaders.
import { CLUSTER_COUNT, CLUSTER_TEXTURE_WIDTH, CLUSTERS, KIND_CODES, Texel } from './layout.js';

export const LIGHT_GLSL = /* glsl */ `
uniform bool gloamHasLights;
uniform highp sampler2D gloamLights;
uniform highp sampler2D gloamClusters;
uniform float gloamSlicesPerOctave;

#define GLOAM_SUN ${KIND_CODES.directional}
#define GLOAM_POINT ${KIND_CODES.point}
#define GLOAM_SPOT ${KIND_CODES.spot}
#define GLOAM_RECT ${KIND_CODES.rect}

vec4 gloamTexel(int row, int texel) {
  return texelFetch(gloamLights, ivec2(texel, row), 0);
}

int gloamListed(int at) {
  return int(texelFetch(gloamClusters, ivec2(at & ${CLUSTER_TEXTURE_WIDTH - 1}, at >> ${Math.log2(CLUSTER_TEXTURE_WIDTH)}), 0).r);
}

// Where the list of the lights that may reach a point starts and ends.
ivec2 gloamListAt(vec3 point) {
  vec4 clip = gloamToClip * vec4(point, 1.0);
  float depth = dot(gloamDepthPlane, vec4(point, 1.0));
  vec3 place = vec3((clip.xy / clip.w * 0.5 + 0.5) * vec2(${CLUSTERS.columns}, ${CLUSTERS.rows}), log2(1.0 + max(depth, 0.0)) * gloamSlicesPerOctave);
  ivec3 cell = clamp(ivec3(place), ivec3(0), ivec3(${CLUSTERS.columns - 1}, ${CLUSTERS.rows - 1}, ${CLUSTERS.slices - 1}));
  bool isInView = depth > -0.01 && max(abs(clip.x), abs(clip.y)) <= clip.w * 1.01;
  int cluster = isInView ? (cell.z * ${CLUSTERS.rows} + cell.y) * ${CLUSTERS.columns} + cell.x : ${CLUSTER_COUNT};
  return ivec2(gloamListed(cluster), gloamListed(cluster + 1));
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
  vec2 halfSize;
  // The part of a rect that shows through its doors, from the point's foot on its plane: min xy, max xy.
  vec4 seen;
  // A shadow view's side in texels, and its tangent.
  vec2 shadow;
};

// Returns false if the light does not reach the point.
bool gloamLightAt(int row, vec3 point, out GloamLight light) {
  vec4 place = gloamTexel(row, ${Texel.PLACE});
  vec3 offset = point - place.xyz;
  float distanceSquared = max(dot(offset, offset), 1e-12);
  float ratioSquared = distanceSquared * place.w * place.w;
  if (ratioSquared >= 1.0) return false;
  float fade = 1.0 - ratioSquared * ratioSquared;
  fade *= fade;

  vec4 color = gloamTexel(row, ${Texel.COLOR});
  vec4 forward = gloamTexel(row, ${Texel.FORWARD});
  vec4 right = gloamTexel(row, ${Texel.RIGHT});
  vec4 shape = gloamTexel(row, ${Texel.SHAPE});
  light.row = row;
  light.kind = int(color.w);
  light.axes = mat3(right.xyz, cross(right.xyz, forward.xyz), forward.xyz);
  light.local = offset * light.axes;
  light.toLight = light.kind == GLOAM_SUN ? -forward.xyz : -offset * inversesqrt(distanceSquared);
  light.halfSize = vec2(forward.w, right.w);
  light.seen = vec4(-light.halfSize, light.halfSize) - light.local.xyxy;
  light.shadow = shape.zw;

  if (light.kind == GLOAM_RECT) {
    float depth = light.local.z;
    if (shape.x > 0.0 && depth > shape.x) {
      vec4 mouth = (light.seen + vec4(-1.0, -1.0, 1.0, 1.0) * shape.y) * (depth / (depth - shape.x));
      light.seen = vec4(max(light.seen.xy, mouth.xy), min(light.seen.zw, mouth.zw));
    } else if (shape.x > 0.0 && any(greaterThan(abs(light.local.xy), light.halfSize + shape.y * depth / shape.x))) {
      fade = 0.0;
    }
    if (depth <= 1e-4 || any(greaterThanEqual(light.seen.xy, light.seen.zw))) fade = 0.0;
  } else if (light.kind != GLOAM_SUN) {
    fade /= max(shape.x == 2.0 ? distanceSquared : pow(distanceSquared, shape.x * 0.5), 0.01);
    if (light.kind == GLOAM_SPOT) {
      float t = clamp((-dot(light.toLight, forward.xyz) - forward.w) / max(right.w - forward.w, 1e-7), 0.0, 1.0);
      fade *= t * t * (3.0 - 2.0 * t);
    }
  }
  light.color = color.rgb * fade;
  return fade > 0.0;
}

// One edge's term in Lambert's formula, for a surface that faces +z.
float gloamEdge(vec3 from, vec3 to) {
  vec3 normal = cross(from, to - from);
  float sine = length(normal);
  float cosine = dot(from, to);
  float tangentSquared = sine * sine / (cosine * cosine);
  // GPUs' arctangents are too coarse for the small angles of a distant panel, whose edges nearly cancel.
  bool isSmall = cosine > 0.0 && tangentSquared < 0.04;
  return normal.z * (isSmall ? (1.0 - tangentSquared * (1.0 / 3.0 - tangentSquared * 0.2)) / cosine : atan(sine, cosine) / max(sine, 1e-20));
}

// The exact lux for each nit from the seen part of a rect, cut at the horizon.
// toSurface takes the light's axes to a space where the surface faces +z.
float gloamPanel(const in GloamLight light, mat3 toSurface) {
  vec3 from = toSurface * vec3(light.seen.xy, -light.local.z);
  vec3 edge = toSurface[0] * (light.seen.z - light.seen.x);
  vec3 nextEdge = toSurface[1] * (light.seen.w - light.seen.y);
  vec3 sets = vec3(0.0);
  vec3 rises = vec3(0.0);
  float sum = 0.0;
  for (int i = 0; i < 4; i++) {
    vec3 to = from + edge;
    bool crosses = (from.z > 0.0) != (to.z > 0.0);
    vec3 crossing = from + edge * (crosses ? from.z / (from.z - to.z) : 0.0);
    if (crosses && from.z > 0.0) sets = crossing;
    if (crosses && to.z > 0.0) rises = crossing;
    if (from.z > 0.0 || to.z > 0.0) sum += gloamEdge(from.z > 0.0 ? from : crossing, to.z > 0.0 ? to : crossing);
    from = to;
    to = -edge;
    edge = nextEdge;
    nextEdge = to;
  }
  if (sets != rises) sum += gloamEdge(sets, rises);
  return abs(sum) * 0.5;
}
`;

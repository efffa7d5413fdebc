/**
 * The shadows of what lets some light through. A view may have two layers in the filter atlas:
 *
 * - Cut-outs, as a stochastic shadow map: each channel is the depth of a caster, which fills as many channels as the share
 *   of the texel that it covers. So a pattern finer than a texel passes its open share, and leaves shadow one another.
 * - Glass, as a translucent shadow map: the product of all that lies before the opaque casters, and the depth of the first.
 *
 * A depth is stored as `1 / (1 + metres beyond the layer's start)`, and 0 is nothing.
 * A receiver is its plane and then its nearness, as in GloamReceiver.
 */
export const LAYERS_GLSL = /* glsl */ `
// Three steps of a half float.
#define GLOAM_LAYER_ROUNDING 1.003

struct GloamLayers {
  bvec2 exists;
  vec4 corners;
  vec2 startMetres;
  // Its texels for each of the depth tile's.
  float scale;
};

GloamLayers gloamLayersOf(const in GloamLight light, const in GloamShadowCoord coord) {
  vec4 layers = gloamTableAt(light.filters.z + coord.slot);
  vec3 cutouts = gloamTile(int(max(layers.x, 0.0)));
  vec3 glass = gloamTile(int(max(layers.y, 0.0)));
  return GloamLayers(greaterThanEqual(layers.xy, vec2(0.0)), vec4(cutouts.xy, glass.xy), layers.zw, max(cutouts.z, glass.z) / coord.side);
}

// What both layers pass at one texel, given as a place in the depth tile.
vec3 gloamLayersAt(const in GloamLayers layers, const in GloamShadowCoord coord, vec2 place, vec4 receiver) {
  vec2 texel = clamp(floor(place * layers.scale), 0.0, coord.side * layers.scale - 1.0);
  float nearness = max(dot(receiver.xyz, vec3((texel + 0.5) / layers.scale - 0.5, 1.0)), receiver.w);
  float metres = coord.depth > 0.0 ? (1.0 - nearness) * coord.depth : GLOAM_NEAR / nearness;
  vec2 own = GLOAM_LAYER_ROUNDING / (1.0 + max(metres - layers.startMetres, 0.0));
  vec3 passed = vec3(1.0);
  if (layers.exists.x) passed = vec3(dot(step(texelFetch(gloamFilters, ivec2(layers.corners.xy + texel), 0), vec4(own.x)), vec4(0.25)));
  if (layers.exists.y) {
    vec4 glass = texelFetch(gloamFilters, ivec2(layers.corners.zw + texel), 0);
    passed *= glass.a > own.y ? glass.rgb : vec3(1.0);
  }
  return passed;
}

// Plain bilinear filtering, which keeps a pattern's mean.
vec3 gloamThroughLayers(const in GloamLayers layers, const in GloamShadowCoord coord, vec4 receiver) {
  vec2 at = coord.texel * layers.scale - 0.5;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < gloamFour; i++) {
    vec2 texel = floor(at) + vec2(i & 1, i >> 1);
    vec2 weights = 1.0 - abs(at - texel);
    sum += weights.x * weights.y * gloamLayersAt(layers, coord, (texel + 0.5) / layers.scale, receiver);
  }
  return sum;
}

// For one viewpoint of a rect, spread by the distance of the casters that are found around the point.
// offset is the normal offset that the point was given, in the light's axes.
vec3 gloamSoftlyThroughLayers(const in GloamLayers layers, const in GloamShadowCoord coord, vec4 receiver, mat2 spread, vec2 turn, vec3 offset) {
  float own = GLOAM_NEAR / coord.point.z;
  vec2 casters = vec2(0.0);
  for (int i = 0; i < 2 * gloamFour; i++) {
    bool isGlass = !layers.exists.x || (layers.exists.y && i >= 4);
    vec2 place = coord.texel + spread * turn * (own * float(i & 3) / 3.0);
    vec2 texel = clamp(floor(place * layers.scale), 0.0, coord.side * layers.scale - 1.0);
    vec4 depths = texelFetch(gloamFilters, ivec2((isGlass ? layers.corners.zw : layers.corners.xy) + texel), 0);
    float first = isGlass ? depths.a : max(max(depths.x, depths.y), max(depths.z, depths.w));
    float nearness = GLOAM_NEAR / max(1.0 / max(first, 1e-6) - 1.0 + (isGlass ? layers.startMetres.y : layers.startMetres.x), GLOAM_NEAR);
    casters += nearness > own && any(layers.exists) ? vec2(nearness, 1.0) : vec2(0.0);
    turn = GLOAM_GOLDEN_ANGLE_TURN * turn;
  }
  float gap = clamp(casters.x / max(casters.y, 1.0) - own, 0.0, 3.0 * own);
  spread *= gap;
  // A rect's texels are coarse, so its offset would move a pattern by several centimetres. Only near a caster is it needed.
  vec3 point = coord.point - gloamOnFace(coord.face, offset) * smoothstep(0.3, 0.9, coord.point.z - GLOAM_NEAR / (own + gap));
  vec2 centre = (point.xy / (coord.extent * max(point.z, 1e-6)) * 0.5 + 0.5) * coord.side;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 2 * gloamFour; i++) {
    vec2 aside = turn * sqrt((float(i) + 0.5) / 8.0);
    sum += gloamLayersAt(layers, coord, centre + spread * aside + 0.7 / layers.scale * aside.yx, receiver);
    turn = GLOAM_GOLDEN_ANGLE_TURN * turn;
  }
  return sum / 8.0;
}
`;

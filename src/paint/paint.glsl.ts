export const PAINT_VERTEX_PARS_GLSL = /* glsl */ `
#if !defined(USE_COLOR) && !defined(USE_COLOR_ALPHA)
  attribute vec3 color;
#endif
// Whether the mesh has colours, and has texture coordinates.
uniform bvec2 paintHas;
uniform bool paintInvert;
varying vec3 vPaint;
varying vec2 vPaintUv;
`;

export const PAINT_VERTEX_GLSL = /* glsl */ `
vPaint = !paintHas.x ? vec3(0.0) : paintInvert ? 1.0 - color.rgb : color.rgb;
vPaintUv = paintHas.y ? uv : (modelMatrix * vec4(position, 1.0)).xz;
`;

export const PAINT_FRAGMENT_PARS_GLSL = /* glsl */ `
uniform highp sampler2DArray paintColors;
uniform highp sampler2DArray paintSurfaces;
uniform mat3 paintTilings[4];
uniform vec3 paintTints[4];
// The normal's scale along u and v, roughness and metalness.
uniform vec4 paintFactors[4];
uniform float paintHeightBlend;
varying vec3 vPaint;
varying vec2 vPaintUv;
`;

/** The same weights as paintWeights. */
export const PAINT_BLEND_GLSL = /* glsl */ `
vec3 paint = saturate(vPaint);
vec4 paintShares = vec4(vec2(1.0 - paint.r, paint.r) * (1.0 - paint.g), paint.g, 1.0) * vec4(vec3(1.0 - paint.b), paint.b);
vec3 paintColor = vec3(0.0);
vec4 paintSurface = vec4(0.0);
float paintTotal = 0.0;
for (int i = 0; i < 4; i++) {
  vec3 place = vec3((paintTilings[i] * vec3(vPaintUv, 1.0)).xy, i);
  vec4 texel = texture(paintColors, place);
  vec4 surface = (texture(paintSurfaces, place) - vec4(0.5, 0.5, 0.0, 0.0)) * vec4(2.0, 2.0, 1.0, 1.0) * paintFactors[i];
  // A layer that is turned has its slopes turned back.
  surface.xy = surface.xy * mat2(paintTilings[i]) / max(vec2(length(paintTilings[i][0].xy), length(paintTilings[i][1].xy)), 1e-12);
  // Where layers meet, the higher takes more than its share, and the edge sharpens.
  float share = pow(paintShares[i] * exp(4.0 * paintHeightBlend * (texel.a - 0.5)) + 1e-9, 1.0 + 3.0 * paintHeightBlend);
  paintColor += share * texel.rgb * paintTints[i];
  paintSurface += share * surface;
  paintTotal += share;
}
diffuseColor.rgb *= paintColor / paintTotal;
paintSurface /= paintTotal;
`;

/** The directions in which u and v grow on the surface, from how they and the position change across the screen. */
export const PAINT_NORMAL_GLSL = /* glsl */ `
vec3 paintAcross = cross(dFdy(-vViewPosition), normal);
vec3 paintAlong = cross(normal, dFdx(-vViewPosition));
vec3 paintU = paintAcross * dFdx(vPaintUv.x) + paintAlong * dFdy(vPaintUv.x);
vec3 paintV = paintAcross * dFdx(vPaintUv.y) + paintAlong * dFdy(vPaintUv.y);
float paintScale = inversesqrt(max(max(dot(paintU, paintU), dot(paintV, paintV)), 1e-36));
normal = normalize((paintU * paintSurface.x + paintV * paintSurface.y) * paintScale + normal * sqrt(max(0.01, 1.0 - dot(paintSurface.xy, paintSurface.xy))));
`;

/** One texel of either array, from those of a layer's colour, normal, roughness, metalness and occlusion maps. */
export const PAINT_PACK_GLSL = /* glsl */ `
uniform bool has[5];
uniform bool isColor;
vec4 packedTexel(vec4 map, vec4 normalMap, vec4 roughnessMap, vec4 metalnessMap, vec4 aoMap) {
  vec3 color = has[0] ? map.rgb : vec3(1.0);
  // Hollows are occluded, and most often darker too.
  float height = has[4] ? aoMap.r : has[0] ? sqrt(dot(color, vec3(0.2126, 0.7152, 0.0722))) : 0.5;
  vec2 slope = has[1] ? normalMap.xy : vec2(0.5);
  return isColor ? vec4(color, height) : vec4(slope, has[2] ? roughnessMap.g : 1.0, has[3] ? metalnessMap.b : 1.0);
}
`;

export const FRAME_GLSL = /* glsl */ `
uniform vec3 gloamEye;
uniform mat4 gloamToClip;
uniform vec4 gloamDepthPlane;
uniform bool gloamIsMultisampled;

// From 0 to 1, and unlike its neighbours: an additive lattice on the plastic number.
float gloamDitherNoise() {
  #ifdef GLOAM_VERTEX
    return 0.5;
  #else
    return fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
  #endif
}
`;

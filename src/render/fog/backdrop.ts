import { CustomBlending, Mesh, OneFactor, OneMinusSrcAlphaFactor, ShaderMaterial } from 'three';
import { fullScreenTriangle } from '../../gpu/offscreen.js';
import { FRAME_GLSL } from '../lights/frame.glsl.js';
import { SHARED_UNIFORMS } from '../takeover/uniforms.js';
import { FOG_LOOKUP_GLSL } from './lookup.glsl.js';

const VERTEX_GLSL = /* glsl */ `
varying vec2 vPlace;
void main() {
  vPlace = position.xy;
  #ifdef USE_REVERSED_DEPTH_BUFFER
    gl_Position = vec4(position.xy, 0.0, 1.0);
  #else
    gl_Position = vec4(position.xy, 1.0, 1.0);
  #endif
}
`;

const FRAGMENT_GLSL = /* glsl */ `
varying vec2 vPlace;
${FRAME_GLSL}
${FOG_LOOKUP_GLSL}
void main() {
  vec4 fog = gloamFogAt(vPlace, GLOAM_SKY, 0.0);
  if (!gloamHasFog || (fog.rgb == vec3(0.0) && fog.a > 0.9999)) discard;
  gl_FragColor = vec4(fog.rgb, 1.0 - fog.a);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor.rgb += gloamDither * (gloamDitherNoise() - 0.5);
}
`;

/** Fogs the background, where no material draws. It counts as opaque and comes last of those, so glass goes over it. */
export function createBackdrop(): Mesh<ReturnType<typeof fullScreenTriangle>, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms: { ...SHARED_UNIFORMS },
    precision: 'highp',
    vertexShader: VERTEX_GLSL,
    fragmentShader: FRAGMENT_GLSL,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    depthWrite: false,
  });
  const backdrop = Object.assign(new Mesh(fullScreenTriangle(), material), {
    name: 'Gloam fog',
    frustumCulled: false,
    renderOrder: 1e9,
  });
  backdrop.layers.enableAll();
  return backdrop;
}

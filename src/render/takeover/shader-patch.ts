import {
  AdditiveBlending,
  CustomBlending,
  type Material,
  MultiplyBlending,
  OneFactor,
  SubtractiveBlending,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { FOG_LOOKUP_GLSL } from '../fog/lookup.glsl.js';
import { FRAME_GLSL } from '../lights/frame.glsl.js';
import { SURFACE_LIGHTS_GLSL, SURFACE_LIGHTS_PARS_GLSL } from '../lights/surface.glsl.js';
import { SHARED_UNIFORMS } from './uniforms.js';

const MAIN = /void\s+main\s*\(\s*\)\s*\{/;
/** The light loop goes before the first of these that a user's own patch has left in place. */
const AFTER_DIRECT_LIGHT = /#include <(?:lights_fragment_maps|lights_fragment_end|aomap_fragment)>/;

/** How fog meets a material: it is veiled, or (adding light) dimmed, or (multiplying) faded to white, or left alone. */
function fogModeOf({ blending, blendDst, depthTest, depthWrite, transparent, userData }: Material): number {
  // What ignores depth is an overlay. An opaque thing that writes none is a sky, and the backdrop fogs that.
  if (!depthTest || (!depthWrite && !transparent && blending !== AdditiveBlending) || userData.gloam?.fog === false)
    return 0;
  if (
    blending === AdditiveBlending ||
    blending === SubtractiveBlending ||
    (blending === CustomBlending && blendDst === OneFactor)
  )
    return 2;
  return blending === MultiplyBlending ? 3 : 1;
}

const APPLY_FOG_GLSL = /* glsl */ `
float gloamFogShare = 0.0;
if (gloamHasFog && gloamFogMode != 0) {
  vec4 gloamVeil = gloamFogTo(vGloamView * mat3(viewMatrix) + gloamEye);
  gloamFogShare = 1.0 - gloamVeil.a;
  #ifdef USE_TRANSMISSION
    // What shows through glass was fogged over its whole way already.
    vec3 gloamThrough = min(totalDiffuse, gl_FragColor.rgb) * material.transmission;
    gloamVeil.rgb = mix(gloamVeil.rgb, vec3(0.0), material.transmission) + gloamThrough * gloamFogShare;
  #endif
  gl_FragColor.rgb = gl_FragColor.rgb * gloamVeil.a + (gloamFogMode == 1 ? gloamVeil.rgb : vec3(gloamFogMode == 3 ? gloamFogShare : 0.0));
}
`;

const DITHER_GLSL = /* glsl */ `
if (gloamFogMode == 1 && gloamFogShare > 0.0) gl_FragColor.rgb += gloamDither * (gloamGrain() - 0.5);
`;

/** Adds Gloam's lights and fog to one of three's shaders. Returns false for a lit one whose lighting is past finding. */
export function patchShader(shader: WebGLProgramParametersWithUniforms, material: Material, withFog: boolean): boolean {
  // A user who lends one material's `onBeforeCompile` to another brings it through here twice.
  if ('gloamFogMode' in shader.uniforms) return true;
  Object.assign(shader.uniforms, SHARED_UNIFORMS, {
    gloamFogMode: {
      get value(): number {
        return fogModeOf(material);
      },
    },
  });
  let { vertexShader, fragmentShader } = shader;
  let pars = FRAME_GLSL;

  const isLit = fragmentShader.includes('ReflectedLight') && /lights_pars_begin|RE_Direct/.test(fragmentShader);
  const canLight = isLit && AFTER_DIRECT_LIGHT.test(fragmentShader);
  if (canLight) {
    pars += SURFACE_LIGHTS_PARS_GLSL;
    fragmentShader = fragmentShader.replace(AFTER_DIRECT_LIGHT, `${SURFACE_LIGHTS_GLSL}\n$&`);
  }
  if (
    withFog &&
    /project_vertex|mvPosition/.test(vertexShader) &&
    fragmentShader.includes('#include <tonemapping_fragment>')
  ) {
    pars += `varying vec3 vGloamView;\nuniform int gloamFogMode;\n${FOG_LOOKUP_GLSL}`;
    vertexShader = vertexShader
      .replace(MAIN, 'varying vec3 vGloamView;\n$&')
      .replace(/#include <(?:logdepthbuf_vertex|fog_vertex)>/, 'vGloamView = mvPosition.xyz;\n$&');
    fragmentShader = fragmentShader
      .replace('#include <tonemapping_fragment>', `${APPLY_FOG_GLSL}\n$&`)
      .replace('#include <colorspace_fragment>', `$&\n${DITHER_GLSL}`);
  }
  shader.vertexShader = vertexShader;
  shader.fragmentShader = fragmentShader.replace(MAIN, `${pars}\n$&`);
  return canLight || !isLit;
}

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
const AFTER_PROJECTION = /#include <(?:logdepthbuf_vertex|clipping_planes_vertex|fog_vertex)>/;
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
    // What shows through glass was fogged over its whole way already, so the nearer part is first taken off again.
    // Thick glass shows some other place, whose fog may be far less, and there that is done only in part.
    vec3 gloamThrough = min(totalDiffuse, gl_FragColor.rgb) * material.transmission;
    float gloamLeast = material.thickness > 0.0 ? 0.8 : 1e-4;
    gl_FragColor.rgb += max(gloamThrough - gloamVeil.rgb * material.transmission, 0.0) / max(gloamVeil.a, gloamLeast) - gloamThrough;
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
  let { fragmentShader } = shader;
  const isLit = fragmentShader.includes('ReflectedLight') && /lights_pars_begin|RE_Direct/.test(fragmentShader);
  if (!AFTER_PROJECTION.test(shader.vertexShader)) return !isLit;
  // With multisampling, a plain varying is taken at the pixel's centre, which may be off the triangle and beyond a wall.
  const viewPosition = 'centroid varying vec3 vGloamView;\n';
  shader.vertexShader = shader.vertexShader
    .replace(MAIN, `${viewPosition}$&`)
    .replace(AFTER_PROJECTION, 'vGloamView = mvPosition.xyz;\n$&');
  let pars = viewPosition + FRAME_GLSL;

  const canLight = isLit && AFTER_DIRECT_LIGHT.test(fragmentShader);
  if (canLight) {
    pars += SURFACE_LIGHTS_PARS_GLSL;
    fragmentShader = fragmentShader.replace(AFTER_DIRECT_LIGHT, `${SURFACE_LIGHTS_GLSL}\n$&`);
  }
  if (withFog && fragmentShader.includes('#include <tonemapping_fragment>')) {
    pars += `uniform int gloamFogMode;\n${FOG_LOOKUP_GLSL}`;
    fragmentShader = fragmentShader
      .replace('#include <tonemapping_fragment>', `${APPLY_FOG_GLSL}\n$&`)
      .replace('#include <colorspace_fragment>', `$&\n${DITHER_GLSL}`);
  }
  shader.fragmentShader = fragmentShader.replace(MAIN, `${pars}\n$&`);
  return canLight || !isLit;
}

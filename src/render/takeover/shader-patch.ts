import {
  AdditiveBlending,
  CustomBlending,
  type Material,
  MultiplyBlending,
  OneFactor,
  SubtractiveBlending,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { tagsOf } from '../../scene/tags.js';
import { FOG_LOOKUP_GLSL } from '../fog/lookup.glsl.js';
import { FRAME_GLSL } from '../lights/frame.glsl.js';
import {
  SURFACE_LIGHTS_GLSL,
  SURFACE_LIGHTS_PARS_GLSL,
  SURFACE_SLOPES_GLSL,
  TOON_RAMP_GLSL,
  TOON_RAMP_PARS_GLSL,
} from '../lights/surface.glsl.js';
import { RADIANCE_LIMIT_GLSL } from './radiance-limit.js';
import { SHARED_UNIFORMS } from './uniforms.js';

const MAIN = /void\s+main\s*\(\s*\)\s*\{/;
const AFTER_PROJECTION = /#include <(?:logdepthbuf_vertex|clipping_planes_vertex|fog_vertex)>/;
/** The light loop goes before the first of these that a user's own patch has left in place. */
const AFTER_DIRECT_LIGHT = /#include <(?:lights_fragment_maps|lights_fragment_end|aomap_fragment)>/;
const TONE_MAPPING = '#include <tonemapping_fragment>';

/** How fog meets a material: it is veiled, or (adding light) dimmed, or (multiplying) faded to white, or left alone. */
function fogModeOf({ blending, blendDst, depthTest, depthWrite, transparent, userData }: Material): number {
  // What ignores depth is an overlay. An opaque thing that writes none is a sky, and the backdrop fogs that.
  if (
    !depthTest ||
    (!depthWrite && !transparent && blending !== AdditiveBlending) ||
    tagsOf({ userData }).fog === false
  )
    return 0;
  if (
    blending === AdditiveBlending ||
    blending === SubtractiveBlending ||
    (blending === CustomBlending && blendDst === OneFactor)
  )
    return 2;
  return blending === MultiplyBlending ? 3 : 1;
}

/** With multisampling, a plain varying is taken at the pixel's centre, which may be off the triangle and beyond a wall. */
const VIEW_POSITION_GLSL = 'centroid varying vec4 vGloamView;\n';

const SHADED_POINT_GLSL = /* glsl */ `
// In the frame's space. Mesa scales a centroid varying by the perspective of the pixel's centre, which dividing by w undoes.
vec3 gloamShadedPoint() {
  return vGloamView.xyz / vGloamView.w * mat3(viewMatrix) + gloamEye;
}
`;

const LIMIT_GLSL = 'gl_FragColor.rgb = gloamLimited(gl_FragColor.rgb);';

/** It goes first in main, as a derivative is undefined once a neighbouring pixel has been discarded. */
const FOG_SLOPE_GLSL = 'float gloamSlope = gloamFogSlope(gloamShadedPoint());';

const APPLY_FOG_GLSL = /* glsl */ `
float gloamFogShare = 0.0;
if (gloamHasFog && gloamFogMode != 0) {
  vec4 gloamFogHere = gloamFogTo(gloamShadedPoint(), gloamSlope);
  gloamFogShare = 1.0 - gloamFogHere.a;
  #ifdef USE_TRANSMISSION
    // What shows through glass was fogged over its whole way already, so the nearer part is first taken off again.
    // Thick glass shows some other place, whose fog may be far less, and there that is done only in part.
    vec3 gloamThrough = min(totalDiffuse, gl_FragColor.rgb) * material.transmission;
    float gloamLeast = material.thickness > 0.0 ? 0.8 : 1e-4;
    gl_FragColor.rgb += max(gloamThrough - gloamFogHere.rgb * material.transmission, 0.0) / max(gloamFogHere.a, gloamLeast) - gloamThrough;
  #endif
  gl_FragColor.rgb = gl_FragColor.rgb * gloamFogHere.a + (gloamFogMode == 1 ? gloamFogHere.rgb : vec3(gloamFogMode == 3 ? gloamFogShare : 0.0));
}
`;

const DITHER_GLSL = /* glsl */ `
if (gloamFogMode == 1 && gloamFogShare > 0.0) gl_FragColor.rgb += gloamDither * (gloamDitherNoise() - 0.5);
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
  // On a phone, mediump is a half float, which holds neither a light's place nor its strength.
  shader.precision = 'highp';
  shader.vertexShader = shader.vertexShader
    .replace(MAIN, `${VIEW_POSITION_GLSL}$&`)
    .replace(AFTER_PROJECTION, 'vGloamView = mvPosition;\n$&');
  let pars = VIEW_POSITION_GLSL + FRAME_GLSL + SHADED_POINT_GLSL + RADIANCE_LIMIT_GLSL;
  fragmentShader = fragmentShader.replace(TONE_MAPPING, `${LIMIT_GLSL}\n$&`);

  const canLight = isLit && AFTER_DIRECT_LIGHT.test(fragmentShader);
  if (canLight) {
    pars += SURFACE_LIGHTS_PARS_GLSL;
    fragmentShader = (TOON_RAMP_PARS_GLSL + fragmentShader)
      .replace('#include <gradientmap_pars_fragment>', TOON_RAMP_GLSL)
      .replace(MAIN, `$&${SURFACE_SLOPES_GLSL}`)
      .replace(AFTER_DIRECT_LIGHT, `${SURFACE_LIGHTS_GLSL}\n$&`);
  }
  if (withFog && fragmentShader.includes(TONE_MAPPING)) {
    pars += `uniform int gloamFogMode;\n${FOG_LOOKUP_GLSL}`;
    fragmentShader = fragmentShader
      .replace(MAIN, `$&${FOG_SLOPE_GLSL}`)
      .replace(TONE_MAPPING, `${APPLY_FOG_GLSL}${LIMIT_GLSL}\n$&`)
      .replace('#include <colorspace_fragment>', `$&\n${DITHER_GLSL}`);
  }
  shader.fragmentShader = fragmentShader.replace(MAIN, `${pars}\n$&`);
  return canLight || !isLit;
}

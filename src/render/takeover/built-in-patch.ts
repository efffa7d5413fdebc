// Patches a shader that is made of three's chunks, at those chunks.
import type { Material, WebGLProgramParametersWithUniforms } from 'three';
import { BEFORE_TONE_MAPPING_GLSL } from './fog.glsl.js';
import { MAIN } from './glsl-text.js';
import { type Features, libraryOf, PUBLIC_INCLUDE } from './library.js';
import {
  SURFACE_LIGHTS_GLSL,
  SURFACE_LIGHTS_PARS_GLSL,
  SURFACE_SLOPES_GLSL,
  TOON_RAMP_GLSL,
  TOON_RAMP_PARS_GLSL,
} from './surface.glsl.js';

export const AFTER_PROJECTION = /#include <(?:logdepthbuf_vertex|clipping_planes_vertex|fog_vertex)>/;
/** The light loop goes before the first of these that a user's own patch has left in place. */
export const AFTER_DIRECT_LIGHT = /#include <(?:lights_fragment_maps|lights_fragment_end|aomap_fragment)>/;
export const TONE_MAPPING = '#include <tonemapping_fragment>';
export const COLOR_SPACE = '#include <colorspace_fragment>';
export const LIMIT_GLSL = 'gl_FragColor.rgb = gloamLimited(gl_FragColor.rgb);';

/** Adds the loop over Gloam's lights to a fragment shader that has one of three's lighting models. */
export function withSurfaceLights(fragmentShader: string): string {
  return (TOON_RAMP_PARS_GLSL + fragmentShader)
    .replace('#include <gradientmap_pars_fragment>', TOON_RAMP_GLSL)
    .replace(MAIN, `${SURFACE_LIGHTS_PARS_GLSL}\n$&${SURFACE_SLOPES_GLSL}`)
    .replace(AFTER_DIRECT_LIGHT, `${SURFACE_LIGHTS_GLSL}\n$&`);
}

export function patchBuiltIn(
  shader: WebGLProgramParametersWithUniforms,
  material: Material,
  isLit: boolean,
  { fog: withFog, bounce }: Features,
): void {
  const { vertexShader } = shader;
  let fragmentShader = shader.fragmentShader.replace(TONE_MAPPING, `${LIMIT_GLSL}\n$&`);
  if (isLit) fragmentShader = withSurfaceLights(fragmentShader);
  const isFogged = withFog && fragmentShader.includes(TONE_MAPPING);
  if (isFogged) {
    fragmentShader = fragmentShader
      .replace(MAIN, '$&\ngloamFindFog(true);\n')
      .replace(TONE_MAPPING, `${BEFORE_TONE_MAPPING_GLSL}${LIMIT_GLSL}\n$&`)
      .replace(COLOR_SPACE, '$&\ngl_FragColor.rgb += gloamFogDither();\n');
  }
  const fog = isFogged ? (material.toneMapped ? 'linear' : 'exposed') : undefined;
  shader.vertexShader = [
    libraryOf({ isVertex: true, bounce, isPublic: PUBLIC_INCLUDE.test(vertexShader) }),
    vertexShader.replace(AFTER_PROJECTION, 'vGloamView = mvPosition;\n$&'),
  ].join('\n');
  shader.fragmentShader = [
    libraryOf({ isVertex: false, surfaceLights: isLit, fog, bounce, isPublic: PUBLIC_INCLUDE.test(fragmentShader) }),
    fragmentShader,
  ].join('\n');
}

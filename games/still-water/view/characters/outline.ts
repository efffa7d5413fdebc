import { BackSide, MeshBasicMaterial } from 'three';

const SWELL_GLSL = /* glsl */ `
#include <skinning_vertex>
#ifndef USE_SKINNING
vec3 objectNormal = normal;
#endif
transformed += normalize(objectNormal) * 0.055 / max(length(modelMatrix[0].xyz), 1e-3);`;

/** On a copy of a mesh, it draws a rim round it. */
export const OUTLINE = Object.assign(new MeshBasicMaterial({ side: BackSide, userData: { gloam: { fog: false } } }), {
  onBeforeCompile(shader: { vertexShader: string }): void {
    shader.vertexShader = shader.vertexShader
      .replace('#include <skinning_vertex>', SWELL_GLSL)
      // Set back, it shows round the whole, and not round each part.
      .replace(
        '#include <project_vertex>',
        '$&\ngl_Position = projectionMatrix * (mvPosition + vec4(0.45 * normalize(mvPosition.xyz), 0.0));',
      );
  },
});

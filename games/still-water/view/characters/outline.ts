import { BackSide, MeshBasicMaterial } from 'three';

/** On a copy of a mesh, it draws a rim round it. */
export const OUTLINE = Object.assign(new MeshBasicMaterial({ side: BackSide, userData: { gloam: { fog: false } } }), {
  onBeforeCompile(shader: { vertexShader: string }): void {
    shader.vertexShader = shader.vertexShader
      .replace('#include <begin_vertex>', '$&\ntransformed += normal * 0.055 / max(length(modelMatrix[0].xyz), 1e-3);')
      // Set back, it shows round the whole, and not round each part.
      .replace(
        '#include <project_vertex>',
        '$&\ngl_Position = projectionMatrix * (mvPosition + vec4(0.45 * normalize(mvPosition.xyz), 0.0));',
      );
  },
});

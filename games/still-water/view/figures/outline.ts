import { BackSide, MeshBasicMaterial } from 'three';

/** On a copy of a mesh, it draws a rim round it. */
export const OUTLINE = Object.assign(new MeshBasicMaterial({ side: BackSide, userData: { gloam: { fog: false } } }), {
  onBeforeCompile(shader: { vertexShader: string }): void {
    shader.vertexShader = shader.vertexShader.replace(
      '#include <begin_vertex>',
      '$&\ntransformed += normal * 0.055 / length(modelMatrix[0].xyz);',
    );
  },
});

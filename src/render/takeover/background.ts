import type { Material, WebGLRenderer } from 'three';
import { Override } from '../../gpu/override.js';
import { RADIANCE_LIMIT_GLSL } from '../../picture/radiance-limit.js';
import { LIMIT_GLSL, TONE_MAPPING } from './built-in-patch.js';
import { SHARED_UNIFORMS } from './uniforms.js';

const limited = new WeakSet<Material>();

/**
 * Limits the brightness of an image that is the scene's background, as the sun in an HDRI can overflow a half float.
 * three keeps that material to itself, so it is caught as it is drawn. Undo this when the render is over.
 */
export function limitBackground(renderer: WebGLRenderer): { undo(): void } {
  return new Override(renderer, 'renderBufferDirect', (inner) => (camera, scene, geometry, material, ...rest) => {
    if (material.name === 'BackgroundCubeMaterial' && !limited.has(material)) limit(material);
    inner.call(renderer, camera, scene, geometry, material, ...rest);
  });
}

/** It stays so. For a scene with no `Lighting`, the limit is too high to matter. */
function limit(material: Material): void {
  limited.add(material);
  material.onBeforeCompile = (shader) => {
    shader.uniforms.gloamMaxNits = SHARED_UNIFORMS.gloamMaxNits;
    shader.fragmentShader = RADIANCE_LIMIT_GLSL + shader.fragmentShader.replace(TONE_MAPPING, `${LIMIT_GLSL}\n$&`);
  };
  material.needsUpdate = true;
}
